//! Finds which numbers are the dice and which words are the players: those under which the most
//! scores follow from one another by the rules.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::pairs::{dice_slots, pairs};
use super::turns::{Side, Turn, Turns, missed_roll, turns};
use crate::dice::{Effect, Roll, Rules};
use crate::tool::check::read::{Key, Kind, Names, Token};

/// A wording is chosen on this many tokens of this many runs.
const SAMPLE: (usize, usize) = (800, 3);

const MOST_RIVALS: usize = 6;
/// The most that a turn adds to a fit.
const BUILDS_ON: i64 = 5;

pub struct Wording {
    pub names: Names,
    dice: Key,
    side: Side,
}

impl Wording {
    /// The wording that fits best, and then its close rivals.
    pub fn fit(runs: &[Vec<Token>], proposals: Vec<Names>, rules: &Rules) -> Vec<Self> {
        let mut fits: Vec<((i64, usize), Self)> = Vec::new();
        let mut to_rival = i64::MIN;
        for names in proposals {
            let sample =
                runs.iter().take(SAMPLE.1).map(|run| names.mask(&run[..run.len().min(SAMPLE.0)]));
            let sample: Vec<_> = sample.collect();
            let mentions = sample.iter().flatten().filter(|token| token.kind == Kind::Name).count();
            if BUILDS_ON * (mentions as i64) < to_rival {
                continue;
            }
            let sample: Vec<_> = sample.into_iter().map(|run| (pairs(&run), run)).collect();
            for (dice, count) in dice_slots(sample.iter().flat_map(|(pairs, _)| pairs)) {
                if BUILDS_ON * (count as i64) < to_rival {
                    break;
                }
                for side in [Side::LeftOfDice, Side::RightOfDice, Side::Above, Side::Below] {
                    let (mut fit, mut named, mut unnamed) = (0, 0, 0);
                    for (pairs, tokens) in &sample {
                        let (turns, nameless) = turns(tokens, pairs, dice, side, rules);
                        // One word that every turn has would own all the numbers, and so some that fit.
                        let is_solo =
                            turns.len() > 3 && turns.iter().all(|it| it.who == turns[0].who);
                        fit += agreement(tokens, &turns, rules) / (1 + i64::from(is_solo))
                            - nameless.len() as i64;
                        (named, unnamed) = (named + turns.len(), unnamed + nameless.len());
                    }
                    if named > 0 {
                        fits.push(((fit, named), Self { names: names.clone(), dice, side }));
                        to_rival = to_rival.max(fit - fit.abs() / 3);
                    }
                    // Scores fit as well if every roll is given to a neighbour, so a name that is there decides.
                    if matches!(side, Side::LeftOfDice) && named > 2 * unnamed.max(1) {
                        break;
                    }
                }
            }
        }
        fits.retain(|((fit, _), _)| *fit >= to_rival);
        fits.sort_by_key(|(fit, _)| Reverse(*fit));
        fits.into_iter().take(MOST_RIVALS).map(|(_, wording)| wording).collect()
    }

    pub fn apply<'a>(&self, run: &[Token<'a>], rules: &Rules) -> Turns<'a> {
        let tokens = self.names.mask(run);
        let pairs = pairs(&tokens);
        let (turns, nameless) = turns(&tokens, &pairs, self.dice, self.side, rules);
        let missed_roll = missed_roll(&tokens, &pairs, &turns);
        Turns { tokens, turns, missed_roll, nameless_roll: nameless.first().copied() }
    }
}

/// The scores that the rules allow after each turn. Where a program prints none of them, any number
/// that it does print may be the score that it goes on from.
pub fn allowed_scores(tokens: &[Token], turns: &[Turn], rules: &Rules) -> Vec<Vec<i32>> {
    const MOST_GUESSES: usize = 8;
    let mut scores: FxHashMap<i32, Vec<i32>> = FxHashMap::default();
    let allowed = |turn: &Turn| {
        let scores = scores.entry(turn.who).or_insert_with(|| vec![0]);
        let after = |&score: &i32| Some(score_after(score, turn.dice.roll()?, rules));
        let allowed: Vec<i32> = scores.iter().filter_map(after).collect();
        let printed = turn.numbers.iter().map(|&at| tokens[at].value);
        *scores =
            printed.clone().filter(|number| allowed.contains(number)).take(MOST_GUESSES).collect();
        if scores.is_empty() {
            scores.extend(allowed.iter().copied().take(1).chain(printed).take(MOST_GUESSES));
        }
        allowed
    };
    turns.iter().map(allowed).collect()
}

/// A program with no floor goes on from below 0.
fn score_after(score: i32, roll: Roll, rules: &Rules) -> i32 {
    const CLEAR_OF_FLOOR: u32 = 100;
    match u32::try_from(score) {
        Ok(score) => rules.score_after(score, roll) as i32,
        Err(_) if rules.effect(roll) == Effect::DoubleSix => 0,
        Err(_) => score
            .saturating_add(rules.score_after(CLEAR_OF_FLOOR, roll) as i32 - CLEAR_OF_FLOOR as i32),
    }
}

/// A score that builds on an earlier one is the best evidence, and a missing score counts against.
pub fn agreement(tokens: &[Token], turns: &[Turn], rules: &Rules) -> i64 {
    let evidence = |(turn, allowed): (&Turn, Vec<i32>)| {
        let first_score = turn.dice.roll().map(|roll| rules.score_after(0, roll) as i32);
        match turn
            .numbers
            .iter()
            .map(|&at| tokens[at].value)
            .filter(|number| allowed.contains(number))
            .max()
        {
            None if first_score == Some(0) => 0,
            None => -1,
            Some(0) => 0,
            score if score == first_score => 2,
            Some(_) => BUILDS_ON,
        }
    };
    turns.iter().zip(allowed_scores(tokens, turns, rules)).map(evidence).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::check::read::testing::lexed;

    const GAME: [(&str, [i32; 2], i32); 6] = [
        ("Ann", [1, 3], 4),
        ("Ben", [4, 6], 10),
        ("Cy", [5, 1], 6),
        ("Ann", [3, 5], 12),
        ("Ben", [4, 1], 15),
        ("Cy", [6, 3], 15),
    ];

    /// Asserts that the game is read back from a wording with `N`, `A`, `B` and `S` in it.
    fn assert_read(wording: &str) {
        let turn = |(name, [first, second], score): (&str, [i32; 2], i32)| {
            let numbers = [("A", first), ("B", second), ("S", score)];
            let text = numbers
                .iter()
                .fold(wording.to_owned(), |text, (slot, it)| text.replace(slot, &it.to_string()));
            text.replace('N', name) + "\n"
        };
        let (text, rules) = (GAME.map(turn).concat(), Rules::default());
        let runs = [lexed(&text)];
        let wording = &Wording::fit(&runs, Names::proposals(&runs), &rules)[0];
        let turns = wording.apply(&runs[0], &rules).turns;
        let read: Vec<_> =
            turns.iter().map(|it| (wording.names.name(it.who), it.dice.faces)).collect();
        assert_eq!(read, GAME.map(|(name, faces, _)| (name.to_owned(), faces)), "{text}");
    }

    #[test]
    fn the_scores_show_where_the_dice_and_the_roller_stand() {
        for wording in [
            "N lance A et B : S points",
            "| N | A | B | S |",
            "[A][B] so N has S",
            "over to N\ndie 1: A\ndie 2: B\ntotal S",
        ] {
            assert_read(wording);
        }
    }
}
