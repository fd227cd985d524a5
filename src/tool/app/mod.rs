//! Arguments and dispatch.

mod args;
mod generate;
mod usage;

use std::{process::ExitCode, time::Instant};

use anyhow::Result;
use args::{Assignment, Cli};

use super::system::{Console, Status, console};

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let status = match usage::parse() {
        Ok(cli) => run(cli),
        Err(usage) => usage::explain(usage),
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
    let console = &mut Console::open(&cli.log);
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
