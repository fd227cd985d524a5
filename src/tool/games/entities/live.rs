//! How to run a live game.

use crate::entities::Rules;
use crate::tool::check::{Coursework, Games, Plan, Rule};
use crate::tool::text::Players;

pub const COURSEWORK: Coursework = Coursework {
    name: "entities",
    keywords: &["entit", "checkremove", "collid", "updateall", "player hit"],
    classes: &["EntityList"],
};

/// A sweep that skips the node after each removal makes 20 checks where 21 are due.
const SKIPPED: f64 = 1.0 / 21.0;

pub fn plan(rules: &Rules, removals: Rule) -> Plan {
    Plan::Games(Games {
        runs: 100..=1500,
        shortfall: Some((removals, SKIPPED)),
        players: Players::Numbered(rules.count()),
        numbers: vec![("entities", rules.count())],
    })
}
