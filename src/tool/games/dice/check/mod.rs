//! Judges a game, by making the transcript's rolls in ours.

mod causes;
mod ending;
mod facts;
mod judge;
mod other_rules;
mod read;
mod replay;
mod rules;
mod score_causes;
mod scores;
mod seating;
mod state;

use crate::dice::Rules;
use crate::tool::check::{self, Findings, Rule, Transcript};
use crate::tool::text::Players;

pub use rules::in_a_handout;

#[derive(Debug)]
pub struct Checker {
    pub rules: Rules,
    /// What the flags say of the players. The rest is inferred.
    pub given: Option<Players>,
}

impl check::Checker for Checker {
    const COURSEWORK: check::Coursework = super::live::COURSEWORK;
    const RULES: &[Rule] = rules::IN_ONE_GAME;
    const FREQUENCIES: &[Rule] = &[rules::FAIR_DICE];

    fn sentence(&self, rule: Rule) -> Option<String> {
        rules::sentence(rule, &self.rules)
    }

    fn plan(&self) -> check::Plan {
        super::live::plan(&self.rules, self.given.as_ref())
    }

    fn check(&self, runs: &[Transcript]) -> Vec<Findings> {
        judge::judge(runs, &self.rules, self.given.as_ref())
    }
}
