//! Draws scenes in ASCII, within a width.

mod array;
mod fit;
mod list;
mod row;
mod stacks;

use std::io::{self, Write};

use row::Row;

use super::{Figure, Medium, Scene, Shape, changes::LinkChanges};
use crate::tool::text::{Pen, Tone, padded};

/// Starts every line of a drawing, which tells it from the run's own lines.
pub const GUTTER: &str = "  | ";

const TITLE_WIDTH: usize = 8;
/// Narrower than this, nothing useful fits.
const MIN_WIDTH: usize = 30;

pub struct Renderer {
    /// The columns after the gutter.
    width: usize,
    changes: LinkChanges,
    has_drawn: bool,
}

impl Renderer {
    pub fn new(width: usize) -> Self {
        Self {
            width: width.max(MIN_WIDTH) - GUTTER.len(),
            changes: LinkChanges::default(),
            has_drawn: false,
        }
    }

    pub fn medium(&self) -> Medium {
        Medium::Terminal { width: self.width }
    }

    pub fn draw(&mut self, pen: &mut Pen, mut scene: Scene) -> io::Result<()> {
        self.changes.mark(&mut scene);
        let Some(first) = scene.figures.first() else { return Ok(()) };
        let mut lines = wrapped(&scene.caption, self.width);
        if !std::mem::replace(&mut self.has_drawn, true) {
            lines.extend(wrapped(key(&first.shape), self.width));
        }
        if first.shape == Shape::Stack {
            lines.extend(stacks::side_by_side(&scene.figures, self.width));
        } else {
            lines.extend(scene.figures.iter().flat_map(|figure| self.titled(figure)));
        }
        for line in lines {
            write!(pen, "{}", pen.paint(Tone::Faint, GUTTER))?;
            line.write(pen)?;
        }
        Ok(())
    }

    /// The title goes on the left, and the note on the right or, without room there, below.
    fn titled(&self, figure: &Figure) -> Vec<Row> {
        let room = self.width - TITLE_WIDTH;
        let mut lines = match &figure.shape {
            Shape::Array { places, len, .. } => {
                vec![array::draw(figure, *len as usize, *places as usize, room)]
            }
            Shape::Ring { outside, .. } => list::ring(&figure.items, outside.as_ref(), room),
            _ => list::chain(&figure.items, room),
        };
        if lines[0].width() + 2 + figure.note.len() <= room {
            lines[0].push(Tone::Faint, format!("  {}", figure.note));
        } else {
            lines.extend(wrapped(&figure.note, room));
        }
        let titles = [figure.title.as_str()].into_iter().chain(std::iter::repeat(""));
        titles
            .zip(lines)
            .map(|(title, line)| Row::of(Tone::Strong, padded(title, TITLE_WIDTH)).then(line))
            .collect()
    }
}

fn wrapped(text: &str, width: usize) -> Vec<Row> {
    textwrap::wrap(text, width).into_iter().map(|line| Row::of(Tone::Faint, line)).collect()
}

fn key(shape: &Shape) -> &'static str {
    match shape {
        Shape::Chain { .. } | Shape::Array { .. } => {
            "Key: <=> new link, x removed, ! hit, < moved, [..] dead cell."
        }
        Shape::Ring { .. } => "Key: <-> next and prev, <=> new link, x removed, * changed.",
        Shape::Stack | Shape::Value => "Key: * changed.",
    }
}
