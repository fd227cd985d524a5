//! Standard error, which is never judged but often says why a program stopped.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::{thread, time::Duration};

use crate::tool::text::shortened;

/// So much is kept of the start, and again of the end.
const KEPT: usize = 4096;
const SIGNS: [&str; 8] =
    ["exception", "error", "fault", "assert", "panic", "not found", "no such", "denied"];

pub struct Errors(Receiver<Vec<u8>>);

impl Errors {
    /// Reads it all, so that the program never blocks on it.
    pub fn collect(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, text) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let (mut kept, mut buffer) = (Vec::new(), [0; KEPT]);
            while let Ok(read @ 1..) = pipe.read(&mut buffer) {
                kept.extend(&buffer[..read]);
                if kept.len() > 2 * KEPT {
                    kept.splice(KEPT..kept.len() - KEPT, [b'\n']);
                }
            }
            sender.send(kept).ok()
        })?;
        Ok(Self(text))
    }

    /// The text, unless the pipe stays open for this long.
    pub fn text(&self, wait: Duration) -> Option<String> {
        self.0.recv_timeout(wait).ok().map(|bytes| String::from_utf8_lossy(&bytes).into())
    }
}

/// The line that names the cause. Java prints it first and Python last, both without an indent.
pub fn cause(errors: &str) -> Option<String> {
    let mut lines: Vec<_> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    // The shell's word for it says less than the program's own.
    if lines.len() > 1 {
        lines.pop_if(|last| last.starts_with("Aborted"));
    }
    let names_cause = |line: &&str| {
        let lower = line.to_ascii_lowercase();
        !line.starts_with([' ', '\t']) && SIGNS.iter().any(|sign| lower.contains(sign))
    };
    let index = lines.iter().position(names_cause).or(lines.len().checked_sub(1))?;
    let goes_on = lines[index].ends_with(':') || lines[index].starts_with("terminate called");
    let lines = lines[index..].iter().take(1 + usize::from(goes_on)).map(|line| line.trim());
    Some(shortened(&lines.collect::<Vec<_>>().join(" "), 240).into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_cause_is_found_wherever_a_language_puts_it() {
        for (errors, cause) in [
            (
                "Picked up X\nException in main: NPE\n\tat A.b(Error.java:1)\n",
                "Exception in main: NPE",
            ),
            ("Traceback:\n  File x\n    raise KeyError(3)\nKeyError: 3\n", "KeyError: 3"),
            (
                "\nthread 'main' panicked at a.rs:1:1:\nfull\nnote: x\n",
                "thread 'main' panicked at a.rs:1:1: full",
            ),
            ("starting\nthe stack is full\nAborted\n", "the stack is full"),
        ] {
            assert_eq!(super::cause(errors).unwrap(), cause);
        }
        assert_eq!(super::cause(" \n"), None);
    }
}
