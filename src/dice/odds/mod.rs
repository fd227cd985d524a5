//! The odds of a game.

mod ages;
mod solver;
mod states;

use super::{Game, Roll, Rules};
use crate::chance::Chance;
use crate::input::names::Players;
use crate::odds::{Exact, Played, Study, Subject};

pub struct Odds<'a> {
    pub rules: &'a Rules,
    pub players: &'a Players,
}

impl Study for Odds<'_> {
    fn subject(&self) -> Subject<'_> {
        Subject { players: Some(self.players), unit: "roll" }
    }

    fn exact(&self) -> Option<Exact> {
        solver::solve(self.rules)
    }

    /// A player lasts until snake eyes, if no one wins first.
    fn steps_per_game(&self) -> f64 {
        f64::from(Roll::COUNT) * self.players.count() as f64
    }

    fn table(&self) -> impl FnMut(&mut Chance) -> Played {
        let mut game = Game::new(self.rules);
        move |chance| {
            let outcome = game.play(chance);
            Played { winner: Some(outcome.winner.seat), length: outcome.rolls }
        }
    }
}
