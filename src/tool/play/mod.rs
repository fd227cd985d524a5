//! Plays one run. It flows one way: flags, then a script and a seed, then the game, then a
//! [`Step`] for each event, then an [`Exporter`].

mod exporter;
mod flags;
pub mod script;
mod step;

pub use exporter::{Detail, Exporter, Format, OutputFlags, Printer};
pub use flags::{PlayFlags, Playable};
pub use step::Step;
