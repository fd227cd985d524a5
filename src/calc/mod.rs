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

mod calculator;
mod command;
mod history;
mod operation;

pub use calculator::{Calculator, Entry, Event};
pub use command::Command;
pub use history::History;
pub use operation::{Operation, Operator, Refusal};

pub use crate::number::{Number, NumberError};
