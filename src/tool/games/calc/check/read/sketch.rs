//! A calculator in floats: enough to know which prompt is due, and roughly which value.

use super::super::facts::command;
use super::super::shown::in_floats;
use crate::calc::{Command, History, Operator};

#[derive(Clone, Copy, Default)]
pub enum Division {
    #[default]
    Fractional,
    Whole,
}

#[derive(Default)]
pub struct Sketch {
    history: History<f64>,
    division: Division,
}

impl Sketch {
    pub fn new(division: Division) -> Self {
        Self { division, ..Self::default() }
    }

    pub fn value(&self) -> Option<f64> {
        self.history.present().copied()
    }

    pub fn has_value(&self) -> bool {
        self.value().is_some()
    }

    pub fn enter(&mut self, line: &str) {
        match (command(line, self.has_value()), self.value()) {
            (Ok(Command::Start(number)), _) => self.history.record(number.to_f64()),
            (Ok(Command::Apply(it)), Some(value)) => match (it.operator, self.division) {
                (Operator::Divide, _) if it.operand == 0.into() => {}
                (Operator::Divide, Division::Whole) => {
                    self.history.record(in_floats(value, &it).trunc());
                }
                _ => self.history.record(in_floats(value, &it)),
            },
            (Ok(Command::Undo), _) => _ = self.history.undo(),
            (Ok(Command::Redo), _) => _ = self.history.redo(),
            _ => {}
        }
    }
}
