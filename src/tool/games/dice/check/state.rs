//! The game as far as a transcript has been followed.

use std::fmt;

use super::{scores::Scores, seating::Seats};
use crate::dice::{Rules, Table};
use crate::tool::check::read::Names;
use crate::tool::games::dice::text;

/// A player is `None` who has a seat, but is never named.
pub struct State<'a> {
    pub rules: &'a Rules,
    pub names: &'a Names,
    pub seats: &'a Seats,
    pub table: Table<Option<i32>>,
    pub scores: Scores<'a>,
    pub eliminated: Vec<Option<i32>>,
}

impl State<'_> {
    /// The next to roll, or the winner.
    pub fn front(&self) -> Option<i32> {
        self.table.seats.front().copied().flatten()
    }

    pub fn score(&self, who: Option<i32>) -> u32 {
        who.and_then(|who| self.scores.of(who).first().copied()).unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.rules.wins(self.score(self.front()), self.table.seats.len())
    }

    pub fn name(&self, who: Option<i32>) -> String {
        who.map_or("another player".into(), |who| self.names.name(who))
    }

    pub fn what_is_due(&self) -> String {
        format!("{} {}", self.name(self.front()), if self.is_over() { "wins" } else { "rolls" })
    }

    /// The players who are still in, in seating order.
    pub fn standings(&self) -> impl Iterator<Item = Option<i32>> {
        self.seats.iter().copied().filter(|who| !self.eliminated.contains(who))
    }

    /// The state in words, as it was before a player's score changed.
    pub fn with_score(&self, player: i32, score: Option<u32>) -> impl fmt::Display {
        InWords { state: self, earlier: score.map(|score| (player, score)) }
    }
}

struct InWords<'a> {
    state: &'a State<'a>,
    earlier: Option<(i32, u32)>,
}

impl fmt::Display for InWords<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = self.state;
        let score = |who| match self.earlier {
            Some((player, score)) if who == Some(player) => (state.name(who), score),
            _ => (state.name(who), state.score(who)),
        };
        let eliminated = state.eliminated.iter().map(|&who| state.name(who));
        let scores = text::scores(state.standings().map(score), eliminated);
        write!(f, "{scores}; play goes {}", text::direction(state.table.direction))
    }
}

impl fmt::Display for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        InWords { state: self, earlier: None }.fmt(f)
    }
}
