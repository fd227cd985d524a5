//! Which rule a departure breaks, and the slip that most likely made it.

use super::rules::{DIVISION_BY_ZERO, REDO_EMPTIED, UNDO};
use super::{shown::Shown, step::Step};
use crate::calc::{Event, Number};
use crate::check::Failure;

/// What a program did, in place of the right answer.
#[derive(Clone, Copy)]
pub enum Found<'a> {
    Value(&'a Shown),
    NothingToDo,
    NoAnswer,
}

/// `due` is the right value after the step.
pub fn wrong_answer(step: &Step, due: Option<&Number>, line: usize, found: Found) -> Box<Failure> {
    let due = due.map_or("no value".into(), ToString::to_string);
    let expected = match step.event {
        Some(Event::NothingToUndo) => "nothing to undo".into(),
        Some(Event::NothingToRedo) => format!("nothing to redo, and still {due}"),
        None => format!("a refusal, and still {due}"),
        _ => due,
    };
    let (words, is_unchanged) = match found {
        Found::Value(shown) => (&*shown.text, shown.value.is_some() && shown.value == step.before),
        Found::NothingToDo => ("that there is nothing to do", true),
        Found::NoAnswer => ("no answer", false),
    };
    let failure = step.rule().broken(line, expected, words);
    let is_dead = is_unchanged || matches!(found, Found::NoAnswer);
    let hint = match step.rule() {
        _ if step.follows_division_by_zero && is_dead => return dead_after_zero(failure),
        DIVISION_BY_ZERO => {
            "Division by zero changes the value; refuse it before anything is pushed."
        }
        _ if step.event.is_none() => "A line that cannot be read changes the value.",
        REDO_EMPTIED => {
            "The redo stack is not emptied by a new operation, so y brings back a stale value."
        }
        UNDO if is_unchanged => {
            "The first undo does nothing: it pops the current value, not the one before."
        }
        rule => rule.says,
    };
    failure.because(hint)
}

pub fn dead_after_zero(mut failure: Box<Failure>) -> Box<Failure> {
    failure.rule = DIVISION_BY_ZERO;
    failure.because(
        "What is typed after the division by zero gets no answer; \
         the program crashed or left its loop.",
    )
}
