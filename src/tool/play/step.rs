//! The one thing that a run hands to its output.

use std::io;

use serde::Serialize;

use crate::tool::picture::{Medium, Scene};
use crate::tool::text::Pen;

/// An event with the structure as it stands right after it: all that any kind of output needs.
pub trait Step {
    /// Writes the event's ordinary lines.
    fn write(&self, pen: &mut Pen) -> io::Result<()>;

    /// Writes them for a page, whose lines must be able to wrap.
    fn write_for_page(&self, pen: &mut Pen) -> io::Result<()> {
        self.write(pen)
    }

    /// The event as a JSON object, with an `event` field.
    fn json(&self) -> impl Serialize;

    /// A picture of the structure, unless there is nothing new to see.
    fn scene(&self, medium: Medium) -> Option<Scene>;

    /// Pictures from part of the way through the event, which a page shows before the scene.
    fn stages(&self) -> Vec<Scene> {
        Vec::new()
    }

    /// Whether `--summary` keeps this step.
    fn is_closing(&self) -> bool;
}
