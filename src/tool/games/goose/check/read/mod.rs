//! Reads transcripts as rounds: who is "it", the pats, the race and the circle.

mod counts;
pub mod exact;
mod mentions;
mod players;
mod roles;
mod round;
mod rounds;

pub use players::{Bare, as_listed, mask};
pub use rounds::readings;
