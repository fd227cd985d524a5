//! Follows all of a game's probability from the start to the wins.
//!
//! Ordinary rolls lead from a state along one fixed path, a diagonal of the space of ages. So only
//! the states that a special roll leads to are stored. Each holds the probability that has arrived
//! there and not yet been walked on. What is too small to walk is dropped, and its sum bounds the
//! error.

use rustc_hash::FxHashMap;

use super::ages::{Ages, Kinds, winning_chances};
use crate::dice::Rules;
use crate::odds::{Chances, Exact};

/// A path is followed until its probability is below this.
const NEGLIGIBLE: f64 = 2e-15;
/// The largest error allowed in a chance, or in the mean number of rolls.
const TOLERANCE: f64 = 1e-6;
/// The limits on time and memory. They count work rather than seconds, so that every machine gives
/// the same answer.
const MAX_WORK: usize = 1_000_000_000;
const MAX_CELLS: usize = 6_000_000;

/// The exact odds, unless they are out of reach.
pub fn solve(rules: &Rules) -> Option<Exact> {
    let seats = rules.names().len();
    if seats > Ages::MAX_PLAYERS {
        return None;
    }
    let mut solver = Solver {
        kinds: Kinds::of(rules),
        winning: winning_chances(rules, NEGLIGIBLE),
        wins: vec![0.0; seats],
        rolls: 0.0,
        work: 0,
    };
    let mut states = States::new(seats, seats);
    for (position, row) in states.cells(Ages::START).chunks_mut(seats).enumerate() {
        row[position] = 1.0;
    }
    while states.players > 1 {
        states = solver.play_until_elimination(states)?;
    }
    for last_one_left in states.cells.chunks(seats) {
        add(&mut solver.wins, last_one_left, 1.0);
    }

    // From any state, the game ends no later than the last elimination would.
    let most_rolls_left = (seats - 1) as f64 / solver.kinds.snake_eyes;
    let accounted: f64 = solver.wins.iter().sum();
    let dropped = 1.0 - accounted;
    log::debug!("the exact odds leave out a probability of {dropped:.1e}; work {}", solver.work);
    let chances = Chances::Each(solver.wins.iter().map(|wins| wins / accounted).collect());
    (dropped * most_rolls_left <= TOLERANCE).then_some(Exact { chances, length: solver.rolls })
}

/// The stored states with a given number of players left.
///
/// A state says nothing of who sits where. So its probability is a table, with a row for each
/// position in the order of play and a column for each seat that may be in that position.
struct States {
    players: usize,
    seats: usize,
    ages: Vec<Ages>,
    index_of: FxHashMap<Ages, u32>,
    cells: Vec<f64>,
}

impl States {
    fn new(players: usize, seats: usize) -> Self {
        Self { players, seats, ages: Vec::new(), index_of: FxHashMap::default(), cells: Vec::new() }
    }

    fn cells(&mut self, ages: Ages) -> &mut [f64] {
        let size = self.players * self.seats;
        let index = *self.index_of.entry(ages).or_insert_with(|| {
            self.ages.push(ages);
            self.cells.resize(self.cells.len() + size, 0.0);
            self.ages.len() as u32 - 1
        });
        self.cells_at(index as usize)
    }

    fn cells_at(&mut self, index: usize) -> &mut [f64] {
        let size = self.players * self.seats;
        &mut self.cells[index * size..][..size]
    }

    /// Every row of a state's table sums to its probability.
    fn probability(&self, index: usize) -> f64 {
        self.cells[index * self.players * self.seats..][..self.seats].iter().sum()
    }
}

struct Solver {
    kinds: Kinds,
    winning: Vec<f64>,
    wins: Vec<f64>,
    rolls: f64,
    work: usize,
}

impl Solver {
    /// Drains the states into wins, and into states with one player fewer.
    ///
    /// The likeliest go first. A double six feeds the others, so they are walked less often.
    fn play_until_elimination(&mut self, mut states: States) -> Option<States> {
        let mut fewer = States::new(states.players - 1, states.seats);
        let (mut threshold, mut table) = (1.0, Vec::new());
        loop {
            let work_before = self.work;
            let mut index = 0;
            while index < states.ages.len() {
                if states.probability(index) >= threshold {
                    // Two copies, so that a rotation of the rows is a slice.
                    table.clear();
                    table.extend_from_slice(states.cells_at(index));
                    table.extend_from_within(..);
                    states.cells_at(index).fill(0.0);
                    self.walk(states.ages[index], &table, &mut states, &mut fewer);
                    if self.work > MAX_WORK || states.cells.len() + fewer.cells.len() > MAX_CELLS {
                        return None;
                    }
                }
                index += 1;
            }
            if threshold == NEGLIGIBLE && self.work == work_before {
                log::debug!("{} players: {} states", states.players, states.ages.len());
                return Some(fewer);
            }
            threshold = (threshold / 2.0).max(NEGLIGIBLE);
        }
    }

    /// Follows ordinary rolls from one state, handing on what each other roll takes.
    fn walk(&mut self, mut ages: Ages, table: &[f64], states: &mut States, fewer: &mut States) {
        let States { players, seats, .. } = *states;
        let probability: f64 = table[..seats].iter().sum();
        let mut share = 1.0;
        for turn in (0..players).cycle() {
            let Some(&winning) =
                self.winning.get(ages.mover()).filter(|_| share * probability >= NEGLIGIBLE)
            else {
                return;
            };
            let rows = &table[turn * seats..][..players * seats];
            let (mover, others) = rows.split_at(seats);
            self.rolls += share * probability;
            self.work += rows.len();

            add(fewer.cells(ages.after_snake_eyes()), others, share * self.kinds.snake_eyes);
            let reversed = states.cells(ages.after_double_six(players)).rchunks_exact_mut(seats);
            for (to, from) in reversed.zip(rows.chunks_exact(seats)) {
                add(to, from, share * self.kinds.double_six);
            }
            add(&mut self.wins, mover, share * self.kinds.ordinary * winning);

            share *= self.kinds.ordinary * (1.0 - winning);
            ages = ages.after_ordinary(players);
        }
    }
}

fn add(to: &mut [f64], from: &[f64], share: f64) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += share * from);
}
