//! How an exercise wants a live program to be run.

use std::ops::RangeInclusive;

use super::Rule;
use crate::tool::text::Players;

pub enum Plan {
    /// The program plays random games, and is only answered if it asks something.
    Games(Games),
    /// The program does as it is told.
    Probes(&'static dyn Probes),
    /// The same, but the user has said what to tell it.
    Script(Vec<String>),
}

pub struct Games {
    /// The check goes past the fewest only while a rate is in question.
    pub runs: RangeInclusive<usize>,
    /// A rate, and the smallest share of it whose loss must be noticed.
    pub shortfall: Option<(Rule, f64)>,
    /// The answer to "how many?", and to a request for names.
    pub players: Players,
    /// The answers to other requests for a number, each after a word that tells the request.
    pub numbers: Vec<(&'static str, u32)>,
}

/// What to type, a step at a time.
pub type Steps = Vec<String>;

/// One way to type a step, as one line or several.
pub type Style = fn(&str) -> Vec<String>;

pub struct Probe {
    pub steps: Steps,
    /// It aims at one rule. In a longer one, whatever follows a fault may be that fault's doing.
    pub is_short: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Understood {
    Nothing,
    /// The program took some steps, though not as it should have.
    Partly,
    Wholly,
}

pub trait Probes: Sync {
    /// The usual one first.
    fn styles(&self) -> &[Style];

    /// Steps to try each style with.
    fn opening(&self) -> Steps;

    /// What the output of the opening says of the style.
    fn understood(&self, output: &str) -> Understood;

    /// Two steps with different answers, of which the second ends a session.
    fn contrast(&self) -> [String; 2];

    /// The same for the same round, and the shortest first.
    fn probes(&self, round: u64) -> Vec<Probe>;

    /// Whether the exercise settles the answer to each of these steps.
    fn is_fair(&self, steps: &[String]) -> bool;
}
