//! Where the calculator's lines come from: a terminal with line editing, or a file or pipe.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use crate::cli::{console::Console, files};
use crate::input::script::Skipped;
use crate::input::{Line, Lines, ReadError, without_comment};

pub enum Keyboard {
    Terminal(Box<DefaultEditor>),
    Piped(Lines<'static>),
}

pub enum Typed {
    /// A line, without its comment and outer spaces. A terminal's lines have the number 0.
    Line(Line),
    TooLong(ReadError),
    End,
}

impl Keyboard {
    pub fn open(script: Option<&Path>) -> Result<Self> {
        let path = script.unwrap_or(Path::new("-"));
        if files::is_stdin(path) && io::stdin().is_terminal() {
            // With the output in a file, the editing must still show on the terminal.
            let behavior =
                if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
            let config =
                Config::builder().auto_add_history(true).max_history_size(1000)?.behavior(behavior);
            return Ok(Self::Terminal(DefaultEditor::with_config(config.build())?.into()));
        }
        Ok(Self::Piped(Lines::new(
            files::open(path).with_context(|| format!("script {}", path.display()))?,
        )))
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// The next line that has something on it. Only a terminal shows `prompt`.
    pub fn read(&mut self, prompt: &str, console: &mut Console) -> Result<Typed> {
        loop {
            // Whoever is typing waits to see the answer so far.
            if !matches!(self, Self::Piped(lines) if !lines.may_wait()) {
                console.flush()?;
            }
            let Line { number, text } = match self {
                Self::Terminal(editor) => match editor.readline(prompt) {
                    Ok(text) => Line { number: 0, text },
                    Err(ReadlineError::Interrupted) => continue,
                    Err(ReadlineError::Eof) => return Ok(Typed::End),
                    Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                        Line { number: 0, text: char::REPLACEMENT_CHARACTER.into() }
                    }
                    Err(error) => return Err(error).context("cannot read the terminal"),
                },
                Self::Piped(lines) => match lines.next() {
                    Some(Err(error @ ReadError::LongLine(_))) => return Ok(Typed::TooLong(error)),
                    Some(line) => line.context("cannot read the input")?,
                    None => return Ok(Typed::End),
                },
            };
            match without_comment(&text) {
                "" => continue,
                text => return Ok(Typed::Line(Line { number, text: text.into() })),
            }
        }
    }

    /// Warns of lines that are left, without waiting for more to arrive.
    pub fn warn_of_unused_lines(self) {
        let Self::Piped(mut lines) = self else { return };
        let mut unused = Skipped::default();
        while let Some(Ok(line)) = (!lines.may_wait()).then(|| lines.next()).flatten() {
            if !without_comment(&line.text).is_empty() {
                unused.add(line.number);
            }
        }
        if unused.count > 0 {
            log::warn!("the input goes on after q, leaving {unused} unused");
        }
    }
}
