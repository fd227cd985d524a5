//! The signs that a number is the program's value, or that a line was refused.

use super::causes::Entry;
use super::facts::{Exchange, command};
use super::rules::ARITHMETIC;
use super::shown::{Match, Shown, Value};
use super::slots::{figures, first_line};
use crate::calc::{Command, Operation, Operator};
use crate::tool::check::read::{Kind, Token};

pub fn says(reply: &[Token], words: &[&str]) -> bool {
    first_line(reply).iter().any(|token| token.is(words))
}

pub fn is_blank(reply: &[Token]) -> bool {
    reply.iter().all(|token| token.kind == Kind::LineEnd)
}

/// Whether an operation is spelled otherwise than `+ 2`.
pub fn is_unusual(typed: &str) -> bool {
    !matches!(command(typed, true), Ok(Command::Apply(operation)) if operation.to_string() == typed)
}

pub fn is_operand(entry: &Entry, shown: &Shown) -> bool {
    matches!(command(entry.typed, entry.before.is_some()), Ok(Command::Apply(operation))
        if shown.value.as_ref() == Some(&operation.operand))
}

/// Whether a number comes of the right operands, swapped or under another operator.
pub fn is_slip(entry: &Entry, shown: &Shown) -> bool {
    let (Ok(Command::Apply(Operation { operand, .. })), Some(before)) =
        (command(entry.typed, true), &entry.before)
    else {
        return false;
    };
    let operators = [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide];
    let orders = [(before.clone(), operand.clone()), (Value::new(operand), before.theirs.clone())];
    let mut slips = orders.iter().flat_map(|(left, operand)| {
        operators.map(|operator| left.after(&Operation { operator, operand: operand.clone() }))
    });
    before.matches(shown).is_none()
        && slips.any(|slip| {
            slip.is_ok_and(|slip| slip.matches(shown).is_some_and(|how| how != Match::WholePart))
        })
}

/// Whether the next line is an operation, whose reply follows from this number.
pub fn goes_on_from(shown: &Shown, later: &[Exchange]) -> bool {
    shown.value.clone().is_some_and(|number| due_goes_on(&Value::new(number), later))
}

pub fn due_goes_on(value: &Value, later: &[Exchange]) -> bool {
    later.first().is_some_and(|next| match command(&next.typed, true) {
        Ok(Command::Apply(operation)) => value.after(&operation).is_ok_and(|due| {
            figures(next.reply, Some(&due), ARITHMETIC)
                .iter()
                .any(|figure| figure.matches.is_some())
        }),
        _ => false,
    })
}
