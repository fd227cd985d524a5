//! The `check` command of any assignment.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, time::Duration};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::console::{self, Console};
use super::{Status, files, values::whole};
use crate::check::{self, Checker, Judgement, Program, Runs, Verdict};

#[derive(Args)]
#[command(next_help_heading = "Check")]
pub struct CheckFlags {
    /// Transcripts, folders of them, or - for standard input
    #[arg(value_name = "FILE", required_unless_present = "program")]
    #[arg(conflicts_with_all = ["program", "runs", "timeout"])]
    sources: Vec<PathBuf>,

    /// Run this shell command many times and judge what it prints; this is no sandbox
    #[arg(long, value_name = "COMMAND")]
    program: Option<String>,

    /// How often to run it [default: 100; for calc, each probe once]
    #[arg(long, value_name = "N", value_parser = whole::<u32, 1, 1_000_000>)]
    runs: Option<u32>,

    /// End a run, and its children, after so many seconds
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,

    /// Print text, one JSON object, or Gradescope's results.json
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Gradescope,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds above 0")
}

impl CheckFlags {
    pub fn judge(&self, checker: &impl Checker, console: &mut Console) -> Result<Status> {
        let judgements = match &self.program {
            Some(command) => vec![self.judge_program(checker, command)?],
            None => self.judge_files(checker),
        };
        let write = match self.format {
            Format::Text => check::write_text,
            Format::Json => check::write_json,
            Format::Gradescope => check::write_gradescope,
        };
        console::unless_closed(write(&mut console.pen(), &judgements))?;
        Ok(match judgements.iter().map(Judgement::verdict).max() {
            Some(Verdict::Pass) => Status::Done,
            Some(Verdict::Fail) => Status::RuleBroken,
            _ => Status::Trouble,
        })
    }

    fn judge_files(&self, checker: &impl Checker) -> Vec<Judgement> {
        let found: Vec<_> = self.sources.iter().flat_map(|source| transcripts_in(source)).collect();
        log::debug!("checking {} files", found.len());
        let judge = |(path, reachable): (PathBuf, io::Result<()>)| {
            let bytes = reachable.map_err(Into::into).and_then(|()| files::read(&path));
            Judgement::of_file(checker, path.display().to_string(), bytes)
        };
        found.into_par_iter().map(judge).collect()
    }

    fn judge_program<C: Checker>(&self, checker: &C, command: &str) -> Result<Judgement> {
        static INTERRUPTED: AtomicBool = AtomicBool::new(false);
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .context("cannot watch for Ctrl-C")?;

        let program = Program { command, timeout: self.timeout, interrupted: &INTERRUPTED };
        let runs = Runs { program, rounds: self.runs.unwrap_or(C::RUNS) };
        let bar = console::progress_bar(u64::from(runs.rounds) * checker.probes().len() as u64);
        let judgement = runs.judge(checker, || bar.inc(1));
        bar.finish_and_clear();
        if INTERRUPTED.load(Ordering::Relaxed) {
            bail!("interrupted; the program has been ended");
        }
        judgement.context("cannot run the program")
    }
}

/// A file itself, or the files under a folder in order of name, less the hidden ones.
fn transcripts_in(source: &Path) -> Vec<(PathBuf, io::Result<()>)> {
    if files::is_stdin(source) || !source.is_dir() {
        return vec![(source.into(), Ok(()))];
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(source)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown);
    let mut found: Vec<_> = entries
        .filter_map(|entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| (entry.into_path(), Ok(()))),
            Err(error) => Some((error.path().unwrap_or(source).into(), Err(error.into()))),
        })
        .collect();
    if found.is_empty() {
        found.push((source.into(), Err(io::Error::other("the folder has no files"))));
    }
    found
}
