//! Reads transcripts as rounds: who is "it", the pats, the race and the circle.

mod bare;
pub mod exact;
mod layout;
mod mentions;
mod round;
mod rounds;
mod says;
mod spelled;
mod tallies;
mod wording;

pub use bare::Bare;
pub use rounds::readings;
pub use wording::Wording;
