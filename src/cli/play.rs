//! Playing one run: the flags, and where its steps go.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};

use super::console::{self, Console};
use super::values::{CommandLine, SeedFlag};
use super::{Status, files};
use crate::input::script::{self, Rehearsal};
use crate::output::Step;
use crate::picture::page::{self, Recording};
use crate::picture::{Medium, terminal::Easel};

#[derive(Args)]
#[command(next_help_heading = "Play")]
pub struct PlayFlags {
    #[command(flatten)]
    seed: SeedFlag,

    /// Take the first choices from a file (- is standard input); then the seed takes over
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,

    #[command(flatten)]
    pub output: OutputFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// Print only how the run ends
    #[arg(long)]
    pub summary: bool,

    /// Draw the structure after each step
    #[arg(long, conflicts_with = "summary")]
    pub show: bool,

    /// Also write a page that plays the run, step by step, in a browser
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,

    /// Print text, or JSON Lines with an event a line
    #[arg(long, default_value = "text")]
    pub format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// Where a run's steps go.
pub trait Audience {
    fn needs(&self) -> Needs;

    fn see(&mut self, step: &impl Step) -> Result<()>;
}

/// How much of a run an audience looks at. A run may skip the work for the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Ending,
    Events,
    Pictures,
}

/// A game that can be played from a script and a seed.
pub trait Playable {
    type Choice;

    /// The most nodes that its structure holds.
    fn nodes(&self) -> usize;

    fn command_line(&self) -> CommandLine;

    fn rehearsal(&self) -> impl Rehearsal<Choice = Self::Choice>;

    fn perform(
        &self,
        script: &[Self::Choice],
        seed: u64,
        audience: &mut impl Audience,
    ) -> Result<()>;
}

impl PlayFlags {
    /// For a page the game is played twice, so that one too large is refused before any output.
    pub fn play(&self, game: &impl Playable, console: &mut Console) -> Result<Status> {
        let mut printer = Printer::new(&self.output, console)?;
        if self.output.html.is_some() {
            page::check_nodes(game.nodes())?;
        }
        let read = |path: &PathBuf| {
            let choices = || anyhow::Ok(script::read(&files::read(path)?, game.rehearsal())?);
            choices().with_context(|| format!("script {}", path.display()))
        };
        let script = self.script.as_ref().map(read).transpose()?.unwrap_or_default();
        let seed = self.seed.or_fresh()?;
        let title = format!("{} --seed {seed}", game.command_line());
        log::debug!("playing {title}, with {} choices from a script", script.len());

        if let Some(path) = &self.output.html {
            let (file, mut recording) =
                (files::Replacement::new(path, self.script.as_deref())?, Recording::default());
            game.perform(&script, seed, &mut recording)?;
            let title = if script.is_empty() { title } else { title + ", from a script" };
            file.commit(&recording.html(&title)?)?;
            log::info!("wrote {}", path.display());
        }
        game.perform(&script, seed, &mut printer)?;
        Ok(Status::Done)
    }
}

/// Prints steps to standard output, as the flags ask.
pub struct Printer<'a> {
    pub console: &'a mut Console,
    flags: &'a OutputFlags,
    easel: Easel,
}

impl<'a> Printer<'a> {
    pub fn new(flags: &'a OutputFlags, console: &'a mut Console) -> Result<Self> {
        ensure!(
            !flags.show || flags.format == Format::Text,
            "--show draws in text, so it cannot be used with --format json"
        );
        Ok(Self { console, flags, easel: Easel::new(console::width()) })
    }
}

impl Audience for Printer<'_> {
    fn needs(&self) -> Needs {
        match self.flags {
            OutputFlags { summary: true, .. } => Needs::Ending,
            OutputFlags { show: true, .. } => Needs::Pictures,
            _ => Needs::Events,
        }
    }

    fn see(&mut self, step: &impl Step) -> Result<()> {
        if self.flags.summary && !step.is_closing() {
            return Ok(());
        }
        let pen = &mut self.console.pen();
        match self.flags.format {
            Format::Text => step.write(pen)?,
            Format::Json => pen.json(&step.json())?,
        }
        if let Some(scene) = self.flags.show.then(|| step.scene(Medium::Terminal)).flatten() {
            self.easel.draw(pen, scene)?;
        }
        Ok(())
    }
}

impl Audience for Recording {
    fn needs(&self) -> Needs {
        Needs::Pictures
    }

    fn see(&mut self, step: &impl Step) -> Result<()> {
        Ok(self.record(step)?)
    }
}
