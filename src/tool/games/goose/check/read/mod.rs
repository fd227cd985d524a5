//! Reads transcripts as rounds: who is "it", the pats, the race and the circle.

pub mod exact;
mod mentions;
mod roles;
mod rounds;

pub use mentions::{Bare, mask};
pub use rounds::read;
