//! How to run a live game.

use crate::tool::check::{Coursework, Games, Plan};
use crate::tool::text::Players;

pub const COURSEWORK: Coursework = Coursework {
    name: "goose",
    keywords: &["goose", "duck", "pats", "chase", " race"],
    classes: &[],
};

pub fn plan(given: Option<&Players>) -> Plan {
    Plan::Games(Games {
        // Every rule comes up in every round.
        runs: 64..=64,
        shortfall: None,
        players: given.cloned().unwrap_or(Players::Numbered(6)),
        numbers: Vec::new(),
    })
}
