//! Each mention of a player, with its slot and what the words beside it say.

use super::super::facts::{Said, Says};
use crate::tool::check::read::{Key, Kind, Token, key};

pub struct Mention {
    /// Its place among the tokens.
    pub at: usize,
    pub said: Said,
    /// The word before it and the words after it. All the names of a list share one.
    pub slot: Key,
    /// What stands between it and the next mention.
    pub joint: Key,
    /// No other comes before it on its line.
    pub is_first: bool,
    /// One word parts it from the last of its line, as in "Ben y Cy".
    pub is_before_last: bool,

    pub says: Says,
    pub is_by_duck: bool,
    pub is_by_it: bool,
    /// The lines above it end with the word "goose".
    pub follows_call: bool,
}

impl Mention {
    pub fn who(&self) -> u32 {
        self.said.who
    }

    pub fn place(&self) -> (Key, bool) {
        (self.slot, self.is_first)
    }

    /// Whether it is said to win or to lose.
    pub fn is_claim(&self) -> bool {
        matches!(self.says, Says::Won | Says::Lost | Says::Champion)
    }
}

pub fn mentions(tokens: &[Token]) -> Vec<Mention> {
    let is_word = |token: &Token| token.kind == Kind::Word && !token.is(&["and"]);
    let (mut mentions, mut start, mut last_word) = (Vec::new(), 0, None);
    for line in tokens.split_inclusive(|token| token.kind == Kind::LineEnd) {
        // A line of nothing but names belongs to the words above it.
        let is_bare = !line.iter().any(is_word);
        let follows_call = last_word.is_some_and(|word: &Token| word.has("goose"));
        let mut before = last_word.filter(|_| is_bare);
        // Found once for all the names of a list.
        let (mut next_word, mut earlier) = (0, 0);
        for (at, token) in line.iter().enumerate() {
            if is_word(token) {
                earlier = at
                    .checked_sub(1)
                    .map(|last| &line[last])
                    .filter(|last| is_word(last))
                    .map_or(0, |last| last.shape);
                (before, last_word) = (Some(token), Some(token));
            } else if token.kind == Kind::Name {
                if next_word <= at {
                    // In `it=E | A:duck`, A is no part of a list with E.
                    let is_labelled = |at: usize| {
                        line[at].kind == Kind::Name
                            && (line[at + 1].is(&[":"])
                                || (line[at + 1].is(&["-"]) && is_word(&line[at + 2])))
                    };
                    let ends_list = |&at: &usize| {
                        is_word(&line[at]) || line[at].ends_sentence() || is_labelled(at)
                    };
                    next_word = (at + 1..line.len()).find(ends_list).unwrap_or(at);
                }
                let sentence = line[next_word..]
                    .iter()
                    .take_while(|token| !token.ends_sentence() && token.kind != Kind::Name);
                let mut after: Vec<&Token> =
                    sentence.filter(|token| token.kind == Kind::Word).take(30).collect();
                after.dedup_by_key(|word| word.shape);
                after.truncate(6);
                let beside = || before.into_iter().chain(after.iter().copied().take(3));
                let is_by_goose = beside()
                    .chain(after.iter().copied())
                    .any(|word| word.has("goose") || word.resembles("goose"));
                // Words after a comma, or before a colon, are about someone else.
                let is_own = line[at + 1..next_word]
                    .iter()
                    .all(|token| token.is(&["(", ")", "]", "\"", ":", "-"]))
                    && !line.get(next_word + 1).is_some_and(|next| {
                        next.is(&[":", "="])
                            || (next.kind == Kind::Name && line[next_word].is(&["winner", "loser"]))
                    });
                let says = match says(&line[..at], if is_own { &after } else { &[] }) {
                    Says::Nothing if is_by_goose => Says::Goose,
                    says => says,
                };
                mentions.push(Mention {
                    at: start + at,
                    said: Said { who: token.value as u32, line: token.line() },
                    slot: key(after.iter().copied().take(
                        if before.is_some()
                            && next_word > at
                            && line[next_word - 1].is(&[","])
                            && next_word == at + 2
                        {
                            0
                        } else {
                            4
                        },
                    ))
                    .and(if after.is_empty() { earlier } else { 0 })
                    .and(before.filter(|_| after.len() < 4).map_or(0, |word| word.shape))
                    .and(is_bare.into()),
                    joint: key(tokens[start + at + 1..]
                        .iter()
                        .take(40)
                        .take_while(|it| it.kind != Kind::Name)),
                    is_first: mentions.last().is_none_or(|last: &Mention| last.at < start),
                    is_before_last: line[at + 1].kind == Kind::Word
                        && line.get(at + 2).is_some_and(|it| it.kind == Kind::Name)
                        && line[at + 3].ends_sentence(),
                    says,
                    follows_call,
                    is_by_duck: beside().any(|word| word.has("duck")),
                    is_by_it: before
                        .into_iter()
                        .chain(after.iter().copied())
                        .chain(
                            line[..at].iter().rev().take(5).take_while(|it| it.kind != Kind::Name),
                        )
                        .any(|word| word.is(&["it"])),
                });
            }
        }
        start += line.len();
    }
    mentions
}

/// Only the plainest words count: "catches" and "fails to catch" are left to the rules.
pub fn says(before: &[Token], after: &[&Token]) -> Says {
    const HELPING: [&str; 12] =
        ["is", "was", "has", "been", "should", "must", "gets", "now", "to", "the", "our", "a"];
    let wins = |word: &Token| word.is(&["wins", "won", "win"]) || word.resembles("winner");
    let is_out = |word: &Token| word.has("limin") || word.is(&["removed", "loser"]);
    let mut words = after.iter().skip_while(|word| word.is(&HELPING));
    let (verb, object) = (words.next(), words.find(|word| !word.is(&["the", "of", "from"])));
    let is_whole = object.is_none_or(|object| object.is(&["game", "race", "and"]));
    match verb {
        Some(verb)
            if verb.is(&["champion", "last"]) && object.is_none_or(|it| !it.is(&["duck"])) =>
        {
            return Says::Champion;
        }
        Some(verb) if wins(verb) => {
            return if object.is_some_and(|it| it.is(&["game"])) {
                Says::Champion
            } else {
                Says::Won
            };
        }
        Some(verb) if is_out(verb) => return Says::Lost,
        Some(verb)
            if is_whole
                && (verb.is(&["out", "lost", "leave", "leaves"]) || verb.resembles("loses")) =>
        {
            return Says::Lost;
        }
        _ => {}
    }
    // "Ann was caught and is eliminated."
    if let Some(and) = after.iter().position(|word| word.is(&["and"]))
        && says(&[], &after[and + 1..]) == Says::Lost
    {
        return Says::Lost;
    }
    // A label, as in "Winner: Ann".
    let is_link = |token: &&Token| token.is(&[":", "=", "is", "-", ">", "#"]);
    match before.iter().rev().take(4).find(|token| !is_link(token)) {
        Some(label) if label.is(&["champion", "survivor"]) => Says::Champion,
        Some(label) if label.is(&["loser"]) => Says::Lost,
        Some(label) if label.is(&["win"]) || label.resembles("winner") => Says::Won,
        Some(label)
            if before.last().is_some_and(|last| last.is(&[":", "="]))
                && (is_out(label) || label.is(&["out"]))
                && before.iter().rev().nth(2).is_none_or(|it| it.kind != Kind::Word) =>
        {
            Says::Lost
        }
        _ => Says::Nothing,
    }
}
