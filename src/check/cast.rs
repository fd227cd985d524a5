//! The names in a transcript, whatever their case, spacing and punctuation.

use std::{collections::HashMap, iter, ops::Range};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::input::plain_char;
use crate::output::shortened;

/// A longer name is not looked for in a sentence, which keeps the search linear.
const MOST_WORDS: usize = 16;

/// Gives each name an id, counted from 0 in order of arrival.
#[derive(Default)]
pub struct Cast {
    names: Vec<String>,
    ids: HashMap<String, usize>,
    most_words: usize,
}

impl Cast {
    pub fn of(names: &[String]) -> Self {
        let mut cast = Self::default();
        for name in names {
            let plain: String = name.chars().map(plain_char).collect();
            cast.insert(key(&plain), &plain);
        }
        cast
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, id: usize) -> &str {
        &self.names[id]
    }

    /// A name's id, which is new if the name is.
    pub fn add(&mut self, name: &str) -> usize {
        let key = key(name);
        self.ids.get(&key).copied().unwrap_or_else(|| self.insert(key, name))
    }

    /// The names in a text, from left to right, with where each stands.
    pub fn mentions<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = (usize, Range<usize>)> + 'a {
        let mut rest = words(text);
        iter::from_fn(move || {
            loop {
                let start = rest.clone().next()?.start;
                let (mut key, mut ahead, mut longest) = (String::new(), rest.clone(), None);
                for _ in 0..self.most_words {
                    let Some(word) = ahead.next() else { break };
                    extend_key(&mut key, &text[word.clone()]);
                    longest =
                        self.ids.get(&key).map(|&id| (id, word.end, ahead.clone())).or(longest);
                }
                if let Some((id, end, after)) = longest {
                    rest = after;
                    return Some((id, start..end));
                }
                rest.next();
            }
        })
    }

    /// The name that a text ends with.
    pub fn mention_at_end(&self, text: &str) -> Option<(usize, Range<usize>)> {
        self.mentions(text).last().filter(|(_, place)| words(&text[place.end..]).next().is_none())
    }

    fn insert(&mut self, key: String, name: &str) -> usize {
        // One more, for a name that a program has split or joined differently.
        self.most_words = self.most_words.max(words(name).take(MOST_WORDS).count() + 1);
        self.ids.entry(key).or_insert(self.names.len());
        self.names.push(shortened(name.trim(), 60).into());
        self.names.len() - 1
    }
}

/// Runs of letters, runs of digits, and single symbols such as emoji.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> + Clone {
    let is_letter = |c: char| c.is_alphabetic() || is_combining_mark(c);
    let is_gap = |c: char| c == ' ' || c.is_ascii_punctuation() || "“”‘—→•".contains(c);
    let mut end = 0;
    iter::from_fn(move || {
        let (offset, first) = text[end..].char_indices().find(|&(_, c)| !is_gap(c))?;
        let start = end + offset;
        let goes_on = |c: char| {
            (is_letter(first) && is_letter(c)) || (first.is_ascii_digit() && c.is_ascii_digit())
        };
        end = text.len() - text[start + first.len_utf8()..].trim_start_matches(goes_on).len();
        Some(start..end)
    })
}

fn key(name: &str) -> String {
    let mut key = String::new();
    words(name).for_each(|word| extend_key(&mut key, &name[word]));
    if key.is_empty() { name.trim().into() } else { key }
}

/// `player04` and `Player 4` have one key; `Player 1 10` and `Player 110` do not.
fn extend_key(key: &mut String, word: &str) {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        key.push(' ');
        key.push_str(word.trim_start_matches('0'));
    } else if word.is_ascii() {
        key.extend(word.chars().map(|c| c.to_ascii_lowercase()));
    } else {
        key.extend(word.to_lowercase().nfc());
    }
}
