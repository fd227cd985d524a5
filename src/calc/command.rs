//! What a typed line means.

use super::{Number, NumberError, Operation, Operator, Refusal};
use crate::number::typed::plain_forms;

/// A line that the calculator understands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// The number to start from.
    Start(Number),
    /// An operation on the value.
    Apply(Operation),
    /// `z`
    Undo,
    /// `y`
    Redo,
    /// `h`
    History,
    /// `?`
    Help,
    /// `q`
    Quit,
}

impl Command {
    /// Reads a line where a number is due, so `-3` is minus three.
    pub(crate) fn at_number_prompt(line: &str) -> Result<Self, Refusal> {
        Self::key_or(line, |line| match split_operator(line) {
            Some((Operator::Multiply | Operator::Divide, _)) => Err(Refusal::NoValue),
            _ => number(line).map(Self::Start),
        })
    }

    /// Reads a line where an operation is due, so `-3` subtracts.
    pub(crate) fn at_operation_prompt(line: &str) -> Result<Self, Refusal> {
        Self::key_or(line, |line| match split_operator(line) {
            Some((_, "")) => Err(Refusal::MissingNumber),
            Some((operator, rest)) => {
                Ok(Self::Apply(Operation { operator, operand: number(rest)? }))
            }
            None => Err(match number(line) {
                Ok(_) => Refusal::MissingOperator,
                Err(Refusal::Number(NumberError::Unreadable)) => Refusal::Unknown,
                Err(refusal) => refusal,
            }),
        })
    }

    fn key_or(
        line: &str,
        read: impl FnOnce(&str) -> Result<Self, Refusal>,
    ) -> Result<Self, Refusal> {
        Ok(match plain_forms(line).trim() {
            "z" | "undo" => Self::Undo,
            "y" | "redo" => Self::Redo,
            "h" | "history" => Self::History,
            "?" | "help" => Self::Help,
            "q" | "quit" | "exit" => Self::Quit,
            line => read(line)?,
        })
    }
}

fn operator(symbol: char) -> Option<Operator> {
    match symbol {
        '+' => Some(Operator::Add),
        '-' => Some(Operator::Subtract),
        '*' | 'x' | '×' => Some(Operator::Multiply),
        '/' | '÷' => Some(Operator::Divide),
        _ => None,
    }
}

fn split_operator(line: &str) -> Option<(Operator, &str)> {
    let mut chars = line.chars();
    Some((operator(chars.next()?)?, chars.as_str().trim_start()))
}

fn number(text: &str) -> Result<Number, Refusal> {
    text.parse::<Number>().map_err(|error| {
        let parts = text.split(|c| operator(c).is_some());
        let numbers = parts.filter(|part| part.parse::<Number>().is_ok()).take(2).count();
        if error == NumberError::Unreadable && numbers == 2 {
            Refusal::SeveralOperations
        } else {
            error.into()
        }
    })
}
