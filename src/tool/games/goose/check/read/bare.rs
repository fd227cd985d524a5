//! Masks the players who are bare numbers.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::tool::check::read::{Key, Kind, Token, key, line_around};

/// Which numbers are players without a title before them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bare {
    None,
    InLists,
    /// Those too of each slot that only ever holds someone who is still in the game.
    All,
}

pub fn mask(tokens: &mut [Token], bare: Bare) {
    let mut add = |find: fn(&[Token]) -> Vec<usize>| {
        for at in find(tokens) {
            tokens[at] = tokens[at].as_name(tokens[at].value);
        }
    };
    if bare != Bare::None {
        add(listed);
    }
    if bare == Bare::All {
        add(in_players_slots);
    }
}

fn is_beside(tokens: &[Token], at: usize, kind: Kind) -> [bool; 2] {
    let is_item = |token: &&Token| !token.is(&[",", "-", "<", ">", "|", "→"]);
    [tokens[..at].iter().rfind(is_item), tokens[at + 1..].iter().find(is_item)]
        .map(|token| token.is_some_and(|token| token.kind == kind))
}

fn listed(tokens: &[Token]) -> Vec<usize> {
    let numbers = (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Number);
    let sides: Vec<_> = numbers.map(|at| (at, is_beside(tokens, at, Kind::Number))).collect();
    // Two numbers may stand together by chance, in a program that never lists three.
    let is_even =
        |at: usize| (tokens[at - 1].kind == Kind::Number) == (tokens[at + 1].kind == Kind::Number);
    let has_lists = sides.iter().any(|&(at, sides)| sides == [true; 2] && is_even(at));
    sides
        .into_iter()
        .filter(|(_, sides)| has_lists && *sides != [false; 2])
        .map(|(at, _)| at)
        .collect()
}

fn in_players_slots(tokens: &[Token]) -> Vec<usize> {
    let mut last_seen = FxHashMap::default();
    let mut slots: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
    // What labels a list also labels a list of one.
    let label = |at: usize| key(&tokens[at.saturating_sub(2)..at]);
    let starts_list = |&at: &usize| {
        tokens[at].kind == Kind::Name && is_beside(tokens, at, Kind::Name) == [false, true]
    };
    let lists: Vec<usize> = (0..tokens.len()).filter(starts_list).collect();
    let labels: FxHashSet<Key> = lists.iter().map(|&at| label(at)).collect();
    for (at, token) in tokens.iter().enumerate() {
        if token.kind == Kind::Name {
            last_seen.insert(token.value, at);
        } else if token.kind == Kind::Number {
            let line = &tokens[line_around(tokens, at).start.max(at.saturating_sub(3))..at];
            let word = line.iter().rfind(|token| token.kind == Kind::Word);
            // The plural of the exercise's own words counts, where the singular names.
            let counts = |word: &Token| {
                word.is(&["ducks", "pats", "steps", "players", "left", "size", "n", "ms", "time"])
            };
            let is_unit = counts(&tokens[at + 1]) && !tokens[at + 2].is(&["=", ":"]);
            let ends_item = |next: &Token| next.kind == Kind::LineEnd || next.is(&["-", "→"]);
            let is_listed = tokens[at + 1].is(&["]"])
                || (ends_item(&tokens[at + 1]) && labels.contains(&label(at)));
            let is_count = word.is_some_and(counts) && !is_listed;
            if !is_count && !is_unit {
                let slot = Key::default().and(word.map_or(0, |word| word.shape));
                slots.entry(slot.and(tokens[at + 1].shape)).or_default().push(at);
            }
        }
    }
    // One of the last two lists is the circle, if the other is the pats.
    let is_in_game = |at: &&usize| {
        let since =
            lists.partition_point(|list| list < at).checked_sub(2).map_or(0, |it| lists[it]);
        let value = tokens[**at].value;
        last_seen
            .get(&value)
            .map_or(last_seen.is_empty() && (0..=99).contains(&value), |&seen| seen >= since)
    };
    // The rounds count up, and the players who are left count down.
    let is_counter = |slot: &[usize]| {
        let steps =
            || slot.windows(2).map(|it| tokens[it[1]].value.wrapping_sub(tokens[it[0]].value));
        slot.len() > 2 && [1, 0, -1].iter().any(|by| steps().all(|step| step == *by))
    };
    let holds_players = |slot: &Vec<usize>| {
        6 * slot.iter().filter(is_in_game).count() >= 5 * slot.len() && !is_counter(slot)
    };
    slots.into_values().filter(holds_players).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::check::read::testing::{lexed, spelled};

    #[test]
    fn a_bare_number_is_a_player_in_a_list_or_in_a_slot_of_players() {
        let text = "[1, 2, 3, 4]\nit=2 ducks=1 luck=9\n[1, 3, 4]\nit=4 ducks=3 luck=1";
        let masked = |bare| {
            let mut tokens = lexed(text);
            mask(&mut tokens, bare);
            spelled(&tokens)
        };
        assert!(masked(Bare::InLists).ends_with("[ @1 , @3 , @4 ]\nit = 4 ducks = 3 luck = 1\n"));
        assert!(masked(Bare::All).ends_with("[ @1 , @3 , @4 ]\nit = @4 ducks = 3 luck = 1\n"));
    }
}
