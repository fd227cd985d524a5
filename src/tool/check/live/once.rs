//! Runs a command that is not judged, such as a compiler, under the same limits.

use std::{io, time::Duration};

use super::conversation::{Limits, Reply, converse};
use super::options::Program;
use super::process::Marker;
use super::run::Ending;
use crate::tool::system::signals;

pub struct Finished {
    /// `None` if it had to be stopped, or was killed.
    pub code: Option<i32>,
    /// Standard output and standard error together.
    pub output: String,
}

pub fn run_once(program: Program, timeout: Duration) -> io::Result<Finished> {
    let program = Program { command: &format!("( {} ) 2>&1", program.command), ..program };
    let limits =
        Limits { timeout, has_hung: false, has_flooded: false, must_stop: &signals::received };
    let marker = Marker::of_check();
    let run = converse(program, &marker, Box::new(|_| Reply::End), limits);
    marker.end_all();
    let run = run?.ok_or(io::ErrorKind::Interrupted)?;
    let code = if let Ending::Exited(status) = run.ending { status.code() } else { None };
    let output =
        String::from_utf8_lossy(&run.screen) + run.complaint.as_deref().unwrap_or_default();
    Ok(Finished { code, output: output.into() })
}
