//! The figures that every format prints.

use std::ops::Range;

use serde::Serialize;

use super::{Chances, Exact, Subject, interval, tally::Tally};
use crate::chance::game_seed;

pub struct Report<'a> {
    pub subject: Subject<'a>,
    pub exact: Option<Exact>,
    pub simulation: Option<Simulation>,
}

pub struct Simulation {
    pub seed: u64,
    pub tally: Tally,
    /// The command that plays a game under the same rules, less its `--seed`.
    pub command: String,
}

/// One quantity. What was not computed is `None`.
#[derive(Clone, Copy)]
pub struct Figures {
    pub exact: Option<f64>,
    pub simulated: Option<f64>,
    pub interval: Option<(f64, f64)>,
}

/// A game worth seeing again.
#[derive(Serialize)]
pub struct Replay {
    pub length: u64,
    pub seed: String,
    pub command: String,
}

impl Report<'_> {
    /// The chance that the outcome is one of these.
    pub fn chance(&self, outcomes: Range<usize>) -> Figures {
        let exact = self.exact.as_ref().map(|exact| match &exact.chances {
            Chances::Equal(each) => each * outcomes.len() as f64,
            Chances::Each(chances) => chances[outcomes.clone()].iter().sum(),
        });
        let counts =
            self.tally().map(|tally| (tally.wins[outcomes].iter().sum::<u64>(), tally.games));
        Figures {
            exact,
            simulated: counts.map(|(wins, games)| wins as f64 / games as f64),
            interval: counts.map(|(wins, games)| interval::proportion(wins, games)),
        }
    }

    pub fn length(&self) -> Figures {
        Figures {
            exact: self.exact.as_ref().map(|exact| exact.length),
            simulated: self.tally().map(Tally::mean_length),
            interval: self
                .tally()
                .and_then(|t| interval::mean(t.mean_length(), t.length_variance(), t.games)),
        }
    }

    /// The shortest game and the longest.
    pub fn replays(&self) -> [Option<Replay>; 2] {
        let Some(Simulation { seed, tally, command }) = &self.simulation else {
            return [None, None];
        };
        tally.extremes().map(|(length, number)| {
            let seed = game_seed(*seed, number);
            Some(Replay {
                length,
                seed: seed.to_string(),
                command: format!("{command} --seed {seed}"),
            })
        })
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.simulation.as_ref().map(|simulation| &simulation.tally)
    }
}
