//! The `odds` command of any game.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};

use super::batch::{Batch, default_trials};
use super::report::{Report, Simulation};
use super::{OddsModel, data, text};
use crate::tool::system::{Console, SeedFlag, Status, Threads, console};
use crate::tool::text::{counted, whole};

#[derive(Args)]
#[command(next_help_heading = "Simulation (any of these asks for one)")]
pub struct OddsFlags {
    /// Play this many games, such as 1e6, and set them beside the exact odds
    #[arg(long, value_name = "N", value_parser = whole::<u64, 1, 1_000_000_000_000>)]
    trials: Option<u64>,

    #[command(flatten)]
    seed: SeedFlag,

    /// Play on this many threads, which never changes the result [default: all cores]
    #[arg(long, value_name = "N", value_parser = Threads::parse)]
    threads: Option<Threads>,

    /// Give the distribution of game lengths; in CSV, it replaces the table of measures
    #[arg(long)]
    lengths: bool,

    /// Print text, one JSON object, or CSV
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

impl OddsFlags {
    pub fn report(&self, model: &impl OddsModel, console: &mut Console) -> Result<Status> {
        let exact = model.exact();
        if exact.is_none() {
            log::info!("an exact answer is out of reach for these rules; simulating instead");
        }
        let is_asked =
            self.trials.is_some() || self.seed.is_given() || self.threads.is_some() || self.lengths;
        let simulation = (is_asked || exact.is_none()).then(|| self.simulate(model)).transpose()?;

        let write = match self.format {
            Format::Text => text::write_text,
            Format::Json => data::write_json,
            Format::Csv if self.lengths => data::write_lengths_csv,
            Format::Csv => data::write_csv,
        };
        write(&mut console.pen(), &Report { subject: model.subject(), exact, simulation })?;
        Ok(Status::Done)
    }

    fn simulate(&self, model: &impl OddsModel) -> Result<Simulation> {
        let batch = Batch {
            trials: self.trials.unwrap_or_else(|| default_trials(model)),
            seed: self.seed.or_fresh()?,
            threads: self.threads.unwrap_or_default().0,
        };
        log::debug!(
            "playing {} on up to {}",
            counted(batch.trials, "game"),
            counted(batch.threads as u64, "thread")
        );
        let (bar, started) = (console::progress_bar(batch.trials), Instant::now());
        let tally =
            batch.play(model, |games| bar.inc(games)).context("cannot start the threads")?;
        bar.finish_and_clear();
        log::debug!("{:.0} games a second", batch.trials as f64 / started.elapsed().as_secs_f64());
        Ok(Simulation { seed: batch.seed, tally, command: model.replay_command() })
    }
}
