//! The flags of `sim calc`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};

use super::{check::Checker, handout::handout, session};
use crate::tool::check::CheckFlags;
use crate::tool::games::handout::ABOUT;
use crate::tool::play::OutputFlags;
use crate::tool::system::{Console, Status, files};

/// Calculate exactly, with undo and redo on two stacks
#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  sim calc
  sim calc --show                         watch the stacks as you type
  sim calc --script sums.txt --summary    print only the final value

Type a number, then + - * or / and a number. z undoes, y redoes, h lists, ? helps and q quits."
)]
pub struct Command {
    #[command(subcommand)]
    action: Option<Action>,

    /// Read the lines from a file (- is standard input)
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,

    #[command(flatten)]
    output: OutputFlags,
}

#[derive(Subcommand)]
enum Action {
    /// Judge another program's output by the rules
    #[command(after_help = "\
Examples:
  sim calc check session.txt
  sim calc check output.txt --script typed.txt
  sim calc check --class submissions.zip --out marks
  sim calc check --program \"java Main\"")]
    Check {
        /// What was typed, for transcripts that do not show it; --program types it instead of its
        /// probes
        #[arg(long, value_name = "FILE")]
        script: Option<PathBuf>,
        #[command(flatten)]
        check: Box<CheckFlags>,
    },
    #[command(about = ABOUT, after_help = "Examples:\n  sim calc handout > calc.md")]
    Handout,
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self.action {
            None => session::run(self.script.as_deref(), &self.output, console),
            Some(Action::Handout) => handout()?.print(console),
            Some(Action::Check { script: None, check }) => {
                check.judge(&Checker::default(), console)
            }
            Some(Action::Check { script: Some(path), check }) => {
                let read = || Checker::with_script(&files::read(&path)?);
                check.judge(&read().with_context(|| format!("script {}", path.display()))?, console)
            }
        }
    }
}
