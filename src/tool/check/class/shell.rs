//! Runs builds and tests for tools, inside the teacher's `--wrap`.

use std::collections::HashMap;
use std::{path::Path, time::Duration};

use anyhow::{Result, bail};

use crate::tool::check::live::{self, Finished, Program};

const BUILD_TIMEOUT: Duration = Duration::from_secs(120);

pub struct Shell<'a> {
    wrap: Option<&'a str>,
    /// The commands that test for a tool, each with what it said if it failed.
    tested: HashMap<String, Option<String>>,
}

impl<'a> Shell<'a> {
    pub fn new(wrap: Option<&'a str>) -> Self {
        Self { wrap, tested: HashMap::new() }
    }

    /// A shell goes inside the wrapper, so that no part of `a && b` runs outside it.
    pub fn wrapped(&self, command: &str) -> String {
        match self.wrap {
            None => command.into(),
            Some(wrap) if cfg!(windows) => format!("{wrap} cmd /S /C \"{command}\""),
            Some(wrap) => format!("{wrap} sh -c {}", argument(command)),
        }
    }

    pub fn run(&self, command: &str, folder: &Path) -> Result<Finished> {
        Ok(live::run_once(Program { command: &self.wrapped(command), folder }, BUILD_TIMEOUT)?)
    }

    /// Fails unless a command that needs nothing but its tool succeeds. Each is run only once.
    pub fn require(&mut self, test: &str) -> Result<()> {
        if !self.tested.contains_key(test) {
            let finished = self.run(test, tempfile::tempdir()?.path())?;
            let said =
                (finished.code != Some(0)).then(|| finished.output.trim().replace('\n', "; "));
            self.tested.insert(test.into(), said);
        }
        match &self.tested[test] {
            None => Ok(()),
            Some(said) if said.is_empty() => bail!("`{test}` fails"),
            Some(said) => bail!("`{test}` fails: {said}"),
        }
    }

    /// The same for the tool that a command begins with, unless that may be a student's own file.
    pub fn require_tool_of(&mut self, command: &str) -> Result<()> {
        let tool = command.split_whitespace().next().unwrap_or_default();
        let is_a_name = tool.chars().all(|c| c.is_alphanumeric() || matches!(c, '+' | '-' | '_'));
        if cfg!(unix) && is_a_name { self.require(&format!("command -v {tool}")) } else { Ok(()) }
    }
}

/// Fails if a shell, or `make`, could not find something that it was to run.
pub fn ensure_no_tool_was_missing(Finished { code, output }: &Finished) -> Result<()> {
    const SIGNS: [&str; 3] = [": not found", "not recognized as", "No such file"];
    if *code == Some(127) || output.contains("] Error 127") || output.contains(SIGNS[1]) {
        let said = output.lines().find(|line| SIGNS.iter().any(|sign| line.contains(sign)));
        bail!("the build lacks a tool: {}", said.or(output.lines().last()).unwrap_or_default());
    }
    Ok(())
}

/// Text that the shell passes on as it is.
pub fn argument(text: &str) -> String {
    if cfg!(windows) {
        // No file name has a double quote there, and only outside them can `%` be escaped.
        format!("\"{}\"", text.replace('"', "").replace('%', "\"^%\""))
    } else {
        // Only a NUL cannot be quoted, and no file name has one.
        shlex::try_quote(text).unwrap_or_default().into()
    }
}
