//! Holds the numbers that count the players to the rounds that are played.

use rustc_hash::FxHashMap;

use crate::tool::check::Doubt;
use crate::tool::check::read::{Key, Kind, Token, key};

/// `rounds` has the place of each election and of its goose. A whole game starts with one player
/// more than it has rounds.
pub fn wrong_head_count(tokens: &[Token], rounds: &[[usize; 2]]) -> Option<Doubt> {
    let players = rounds.len() as i32 + 1;
    let is_number = |at: usize| tokens.get(at).is_some_and(|token| token.kind == Kind::Number);
    // A date, a time or a decimal has other numbers beside it.
    let is_alone =
        move |&at: &usize| is_number(at) && !is_number(at.wrapping_sub(2)) && !is_number(at + 2);
    let numbers = |from, to| (from..to).filter(is_alone);
    let start = rounds.first().filter(|_| players > 3)?[0];
    let is_stated = |count| numbers(0, start).any(|at| tokens[at].value == count);
    // The last of some numbered seats is no count.
    let is_count = |&at: &usize| tokens[at].value > 3;
    let misstated = numbers(0, start).rfind(is_count).filter(|&at| {
        tokens[at].value.abs_diff(players) == 1
            && !is_stated(players)
            && !is_stated(tokens[at].value - 1)
    });

    let mut slots: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
    for at in numbers(start, tokens.len()) {
        slots.entry(key(&tokens[at.saturating_sub(2)..at + 2])).or_default().push(at);
    }
    // The loser is still there during the race, and "it" may not be counted before it.
    let left_at = |at| players - rounds.partition_point(|&[_, goose]| goose < at) as i32;
    let is_wrong = |&at: &usize| {
        let left = left_at(at);
        let is_before_race = rounds.partition_point(|&[it, _]| it < at) as i32 > players - left;
        tokens[at].value != left && !(is_before_race && tokens[at].value == left - 1)
    };
    let counts_heads = |slot: &&Vec<usize>| {
        let values = || slot.iter().map(|&at| tokens[at].value);
        let falls =
            values().zip(values().skip(1)).filter(|(from, to)| from.wrapping_sub(*to) == 1).count();
        // The first count may be right, and so equal the second.
        let falls = falls >= (slot.len().max(4) - 2);
        slot.len() > 2
            && slot.len() + 1 >= rounds.len()
            && ((falls && slot.iter().all(|&at| tokens[at].value.abs_diff(left_at(at)) <= 1))
                || values().all(|it| it == players))
    };
    let wrong =
        slots.values().filter(counts_heads).filter_map(|slot| slot.iter().copied().find(is_wrong));
    let number = tokens[misstated.or(wrong.min())?];
    let why = format!("{} is not the number of players here, and may be meant to be", number.value);
    Some(Doubt::at(number.line(), why))
}
