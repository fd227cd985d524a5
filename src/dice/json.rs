//! The events as JSON.

use serde::Serialize;

use super::{Effect, Event, Game, Turn};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Record<'a> {
    Start {
        seed: String,
        names: &'a [String],
        target: u32,
        two_five: String,
    },
    Roll {
        player: &'a str,
        dice: [u8; 2],
        effect: &'static str,
        score: u32,
        direction: &'static str,
    },
    End {
        winner: &'a str,
        rolls: u64,
        scores: Vec<Score<'a>>,
        eliminated: Vec<&'a str>,
    },
}

#[derive(Serialize)]
pub struct Score<'a> {
    player: &'a str,
    score: u32,
}

pub fn record<'a>(event: Event<'a>, game: &Game<'a>, seed: u64) -> Record<'a> {
    let rules = game.rules();
    match event {
        Event::Started => Record::Start {
            seed: seed.to_string(),
            names: rules.names(),
            target: rules.target(),
            two_five: rules.two_five().to_string(),
        },
        Event::Rolled(Turn { player, roll, effect }) => Record::Roll {
            player: player.name,
            dice: [roll.first(), roll.second()],
            effect: match effect {
                Effect::SnakeEyes => "snake_eyes",
                Effect::DoubleSix => "double_six",
                Effect::UnluckySeven => "unlucky_seven",
                Effect::LuckyTwo => "lucky_two",
                Effect::Plain => "plain",
            },
            score: player.score,
            direction: game.direction().name(),
        },
        Event::Ended(outcome) => Record::End {
            winner: outcome.winner.name,
            rolls: outcome.rolls,
            scores: game
                .standings()
                .iter()
                .map(|player| Score { player: player.name, score: player.score })
                .collect(),
            eliminated: game.eliminated().iter().map(|player| player.name).collect(),
        },
    }
}
