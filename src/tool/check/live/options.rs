//! What a caller says about a check, and what it is told meanwhile.

use std::{path::Path, time::Duration};

use indicatif::ProgressBar;

use crate::tool::check::Points;

#[derive(Clone, Copy)]
pub struct Program<'a> {
    /// A line for the system's shell.
    pub command: &'a str,
    pub folder: &'a Path,
}

#[derive(Clone)]
pub struct Options {
    /// `None` for as many as the answer needs.
    pub runs: Option<usize>,
    /// For one run.
    pub timeout: Duration,
    /// For the whole check.
    pub deadline: Option<Duration>,
    /// How many runs go on at once.
    pub threads: usize,
    /// What to type into each run.
    pub input: Option<Vec<String>>,
    pub points: Points,
}

/// In runs. The plan grows while the answer stays open.
#[derive(Clone, Copy)]
pub struct Progress {
    pub done: usize,
    pub planned: usize,
}

impl Progress {
    pub fn show(self, bar: &ProgressBar) {
        bar.set_length(self.planned as u64);
        bar.set_position(self.done as u64);
    }
}
