//! The front end: arguments, the terminal and files, and a file for each assignment.

mod args;
mod calc;
mod check;
mod console;
mod dice;
mod entities;
mod files;
mod generate;
mod goose;
mod odds;
mod play;
mod values;

use std::{process::ExitCode, time::Instant};

use anyhow::Result;
use args::{Assignment, Cli};
use console::Console;

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    RuleBroken = 1,
    Trouble = 2,
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let status = match args::parse() {
        Ok(cli) => run(cli),
        Err(usage) => args::explain(&usage),
    };
    ExitCode::from(status.unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(console::is_closed_pipe) {
            return Status::Done;
        }
        console::complain(format_args!("{error:#}"));
        Status::Trouble
    }) as u8)
}

fn run(cli: Cli) -> Result<Status> {
    let started = Instant::now();
    let console = &mut Console::open(&cli.everywhere);
    let status = match cli.assignment {
        Some(_) if cli.generate.is_some() => {
            anyhow::bail!("--generate stands alone, without a command")
        }
        Some(Assignment::Entities(command)) => command.run(console),
        Some(Assignment::Goose(command)) => command.run(console),
        Some(Assignment::Dice(command)) => command.run(console),
        Some(Assignment::Calc(command)) => command.run(console),
        None => return generate::run(cli.generate, console),
    }?;
    console::unless_closed(console.flush())?;
    match started.elapsed().as_secs_f64() {
        seconds if seconds < 1.0 => log::info!("took {:.2} ms", seconds * 1000.0),
        seconds => log::info!("took {seconds:.2} s"),
    }
    Ok(status)
}
