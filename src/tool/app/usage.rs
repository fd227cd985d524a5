//! Reads the command line, and says what is wrong when it cannot be read.

use std::io::{self, Write};

use anyhow::Result;
use clap::error::ContextKind;
use clap::{Arg, ArgAction, ArgMatches, ColorChoice, FromArgMatches};

use super::args::{self, Cli};
use crate::tool::system::Status;
use crate::tool::text::{is_unprintable, printable};

pub fn parse() -> Result<Cli, clap::Error> {
    Cli::from_arg_matches(&args::command().try_get_matches()?)
}

/// Prints the help, the version or a usage error.
pub fn explain(usage: clap::Error) -> Result<Status> {
    let flags = flags_before_the_error();
    let colour = flags.try_get_one::<ColorChoice>("color").ok().flatten().copied();
    let usage = usage.with_cmd(&args::command().color(colour.unwrap_or_default()));
    if !usage.use_stderr() {
        usage.print()?;
        return Ok(Status::Done);
    }
    let quotes = usage.context().filter(|(kind, _)| *kind != ContextKind::Usage);
    // With standard error gone there is no one to tell, and the status still says it.
    let _ = if quotes.into_iter().any(|(_, quote)| quote.to_string().contains(is_unprintable)) {
        usage.to_string().lines().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)))
    } else {
        usage.print()
    };
    if let Some(tip) = tip(&usage, &flags) {
        let _ = writeln!(io::stderr(), "\ntip: {tip}");
    }
    Ok(Status::Trouble)
}

/// The flags of the last command word, as far as they can be read when `--help` is just one more.
fn flags_before_the_error() -> ArgMatches {
    let help = Arg::new("help").short('h').long("help").global(true).action(ArgAction::SetTrue);
    let lenient = args::command().disable_help_flag(true).arg(help).ignore_errors(true);
    let mut flags = lenient.try_get_matches().unwrap_or_default();
    while let Some((_, inner)) = flags.remove_subcommand() {
        flags = inner;
    }
    flags
}

/// The slips that a usage error alone does not explain.
fn tip(usage: &clap::Error, flags: &ArgMatches) -> Option<&'static str> {
    let word = usage.get(ContextKind::InvalidSubcommand).or(usage.get(ContextKind::InvalidArg));
    match word?.to_string().as_str() {
        "odds" | "check" | "handout" => {
            Some("flags go after the last command word, as in: sim dice odds --target 50")
        }
        word if !word.starts_with('-') && flags.ids().any(|id| id == "names") => Some(
            "write the names without spaces, or in quotes: \
             --names Harry,Ron or --names \"Harry, Ron\"",
        ),
        _ => None,
    }
}
