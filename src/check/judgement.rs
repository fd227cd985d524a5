//! The result for one file, or for one program.

use std::path::PathBuf;

use serde::Serialize;

use super::{Checker, Failure, Findings, Rule, Stop, Transcript};
use crate::input::ReadError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Fail,
    Unreadable,
}

pub enum Standing {
    Kept,
    Broken(Box<Failure>),
    Untested,
}

#[derive(Default)]
pub struct Judgement {
    pub source: String,
    /// The first thing that went wrong.
    pub stop: Option<Stop>,
    /// The lines around it.
    pub context: Vec<(usize, String)>,
    pub warnings: Vec<String>,
    pub rules: Vec<(Rule, Standing)>,
    pub runs: Option<RunsSummary>,
}

/// What is known of a program besides.
#[derive(Default, Serialize)]
pub struct RunsSummary {
    pub runs: usize,
    pub failed_runs: usize,
    /// Where the first failing run's output is kept, and what was typed into it.
    pub transcript: Option<PathBuf>,
    pub typed: Vec<String>,
    pub frequencies: Vec<String>,
}

/// One transcript, checked.
pub(super) struct Checked {
    pub stop: Option<Stop>,
    pub context: Vec<(usize, String)>,
    pub findings: Findings,
}

impl Checked {
    pub fn new(checker: &impl Checker, bytes: &[u8], probe: Option<&str>) -> Self {
        let mut findings = Findings::default();
        let transcript = match Transcript::read(bytes) {
            Ok(transcript) => transcript,
            Err(error) => return Self::unreadable(error.to_string()),
        };
        let stop = match checker.check(&transcript, probe, &mut findings) {
            Err(Stop::Unreadable(_)) if bytes.trim_ascii().is_empty() => {
                return Self::unreadable("it is empty".into());
            }
            Err(Stop::Unreadable(why)) if bytes.contains(&0) && bytes[0] < 0xFE => {
                Some(Stop::Unreadable(format!(
                    "{why}; it is not text, or is UTF-16 without a byte-order mark"
                )))
            }
            result => result.err(),
        };
        let line = stop.as_ref().and_then(|stop| stop.failure()?.line);
        Self {
            stop,
            context: line.map(|line| transcript.context(line)).unwrap_or_default(),
            findings,
        }
    }

    fn unreadable(why: String) -> Self {
        Self {
            stop: Some(Stop::Unreadable(why)),
            context: Vec::new(),
            findings: Findings::default(),
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.stop.as_ref()?.failure()
    }
}

impl Judgement {
    pub fn of_file<C: Checker>(
        checker: &C,
        source: String,
        bytes: Result<Vec<u8>, ReadError>,
    ) -> Self {
        let checked = match bytes {
            Ok(bytes) => Checked::new(checker, &bytes, None),
            Err(error) => Checked::unreadable(error.to_string()),
        };
        let rules = standings(C::RULES.iter(), &checked.findings, checked.failure().into_iter());
        let Checked { stop, context, findings } = checked;
        Self { source, stop, context, warnings: findings.warnings(), rules, runs: None }
    }

    pub fn verdict(&self) -> Verdict {
        match self.stop {
            None => Verdict::Pass,
            Some(Stop::Broken(_)) => Verdict::Fail,
            Some(Stop::Unreadable(_)) => Verdict::Unreadable,
        }
    }

    /// The rules that never came up.
    pub fn untested(&self) -> Vec<&'static str> {
        self.rules
            .iter()
            .filter(|(_, standing)| matches!(standing, Standing::Untested))
            .map(|(rule, _)| rule.name)
            .collect()
    }
}

pub(super) fn standings<'a>(
    rules: impl Iterator<Item = &'a Rule>,
    findings: &Findings,
    failures: impl Iterator<Item = &'a Failure> + Clone,
) -> Vec<(Rule, Standing)> {
    let standing = |rule: &Rule| match failures.clone().find(|failure| failure.rule == *rule) {
        Some(failure) => Standing::Broken(failure.clone().into()),
        None if findings.kept.contains(rule) => Standing::Kept,
        None => Standing::Untested,
    };
    rules.map(|rule| (*rule, standing(rule))).collect()
}
