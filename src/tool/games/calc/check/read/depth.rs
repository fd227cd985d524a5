//! Whether a calculator is asking for a number or for an operation, without doing its sums.

use super::super::facts::command;
use crate::calc::{Command, History, Operator};

#[derive(Default)]
pub struct Depth(History<()>);

impl Depth {
    pub fn has_value(&self) -> bool {
        self.0.present().is_some()
    }

    pub fn enter(&mut self, line: &str) {
        match command(line, self.has_value()) {
            Ok(Command::Apply(it)) if it.operator == Operator::Divide && it.operand == 0.into() => {
            }
            Ok(Command::Start(_) | Command::Apply(_)) => self.0.record(()),
            Ok(Command::Undo) => _ = self.0.undo(),
            Ok(Command::Redo) => _ = self.0.redo(),
            _ => {}
        }
    }
}
