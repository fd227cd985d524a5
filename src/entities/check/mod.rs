//! Judges a run. A transcript shows only sizes, so most faults show only as a wrong rate.

mod read;
mod replay;
mod rules;

use replay::Replay;
use rules::{COLLISIONS, ENDING, REMOVALS, SHRINKS, STOPS};

use super::Rules;
use crate::check::{self, Findings, Rule, Stop, Transcript};

pub struct Checker {
    pub rules: Rules,
}

impl check::Checker for Checker {
    const RULES: &[Rule] = &[SHRINKS, STOPS, ENDING];
    const FREQUENCIES: &[Rule] = &[REMOVALS, COLLISIONS];

    fn check(
        &self,
        transcript: &Transcript,
        _: Option<&str>,
        findings: &mut Findings,
    ) -> Result<(), Stop> {
        let statements = read::statements(transcript, findings);
        if statements.is_empty() {
            return Err(Stop::unreadable("no list size and no hit was found"));
        }
        let mut replay = Replay::new(&self.rules, findings);
        replay
            .all(&statements, transcript.last_line())
            .map_err(|failure| failure.in_state(replay.state()))
    }
}
