//! What the four readers share.
//!
//! No reader has a list of phrasings. With its numbers and names masked, a program prints a handful
//! of shapes, and a place in a shape is a slot. A reader proposes what each slot holds, and keeps
//! the proposal that the rules confirm. `docs/check.md` has the method.

mod classes;
mod measures;
mod misfits;
mod names;
mod records;
mod roster;
mod runs;
mod spacing;
mod stand_ins;
mod tables;
mod tokens;

pub use misfits::{names_misfit, one_who_is_missed};
pub use names::{Names, is_capital};
pub use records::records;
pub use runs::tokens;
pub use stand_ins::completed;
pub use tables::with_headings;
#[cfg(test)]
pub use tokens::testing;
pub use tokens::{Gap, Key, Kind, Numbers, Token, key, line_around, spelling, word_around};
