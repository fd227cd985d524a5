//! A line of a drawing, which knows its width whatever its colours.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::tool::picture::Mark;
use crate::tool::text::{Pen, Tone};

#[derive(Default)]
pub struct Row {
    parts: Vec<(Tone, String)>,
    /// Kept up to date, since a drawing asks for it after each part.
    width: usize,
}

impl Row {
    pub fn of(tone: Tone, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { width: text.width(), parts: vec![(tone, text)] }
    }

    pub fn push(&mut self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        self.width += text.width();
        self.parts.push((tone, text));
    }

    pub fn push_if(&mut self, condition: bool, tone: Tone, text: impl Into<String>) {
        if condition {
            self.push(tone, text);
        }
    }

    pub fn then(mut self, other: Self) -> Self {
        self.width += other.width;
        self.parts.extend(other.parts);
        self
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn pad_to(&mut self, width: usize) {
        self.push(Tone::Plain, " ".repeat(width.saturating_sub(self.width())));
    }

    pub fn is_blank(&self) -> bool {
        self.parts.iter().all(|(_, text)| text.trim().is_empty())
    }

    /// Writes the line, without spaces at its end.
    pub fn write(&self, pen: &mut Pen) -> io::Result<()> {
        let last = self.parts.iter().rposition(|(_, text)| !text.trim().is_empty()).unwrap_or(0);
        for (at, (tone, text)) in self.parts.iter().enumerate().take(last + 1) {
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
