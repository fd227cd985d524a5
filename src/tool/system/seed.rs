//! The seed of a run: given by a flag, or drawn from the system.

use anyhow::{Context, Result};
use clap::Args;

use crate::tool::text::whole;

#[derive(Args)]
pub struct SeedFlag {
    /// Fix every random choice, so that the run repeats [default: a fresh seed, which is logged]
    #[arg(long, value_name = "N", value_parser = whole::<u64, 0, { u64::MAX }>)]
    seed: Option<u64>,
}

impl SeedFlag {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// The given seed or a fresh one. Either way it is logged, so that the run can be repeated.
    pub fn or_fresh(&self) -> Result<u64> {
        let seed = self.seed.map_or_else(getrandom::u64, Ok);
        let seed = seed.context("cannot draw a seed; give --seed")?;
        log::info!("seed {seed}");
        Ok(seed)
    }
}
