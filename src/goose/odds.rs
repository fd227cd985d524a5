//! The odds of a game. Each round treats all who are left alike, so no seat is luckier.

use super::{Game, Rules, SeatIndex, text::seat};
use crate::chance::Chance;
use crate::input::names::Players;
use crate::odds::{Chances, Exact, Played, Study, Subject};

/// Batches play on the list up to this many players. Beyond, its walks take most of the time.
const MAX_ON_LIST: u32 = 100;

pub struct Odds<'a> {
    pub rules: Rules,
    pub players: &'a Players,
}

enum Table {
    List(Game),
    Index(Game<SeatIndex>),
}

impl Study for Odds<'_> {
    fn subject(&self) -> Subject<'_> {
        Subject { players: Some(self.players), unit: "pat" }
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

    fn table(&self) -> impl FnMut(&mut Chance) -> Played {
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
