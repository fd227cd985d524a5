//! Which runs are different games, and so may be counted as chance.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::run::Run;
use crate::tool::check::Findings;
use crate::tool::check::frequency::Frequencies;

/// A game counts once, however often it is printed. But chance itself repeats the shortest games,
/// such as a hit in the first sweep, and to leave those out would bend the rates. They count each
/// time, unless the program repeats longer games too.
#[derive(Default)]
pub struct Variety {
    seen: HashSet<u64>,
    different: Frequencies,
    short_repeats: (usize, Frequencies),
    long_games: usize,
    long_repeats: usize,
}

impl Variety {
    pub fn add(&mut self, run: &Run, findings: &Findings) {
        let frequencies = findings.frequencies.clone();
        let is_long = !frequencies.may_recur();
        if self.seen.insert(identity(run, findings)) {
            self.long_games += usize::from(is_long);
            if findings.doubt.is_none() || !findings.failures.is_empty() {
                self.different.merge(frequencies);
            }
        } else if is_long {
            self.long_repeats += 1;
        } else if findings.doubt.is_none() {
            self.short_repeats.0 += 1;
            self.short_repeats.1.merge(frequencies);
        }
    }

    pub fn games(&self) -> usize {
        self.seen.len()
    }

    pub fn has_long_game(&self) -> bool {
        self.long_games > 0
    }

    /// Whether it repeats games far more than chance would.
    pub fn repeats_itself(&self) -> bool {
        self.long_repeats > 1 && self.long_repeats * 4 > self.long_games
    }

    /// How many games count, and what was observed in them.
    pub fn sample(&self) -> (usize, Frequencies) {
        let (mut games, mut frequencies) = (self.games(), self.different.clone());
        if games > 1 && !self.repeats_itself() {
            games += self.short_repeats.0;
            frequencies.merge(self.short_repeats.1.clone());
        }
        (games, frequencies)
    }
}

/// A game is told by what was read of it, since its text may also give the time that it took.
fn identity(run: &Run, findings: &Findings) -> u64 {
    let mut hasher = DefaultHasher::new();
    match findings.frequencies.digest() {
        0 => run.screen.hash(&mut hasher),
        digest => (digest, &findings.notes).hash(&mut hasher),
    }
    hasher.finish()
}
