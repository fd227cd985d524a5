//! How many threads a command may use.

use std::{num::NonZero, thread};

use crate::tool::text::whole;

/// The value of `--threads`. The default is one for each core.
#[derive(Clone, Copy)]
pub struct Threads(pub usize);

impl Threads {
    pub fn parse(text: &str) -> Result<Self, String> {
        whole::<usize, 1, 1024>(text).map(Self)
    }
}

impl Default for Threads {
    fn default() -> Self {
        Self(thread::available_parallelism().map_or(1, NonZero::get))
    }
}
