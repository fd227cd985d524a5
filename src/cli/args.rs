//! The top of the command line, and what to say when it cannot be read.

use std::env;
use std::io::{self, Write};

use anyhow::Result;
use clap::{Arg, ArgAction, Args, ColorChoice, Command, Parser, Subcommand};
use clap::{CommandFactory, FromArgMatches};

use super::{Status, calc, dice, entities, generate::Artefact, goose};
use crate::output::{is_unprintable, printable};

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

Exit status: 0 done, 1 check found a broken rule, 2 bad usage, bad input or failed I/O."
)]
pub struct Cli {
    #[command(subcommand)]
    pub assignment: Option<Assignment>,

    /// Print the manual page, or completions for a shell
    #[arg(long, value_name = "WHAT")]
    pub generate: Option<Artefact>,

    #[command(flatten)]
    pub everywhere: Everywhere,
}

#[derive(Subcommand)]
pub enum Assignment {
    Entities(entities::Command),
    Goose(goose::Command),
    Dice(dice::Command),
    Calc(calc::Command),
}

#[derive(Args)]
#[command(next_help_heading = "Log and colour")]
pub struct Everywhere {
    /// Silence the log, which goes to standard error
    #[arg(short, long, global = true, conflicts_with = "verbose")]
    pub quiet: bool,

    /// Add detail to the log; RUST_LOG overrides this and -q
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,

    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}

pub fn parse() -> Result<Cli, clap::Error> {
    // Help and usage errors come before the flags are known, so their colour is looked up by hand.
    let words = words();
    let value = |pair: &[String]| {
        pair[1]
            .strip_prefix("--color=")
            .or((pair[0] == "--color").then_some(&pair[1]))?
            .parse()
            .ok()
    };
    let colour = words.windows(2).find_map(value).unwrap_or_default();
    Cli::from_arg_matches(&taking_negatives(Cli::command()).color(colour).try_get_matches()?)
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

/// Prints the help, the version or a usage error.
pub fn explain(usage: &clap::Error) -> Result<Status> {
    if !usage.use_stderr() {
        usage.print()?;
        return Ok(Status::Done);
    }
    let words = words();
    // With standard error gone there is no one to tell, and the status still says it.
    let _ = if words.iter().any(|word| word.contains(is_unprintable)) {
        usage.to_string().lines().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)))
    } else {
        usage.print()
    };
    if let Some(tip) = tip(&words) {
        let _ = writeln!(io::stderr(), "\ntip: {tip}");
    }
    Ok(Status::Trouble)
}

/// The slips that a usage error alone does not explain.
fn tip(words: &[String]) -> Option<&'static str> {
    let is_action = |word: &String| word == "odds" || word == "check";
    let is_stray = |word: &String| !word.starts_with('-') && !is_action(word);
    let is_split_name = |three: &[String]| {
        (three[0] == "--names" || three[1].starts_with("--names=")) && is_stray(&three[2])
    };
    if words.iter().skip_while(|word| !word.starts_with("--")).any(is_action) {
        Some("flags go after the last command word, as in: sim dice odds --target 50")
    } else {
        words.windows(3).any(is_split_name).then_some(
            "write the names without spaces, or in quotes: \
             --names Harry,Ron or --names \"Harry, Ron\"",
        )
    }
}

fn words() -> Vec<String> {
    env::args_os().map(|word| word.to_string_lossy().into_owned()).collect()
}
