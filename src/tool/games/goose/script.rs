//! Scripts: a line a round, such as `4 7 goose` for who is "it", the ducks, and who wins.

use crate::goose::{Choices, Circle, Game, Racer, Round, Rules, SeatIndex};
use crate::tool::play::script::{Fault, ScriptFormat, Scripted, Shape, whole_number};

pub struct Script(Game<SeatIndex>);

impl Script {
    pub fn new(rules: Rules) -> Self {
        Self(Game::indexed(rules))
    }
}

impl ScriptFormat for Script {
    const SHAPE: Shape = Shape { keywords: &["it", "goose"], fields: Some(3), is_header };
    const LAYOUT: &str =
        "who is \"it\", the ducks and who wins, such as \"4 7 goose\" or \"6 9 it\"";
    type Choice = Round;

    /// Here `it` is a player's number. Applying it turns it into a place in the circle.
    fn parse(fields: &[&str]) -> Result<Round, Fault> {
        let (it, ducks, winner) = match fields {
            [it, ducks, "it"] => (it, ducks, Racer::It),
            [it, ducks, "goose"] => (it, ducks, Racer::Goose),
            _ => return Err(Fault::Layout),
        };
        Ok(Round { it: whole_number(it)?, ducks: whole_number(ducks)?, winner })
    }

    fn apply(&mut self, Round { it, ducks, winner }: Round) -> Result<Round, Fault> {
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

/// `Ducks,It,Winner` does not pass, because its columns would be read the wrong way round.
fn is_header(words: &[&str]) -> bool {
    let is_ducks = |word: &&str| matches!(*word, "duck" | "ducks");
    let before_it = words.iter().take_while(|word| **word != "it").last();
    let is_swapped = words.contains(&"it") && before_it.is_some_and(is_ducks);
    !is_swapped && words.iter().any(|word| is_ducks(word) || matches!(*word, "id" | "winner"))
}

impl Choices for Scripted<'_, Round> {
    fn round(&mut self, players: u32) -> Round {
        self.advance().copied().unwrap_or_else(|| self.chance.round(players))
    }
}
