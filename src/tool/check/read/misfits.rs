//! Looks for signs that a guess at the names is not quite right.
//!
//! Whoever is missed, merged or made up seems to break the rules of the turns or of the circle.

use rustc_hash::{FxHashMap, FxHashSet};

use super::classes::NO_NAMES;
use super::names::{JOINERS, Names, is_capital, spell};
use super::roster::roster;
use super::tokens::{Key, Kind, Token, key, word_around};

const SAMPLE: usize = 2_000;
/// Names that the exercises also use as words, and with a capital.
const ALSO_WORDS: [&str; 5] = ["lucky", "pat", "roll", "six", "score"];

/// Numbered players leave no room for a misfit.
pub fn names_misfit(guess: &Names, tokens: &[Token]) -> bool {
    let Names::Spelled(names) = guess else { return false };
    let masked = &guess.mask(&tokens[..tokens.len().min(SAMPLE)]);
    let is_also_a_word = |name: &String| ALSO_WORDS.iter().any(|it| name.eq_ignore_ascii_case(it));
    // An initial is also a word, or part of one, and its full stop ends a sentence.
    let has_initial = |name: &String| name.split([' ', '.']).any(|part| part.len() == 1);
    // What nearly every name has is the program's way to write them.
    let is_of_few = |count: usize| count > 0 && 4 * count <= 3 * names.len();
    names.iter().any(is_also_a_word)
        || is_of_few(names.iter().filter(|name| has_initial(name)).count())
        || is_of_few(in_longer_words(masked))
        || has_a_piece_left(masked)
        || has_a_stand_in(masked)
}

/// The line of a player whom the opening lists among these names, and who is none of them.
pub fn one_who_is_missed(names: &Names, tokens: &[Token]) -> Option<usize> {
    let sample = &tokens[..tokens.len().min(SAMPLE)];
    let (Names::Spelled(names), listed) = (names, roster(sample)?) else { return None };
    let is_known = |name: &&[Token]| {
        let listed = spell(name);
        names.iter().any(|it| it.contains(&listed) || listed.contains(it))
    };
    let known: Vec<_> = listed.iter().copied().filter(is_known).collect();
    let is_alike =
        |name: &[Token]| known.iter().any(|it| is_capital(it[0].text) == is_capital(name[0].text));
    // Either end of a list may be a label that comes with each, such as `head`.
    let is_label = |at: usize, name: &[Token]| {
        let uses = sample.windows(2).filter(|pair| pair[0].shape == name[name.len() - 1].shape);
        let next: Vec<u32> = uses.map(|pair| pair[1].shape).collect();
        let is_fixed = next.iter().all(|it| *it == next[0]);
        is_fixed && (at + 1 == listed.len() || (at == 0 && next.len() > 1))
    };
    let is_missed = |&(at, name): &(usize, &&[Token])| {
        !is_known(name)
            && !is_label(at, name)
            && (is_alike(name) || (1..listed.len() - 1).contains(&at))
    };
    let (_, missed) = listed.iter().enumerate().find(is_missed)?;
    (known.len() > 1).then(|| missed[0].line())
}

/// How many names are written into a longer word, as Ann is in `Ann-Marie` and in `Ann2`.
fn in_longer_words(masked: &[Token]) -> usize {
    let is_in_word = |&at: &usize| {
        let word = &masked[word_around(masked, at)];
        let has = |kind| word.iter().any(|token| token.kind == kind);
        masked[at].kind == Kind::Name
            && masked[at].text.is_ascii()
            && (has(Kind::Number) || (has(Kind::Symbol) && has(Kind::Word)))
    };
    (0..masked.len()).filter(is_in_word).map(|at| masked[at].value).collect::<FxHashSet<_>>().len()
}

/// Whether some word only ever comes on one side of one name, as Mary does in `Mary Ann`.
fn has_a_piece_left(masked: &[Token]) -> bool {
    let mut partners: FxHashMap<(u32, i32, isize), Vec<Option<i32>>> = FxHashMap::default();
    for (at, piece) in masked.iter().enumerate() {
        let may_be_piece =
            piece.text.starts_with(char::is_uppercase) || word_around(masked, at).len() > 1;
        for side in [-1, 1].into_iter().filter(|_| piece.kind != Kind::Symbol) {
            let mut beside = (1..3).filter_map(|by| masked.get(at.checked_add_signed(by * side)?));
            let name = beside
                .find(|it| !it.is(&JOINERS))
                .filter(|it| it.kind == Kind::Name && may_be_piece);
            partners
                .entry((piece.shape, piece.value, side))
                .or_default()
                .push(name.map(|it| it.value));
        }
    }
    partners.values().any(|names| {
        names.len() > 2 && names[0].is_some() && names.iter().all(|it| *it == names[0])
    })
}

/// Whether some word comes in two places that mostly hold names.
fn has_a_stand_in(masked: &[Token]) -> bool {
    let mut places: FxHashMap<Key, Vec<&Token>> = FxHashMap::default();
    for three in masked.windows(3) {
        places.entry(key(&three[..2]).and(0)).or_default().push(&three[2]);
        places.entry(key(&three[1..]).and(1)).or_default().push(&three[0]);
    }
    let mut seen = FxHashSet::default();
    places.values().any(|tokens| {
        let (names, others): (Vec<&Token>, Vec<_>) =
            tokens.iter().partition(|it| it.kind == Kind::Name);
        let holds_names =
            names.len() > 2 * others.len() && names.iter().any(|it| it.value != names[0].value);
        let words = others.iter().filter(|it| {
            holds_names
                && it.kind == Kind::Word
                && it.text.starts_with(char::is_alphabetic)
                && !it.is(&NO_NAMES)
        });
        words
            .map(|it| it.shape)
            .collect::<FxHashSet<_>>()
            .into_iter()
            .any(|word| !seen.insert(word))
    })
}

#[cfg(test)]
mod tests {
    use super::super::tokens::testing::lexed;
    use super::*;

    /// Whether `guess` misfits a game that `players` play.
    fn misfits(guess: &[&str], players: [&str; 4]) -> bool {
        let text = players.map(|name| format!("Now comes {name} and throws.\n")).concat().repeat(3);
        let names = Names::Spelled(guess.iter().map(|&name| name.into()).collect());
        names_misfit(&names, &lexed(&text))
    }

    #[test]
    fn the_right_names_fit() {
        for players in [["Al", "Bo", "Cy", "Mary Di"], ["A", "B", "C", "D"]] {
            assert!(!misfits(&players, players), "{players:?}");
        }
    }

    #[test]
    fn a_name_that_is_missed_or_cut_short_or_also_a_word_misfits() {
        for last in ["di", "Mary Cy", "Cy2", "Cy-Anne"] {
            assert!(misfits(&["Al", "Bo", "Cy"], ["Al", "Bo", "Cy", last]), "{last}");
        }
        for last in ["Lucky", "J.R."] {
            assert!(misfits(&["Al", "Bo", "Cy", last], ["Al", "Bo", "Cy", last]), "{last}");
        }
    }
}
