//! Proposes who the players are, and masks them.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::classes::classes;
use super::roster::roster;
use super::tokens::{Gap, Key, Kind, Numbers, Token, lex};

const MOST_TITLES: usize = 6;
/// Names are learned from this many tokens.
const SAMPLE: usize = 20_000;
/// What may join the parts of a name, as in O'Brien.
pub const JOINERS: [&str; 4] = ["'", "-", ".", "_"];
/// Where a program gives these their capital, they are only words without it.
const WORD_NAMES: [&str; 8] = ["One", "Two", "Three", "Four", "Will", "May", "Pat", "Lucky"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Names {
    /// A player's id is the position of the name.
    Spelled(Vec<String>),
    /// A player's id is the number after this title, as in `Player 4` or `P04`.
    Numbered(String),
}

impl Names {
    /// Each way to tell the players that the output suggests. The rules must choose among them.
    pub fn proposals(runs: &[Vec<Token>]) -> Vec<Self> {
        let sample: Vec<Token> = runs.iter().flatten().take(SAMPLE).copied().collect();
        let (places, titles) = (Places::new(&sample), titles(&sample));
        let (players, titles): (Vec<_>, Vec<_>) = titles.into_iter().partition(Self::is_player);
        let words = classes(&sample).into_iter().map(|class| spelled(&class, &places));
        let listed = roster(&sample).filter(|names| {
            2 * names.iter().filter(|name| name[name.len() - 1].kind == Kind::Word).count()
                > names.len()
        });
        let listed = listed.map(|names| Self::Spelled(names.into_iter().map(spell).collect()));
        players.into_iter().chain(listed).chain(words).chain(titles).collect()
    }

    /// Whether it is the sample's own title.
    pub fn is_player(&self) -> bool {
        matches!(self, Self::Numbered(title) if title.eq_ignore_ascii_case("player"))
    }

    pub fn name(&self, id: i32) -> String {
        match self {
            Self::Spelled(names) => names[id as usize].clone(),
            Self::Numbered(title) => format!("{title} {id}"),
        }
    }

    /// The tokens, with one [`Kind::Name`] for each mention of a player.
    pub fn mask<'a>(&self, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let (names, is_title) = match self {
            Self::Spelled(names) => (Cow::from(names), false),
            // "Player 4" may be "P4" or "p4" elsewhere.
            Self::Numbered(title) => {
                let initial: String = title.chars().take(1).collect();
                (vec![title.clone(), initial.to_uppercase(), initial.to_lowercase()].into(), true)
            }
        };
        // Each name's id, and `None` for what only begins a name.
        let mut ids = FxHashMap::default();
        for (name, id) in names.iter().zip(0..) {
            let whole = lex(name, 0, Numbers::Whole).fold(Key::default(), |key, token| {
                ids.entry(key).or_insert(None);
                key.spelled(&token)
            });
            ids.insert(whole, Some(id));
        }

        let is_used = |name: &&str| {
            names.iter().any(|it| it == name) && tokens.iter().any(|it| it.text == *name)
        };
        let word_names: Vec<_> = WORD_NAMES.into_iter().filter(is_used).collect();
        let is_only_a_word = |id: i32, word: &Token| {
            word.text.starts_with(char::is_lowercase) && word_names.contains(&&*names[id as usize])
        };

        let (mut masked, mut rest) = (Vec::with_capacity(tokens.len()), tokens);
        while let [first, ..] = rest {
            let keys = rest.iter().scan(Key::default(), |key, token| {
                *key = key.spelled(token);
                ids.get(key)
            });
            // Beside Sam, `Sam 2` is a score and not Sam2.
            let is_parted = |&(id, length): &(i32, usize)| {
                rest[length - 1].gap != Gap::None && !names[id as usize].contains(' ')
            };
            let matches = keys.zip(1..).filter_map(|(id, length)| Some(((*id)?, length)));
            let found =
                matches.reduce(|shorter, longer| if is_parted(&longer) { shorter } else { longer });
            let found = if is_title {
                found.and_then(|_| numbered(rest))
            } else {
                found.filter(|&(id, _)| !is_only_a_word(id, first))
            };
            // A printed object, as in `Player [id=4]`, is all one name.
            if found.is_some() && is_title && opens_object(&masked, rest) {
                masked.truncate(masked.len() - 2);
            }
            masked.push(found.map_or(*first, |(id, _)| first.as_name(id)));
            rest = &rest[found.map_or(1, |(_, length)| length)..];
        }
        masked
    }
}

/// The number after a title, and the length of the two.
fn numbered(tokens: &[Token]) -> Option<(i32, usize)> {
    let at = 1 + usize::from(tokens.get(1)?.is(&["#", "_", "-", "="]));
    tokens.get(at).filter(|token| token.kind == Kind::Number).map(|number| (number.value, at + 1))
}

fn opens_object(before: &[Token], field: &[Token]) -> bool {
    matches!(before, [.., class, open]
        if class.kind == Kind::Word && open.is(&["[", "{", "("]) && field[1].is(&["="]))
}

/// The words that are followed by small numbers, which come again.
fn titles(tokens: &[Token]) -> Vec<Names> {
    let mut numbers: BTreeMap<u32, (&str, Vec<i32>)> = BTreeMap::new();
    // In a short game, the first die of each roll could pass for a player's number.
    let is_verb = |word: &Token| word.is(&["roll", "rolls", "rolled", "threw", "throws"]);
    let is_title =
        |token: &Token| (token.kind == Kind::Word && !is_verb(token)) || token.is(&["#"]);
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| is_title(token)) {
        if let Some((number, _)) = numbered(&tokens[at..]) {
            numbers.entry(token.shape).or_insert((token.text, Vec::new())).1.push(number);
        }
    }
    let mut titles: Vec<_> = numbers
        .into_values()
        .filter(|(title, numbers)| {
            let is_counter = numbers.is_sorted() && !title.eq_ignore_ascii_case("player");
            !is_counter && numbers.iter().all(|number| (0..=10_000).contains(number))
        })
        .collect();
    titles.sort_by_key(|(_, numbers)| Reverse(numbers.len()));
    titles.into_iter().take(MOST_TITLES).map(|(title, _)| Names::Numbered(title.into())).collect()
}

/// Where each word stands.
struct Places<'a> {
    tokens: &'a [Token<'a>],
    of: FxHashMap<u32, Vec<usize>>,
}

/// Spells each word of a class out to its whole name: `Ann` to `Mary Ann`, `White` to `Mrs. White`.
fn spelled(class: &BTreeSet<u32>, places: &Places) -> Names {
    let span = |word: &u32| {
        [-1, 1].map(|step| places.of[word][0].wrapping_add_signed(places.reach(*word, step, class)))
    };
    let spans: BTreeSet<_> =
        class.iter().filter(|word| !places.is_shared(**word, class)).map(span).collect();
    let mut names: Vec<_> =
        spans.into_iter().map(|[start, end]| spell(&places.tokens[start..=end])).collect();
    // Where most names have a capital, a word without one is none.
    if 2 * names.iter().filter(|name| is_capital(name)).count() > names.len() {
        names.retain(|name| is_capital(name));
    }
    Names::Spelled(names)
}

pub fn is_capital(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

pub fn spell(tokens: &[Token]) -> String {
    let word = |token: &Token| [if token.gap == Gap::None { "" } else { " " }, token.text].concat();
    tokens.iter().map(word).collect::<String>().trim_start().into()
}

impl<'a> Places<'a> {
    fn new(tokens: &'a [Token<'a>]) -> Self {
        let mut of: FxHashMap<u32, Vec<usize>> = FxHashMap::default();
        for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Word) {
            of.entry(token.shape).or_default().push(at);
        }
        Self { tokens, of }
    }

    fn near(&self, at: usize, offset: isize) -> Option<&Token<'a>> {
        self.tokens.get(at.checked_add_signed(offset)?)
    }

    /// A title or a surname that several share is always beside another part of a name.
    fn is_shared(&self, word: u32, class: &BTreeSet<u32>) -> bool {
        [-1, 1].into_iter().any(|step| {
            let partner = |&at: &usize| {
                let mut beside = (1..3).filter_map(|by| self.near(at, by * step));
                Some(beside.find(|token| !token.is(&["."]))?.shape).filter(|it| class.contains(it))
            };
            let partners: Option<BTreeSet<u32>> = self.of[&word].iter().map(partner).collect();
            let mentions = |partners: &BTreeSet<u32>| {
                partners.iter().map(|it| self.of[it].len()).sum::<usize>()
            };
            partners.is_some_and(|it| it.len() > 1 && mentions(&it) == self.of[&word].len())
        })
    }

    /// How far a name goes on from one of its words: over words that come with it, and only so.
    fn reach(&self, word: u32, step: isize, class: &BTreeSet<u32>) -> isize {
        let own = &self.of[&word];
        let is_part = |&offset: &isize| {
            let Some(other) = self.near(own[0], offset).filter(|other| other.kind == Kind::Word)
            else {
                return false;
            };
            let is_there =
                |&at: &usize| self.near(at, offset).is_some_and(|it| it.shape == other.shape);
            let is_title =
                || other.text.starts_with(char::is_uppercase) && self.is_shared(other.shape, class);
            own.len() > 1
                && own.iter().all(is_there)
                && (self.of[&other.shape].len() == own.len() || is_title())
        };
        let is_joiner =
            |offset: &isize| self.near(own[0], *offset).is_some_and(|it| it.is(&JOINERS));
        let offsets =
            (1..5).map(|by| by * step).take_while(|offset| is_part(offset) || is_joiner(offset));
        offsets.filter(is_part).last().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::super::tokens::testing::{lexed, spelled};
    use super::*;

    #[test]
    fn words_that_take_turns_in_one_place_are_proposed_whole() {
        let text = "Mary Ann hops. Then Bo skips.\nBo hops. Then O'Hara skips.\n\
                    O'Hara hops. Then Mary Ann skips.\n"
            .repeat(2);
        let names = Names::Spelled(["Mary Ann", "Bo", "O'Hara"].map(String::from).into());
        assert!(Names::proposals(&[lexed(&text)]).contains(&names));
    }

    #[test]
    fn a_number_that_only_counts_up_has_no_title() {
        let tokens = lexed("Round 1: Kid 2\nRound 2: Kid 1\nRound 3: Kid 2");
        assert_eq!(titles(&tokens), [Names::Numbered("Kid".into())]);
    }

    #[test]
    fn the_longest_name_is_masked_and_a_title_may_be_its_initial() {
        let masked = |names: Names, text| spelled(&names.mask(&lexed(text)));
        let names = Names::Spelled(vec!["Ann".into(), "Ann Lee".into()]);
        assert_eq!(masked(names, "ANN LEE beats Ann"), "@1 beats @0\n");
        assert_eq!(masked(Names::Numbered("Player".into()), "player #04, p7, 9"), "@4 , @7 , 9\n");
    }
}
