//! The `check` command of any assignment.

use std::path::{Path, PathBuf};
use std::{io, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use rayon::{ThreadPoolBuilder, prelude::*};

use super::class::{self, ClassFlags};
use super::judgement::{Explain, Judgement};
use super::live::{self, LONGEST_TYPED, Options, Program, Progress};
use super::{Checker, Points, Transcript, Verdict, gradescope, json, save, sources, text};
use crate::tool::system::{Console, Status, Threads, console, files, signals};
use crate::tool::text::{Lines, whole};

#[derive(Args)]
#[command(next_help_heading = "Check")]
pub struct CheckFlags {
    /// Transcripts, folders of them, or - for standard input
    #[arg(value_name = "FILE", required_unless_present_any = ["program", "class"])]
    #[arg(conflicts_with_all = ["program", "runs", "timeout", "deadline", "input"])]
    sources: Vec<PathBuf>,

    /// Run this shell command many times and judge what it prints; this is no sandbox
    #[arg(long, value_name = "COMMAND")]
    program: Option<String>,

    /// How often to run it [default: as the answer needs; for calc, each probe once]
    #[arg(long, value_name = "N", value_parser = whole::<usize, 1, 1_000_000>)]
    runs: Option<usize>,

    /// End a run, and its children, after so many seconds
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,

    /// End the whole check after so many seconds, and report what was seen
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    deadline: Option<Duration>,

    /// Type these lines into each run, if what it asks for cannot be worked out
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,

    /// Judge so many runs or files at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = Threads::parse)]
    threads: Option<Threads>,

    /// What rules are worth, if not 1; 0 waives a rule
    #[arg(long, value_name = "RULE=N,...")]
    points: Option<Points>,

    #[command(flatten)]
    class: Box<ClassFlags>,

    /// Show the transcript, with what was understood of each line
    #[arg(long, help_heading = "Output")]
    explain: bool,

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
    pub fn judge<C: Checker>(&self, checker: &C, console: &mut Console) -> Result<Status> {
        let options = self.options::<C>()?;
        if self.class.class.is_some() {
            let run = self.program.as_deref();
            return class::mark_class(checker, &self.class, run, &options, console);
        }
        let judgements = match &self.program {
            Some(command) => vec![self.judge_program(checker, command, &options)],
            None => self.judge_files(checker, &options)?,
        };
        let write = match self.format {
            Format::Text => text::write_text,
            Format::Json => json::write_json,
            Format::Gradescope => gradescope::write_gradescope,
        };
        console::unless_closed(write(&mut console.pen(), &judgements))?;
        if signals::received() {
            console::unless_closed(console.flush())?;
            signals::release();
        }
        Ok(judgements.iter().map(Judgement::verdict).max().map_or(Status::Trouble, Verdict::status))
    }

    fn options<C: Checker>(&self) -> Result<Options> {
        let points = self.points.clone().unwrap_or_default();
        points.check_names::<C>()?;
        let read =
            |path: &Path| read_input(path).with_context(|| format!("input {}", path.display()));

        Ok(Options {
            runs: self.runs,
            timeout: self.timeout,
            deadline: self.deadline,
            threads: self.threads.unwrap_or_default().0,
            input: self.input.as_deref().map(read).transpose()?,
            points,
        })
    }

    fn judge_files(&self, checker: &impl Checker, options: &Options) -> Result<Vec<Judgement>> {
        let found: Vec<_> =
            self.sources.iter().flat_map(|source| sources::transcripts_in(source)).collect();
        log::debug!("checking {} files", found.len());
        let explain = if self.explain { Explain::Yes } else { Explain::No };
        let judge = |(path, reachable): (PathBuf, io::Result<()>)| {
            let bytes = reachable.map_err(Into::into).and_then(|()| files::read(&path));
            let transcript = bytes.and_then(|bytes| Transcript::read(&bytes));
            let source = path.display().to_string();
            Judgement::of_file(checker, source, transcript, &options.points, explain)
        };
        let threads = ThreadPoolBuilder::new().num_threads(options.threads.min(found.len()));
        let threads = threads.build().context("cannot start the threads")?;
        Ok(threads.install(|| found.into_par_iter().map(judge).collect()))
    }

    fn judge_program(&self, checker: &impl Checker, command: &str, options: &Options) -> Judgement {
        signals::watch();
        let bar = console::progress_bar(0);
        let progress = |progress: Progress| progress.show(&bar);
        let program = Program { command, folder: Path::new(".") };
        let mut judgement = live::judge(checker, program, options, &progress);
        bar.finish_and_clear();
        save::save_transcripts(&mut judgement);
        if self.explain {
            judgement.explain();
        }
        judgement
    }
}

/// Every line counts, since a blank one presses Enter.
fn read_input(path: &Path) -> Result<Vec<String>> {
    let mut input = Vec::new();
    for line in Lines::new(files::read(path)?.as_slice()) {
        let text = line?.text;
        input.push(text.trim().to_owned());
        let number = input.len();
        ensure!(text.len() <= LONGEST_TYPED, "line {number} is over {LONGEST_TYPED} bytes long");
    }
    Ok(input)
}
