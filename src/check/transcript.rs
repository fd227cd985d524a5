//! A program's output, and the lines of it that are worth reading.

use std::ops::Range;

use super::{Pattern, pattern};
use crate::input::{Lines, ReadError, plain_char};
use crate::picture::terminal::GUTTER;

/// Debug lines, and the stack traces of the usual languages.
static NOISE: Pattern = pattern!(
    r#"^\W* (debug|dbg)\b | ^\W* trace _ [:\]]
     | ^_ (at\s[a-z0-9$.<>/\x5f]+ _ \( | at\s.*:\d+ | exception\sin\sthread | caused\sby
          | \.\.\.\s\d+\smore | traceback | file\s".*",\sline\s\d | thread\s'.*panicked
          | [a-z.]*[a-z](exception|error)(:|$))"#
);

/// The output in plain characters, without its colours.
pub struct Transcript(String);

#[derive(Clone)]
pub struct Line<'a> {
    /// Counted from 1, as in the file.
    pub number: usize,
    pub text: &'a str,
    /// The text in lower case, with the same byte offsets.
    pub lower: String,
}

impl<'a> Line<'a> {
    /// Any line but a blank one, debug output, a stack trace or our own drawing.
    fn worth_reading((text, number): (&'a str, usize)) -> Option<Self> {
        if text.trim().is_empty() || text.starts_with(GUTTER.trim_end()) {
            return None;
        }
        let lower = text.to_ascii_lowercase();
        (!NOISE.is_match(&lower)).then_some(Self { number, text, lower })
    }

    /// A part of the line, without its outer spaces.
    pub fn piece(&self, range: Range<usize>) -> Self {
        let text = self.text[range].trim();
        Self { number: self.number, text, lower: text.to_ascii_lowercase() }
    }
}

impl Transcript {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut text = String::with_capacity(bytes.len());
        for line in Lines::new(bytes) {
            text.extend(
                anstream::adapter::strip_str(&line?.text).flat_map(str::chars).map(plain_char),
            );
            text.push('\n');
        }
        Ok(Self(text))
    }

    /// The lines that are worth reading.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.numbered().filter_map(Line::worth_reading)
    }

    /// Where a game that is cut short stops.
    pub fn last_line(&self) -> usize {
        let mut backwards = self.0.lines().rev().zip((1..=self.0.lines().count()).rev());
        backwards.find_map(Line::worth_reading).map_or(1, |line| line.number)
    }

    /// A line, with the few around it.
    pub fn context(&self, line: usize) -> Vec<(usize, String)> {
        let around = self.numbered().take(line + 1).skip(line.saturating_sub(4));
        around.map(|(text, number)| (number, text.chars().take(200).collect())).collect()
    }

    fn numbered(&self) -> impl Iterator<Item = (&str, usize)> {
        self.0.lines().zip(1..)
    }
}
