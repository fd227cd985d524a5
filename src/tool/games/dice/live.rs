//! How to run a live game.

use crate::dice::Rules;
use crate::tool::check::{Coursework, Games, Plan};
use crate::tool::text::Players;

pub const COURSEWORK: Coursework = Coursework {
    name: "dice",
    keywords: &["dice", "roll", "snake", "lucky", "score"],
    classes: &["CircularDoublyLinkedList", "Player", "Game"],
};

pub fn plan(rules: &Rules, given: Option<&Players>) -> Plan {
    Plan::Games(Games {
        // A fault may need a game that ends on the very target, which is one in ten or so.
        runs: 100..=100,
        shortfall: None,
        players: given.cloned().unwrap_or(Players::Numbered(rules.names().len() as u32)),
        numbers: ["target", "to win", "winning score"].map(|word| (word, rules.target())).into(),
    })
}
