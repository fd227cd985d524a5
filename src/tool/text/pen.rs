//! A writer that knows whether to colour.

use std::fmt::{self, Display};
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::padded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    On,
    Off,
}

/// What a colour stresses. The words always say it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Notable,
    Strong,
    Faint,
}

impl Tone {
    fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Good => AnsiColor::Green.on_default().bold(),
            Self::Bad => AnsiColor::Red.on_default().bold(),
            Self::Notable => AnsiColor::Cyan.on_default(),
            Self::Strong => Style::new().bold(),
            Self::Faint => Style::new().dimmed(),
        }
    }
}

pub struct Pen<'a> {
    out: &'a mut dyn Write,
    colours: Colours,
}

impl<'a> Pen<'a> {
    pub fn new(out: &'a mut dyn Write, colours: Colours) -> Self {
        Self { out, colours }
    }

    pub fn paint<T: Display>(&self, tone: Tone, text: T) -> Painted<T> {
        Painted(if self.colours == Colours::On { tone.style() } else { Style::new() }, text)
    }

    /// Writes a whole line in one tone.
    pub fn line(&mut self, tone: Tone, text: impl Display) -> io::Result<()> {
        writeln!(self, "{}", self.paint(tone, text))
    }

    /// Writes rows in columns, under a header if there is one.
    pub fn table(&mut self, header: &[String], rows: &[Vec<String>]) -> io::Result<()> {
        let all = || [header].into_iter().chain(rows.iter().map(Vec::as_slice));
        let widest = |column| {
            all().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
        };
        let widths: Vec<usize> = (0..).map_while(widest).collect();
        for (at, row) in all().enumerate().filter(|(_, row)| !row.is_empty()) {
            let line: String =
                row.iter().zip(&widths).map(|(cell, width)| padded(cell, width + 2)).collect();
            self.line(if at == 0 { Tone::Strong } else { Tone::Plain }, line.trim_end())?;
        }
        Ok(())
    }

    /// Writes a value as one line of JSON.
    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }
}

impl Write for Pen<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

pub struct Painted<T>(Style, T);

impl<T: Display> Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(style, text) if style.is_plain() => text.fmt(f),
            Self(style, text) => write!(f, "{style}{text}{style:#}"),
        }
    }
}
