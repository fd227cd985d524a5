//! The calculator: one exact value, with undo and redo on two stacks.
//!
//! ```
//! use sim::calc::Calculator;
//!
//! let mut calculator = Calculator::new();
//! for line in ["10", "/ 3", "+ 1", "z", "* 3"] {
//!     calculator.enter(line)?;
//! }
//! assert_eq!(calculator.value(), Some(&10.into()));
//! # Ok::<(), sim::calc::Refusal>(())
//! ```

pub(crate) mod check;
mod command;
mod game;
mod history;
pub(crate) mod json;
pub(crate) mod picture;
mod rules;
pub(crate) mod text;

pub use command::Command;
pub use game::{Calculator, Entry, Event};
pub use history::History;
pub use rules::{Operation, Operator, Refusal};

pub use crate::number::{Number, NumberError};
