//! Judges a live program: runs it many times, talks to it, and adds up what the runs show.
//!
//! [`judge`] picks `games` or `sessions`, which fill a `series` with runs from the `runner`. Each
//! run is a `conversation` with a `process`.

mod answers;
mod conversation;
mod errors;
mod games;
mod held_back;
mod judge;
mod once;
mod options;
mod outcome;
mod pipes;
mod process;
mod procfs;
mod run;
mod runner;
mod series;
mod sessions;
mod shrink;
mod tally;
mod variety;
mod verdict;

pub use judge::judge;
pub use once::{Finished, run_once};
pub use options::{Options, Program, Progress};
pub use pipes::LONGEST_TYPED;
