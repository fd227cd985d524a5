//! Judges another program's output, for any assignment that implements [`Checker`].
//!
//! A checker reads the choices out of a transcript, makes them in our own game, and stops at the
//! first line where the two differ.

mod checker;
mod class;
mod coursework;
mod failure;
mod findings;
mod flags;
mod frequency;
mod gradescope;
mod json;
mod judgement;
mod live;
mod plan;
mod points;
pub mod read;
mod save;
mod sources;
mod text;
mod transcript;

pub use checker::Checker;
pub use coursework::Coursework;
pub use failure::{Doubt, Failure, Rule};
pub use findings::{Findings, Stop, Verdict};
pub use flags::CheckFlags;
pub use frequency::{Frequencies, tail_chance};
pub use plan::{Games, Plan, Probe, Probes, Steps, Style, Understood};
use points::Points;
pub use transcript::{Transcript, Typed};
