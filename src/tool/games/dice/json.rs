//! The events as JSON.

use serde::Serialize;

use super::text;
use crate::dice::{Effect, Event, Game, Rules, Turn};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Record<'a> {
    Start {
        seed: String,
        names: &'a [String],
        target: u32,
        two_five: String,
        #[serde(flatten)]
        house_rules: HouseRules,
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

/// Each is left out where it has its default.
#[derive(Serialize)]
pub struct HouseRules {
    #[serde(skip_serializing_if = "Option::is_none")]
    lucky: Option<Option<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unlucky: Option<Option<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reverse: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubles_again: Option<bool>,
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
            house_rules: HouseRules {
                lucky: unless_default(rules, Rules::lucky),
                unlucky: unless_default(rules, Rules::unlucky),
                reverse: unless_default(rules, Rules::reverse),
                doubles_again: unless_default(rules, Rules::doubles_again),
            },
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
            direction: text::direction(game.direction()),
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

fn unless_default<T: PartialEq>(rules: &Rules, setting: fn(&Rules) -> T) -> Option<T> {
    Some(setting(rules)).filter(|value| *value != setting(&Rules::default()))
}
