//! The events as JSON. Players go by number; the start event gives any names.

use serde::Serialize;

use super::text::{patted, seat};
use crate::goose::{Event, Game, Outcome, Racer};
use crate::tool::text::Players;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Record<'a> {
    Start { seed: String, players: usize, names: Option<&'a [String]> },
    Elect { it: u32 },
    Pat { it: u32, ducks: u32, goose: u32, patted: Vec<u32> },
    Race { won_by: &'static str, winner: u32, loser: u32, circle: Vec<u32> },
    End { winner: u32, name: String, pats: u64 },
}

pub fn record<'a>(event: Event, game: &Game, players: &'a Players, seed: u64) -> Record<'a> {
    match event {
        Event::Started => {
            let names = if let Players::Named(names) = players { Some(&names[..]) } else { None };
            Record::Start { seed: seed.to_string(), players: players.count(), names }
        }
        Event::Elected { it } => Record::Elect { it },
        Event::Patted { it, ducks, goose } => {
            Record::Pat { it, ducks, goose, patted: patted(game, ducks).collect() }
        }
        Event::Raced(race) => Record::Race {
            won_by: if race.won_by == Racer::It { "it" } else { "goose" },
            winner: race.winner,
            loser: race.loser,
            circle: game.circle().iter().copied().collect(),
        },
        Event::Ended(outcome) => ending(outcome, players),
    }
}

pub fn ending(Outcome { winner, pats }: Outcome, players: &Players) -> Record<'static> {
    Record::End { winner, name: players.name(seat(winner)).into(), pats }
}
