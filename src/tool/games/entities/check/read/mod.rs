//! Reads a transcript as sizes, an ending, and columns of other numbers.

mod columns;
mod figures;
mod hits;
mod meanings;
mod sizes;
mod statements;

pub use columns::{Cell, Column, Fit};
pub use figures::{Figure, Label, figures};
pub use hits::{early_flag, last_hit, last_sweep_has_news, rare_words};
pub use meanings::{Meaning, Sweeps};
pub use sizes::{Size, candidates, size_slot, sizes};
pub use statements::{Said, statements};
