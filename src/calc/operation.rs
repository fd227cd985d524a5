//! The arithmetic, and the reasons to refuse a line.

use std::fmt;

use super::{Number, NumberError};

/// One of `+ - * /`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`
    Divide,
}

/// An operator and its number, such as `+ 2`.
///
/// ```
/// use sim::calc::{Operation, Operator};
///
/// let third = Operation { operator: Operator::Divide, operand: 3.into() };
/// assert_eq!(third.apply(&10.into())?.to_string(), "~3.333333333333333");
/// # Ok::<(), sim::calc::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operation {
    /// What to do.
    pub operator: Operator,
    /// The number to do it with.
    pub operand: Number,
}

/// Why a line is refused. A refused line changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The number cannot be read, or it or the result is past the limit.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// The operation is `/ 0`.
    #[error("cannot divide by zero")]
    DivisionByZero,
    /// An operator stands alone.
    #[error("the operator needs a number after it, as in + 2")]
    MissingNumber,
    /// A number stands alone, where an operation is due.
    #[error("the number needs an operator before it: one of + - * /")]
    MissingOperator,
    /// There is no value to operate on.
    #[error("there is no value yet; enter a number first")]
    NoValue,
    /// The line has more than one operator and number.
    #[error("one operation at a time; put each on a line of its own")]
    SeveralOperations,
    /// The line is like nothing that the calculator knows.
    #[error("that is not an operation or a key; try + 2, z to undo, y to redo, or ? for help")]
    Unknown,
    /// One more entry would pass
    /// [`Calculator::MAX_HISTORY_BYTES`](super::Calculator::MAX_HISTORY_BYTES).
    #[error("the history has reached its limit of 1 GiB")]
    HistoryFull,
}

impl Operation {
    /// The exact result of this operation on a value.
    ///
    /// # Errors
    /// On division by zero, or if the result has too many digits.
    pub fn apply(&self, value: &Number) -> Result<Number, Refusal> {
        let (value, operand) = (value.ratio(), self.operand.ratio());
        Ok(Number::new(match self.operator {
            Operator::Add => value + operand,
            Operator::Subtract => value - operand,
            Operator::Multiply => value * operand,
            Operator::Divide if operand.is_zero() => return Err(Refusal::DivisionByZero),
            Operator::Divide => value / operand,
        })?)
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
        })
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.operator, self.operand)
    }
}
