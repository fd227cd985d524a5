//! Follows all of a game's probability from the start to the wins.
//!
//! Ordinary rolls lead from a state along one fixed path, a diagonal of the space of ages. So only
//! the states that a special roll leads to are stored. What is too small to follow is dropped, and
//! its sum bounds the error. `docs/odds.md` has the whole method.

use super::ages::{Ages, Kinds, winning_chances};
use super::states::States;
use crate::dice::Rules;
use crate::odds::{Chances, Exact};

/// A path is followed until its probability is below this.
const NEGLIGIBLE: f64 = 1e-14;
/// The largest error allowed in a chance, or in the mean number of rolls.
const TOLERANCE: f64 = 1e-6;
/// The limits on time and memory. They count work rather than seconds, so that every machine gives
/// the same answer.
const MAX_STEPS: usize = 30_000_000;
const MAX_CELLS: usize = 2_600_000;

/// The exact odds, unless they are out of reach.
pub fn solve(rules: &Rules) -> Option<Exact> {
    let seats = rules.names().len();
    if seats > Ages::MAX_PLAYERS {
        return None;
    }
    let (kinds, winning) = (Kinds::of(rules), winning_chances(rules, NEGLIGIBLE));
    let mut walker = Walker { kinds, winning, seats, steps: 0, table_twice: Vec::new() };
    let mut totals = Totals { wins: vec![0.0; seats], rolls: 0.0 };

    let mut states = States::new(seats, seats);
    let start = states.index(Ages::START);
    for (position, row) in states.table(start).chunks_mut(seats).enumerate() {
        row[position] = 1.0;
    }
    while states.players > 1 {
        let visits = walker.follow_double_sixes(states)?;
        states = walker.follow_the_rest(visits, &mut totals)?;
    }
    for last_one_left in 0..states.len() {
        add(&mut totals.wins, states.table(last_one_left), 1.0);
    }

    // From any state, the game ends no later than the last elimination would.
    let most_rolls_left = (seats - 1) as f64 / kinds.snake_eyes;
    let accounted: f64 = totals.wins.iter().sum();
    let dropped = 1.0 - accounted;
    log::debug!("the exact odds leave out a probability of {dropped:.1e}");
    let chances = Chances::Each(totals.wins.iter().map(|wins| wins / accounted).collect());
    (dropped * most_rolls_left <= TOLERANCE).then_some(Exact { chances, length: totals.rolls })
}

struct Totals {
    wins: Vec<f64>,
    rolls: f64,
}

/// A roll on a path.
struct Step<'a> {
    ages: Ages,
    /// The table at the path's start, with the mover's row first.
    rows: &'a [f64],
    /// How much of that gets as far as this roll.
    share: f64,
    /// The chance that an ordinary roll wins here.
    winning: f64,
}

struct Walker {
    kinds: Kinds,
    winning: Vec<f64>,
    seats: usize,
    steps: usize,
    /// With two copies, any rotation of a table's rows is a slice.
    table_twice: Vec<f64>,
}

impl Walker {
    /// A double six leads to another of these states, so probability goes round until too little is
    /// left. Returns all that has passed through each state.
    ///
    /// The likeliest go first: they feed the others, which are then walked less often.
    fn follow_double_sixes(&mut self, mut waiting: States) -> Option<States> {
        let (players, seats, kinds) = (waiting.players, self.seats, self.kinds);
        let mut visits = States::new(players, seats);
        let (mut threshold, mut table) = (1.0, vec![0.0; players * seats]);
        loop {
            let (steps_before, mut index) = (self.steps, 0);
            while index < waiting.len() {
                let (ages, arrived) = (waiting.ages(index), waiting.table(index));
                index += 1;
                if self.probability(arrived) < threshold {
                    continue;
                }
                table.copy_from_slice(arrived);
                arrived.fill(0.0);
                let visited = visits.index(ages);
                add(visits.table(visited), &table, 1.0);
                let path = self.walk(ages, &table);
                let next =
                    waiting.find(path.iter().map(|step| step.ages.after_double_six(players)));
                for (Step { rows, share, .. }, next) in path.into_iter().zip(next) {
                    let reversed = waiting.table(next).rchunks_mut(seats);
                    for (to, from) in reversed.zip(rows.chunks(seats)) {
                        add(to, from, share * kinds.double_six);
                    }
                }
                self.within_limits(&waiting)?;
            }
            if threshold == NEGLIGIBLE && self.steps == steps_before {
                return Some(visits);
            }
            threshold = (threshold / 8.0).max(NEGLIGIBLE);
        }
    }

    /// Adds up the wins and the rolls, and returns the states that snake eyes lead to.
    fn follow_the_rest(&mut self, mut visits: States, totals: &mut Totals) -> Option<States> {
        let (seats, kinds) = (self.seats, self.kinds);
        let mut fewer = States::new(visits.players - 1, seats);
        for index in 0..visits.len() {
            let (ages, table) = (visits.ages(index), visits.table(index));
            let probability = self.probability(table);
            let path = self.walk(ages, table);
            let next = fewer.find(path.iter().map(|step| step.ages.after_snake_eyes()));
            for (Step { rows, share, winning, .. }, next) in path.into_iter().zip(next) {
                let (mover, others) = rows.split_at(seats);
                totals.rolls += share * probability;
                add(&mut totals.wins, mover, share * kinds.ordinary * winning);
                add(fewer.table(next), others, share * kinds.snake_eyes);
            }
            self.within_limits(&fewer)?;
        }
        Some(fewer)
    }

    /// Follows ordinary rolls from one state.
    fn walk(&mut self, mut ages: Ages, table: &[f64]) -> Vec<Step<'_>> {
        let (players, least_share) =
            (table.len() / self.seats, NEGLIGIBLE / self.probability(table));
        self.table_twice.clear();
        self.table_twice.extend_from_slice(table);
        self.table_twice.extend_from_slice(table);

        let (mut path, mut share) = (Vec::with_capacity(players * self.winning.len()), 1.0);
        for turn in (0..players).cycle() {
            let Some(&winning) = self.winning.get(ages.mover()).filter(|_| share >= least_share)
            else {
                break;
            };
            let rows = &self.table_twice[turn * self.seats..][..table.len()];
            path.push(Step { ages, rows, share, winning });
            share *= self.kinds.ordinary * (1.0 - winning);
            ages = ages.after_ordinary(players);
        }
        self.steps += path.len();
        path
    }

    /// Every row of a state's table sums to its probability.
    fn probability(&self, table: &[f64]) -> f64 {
        table[..self.seats].iter().sum()
    }

    fn within_limits(&self, states: &States) -> Option<()> {
        (self.steps <= MAX_STEPS && states.cells() <= MAX_CELLS).then_some(())
    }
}

fn add(to: &mut [f64], from: &[f64], share: f64) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += share * from);
}
