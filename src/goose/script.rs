//! Scripts: a line a round, such as `4 7 goose` for who is "it", the ducks, and who wins.

use super::{Choices, Circle, Game, Racer, Round, Rules, SeatIndex};
use crate::input::script::{Fault, Rehearsal, Scripted, whole_number};

pub struct Script(Game<SeatIndex>);

impl Script {
    pub fn new(rules: Rules) -> Self {
        Self(Game::indexed(rules))
    }
}

impl Rehearsal for Script {
    const KEYWORDS: &[&str] = &["it", "goose"];
    const LAYOUT: &str =
        "who is \"it\", the ducks and who wins, such as \"4 7 goose\" or \"6 9 it\"";
    type Choice = Round;

    /// Here `it` is a player's number. The rehearsal turns it into a place in the circle.
    fn parse(fields: &[&str]) -> Result<Round, Fault> {
        let (it, ducks, winner) = match fields {
            [it, ducks, "it"] => (it, ducks, Racer::It),
            [it, ducks, "goose"] => (it, ducks, Racer::Goose),
            _ => return Err(Fault::Layout),
        };
        Ok(Round { it: whole_number(it)?, ducks: whole_number(ducks)?, winner })
    }

    fn rehearse(&mut self, Round { it, ducks, winner }: Round) -> Result<Round, Fault> {
        let Self(game) = self;
        let Some(place) = game.circle_mut().place_of(it) else {
            return Err(Fault::Impossible(format!("player {it} is not in the circle")));
        };
        let seated = game.circle_mut().seated() - 1;
        let most = Rules::most_ducks(seated);
        if !(1..=most).contains(&ducks) {
            return Err(Fault::Impossible(format!(
                "with {seated} seated, the ducks are from 1 to {most}"
            )));
        }
        game.elect(place);
        game.pat(ducks);
        game.race(it, winner);
        Ok(Round { it: place, ducks, winner })
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }
}

impl Choices for Scripted<'_, Round> {
    fn round(&mut self, players: u32) -> Round {
        self.advance().copied().unwrap_or_else(|| self.chance.round(players))
    }
}
