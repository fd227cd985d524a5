//! What a checker finds in a transcript, and the verdict that follows from it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::frequency::Frequencies;
use super::{Doubt, Failure, Rule};
use crate::tool::system::Status;

const MOST_WARNINGS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Fail,
    Unreadable,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Unreadable => "unreadable",
        }
    }

    pub fn status(self) -> Status {
        match self {
            Self::Pass => Status::Done,
            Self::Fail => Status::RuleBroken,
            Self::Unreadable => Status::Trouble,
        }
    }
}

/// Why a verdict is no pass.
#[derive(Clone, Debug)]
pub enum Stop {
    Broken(Box<Failure>),
    Unreadable(Doubt),
}

impl Stop {
    pub fn unreadable(why: impl ToString) -> Self {
        Self::Unreadable(Doubt::at(None, why))
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Self::Broken(failure) = self { Some(failure) } else { None }
    }

    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Broken(failure) => failure.line,
            Self::Unreadable(doubt) => doubt.line,
        }
    }
}

#[derive(Default)]
pub struct Findings {
    pub(super) kept: BTreeSet<Rule>,
    /// Each broken rule's first failure, in order of line.
    pub(super) failures: Vec<Failure>,
    pub(super) doubt: Option<Doubt>,
    /// What was understood of a line, after its number.
    pub(super) notes: Vec<(usize, String)>,
    /// Each message once, with the first line that gave it.
    warnings: Vec<(usize, String)>,
    further_warnings: usize,
    pub frequencies: Frequencies,
    /// The run is over, and it is a fair reading to go on printing for ever.
    pub may_go_on: bool,
    /// What no output of this kind can show, however right it is.
    pub unseen: &'static str,
}

impl Findings {
    /// The one place that decides a verdict. A failure is confirmed, so a doubt about something
    /// else does not undo it; but a pass needs every step accounted for.
    pub fn stop(&self) -> Option<Stop> {
        match (self.failures.first(), &self.doubt) {
            (Some(failure), _) => Some(Stop::Broken(failure.clone().into())),
            (None, Some(doubt)) => Some(Stop::Unreadable(doubt.clone())),
            (None, None) => None,
        }
    }

    /// The findings of a transcript in which nothing could be judged.
    pub fn unreadable(why: impl ToString) -> Self {
        let mut findings = Self::default();
        findings.doubt(None, why);
        findings
    }

    /// The findings of a replay, which a doubt ends.
    pub fn of(unseen: &'static str, replay: impl FnOnce(&mut Self) -> Result<(), Doubt>) -> Self {
        let mut findings = Self { unseen, ..Self::default() };
        if let Err(doubt) = replay(&mut findings) {
            findings.doubt(doubt.line, doubt.why);
        }
        findings
    }

    /// Notes that a rule came up, and was kept.
    pub fn kept(&mut self, rule: Rule) {
        self.kept.insert(rule);
    }

    pub fn broke(&mut self, failure: Failure) {
        let order = |failure: &Failure| failure.line.unwrap_or(usize::MAX);
        match self.failures.iter_mut().find(|other| other.rule == failure.rule) {
            Some(other) if order(other) <= order(&failure) => {}
            Some(other) => *other = failure,
            None => self.failures.push(failure),
        }
        self.failures.sort_by_key(order);
    }

    /// Notes what could not be told, and what would help. Only the first doubt is kept.
    pub fn doubt(&mut self, line: impl Into<Option<usize>>, why: impl ToString) {
        self.doubt.get_or_insert_with(|| Doubt::at(line, why));
    }

    pub fn first_failure(&self) -> Option<&Failure> {
        self.failures.first()
    }

    pub fn rules_broken(&self) -> usize {
        self.failures.len()
    }

    /// Turns the failures into a doubt, where the reading that gave them is not confirmed.
    pub fn withdraw_failures(&mut self, why: &str) {
        if let Some(first) = std::mem::take(&mut self.failures).first() {
            self.doubt = Some(Doubt::at(first.line, why));
        }
    }

    /// Notes what was understood of a line, for `--explain`.
    pub fn note(&mut self, line: usize, understood: impl ToString) {
        self.notes.push((line, understood.to_string()));
    }

    pub fn warn(&mut self, line: usize, message: impl AsRef<str>) {
        if self.warnings.iter().any(|(_, earlier)| earlier == message.as_ref()) {
            return;
        }
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push((line, message.as_ref().into()));
        } else {
            self.further_warnings += 1;
        }
    }

    /// Adds what another run kept and counted. Its failures and notes belong to its own lines.
    pub(super) fn merge(&mut self, other: Self) {
        self.kept.extend(other.kept);
        self.unseen = self.unseen.max(other.unseen);
        other.warnings.into_iter().for_each(|(line, message)| self.warn(line, message));
        self.further_warnings += other.further_warnings;
        self.frequencies.merge(other.frequencies);
    }

    pub(super) fn warnings(&self) -> Vec<String> {
        let mut warnings = self.warnings.clone();
        warnings.sort();
        let more =
            (self.further_warnings > 0).then(|| format!("and {} more", self.further_warnings));
        warnings
            .into_iter()
            .map(|(line, message)| format!("line {line}: {message}"))
            .chain(more)
            .collect()
    }
}
