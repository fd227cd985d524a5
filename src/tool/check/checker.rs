//! What `check` needs to know of an exercise.

use std::fmt::Debug;

use super::{Coursework, Findings, Plan, Rule, Transcript};

/// Its `Debug` text must show all its settings: a class is marked again when that changes.
pub trait Checker: Debug + Sync {
    const COURSEWORK: Coursework;
    /// The rules that one transcript can show.
    const RULES: &[Rule];
    /// The rules that only many runs can show.
    const FREQUENCIES: &[Rule];

    /// What a rule says under the flags, or `None` if they switch it off.
    fn sentence(&self, rule: Rule) -> Option<String> {
        Some(rule.says.into())
    }

    /// How to run a live program, and what to type into it.
    fn plan(&self) -> Plan;

    /// The findings of each run of one program. Their wording is learned from all of them together.
    fn check(&self, runs: &[Transcript]) -> Vec<Findings>;
}
