//! The odds of a game.

mod ages;
mod solver;
mod states;
mod turns;

use super::setup::Setup;
use crate::chance::Chance;
use crate::dice::{Game, Roll};
use crate::tool::odds::{Exact, OddsModel, Played, Subject};

impl OddsModel for Setup {
    fn subject(&self) -> Subject<'_> {
        Subject { players: Some(&self.players), unit: "roll" }
    }

    fn replay_command(&self) -> String {
        self.to_command_line().to_string()
    }

    fn exact(&self) -> Option<Exact> {
        solver::solve(&self.rules)
    }

    /// A player lasts until snake eyes, if no one wins first.
    fn steps_per_game(&self) -> f64 {
        f64::from(Roll::COUNT) * self.players.count() as f64
    }

    fn game_player(&self) -> impl FnMut(&mut Chance) -> Played {
        let mut game = Game::new(&self.rules);
        move |chance| {
            let outcome = game.play(chance);
            Played { winner: Some(outcome.winner.seat), length: outcome.rolls }
        }
    }
}
