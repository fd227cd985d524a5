//! Judges a session, by typing the same lines into our calculator.

mod causes;
mod doubts;
mod events;
mod facts;
mod judge;
mod model;
mod read;
mod replay;
mod reply;
mod restart;
mod rules;
mod shown;
mod signs;
mod slots;
mod stacks;

use crate::tool::check::{self, Findings, Rule, Transcript};
use crate::tool::text::{Lines, ReadError, without_comment};

#[derive(Debug, Default)]
pub struct Checker {
    /// What was typed, a line each.
    script: Option<Vec<String>>,
}

impl Checker {
    pub fn with_script(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut script = Vec::new();
        for line in Lines::new(bytes) {
            match without_comment(&line?.text) {
                "" => {}
                typed => script.push(typed.into()),
            }
        }
        Ok(Self { script: Some(script) })
    }
}

impl check::Checker for Checker {
    const COURSEWORK: check::Coursework = super::live::COURSEWORK;
    const RULES: &[Rule] = rules::IN_ONE_SESSION;
    const FREQUENCIES: &[Rule] = &[];

    fn plan(&self) -> check::Plan {
        self.script.clone().map_or(check::Plan::Probes(&super::live::Probes), check::Plan::Script)
    }

    fn check(&self, runs: &[Transcript]) -> Vec<Findings> {
        judge::judge(runs, self.script.as_deref())
    }
}
