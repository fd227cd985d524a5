//! Reads transcripts as rounds: who is "it", the pats, the race and the circle.

pub mod exact;
mod layout;
mod mentions;
mod players;

mod round;
mod rounds;
mod tallies;

pub use players::{Bare, as_listed, in_one_case, mask};
pub use rounds::readings;
