//! Where the calculator's lines come from: a terminal, or a file or pipe.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};

use super::terminal::Terminal;
use crate::tool::play::script::Skipped;
use crate::tool::system::{Console, files};
use crate::tool::text::{Line, Lines, ReadError, counted, without_comment};

pub struct Keyboard {
    /// The whole input, or at a terminal what was last entered.
    lines: Lines<'static>,
    terminal: Option<Terminal>,
    /// What to say if the lines cannot be read.
    failure: String,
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
            let failure = String::from("cannot read the terminal");
            let terminal = Some(Terminal::open().context(failure.clone())?);
            return Ok(Self { lines: Lines::new(io::empty()), terminal, failure });
        }
        let failure = script
            .map_or("cannot read the input".into(), |path| format!("script {}", path.display()));
        let lines = Lines::new(files::open(path).context(failure.clone())?);
        Ok(Self { lines, terminal: None, failure })
    }

    pub fn is_terminal(&self) -> bool {
        self.terminal.is_some()
    }

    /// The next line that has something on it. Only a terminal shows `prompt`.
    pub fn read(&mut self, prompt: &str, console: &mut Console) -> Result<Typed> {
        loop {
            // Whoever is typing waits to see the answer so far.
            if self.lines.may_wait() {
                console.flush()?;
            }
            match (self.lines.next(), &mut self.terminal) {
                (Some(Err(error @ ReadError::LongLine(_))), _) => return Ok(Typed::TooLong(error)),
                (Some(line), terminal) => {
                    let line = line.with_context(|| self.failure.clone())?;
                    let number = if terminal.is_some() { 0 } else { line.number };
                    match without_comment(&line.text) {
                        "" => {}
                        text => return Ok(Typed::Line(Line { number, text: text.into() })),
                    }
                }
                (None, None) => return Ok(Typed::End),
                (None, Some(terminal)) => {
                    match terminal.ask(prompt).with_context(|| self.failure.clone())? {
                        Some(entered) => self.lines = Lines::new(io::Cursor::new(entered)),
                        None => return Ok(Typed::End),
                    }
                }
            }
        }
    }

    /// Warns of lines that are left, without waiting for more to arrive.
    pub fn warn_of_unused_lines(self) {
        let (mut lines, is_paste) = (self.lines, self.terminal.is_some());
        let mut unused = Skipped::default();
        while let Some(Ok(line)) = (is_paste || !lines.may_wait()).then(|| lines.next()).flatten() {
            if !without_comment(&line.text).is_empty() {
                unused.add(line.number);
            }
        }
        if unused.count > 0 {
            let unused =
                if is_paste { counted(unused.count as u64, "line") } else { unused.to_string() };
            log::warn!("the input goes on after q, leaving {unused} unused");
        }
    }
}
