//! Finds sets of words that stand in for one another, as names do: the same neighbours surround
//! each in turn.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::{Key, Kind, Token, key};

const MOST_SEEDS: usize = 12;
/// The exercises' own words, which also take a name's place: "the goose wins".
pub const NO_NAMES: [&str; 16] = [
    "it", "goose", "duck", "player", "circle", "round", "race", "game", "winner", "you", "the",
    "and", "a", "none", "rolled", "rolls",
];

/// The shapes of some words.
type Class = BTreeSet<u32>;

/// How a word begins. One that is ever written small is no capitalised name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    Capital,
    Small,
    None,
}

impl Case {
    fn of(word: &Token) -> Self {
        match word.text {
            text if text.starts_with(char::is_uppercase) => Self::Capital,
            text if text.starts_with(char::is_lowercase) => Self::Small,
            _ => Self::None,
        }
    }
}

/// Each class grows from a place where the words change most.
pub fn classes(tokens: &[Token]) -> Vec<Class> {
    let words: Vec<(&Token, [Token; 4])> = (tokens.iter().enumerate())
        .filter(|(_, word)| word.kind == Kind::Word && (!word.is(&NO_NAMES) || word.text == "A"))
        .map(|(at, word)| {
            let near = |by| at.checked_add_signed(by).and_then(|at| tokens.get(at)).copied();
            (word, [-2, -1, 1, 2].map(|by| near(by).unwrap_or(word.line_end())))
        })
        .collect();
    let mut places: FxHashMap<Key, Vec<u32>> = FxHashMap::default();
    let mut neighbours: FxHashMap<u32, FxHashSet<Key>> = FxHashMap::default();
    for (word, [far_before, before, after, far_after]) in &words {
        for (side, [near, far]) in
            (0..).zip([[before, far_before], [after, far_after], [before, after]])
        {
            if side == 2 || near.kind != Kind::LineEnd {
                places.entry(key([near, far]).and(side)).or_default().push(word.shape);
            }
        }
        neighbours.entry(word.shape).or_default().insert(key([before, after]));
    }
    let changes = |words: &[u32]| words.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let mut places: Vec<_> = places.into_values().filter(|words| changes(words) > 0).collect();
    places.sort_by_cached_key(|words| (Reverse(changes(words)), words.clone()));
    let places: Vec<Class> = places.into_iter().map(Class::from_iter).collect();

    // The sample's own wording needs no second name.
    let rollers = words
        .iter()
        .filter(|(_, near)| near[2].is(&["rolled"]))
        .map(|(word, _)| word.shape)
        .collect();
    let mut cases: FxHashMap<u32, Case> = FxHashMap::default();
    for (word, _) in &words {
        let case = cases.entry(word.shape).or_insert(Case::Capital);
        *case = Case::of(word).max(*case);
    }
    let (mut classes, mut tried): (Vec<Class>, Vec<Class>) = (Vec::new(), Vec::new());
    for seed in places.iter().take(MOST_SEEDS).chain([&rollers]) {
        // A name is written as the others are, and does not always have the same neighbours.
        let count = |case: &Case| seed.iter().filter(|word| cases[word] == *case).count();
        let case = [Case::None, Case::Small, Case::Capital].into_iter().max_by_key(count);
        let may_join = |word: &u32| neighbours[word].len() > 1 && Some(cases[word]) == case;
        let is_like = |word: &u32| (cases[word] == Case::None) == (case == Some(Case::None));
        for class in
            [grown(seed, &places, may_join), seed.iter().copied().filter(is_like).collect()]
        {
            if !class.is_empty() && !tried.contains(&class) {
                tried.push(class.clone());
                let class = completed(class, &words, may_join);
                classes.extend((!classes.contains(&class)).then_some(class));
            }
        }
    }
    classes
}

/// Adds the words of each place that mostly holds the class already.
fn grown(seed: &Class, places: &[Class], may_join: impl Fn(&u32) -> bool) -> Class {
    let mut class: Class = seed.iter().copied().filter(&may_join).collect();
    for place in places.iter().chain(places) {
        let shared = place.intersection(&class).count();
        if shared >= 2 && 2 * shared >= place.len() {
            class.extend(place.iter().copied().filter(&may_join));
        }
    }
    class
}

/// Adds each word that mostly stands where members do, once they are masked. A game that is read
/// without one of its players looks like a game that skips a seat.
fn completed(
    mut class: Class,
    words: &[(&Token, [Token; 4])],
    may_join: impl Fn(&u32) -> bool,
) -> Class {
    const MOST_ROUNDS: usize = 4;
    for _ in 0..MOST_ROUNDS {
        let masked = |token: &Token| if class.contains(&token.shape) { 0 } else { token.shape };
        let place = |near: &[Token; 4]| [masked(&near[1]), masked(&near[2])];
        let (members, others): (Vec<&_>, Vec<&_>) =
            words.iter().partition(|(word, _)| class.contains(&word.shape));
        let places: FxHashSet<_> = members.iter().map(|(_, near)| place(near)).collect();
        let mut uses: FxHashMap<u32, (Vec<[u32; 2]>, bool)> = FxHashMap::default();
        for (word, near) in others.into_iter().filter(|(word, _)| may_join(&word.shape)) {
            let (places_used, is_capital) = uses.entry(word.shape).or_default();
            places_used.push(place(near));
            *is_capital = Case::of(word) == Case::Capital;
        }
        uses.retain(|_, (places_used, is_capital)| {
            let as_member: Vec<_> =
                places_used.iter().filter(|place| places.contains(*place)).collect();
            let stands_in = 2 * as_member.len() >= places_used.len()
                && as_member.iter().any(|place| *place != as_member[0]);
            // In a list of names, each has many neighbours.
            let variety = places_used.iter().collect::<FxHashSet<_>>().len();
            let is_listed = (variety >= 5 && places_used.iter().any(|place| place.contains(&0)))
                || (variety >= 2 && places_used.contains(&[0, 0]));
            stands_in || (*is_capital && is_listed)
        });
        if uses.is_empty() {
            break;
        }
        class.extend(uses.into_keys());
    }
    class
}
