//! The top of the command line.

use clap::{Arg, Command, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::tool::games::{GameCommand, calc, dice, entities, goose};
use crate::tool::system::console::LogFlags;

/// Play, watch, analyse and grade four classic data-structure exercises
#[derive(Parser)]
#[command(
    name = "sim",
    version,
    arg_required_else_help = true,
    max_term_width = 100,
    after_help = "\
Examples:
  sim dice --seed 42              play a game that can be repeated
  sim goose --show                watch the links change
  sim entities --html run.html    step through a run in a browser
  sim dice odds --target 50       get the exact odds
  sim dice check ann.txt          judge another program's output
  sim dice handout --lucky 3      print the exercise, to set it

Exit status: 0 done, 1 check found a broken rule, 2 bad usage, bad input or failed I/O."
)]
pub struct Cli {
    #[command(subcommand)]
    pub assignment: Option<Assignment>,

    /// Print the manual page, or completions for a shell
    #[arg(long, value_name = "WHAT")]
    pub generate: Option<Artefact>,

    #[command(flatten)]
    pub log: LogFlags,
}

#[derive(Subcommand)]
pub enum Assignment {
    Entities(GameCommand<entities::RuleFlags>),
    Goose(GameCommand<goose::RuleFlags>),
    Dice(GameCommand<dice::RuleFlags>),
    Calc(calc::Command),
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Artefact {
    Man,
    Bash,
    Zsh,
    Fish,
    Powershell,
}

pub fn command() -> Command {
    taking_negatives(Cli::command())
}

/// Lets `--count -5` reach the flag's own parser, which names the limit. Otherwise `-5` is refused
/// as an unknown flag.
fn taking_negatives(command: Command) -> Command {
    let take = |flag: Arg| {
        let has_value = flag.get_action().takes_values();
        flag.allow_negative_numbers(has_value)
    };
    command.mut_args(take).mut_subcommands(taking_negatives)
}
