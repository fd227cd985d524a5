//! What all output shares: colour, safe text, and the steps of a run.

mod pen;
mod words;

use std::io;

pub use pen::{Colours, Pen, Tone};
use serde::Serialize;
pub use words::{counted, grouped, is_unprintable, listed, padded, printable, quoted, shortened};

use crate::picture::{Medium, Scene};

/// An event with the structure as it stands right after it: all that any kind of output needs.
pub trait Step {
    /// Writes the event's ordinary lines.
    fn write(&self, pen: &mut Pen) -> io::Result<()>;

    /// The event as a JSON object, with an `event` field.
    fn json(&self) -> impl Serialize;

    /// A picture of the structure, unless there is nothing new to see.
    fn scene(&self, medium: Medium) -> Option<Scene>;

    /// Whether `--summary` keeps this step.
    fn is_closing(&self) -> bool;
}
