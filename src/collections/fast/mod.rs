//! Faster ways to do what the plain code does. The lists can be understood without them.
//!
//! Each file says what it gains, and is tested against the plain way.

mod both_ends;
pub mod fill;
pub mod read_ahead;
pub mod rotation;
pub mod stream;
