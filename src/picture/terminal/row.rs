//! A line of a drawing, which knows its width whatever its colours.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::output::{Pen, Tone};
use crate::picture::Mark;

#[derive(Default)]
pub struct Row(Vec<(Tone, String)>);

impl Row {
    pub fn of(tone: Tone, text: impl Into<String>) -> Self {
        Self(vec![(tone, text.into())])
    }

    pub fn push(&mut self, tone: Tone, text: impl Into<String>) {
        self.0.push((tone, text.into()));
    }

    pub fn push_if(&mut self, condition: bool, tone: Tone, text: impl Into<String>) {
        if condition {
            self.push(tone, text);
        }
    }

    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.width()).sum()
    }

    pub fn pad_to(&mut self, width: usize) {
        self.push(Tone::Plain, " ".repeat(width.saturating_sub(self.width())));
    }

    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|(_, text)| text.trim().is_empty())
    }

    /// Writes the line, without spaces at its end.
    pub fn write(&self, pen: &mut Pen) -> io::Result<()> {
        let last = self.0.iter().rposition(|(_, text)| !text.trim().is_empty()).unwrap_or(0);
        for (at, (tone, text)) in self.0.iter().enumerate().take(last + 1) {
            write!(pen, "{}", pen.paint(*tone, if at == last { text.trim_end() } else { text }))?;
        }
        writeln!(pen)
    }
}

/// How a mark shows, without colour and with it.
pub fn symbol_and_tone(mark: Mark) -> (&'static str, Tone) {
    match mark {
        Mark::None => ("", Tone::Plain),
        Mark::Sentinel => ("", Tone::Faint),
        Mark::Changed => ("*", Tone::Notable),
        Mark::Moved => ("<", Tone::Notable),
        Mark::Removed => ("x", Tone::Bad),
        Mark::Hit => ("!", Tone::Bad),
    }
}
