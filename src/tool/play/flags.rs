//! The command that plays a game.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::script::{self, Script, ScriptFormat, Scripted};
use super::{Exporter, OutputFlags, Printer};
use crate::tool::picture::page::{self, Recording};
use crate::tool::system::{CommandLine, Console, SeedFlag, Status, files, signals};

#[derive(Args)]
#[command(next_help_heading = "Play")]
pub struct PlayFlags {
    #[command(flatten)]
    seed: SeedFlag,

    /// Take the first choices from a file (- is standard input); then the seed takes over
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,

    #[command(flatten)]
    output: OutputFlags,
}

/// A game that can be played from a script and a seed.
pub trait Playable {
    type Choice;

    /// The most nodes that its structure holds.
    fn nodes(&self) -> usize;

    fn command_line(&self) -> CommandLine;

    /// Refuses output that would be out of proportion to the run.
    fn check_limits(&self, _: &OutputFlags) -> Result<()> {
        Ok(())
    }

    fn script_format(&self) -> impl ScriptFormat<Choice = Self::Choice>;

    fn play(&self, choices: Scripted<Self::Choice>, exporter: &mut impl Exporter) -> Result<()>;
}

impl PlayFlags {
    /// For a page the game is played twice, so that one too large is refused before any output.
    pub fn play(&self, game: &impl Playable, console: &mut Console) -> Result<Status> {
        game.check_limits(&self.output)?;
        let mut printer = Printer::new(&self.output, console)?;
        if self.output.html.is_some() {
            page::check_nodes(game.nodes())?;
        }
        let read = |path: &PathBuf| {
            let choices = || anyhow::Ok(script::read(&files::read(path)?, game.script_format())?);
            choices().with_context(|| format!("script {}", path.display()))
        };
        let script = self.script.as_ref().map(read).transpose()?.unwrap_or(Script::EMPTY);
        let seed = self.seed.or_fresh()?;
        let title = match &script {
            Script { is_whole_game: true, .. } => format!("{}, from a script", game.command_line()),
            Script { choices, .. } if choices.is_empty() => {
                format!("{} --seed {seed}", game.command_line())
            }
            _ => format!("{} --seed {seed}, from a script", game.command_line()),
        };
        log::debug!("playing {title}, with {} scripted choices", script.choices.len());

        if let Some(path) = &self.output.html {
            let (file, mut recording) =
                (files::Replacement::new(path, self.script.as_deref())?, Recording::default());
            // A page's limits keep this short, so a signal can wait for it.
            signals::watch();
            game.play(Scripted::new(&script.choices, seed), &mut recording)?;
            file.commit(&recording.html(&title)?)?;
            log::info!("wrote {}", path.display());
            signals::release();
        }
        game.play(Scripted::new(&script.choices, seed), &mut printer)?;
        Ok(Status::Done)
    }
}
