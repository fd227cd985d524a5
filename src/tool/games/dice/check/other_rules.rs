//! Guesses the rules that a program was written to. Only a second check can confirm the guess.
//!
//! The scores, the order of play and the target are each settled apart, on the rolls that are
//! already read. Where several settings fit alike, the one nearest to the flags wins.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::facts::{Reading, Rolled};
use super::seating;
use crate::dice::{Rules, TwoFive};

/// So many rolls of each run, and so many runs, are plenty to tell the scoring by.
const SAMPLE: (usize, usize) = (500, 32);

pub fn best_fit(readings: &[&Reading], given: &Rules) -> Option<Rules> {
    if readings.is_empty() {
        return None;
    }
    let rules = order_of_play(readings, &scoring(readings, given)?)?;
    let target = target(readings, &rules)?;
    rules.with_target(target).ok()
}

/// The luck under which the most scores are among the numbers printed.
fn scoring(readings: &[&Reading], given: &Rules) -> Option<Rules> {
    // The rules refuse the numbers that they cannot take.
    let numbers = || [None].into_iter().chain((1..=12).map(Some));
    let candidates = numbers()
        .filter_map(|face| given.clone().with_lucky(face).ok())
        .flat_map(|rules| numbers().filter_map(move |total| rules.clone().with_unlucky(total).ok()))
        .flat_map(|rules| {
            [TwoFive::Unlucky, TwoFive::Lucky].map(|it| rules.clone().with_two_five(it))
        });
    candidates.min_by_key(|rules| {
        let sample =
            readings.iter().take(SAMPLE.1).flat_map(|run| scores(run, rules).take(SAMPLE.0));
        let is_printed = |(rolled, score): &(&Rolled, u32)| {
            rolled.numbers.iter().any(|shown| i64::from(shown.value) == i64::from(*score))
        };
        let changes = [
            rules.lucky() != given.lucky(),
            rules.unlucky() != given.unlucky(),
            rules.two_five() != given.two_five(),
        ];
        (Reverse(sample.filter(is_printed).count()), changes.into_iter().filter(|&it| it).count())
    })
}

fn order_of_play(readings: &[&Reading], given: &Rules) -> Option<Rules> {
    let (reverse, again) = (given.reverse(), given.doubles_again());
    [(reverse, again), (!reverse, again), (reverse, !again), (!reverse, !again)]
        .into_iter()
        .map(|(reverse, again)| given.clone().with_reverse(reverse).with_doubles_again(again))
        .find(|rules| readings.iter().all(|reading| seating::fits(reading, rules)))
}

/// The given target if every game ends by it, or else a round one that does as well.
fn target(readings: &[&Reading], rules: &Rules) -> Option<u32> {
    let (mut played_on, mut lowest_win) = (0, Rules::MAX_TARGET);
    for reading in readings {
        let mut scores: Vec<u32> = scores(reading, rules).map(|(_, score)| score).collect();
        let (last, best) = (scores.pop()?, scores.into_iter().max().unwrap_or(0));
        played_on = played_on.max(best);
        // A last roll that sets no record can only have left one player.
        if last > best {
            lowest_win = lowest_win.min(last);
        }
    }
    // To play on at the very target is a fault of `>` for `>=`, and no house rule.
    let round = [50, 10].map(|step| (played_on / step + 1) * step);
    let others = round.into_iter().filter(|_| played_on != rules.target());
    [rules.target()].into_iter().chain(others).find(|&it| played_on < it && it <= lowest_win)
}

/// Each roll, with the roller's score after it.
fn scores<'a>(reading: &'a Reading, rules: &'a Rules) -> impl Iterator<Item = (&'a Rolled, u32)> {
    let mut scores = FxHashMap::default();
    reading.rolls.iter().filter_map(move |rolled| {
        let score = scores.entry(rolled.who).or_insert(0);
        *score = rules.score_after(*score, rolled.roll()?);
        Some((rolled, *score))
    })
}
