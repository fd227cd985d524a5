//! What is known of the latest line that was typed.

use super::rules::{ARITHMETIC, DIVISION_BY_ZERO};
use crate::calc::{Event, Number, Operation};
use crate::check::Rule;

#[derive(Default)]
pub struct Step {
    /// What our calculator did; `None` for a refused line.
    pub event: Option<Event>,
    /// The rule that the line exercises, if any.
    pub exercises: Option<Rule>,
    pub operation: Option<Operation>,
    /// The value that the program showed before.
    pub before: Option<Number>,
    /// Our calculator's state before, and the line.
    pub state: String,
    pub follows_division_by_zero: bool,
    pub has_answer: bool,
}

impl Step {
    /// The rule that a wrong answer breaks.
    pub fn rule(&self) -> Rule {
        self.exercises.unwrap_or(ARITHMETIC)
    }

    pub fn divides_by_zero(&self) -> bool {
        self.exercises == Some(DIVISION_BY_ZERO)
    }

    pub fn changes_value(&self) -> bool {
        matches!(self.event, Some(Event::Calculated | Event::Undone | Event::Redone))
    }

    pub fn quits(&self) -> bool {
        self.event == Some(Event::Quit)
    }
}
