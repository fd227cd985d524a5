//! The odds of a game. Each round treats all who are left alike, so no seat is luckier.

use super::setup::Setup;
use super::text::{MAX_NARRATED, seat};
use crate::chance::Chance;
use crate::goose::{Game, Rules, SeatIndex};
use crate::tool::odds::{Chances, Exact, OddsModel, Played, Subject};

/// Batches play on the list up to this many players. Beyond, its walks take most of the time.
const MAX_ON_LIST: u32 = 100;

enum Table {
    List(Game),
    Index(Game<SeatIndex>),
}

impl OddsModel for Setup {
    fn subject(&self) -> Subject<'_> {
        Subject { players: Some(&self.players), unit: "pat" }
    }

    fn replay_command(&self) -> String {
        let summary = if self.players.count() > MAX_NARRATED { " --summary" } else { "" };
        format!("{}{summary}", self.to_command_line())
    }

    fn exact(&self) -> Option<Exact> {
        let players = self.rules.players();
        // The goose, and ducks that are uniform from 1 to the most.
        let mean_pats = |seated| 1.0 + f64::from(1 + Rules::most_ducks(seated)) / 2.0;
        let length = (1..players).map(mean_pats).fold(0.0, |sum, pats| sum + pats);
        Some(Exact { chances: Chances::Equal(1.0 / f64::from(players)), length })
    }

    fn steps_per_game(&self) -> f64 {
        20.0 * f64::from(self.rules.players())
    }

    fn game_player(&self) -> impl FnMut(&mut Chance) -> Played {
        let mut table = match self.rules.players() {
            ..=MAX_ON_LIST => Table::List(Game::new(self.rules)),
            _ => Table::Index(Game::indexed(self.rules)),
        };
        move |chance| {
            let outcome = match &mut table {
                Table::List(game) => game.play(chance),
                Table::Index(game) => game.play(chance),
            };
            Played { winner: Some(seat(outcome.winner)), length: outcome.pats }
        }
    }
}
