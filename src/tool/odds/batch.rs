//! Plays many games on many threads.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};

use super::{OddsModel, tally::Tally};
use crate::chance::{Chance, game_seed};

/// A thread takes about this much work at a time: enough to make taking it cheap, and little
/// enough for the threads to finish together.
const STEPS_PER_CHUNK: f64 = 1e6;

#[derive(Clone, Copy)]
pub struct Batch {
    pub trials: u64,
    pub seed: u64,
    pub threads: usize,
}

/// A round number of games that takes about a second.
pub fn default_trials(model: &impl OddsModel) -> u64 {
    let is_quick = |&trials: &u64| trials as f64 * model.steps_per_game() <= 1e9;
    (0..=6).rev().map(|zeros| 10u64.pow(zeros)).find(is_quick).unwrap_or(1)
}

impl Batch {
    /// Each game has its own seed and the tallies are whole numbers, so the result does not depend
    /// on which thread plays what. `progress` is told of games as they finish.
    pub fn play(
        self,
        model: &impl OddsModel,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Tally, ThreadPoolBuildError> {
        let chunk = (STEPS_PER_CHUNK / model.steps_per_game().max(10.0)).ceil() as u64;
        let threads = (self.threads as u64).min(self.trials.div_ceil(chunk));
        let next = AtomicU64::new(0);
        let work = || {
            let (mut play, mut tally) =
                (model.game_player(), Tally::new(model.subject().outcomes()));
            loop {
                let start = next.fetch_add(chunk, Ordering::Relaxed);
                if start >= self.trials {
                    return tally;
                }
                let end = self.trials.min(start + chunk);
                for number in start..end {
                    tally.add(number, play(&mut Chance::new(game_seed(self.seed, number))));
                }
                progress(end - start);
            }
        };
        let tallies =
            ThreadPoolBuilder::new().num_threads(threads as usize).build()?.broadcast(|_| work());
        Ok(tallies.into_iter().reduce(Tally::merged).expect("a pool has at least one thread"))
    }
}
