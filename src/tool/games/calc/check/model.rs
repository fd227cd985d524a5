//! Our own history, fed the lines that were typed.

use std::collections::VecDeque;

use super::causes::Entry;
use super::facts::{Exchange, command};
use super::rules::{
    ARITHMETIC, DIVISION_BY_ZERO, NOTHING_TO_REDO, NOTHING_TO_UNDO, QUIT, REDO, REDO_EMPTIED, UNDO,
};
use super::shown::{Shown, Value};
use crate::calc::{Command, History, Operation, Refusal};
use crate::tool::check::Doubt;

const MOST_RECENT: usize = 100;
const MAX_BYTES: usize = 128 << 20;

#[derive(Default)]
pub struct Model {
    pub history: History<Value>,
    /// The latest values, whether or not they can still come back.
    recent: VecDeque<Value>,
    bytes: usize,
    redo_was_emptied: bool,
}

impl Model {
    /// `None` for a line that changes nothing, and that no rule is about.
    pub fn enter<'a>(&mut self, exchange: &'a Exchange) -> Result<Option<Entry<'a>>, Doubt> {
        let (before, history) = (self.history.present().cloned(), &mut self.history);
        let depths = [history.undo_stack().len(), history.redo_stack().len()];
        let result = match (command(&exchange.typed, before.is_some()), &before) {
            (Ok(Command::Start(number)), _) => Ok(Value::new(number)),
            (Ok(Command::Apply(operation)), Some(before)) => {
                before.after(&operation).map_err(|refusal| {
                    (refusal == Refusal::DivisionByZero).then_some(DIVISION_BY_ZERO)
                })
            }
            (Ok(Command::Undo), _) => Err(Some(history.undo().map_or(NOTHING_TO_UNDO, |_| UNDO))),
            (Ok(Command::Redo), _) => Err(Some(history.redo().map_or(
                if self.redo_was_emptied { REDO_EMPTIED } else { NOTHING_TO_REDO },
                |_| REDO,
            ))),
            (Ok(Command::Quit), _) => Err(Some(QUIT)),
            _ => Err(None),
        };
        let rule = match result {
            Ok(value) => {
                self.bytes += value.bytes();
                self.recent.truncate(MOST_RECENT);
                self.recent.push_front(value.clone());
                self.history.record(value);
                self.redo_was_emptied |= depths[1] > 0;
                ARITHMETIC
            }
            Err(Some(rule)) => rule,
            Err(None) => return Ok(None),
        };
        if self.bytes > MAX_BYTES {
            return Err(Doubt::at(exchange.line, "the session's values pass the limit of 128 MiB"));
        }
        let due = self.history.present().cloned();
        Ok(Some(Entry { typed: &exchange.typed, line: exchange.line, rule, before, due, depths }))
    }

    pub fn has_had(&self, shown: &Shown) -> bool {
        self.recent.iter().any(|value| value.matches(shown).is_some())
    }

    /// Whether an operation on the value that was last undone gives this number.
    pub fn would_give(&self, operation: &Operation, shown: &Shown) -> bool {
        let undone = self.history.redo_stack().peek();
        undone.and_then(|it| it.after(operation).ok()?.matches(shown)).is_some()
    }

    /// Takes up the program's own result of the operation that was just made.
    pub fn correct(&mut self, value: Value) {
        self.history.undo();
        self.recent.push_front(value.clone());
        self.history.record(value);
    }
}
