//! Asks a person at a terminal for a line.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{env, thread};

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use crate::tool::system::signals::{self, CtrlC};

/// The values of `TERM` for which rustyline does not edit, and prompts on standard output.
const PLAIN_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

pub enum Terminal {
    Editing(Box<DefaultEditor>),
    /// The system does the editing, and itself drops the line at Ctrl-C.
    Plain {
        screen: Box<dyn Write + Send>,
        ctrl_c: CtrlC,
    },
}

impl Terminal {
    /// With the output in a file, the prompts must still show on the terminal, and only there.
    pub fn open() -> rustyline::Result<Self> {
        let ctrl_c = CtrlC::take_over()?;
        let term = env::var("TERM").unwrap_or_default().to_lowercase();
        let can_edit = !PLAIN_TERMINALS.contains(&term.as_str());
        let behavior = match File::options().write(true).open("/dev/tty") {
            _ if can_edit && io::stdout().is_terminal() => Behavior::Stdio,
            screen if can_edit && (screen.is_ok() || cfg!(windows)) => Behavior::PreferTerm,
            Ok(screen) => return Ok(Self::Plain { screen: Box::new(screen), ctrl_c }),
            Err(_) => return Ok(Self::Plain { screen: Box::new(io::stderr()), ctrl_c }),
        };
        let config =
            Config::builder().auto_add_history(true).max_history_size(1000)?.behavior(behavior);
        Ok(Self::Editing(DefaultEditor::with_config(config.build())?.into()))
    }

    /// What was entered, which is several lines after a paste, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> rustyline::Result<Option<Vec<u8>>> {
        let typed = match self {
            Self::Editing(editor) => editor.readline(prompt).map(String::into_bytes),
            Self::Plain { screen, ctrl_c } => ask_plainly(prompt, screen, ctrl_c),
        };
        match typed {
            Ok(typed) => Ok(Some(typed)),
            Err(ReadlineError::Interrupted) => Ok(Some(Vec::new())),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.to_string().into()))
            }
            Err(error) => Err(error),
        }
    }
}

fn ask_plainly(
    prompt: &str,
    screen: &mut (impl Write + Send),
    ctrl_c: &CtrlC,
) -> rustyline::Result<Vec<u8>> {
    write!(screen, "{prompt}")?;
    let (reading, read) = mpsc::channel::<()>();
    let mut line = Vec::new();
    thread::scope(|scope| {
        // Ctrl-C does not end the read, so another thread prompts again.
        scope.spawn(move || {
            while read.recv_timeout(signals::POLL) == Err(RecvTimeoutError::Timeout) {
                if ctrl_c.was_pressed() {
                    let _ = write!(screen, "\n{prompt}");
                }
            }
        });
        let length = io::stdin().lock().read_until(b'\n', &mut line);
        drop(reading);
        length
    })?;
    if line.is_empty() { Err(ReadlineError::Eof) } else { Ok(line) }
}
