//! Judges a game, by making the transcript's choices in ours.

mod causes;
mod ending;
mod facts;
mod fair_reading;
mod judge;
mod pats;
mod race;
mod read;
mod replay;
mod reprint;
mod rules;
mod seating;
mod state;
mod tallies;
mod trial;
mod trust;

use rules::{FAIR_DUCKS, FAIR_ELECTION, FAIR_RACE};

use crate::tool::check::{self, Findings, Rule, Transcript};
use crate::tool::text::Players;

#[derive(Debug)]
pub struct Checker {
    /// What the flags say of the players. The rest is inferred.
    pub given: Option<Players>,
}

impl check::Checker for Checker {
    const COURSEWORK: check::Coursework = super::live::COURSEWORK;
    const RULES: &[Rule] = rules::IN_ONE_GAME;
    const FREQUENCIES: &[Rule] = &[FAIR_ELECTION, FAIR_DUCKS, FAIR_RACE];

    fn plan(&self) -> check::Plan {
        super::live::plan(self.given.as_ref())
    }

    fn check(&self, runs: &[Transcript]) -> Vec<Findings> {
        judge::judge(runs, self.given.as_ref())
    }
}
