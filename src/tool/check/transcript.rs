//! A program's output, and the lines of it that the program meant to print.

use crate::tool::picture::terminal::GUTTER;
use crate::tool::text::{Lines, ReadError};

/// How the usual languages begin to report a crash.
const CRASHES: [&str; 8] = [
    "Exception in thread",
    "Traceback (most",
    "Segmentation fault",
    "terminate called",
    "Floating point exception",
    "Aborted (core",
    "Unhandled exception",
    "thread 'main'",
];

/// How lines begin that are not the program's own: a leftover trace, or what an IDE adds.
const ASIDES: [&str; 11] = [
    "[DEBUG]",
    "$ gcc ",
    "$ g++ ",
    "<terminated>",
    "Process finished with exit code",
    "Connected to the target VM",
    "Disconnected from the target VM",
    "BUILD SUCCESS",
    "BUILD FAIL",
    "> Task :",
    "Finished at:",
];

/// The output, without its colours.
pub struct Transcript {
    text: String,
    /// Those of [`CRASHES`] that it has, so that no line is searched for the rest.
    crashes: Vec<&'static str>,
    is_log: bool,
    /// What was typed into a live program. Each stands at the end of its line, as on a terminal.
    pub typed: Vec<Typed>,
}

pub struct Typed {
    pub line: usize,
    pub text: String,
}

impl Transcript {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut text = String::with_capacity(bytes.len());
        for line in Lines::new(bytes) {
            text.extend(anstream::adapter::strip_str(&line?.text));
            text.push('\n');
        }
        let crashes = CRASHES.into_iter().filter(|start| text.contains(start)).collect();
        Ok(Self { is_log: text.contains("[INFO"), text, crashes, typed: Vec::new() })
    }

    /// The lines with their numbers, less blank ones and our own drawings.
    pub fn without_drawings(&self) -> impl Iterator<Item = (&str, usize)> {
        let has_drawings = self.text.contains(&format!("\n{GUTTER}Key: "));
        let is_drawing = move |text: &str| has_drawings && text.starts_with(GUTTER.trim_end());
        self.numbered().filter(move |(text, _)| !text.trim().is_empty() && !is_drawing(text))
    }

    /// Those lines, less stack traces and [`ASIDES`] too.
    pub fn lines(&self) -> impl Iterator<Item = (&str, usize)> {
        let (mut is_in_trace, mut is_cause_due) = (false, false);
        // A program that prints through a logger means every level.
        let asides = &ASIDES[self.is_log.into()..];
        self.without_drawings().filter_map(move |(text, number)| {
            let crash = self.crashes.iter().find_map(|start| text.find(start));
            let is_indented = text.starts_with([' ', '\t']);
            let goes_on = is_in_trace
                && (is_indented
                    || is_cause_due
                    || text.contains("Error")
                    || text.contains("Exception"));
            // Python ends a trace with the exception, which may have any name.
            is_cause_due = (is_cause_due && is_indented)
                || crash.is_some_and(|at| text[at..].starts_with("Traceback"));
            is_in_trace = goes_on || crash.is_some();
            let is_aside = is_shells(text)
                || asides.iter().any(|aside| {
                    text.get(..aside.len()).is_some_and(|start| start.eq_ignore_ascii_case(aside))
                });
            let kept = &text[..crash.unwrap_or(text.len())];
            (!goes_on && !is_aside && !kept.trim().is_empty()).then_some((kept, number))
        })
    }

    /// Whether it starts as our JSON Lines do.
    pub fn is_json(&self) -> bool {
        let first = self.text.trim_start().lines().next();
        first.is_some_and(|first| first.starts_with('{') && first.contains("\"event\""))
    }

    /// The first line of a leftover trace, which may show what the rest does not.
    pub fn debug_line(&self) -> Option<usize> {
        self.numbered()
            .find(|(text, _)| !self.is_log && text.starts_with(ASIDES[0]))
            .map(|(_, line)| line)
    }

    pub fn has_stack_trace(&self) -> bool {
        !self.crashes.is_empty()
    }

    /// Where a game that is cut short stops.
    pub fn last_line(&self) -> usize {
        self.lines().last().map_or(1, |(_, number)| number)
    }

    /// A line, with the few around it.
    pub fn context(&self, line: usize) -> Vec<(usize, String)> {
        let around = self.numbered().take(line + 1).skip(line.saturating_sub(4));
        around.map(|(text, number)| (number, text.chars().take(200).collect())).collect()
    }

    pub fn numbered(&self) -> impl Iterator<Item = (&str, usize)> {
        self.text.lines().zip(1..)
    }
}

/// Whether a line is a shell's prompt, or the command with which an IDE starts the program.
fn is_shells(line: &str) -> bool {
    let path = line.trim_start_matches("PS ").trim_start_matches('"');
    let first_word = line.split(' ').next().unwrap_or_default();
    path.get(1..3) == Some(":\\")
        || (first_word.starts_with('/') && first_word.contains("/bin/"))
        || (first_word.contains('@') && (first_word.ends_with('$') || line.contains(" % ")))
}
