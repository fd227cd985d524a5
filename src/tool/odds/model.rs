//! What `odds` needs to know of a game.

use crate::chance::Chance;
use crate::tool::text::Players;

/// A game under fixed rules, as `odds` sees it.
pub trait OddsModel: Sync {
    fn subject(&self) -> Subject<'_>;

    /// The command that plays one game under the same rules, less its `--seed`.
    fn replay_command(&self) -> String;

    /// The exact odds, unless they are out of reach.
    fn exact(&self) -> Option<Exact>;

    /// Roughly how much work a game is, in steps of a few nanoseconds.
    fn steps_per_game(&self) -> f64;

    /// Something that plays game after game in the same storage.
    fn game_player(&self) -> impl FnMut(&mut Chance) -> Played;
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
    pub(super) fn outcomes(&self) -> usize {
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
