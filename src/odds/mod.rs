//! Exact odds set beside a batch of games, for any game that implements [`Study`].

mod batch;
mod data;
mod histogram;
mod interval;
mod report;
mod tally;
mod text;

pub use batch::{Batch, default_trials};
pub use data::{write_csv, write_json, write_lengths_csv};
pub use report::{Report, Simulation};
pub use text::write_text;

use crate::chance::Chance;
use crate::input::names::Players;

/// A game under fixed rules, as `odds` sees it.
pub trait Study: Sync {
    fn subject(&self) -> Subject<'_>;

    /// The exact odds, unless they are out of reach.
    fn exact(&self) -> Option<Exact>;

    /// Roughly how much work a game is, in steps of a few nanoseconds.
    fn steps_per_game(&self) -> f64;

    /// Something that plays game after game in the same storage.
    fn table(&self) -> impl FnMut(&mut Chance) -> Played;
}

/// What a game's figures are about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// Who can win. A game without players has one outcome instead: the hit.
    pub players: Option<&'a Players>,
    /// What a game's length is counted in.
    pub unit: &'static str,
}

impl Subject<'_> {
    fn outcomes(&self) -> usize {
        self.players.map_or(1, Players::count)
    }
}

pub struct Exact {
    pub chances: Chances,
    pub length: f64,
}

/// The chance of each outcome.
pub enum Chances {
    Equal(f64),
    Each(Vec<f64>),
}

/// How one game went.
pub struct Played {
    pub winner: Option<usize>,
    pub length: u64,
}
