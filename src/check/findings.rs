//! What a checker has to say.

use std::collections::BTreeSet;

use super::frequency::Frequencies;
use crate::output::quoted;

const MOST_WARNINGS: usize = 20;
const END_OF_OUTPUT: &str = "the end of the output";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rule {
    pub name: &'static str,
    pub says: &'static str,
}

/// What a part of a transcript yields, unless it breaks a rule.
pub type Judged<T = ()> = Result<T, Box<Failure>>;

/// Why a check ends without a pass.
#[derive(Clone, Debug)]
pub enum Stop {
    Broken(Box<Failure>),
    Unreadable(String),
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub rule: Rule,
    /// `None` for a fault that no one line shows.
    pub line: Option<usize>,
    /// The state before the line.
    pub state: String,
    pub expected: String,
    pub found: String,
    /// The likely cause, in a sentence.
    pub hint: String,
}

impl Stop {
    pub fn unreadable(why: impl ToString) -> Self {
        Self::Unreadable(why.to_string())
    }

    pub(super) fn failure(&self) -> Option<&Failure> {
        if let Self::Broken(failure) = self { Some(failure) } else { None }
    }
}

impl Rule {
    pub const fn new(name: &'static str, says: &'static str) -> Self {
        Self { name, says }
    }

    /// A failure whose hint is the rule itself, until [`Failure::because`] gives a better one.
    pub fn broken(
        self,
        line: impl Into<Option<usize>>,
        expected: impl ToString,
        found: impl ToString,
    ) -> Box<Failure> {
        let (expected, found) = (expected.to_string(), found.to_string());
        Failure {
            rule: self,
            line: line.into(),
            state: String::new(),
            expected,
            found,
            hint: self.says.into(),
        }
        .into()
    }

    /// The output stops before the game does.
    pub fn cut_short(self, line: usize, expected: impl ToString) -> Box<Failure> {
        let hint = "The run is cut short: the program crashed or stopped early, \
                    or some output is missing.";
        self.broken(line, expected, END_OF_OUTPUT).because(hint)
    }
}

impl Failure {
    pub(super) fn is_cut_short(&self) -> bool {
        self.found == END_OF_OUTPUT
    }

    pub fn because(mut self: Box<Self>, hint: impl ToString) -> Box<Self> {
        self.hint = hint.to_string();
        self
    }

    pub fn in_state(mut self: Box<Self>, state: impl ToString) -> Stop {
        self.state = state.to_string();
        Stop::Broken(self)
    }
}

/// What a transcript shows, besides any failure.
#[derive(Default)]
pub struct Findings {
    pub(super) kept: BTreeSet<Rule>,
    /// Each message once, with the first line that gave it.
    warnings: Vec<(usize, String)>,
    further_warnings: usize,
    pub frequencies: Frequencies,
    /// The run is over, and it is a fair reading to go on printing for ever.
    pub may_go_on: bool,
}

impl Findings {
    /// Notes that a rule came up, and was kept.
    pub fn kept(&mut self, rule: Rule) {
        self.kept.insert(rule);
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

    pub fn unread(&mut self, line: usize, text: &str) {
        self.warn(line, format!("{} looks like play, but could not be read", quoted(text.trim())));
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.kept.extend(other.kept);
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
