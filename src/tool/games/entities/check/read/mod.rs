//! Reads a transcript as sizes and an ending, and accounts for its other numbers.

mod accounts;
mod sizes;
mod statements;

pub use accounts::unaccounted;
pub use sizes::{Figure, figures, grows_between_wordings, other_count, size_slot, sizes};
pub use statements::{Said, early_flag, statements};
