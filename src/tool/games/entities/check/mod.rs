//! Judges a run. A transcript shows only sizes, so most faults show only as a wrong rate.

mod accounts;
mod bookends;
mod doubts;
mod events;
mod judge;
mod rate;
mod read;
mod replay;
mod rules;
mod slips;

use rules::{COLLISIONS, ENDING, REMOVALS, SHRINKS, STOPS};

use crate::entities::Rules;
use crate::tool::check::{self, Findings, Rule, Transcript};

#[derive(Debug)]
pub struct Checker {
    pub rules: Rules,
}

impl check::Checker for Checker {
    const COURSEWORK: check::Coursework = super::live::COURSEWORK;
    const RULES: &[Rule] = &[SHRINKS, STOPS, ENDING];
    const FREQUENCIES: &[Rule] = &[REMOVALS, COLLISIONS];

    fn plan(&self) -> check::Plan {
        super::live::plan(&self.rules, REMOVALS)
    }

    fn check(&self, runs: &[Transcript]) -> Vec<Findings> {
        judge::judge(runs, self.rules)
    }
}
