//! Follows all of a game's probability from the start to the wins.
//!
//! Ordinary turns lead from a state along one fixed path, a diagonal of the space of ages. So only
//! the states that a special roll leads to are stored. What is too small to follow is dropped, and
//! its sum bounds the error. `docs/odds.md` has the whole method.

use super::ages::Ages;
use super::states::States;
use super::turns::{Turn, Turns};
use crate::dice::Rules;
use crate::tool::odds::{Chances, Exact};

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
    let turns = &Turns::of(rules, NEGLIGIBLE)?;
    let mut walker = Walker { turns, seats, steps: 0, table_twice: Vec::new() };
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
    let most_rolls_left = (seats - 1) as f64 * turns.rolls_per_elimination;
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

/// A turn on a path.
struct PathTurn<'a> {
    ages: Ages,
    /// The table at the path's start, with the mover's row first.
    rows: &'a [f64],
    /// How much of that gets as far as this turn.
    share: f64,
    turn: &'a Turn,
}

struct Walker<'a> {
    turns: &'a Turns,
    seats: usize,
    steps: usize,
    /// With two copies, any rotation of a table's rows is a slice.
    table_twice: Vec<f64>,
}

impl Walker<'_> {
    /// A double six leads to another of these states, so probability goes round until too little is
    /// left. Returns all that has passed through each state.
    ///
    /// The likeliest go first: they feed the others, which are then walked less often.
    fn follow_double_sixes(&mut self, mut waiting: States) -> Option<States> {
        let (players, seats, reverses) = (waiting.players, self.seats, self.turns.reverses);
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
                let next = waiting
                    .find(path.iter().map(|step| step.ages.after_double_six(players, reverses)));
                for (PathTurn { rows, share, turn, .. }, next) in path.into_iter().zip(next) {
                    let (to, share) = (waiting.table(next), share * turn.double_six);
                    if reverses {
                        for (to, from) in to.rchunks_mut(seats).zip(rows.chunks(seats)) {
                            add(to, from, share);
                        }
                    } else {
                        let (mover, others) = rows.split_at(seats);
                        add(to, others, share);
                        add(&mut to[others.len()..], mover, share);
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
        let seats = self.seats;
        let mut fewer = States::new(visits.players - 1, seats);
        for index in 0..visits.len() {
            let (ages, table) = (visits.ages(index), visits.table(index));
            let probability = self.probability(table);
            let path = self.walk(ages, table);
            let next = fewer.find(path.iter().map(|step| step.ages.after_snake_eyes()));
            for (PathTurn { rows, share, turn, .. }, next) in path.into_iter().zip(next) {
                let (mover, others) = rows.split_at(seats);
                totals.rolls += share * probability * turn.rolls;
                add(&mut totals.wins, mover, share * turn.ordinary * turn.winning);
                add(fewer.table(next), others, share * turn.snake_eyes);
            }
            self.within_limits(&fewer)?;
        }
        Some(fewer)
    }

    /// Follows ordinary turns from one state.
    fn walk(&mut self, mut ages: Ages, table: &[f64]) -> Vec<PathTurn<'_>> {
        let (players, least_share) =
            (table.len() / self.seats, NEGLIGIBLE / self.probability(table));
        self.table_twice.clear();
        self.table_twice.extend_from_slice(table);
        self.table_twice.extend_from_slice(table);

        let by_age = &self.turns.by_age;
        let (mut path, mut share) = (Vec::with_capacity(players * by_age.len()), 1.0);
        for mover in (0..players).cycle() {
            let Some(turn) = by_age.get(ages.mover()).filter(|_| share >= least_share) else {
                break;
            };
            let rows = &self.table_twice[mover * self.seats..][..table.len()];
            path.push(PathTurn { ages, rows, share, turn });
            share *= turn.ordinary * (1.0 - turn.winning);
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
