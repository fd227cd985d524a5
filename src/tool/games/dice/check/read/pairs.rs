//! Finds the pairs of numbers that could be dice, and the slots that they stand in.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::dice::Roll;
use crate::tool::check::read::{Key, Kind, Token, key};

const MOST_DICE_SLOTS: usize = 8;
/// The most tokens between two dice, as in `3⏎Second die #2: 4`.
const WIDEST: usize = 8;

#[derive(Clone, PartialEq)]
pub struct Dice {
    pub at: Range<usize>,
    pub faces: [i32; 2],
}

/// Two numbers that could be dice, with their slot told loosely and then more and more narrowly.
pub type Pair = (Dice, [Key; 3]);

impl Dice {
    pub fn roll(&self) -> Option<Roll> {
        Roll::new(self.faces[0] as u8, self.faces[1] as u8)
    }
}

/// A die's face, or a near miss such as 0 or 7.
pub fn face(token: &Token) -> Option<i32> {
    const SPELLED: [[&str; 2]; 6] =
        [["one", "⚀"], ["two", "⚁"], ["three", "⚂"], ["four", "⚃"], ["five", "⚄"], ["six", "⚅"]];
    match token.kind {
        Kind::Number => Some(token.value).filter(|face| (0..=7).contains(face)),
        Kind::Word => {
            SPELLED.iter().zip(1..).find_map(|(words, face)| token.is(words).then_some(face))
        }
        _ => None,
    }
}

pub fn pairs(tokens: &[Token]) -> Vec<Pair> {
    let faces: Vec<(usize, i32)> =
        tokens.iter().enumerate().filter_map(|(at, token)| Some((at, face(token)?))).collect();
    let mut pairs = Vec::new();
    for (index, &(start, first)) in faces.iter().enumerate() {
        for &(end, second) in
            faces[index + 1..].iter().take(2).filter(|(end, _)| end - start <= WIDEST)
        {
            if tokens[start..end].iter().any(|token| token.kind == Kind::Name)
                && tokens[start].line() == tokens[end].line()
            {
                break;
            }
            if end == start + 2 && tokens[start + 1].is(&["of"]) {
                continue;
            }
            let between =
                key(tokens[start + 1..end].iter().filter(|token| !token.is(&["a", "an"])));
            let after = |count| {
                tokens[start.saturating_sub(count)..start]
                    .iter()
                    .fold(between, |key, token| key.and(token.shape))
            };
            pairs.push((Dice { at: start..end + 1, faces: [first, second] }, [0, 1, 2].map(after)));
        }
    }
    pairs
}

/// The slots with the most pairs, and how many. Of those with the same pairs, one is enough.
pub fn dice_slots<'a>(pairs: impl Iterator<Item = &'a Pair>) -> Vec<(Key, usize)> {
    let mut slots: FxHashMap<Key, (usize, Vec<&Dice>)> = FxHashMap::default();
    for (dice, keys) in pairs {
        for (narrowness, key) in keys.iter().enumerate() {
            slots.entry(*key).or_insert((narrowness, Vec::new())).1.push(dice);
        }
    }
    // The 1 of "Die 1" never changes.
    let varies = |dice: &[&Dice]| {
        dice.len() < 12
            || (0..2).all(|die| dice.iter().any(|it| it.faces[die] != dice[0].faces[die]))
    };
    let mut slots: Vec<_> = slots.into_iter().filter(|(_, (_, dice))| varies(dice)).collect();
    slots.sort_by_key(|(_, (narrowness, dice))| {
        (
            Reverse(
                dice.iter().map(|dice| if dice.roll().is_some() { 1 } else { -1 }).sum::<i32>(),
            ),
            dice[0].at.start,
            dice[0].at.end,
            *narrowness,
        )
    });
    slots.dedup_by(|(_, (_, later)), (_, (_, earlier))| later == earlier);
    // A game may have nothing but rolls that are told by name.
    slots
        .into_iter()
        .map(|(key, (_, dice))| (key, dice.len()))
        .take(MOST_DICE_SLOTS)
        .chain([(Key::default(), 0)])
        .collect()
}

/// Whether some slot holds what totals of two dice would, and more often than there are `rolls`.
/// Any small number near such a total can pass for a second die.
pub fn has_totals_alone(tokens: &[Token], rolls: usize) -> bool {
    let mut slots: FxHashMap<Key, Vec<&Token>> = FxHashMap::default();
    for (at, number) in tokens.iter().enumerate().filter(|(_, it)| it.kind == Kind::Number) {
        let before = &tokens[at.saturating_sub(2)..at];
        let word = before.iter().rposition(|it| it.kind == Kind::Word).unwrap_or(0);
        let slot = slots.entry(key(&before[word..])).or_default();
        if slot.last().is_none_or(|last| last.line() < number.line()) {
            slot.push(number);
        }
    }
    slots.values().any(|totals| {
        totals.len() > rolls + rolls / 8
            && totals.iter().all(|total| (2..=12).contains(&total.value))
            && totals.iter().any(|total| total.value > 6)
            && totals.iter().any(|total| total.value != totals[0].value)
    })
}

/// "Snake eyes", "double 1" and "two sixes", for a program that prints no dice for those.
pub fn rolls_by_name(tokens: &[Token], printed: &[Dice]) -> Vec<Dice> {
    let named = tokens.windows(2).enumerate().filter_map(|(at, words)| {
        let (face, length) = match words {
            [double, die] if double.is(&["double"]) => (face(die)?, 2),
            [word, _] if word.is(&["snake", "ones"]) => (1, 1),
            [word, _] if word.is(&["sixes", "boxcars"]) => (6, 1),
            _ => return None,
        };
        [1, 6].contains(&face).then(|| Dice { at: at..at + length, faces: [face; 2] })
    });
    let is_printed = [1, 6].map(|face| printed.iter().any(|dice| dice.faces == [face; 2]));
    named.filter(|named| !is_printed[usize::from(named.faces[0] == 6)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::check::read::testing::lexed;

    fn likeliest(text: &str) -> Vec<[i32; 2]> {
        let pairs = pairs(&lexed(text));
        let (slot, _) = dice_slots(pairs.iter())[0];
        pairs
            .iter()
            .filter(|(_, slots)| slots.contains(&slot))
            .map(|(dice, _)| dice.faces)
            .collect()
    }

    #[test]
    fn a_face_may_be_a_number_a_word_or_a_picture() {
        assert_eq!(
            likeliest("got 3 and 4\ngot a six and a two\ngot ⚀ and ⚄"),
            [[3, 4], [6, 2], [1, 5]]
        );
    }

    #[test]
    fn a_roll_is_told_by_name_only_where_its_dice_are_never_printed() {
        let tokens = lexed("snake eyes\ndouble sixes");
        let printed = [Dice { at: 0..0, faces: [6, 6] }];
        let named: Vec<_> =
            rolls_by_name(&tokens, &printed).iter().map(|dice| dice.faces).collect();
        assert_eq!(named, [[1, 1]]);
    }
}
