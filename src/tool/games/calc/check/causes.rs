//! What a step should have done, and the slip that most likely made it do otherwise.

use super::rules::{DIVISION_BY_ZERO, NOTHING_TO_REDO, NOTHING_TO_UNDO, REDO_EMPTIED, UNDO};
use super::shown::{Shown, Value};
use crate::tool::check::{Failure, Rule};
use crate::tool::text::{quoted, shortened};

/// A typed line that the rules have something to say about.
#[derive(Clone)]
pub struct Entry<'a> {
    pub typed: &'a str,
    pub line: usize,
    pub rule: Rule,
    pub before: Option<Value>,
    pub due: Option<Value>,
    /// How many values wait on the undo stack and on the redo stack before it.
    pub depths: [usize; 2],
}

/// What a program did, in place of the right answer.
#[derive(Clone, Copy)]
pub enum Found<'a> {
    Value(&'a Shown<'a>),
    NothingToDo,
    NoAnswer,
    Other(&'a str),
}

impl Entry<'_> {
    pub fn changes_value(&self) -> bool {
        ![NOTHING_TO_REDO, REDO_EMPTIED, DIVISION_BY_ZERO, NOTHING_TO_UNDO].contains(&self.rule)
    }

    /// Whether a number is the value from before this step.
    pub fn leaves(&self, shown: &Shown) -> bool {
        self.before.as_ref().is_some_and(|before| before.matches(shown).is_some())
    }

    pub fn state(&self) -> String {
        let value = self
            .before
            .as_ref()
            .map_or("no value".into(), |value| format!("value {}", value.number()));
        format!(
            "{value}, {} to undo, {} to redo; typed {}",
            self.depths[0],
            self.depths[1],
            quoted(self.typed)
        )
    }

    pub fn wrong(&self, line: usize, found: Found) -> Box<Failure> {
        let due = self.due.as_ref().map_or("no value".into(), |due| due.number().to_string());
        let expected = match self.rule {
            NOTHING_TO_UNDO => "nothing to undo, and a prompt for a number".into(),
            NOTHING_TO_REDO | REDO_EMPTIED => format!("nothing to redo, and still {due}"),
            DIVISION_BY_ZERO => format!("a refusal, and still {due}"),
            _ => due,
        };
        let (words, is_unchanged) = match found {
            Found::Value(shown) => (shown.text, self.leaves(shown)),
            Found::NothingToDo => ("that there is nothing to do", true),
            Found::NoAnswer => ("no answer", false),
            Found::Other(words) => (words, false),
        };
        let hint = match (self.rule, found) {
            (DIVISION_BY_ZERO, Found::NoAnswer) => {
                "What is typed after the division by zero gets no answer; \
                 the program crashed or left its loop."
            }
            (DIVISION_BY_ZERO, _) => {
                "Division by zero changes the value; refuse it before anything is pushed. The exercise \
                 leaves this open: --points division-by-zero=0 waives it."
            }
            (REDO_EMPTIED, _) => {
                "The redo stack is not emptied by a new operation, so y brings back a stale value."
            }
            (UNDO, Found::Value(_)) if is_unchanged => {
                "The first undo does nothing: it pops the current value, not the one before."
            }
            (UNDO, Found::Value(_)) => {
                "z brings back the wrong value. Each operation, and each y, must push the value before it on the undo stack."
            }
            (rule, _) => rule.says,
        };
        self.rule.broken(line, expected, shortened(words, 60)).because(hint).in_state(self.state())
    }
}
