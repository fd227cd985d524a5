//! Stacks and values, as columns side by side.

use super::row::{Row, symbol_and_tone};
use crate::tool::picture::{Figure, Item, Shape};
use crate::tool::text::{Tone, padded, shortened};

/// What a column takes besides its labels: the walls, the mark and the space to the next.
const FRAME: usize = 7;

pub fn side_by_side(figures: &[Figure], room: usize) -> Vec<Row> {
    let mut columns: Vec<_> =
        figures.iter().map(|figure| column(figure, room / figures.len() - FRAME)).collect();
    let height = columns.iter().map(|(rows, _)| rows.len()).max().unwrap_or(0);
    let mut lines: Vec<Row> = (0..height)
        .map(|_| {
            columns.iter_mut().fold(Row::default(), |line, (rows, width)| {
                let mut row = rows.pop().unwrap_or_default();
                row.pad_to(*width);
                line.then(row)
            })
        })
        .collect();
    lines.reverse();
    lines
}

/// The rows from the top down, and their width.
fn column(figure: &Figure, room: usize) -> (Vec<Row>, usize) {
    let hidden = figure
        .items
        .first()
        .filter(|lowest| lowest.key > 0)
        .map(|lowest| Item::new(0, format!("+{} more", lowest.key)));
    let items: Vec<&Item> = figure.items.iter().rev().chain(&hidden).collect();
    let width = items.iter().map(|item| item.label.len()).fold(3, usize::max).min(room);
    let (left, right) = if figure.shape == Shape::Value { ("[", "]") } else { ("|", "|") };
    let cell = |item: &Item| {
        let (symbol, tone) = symbol_and_tone(item.mark);
        let text = padded(&format!("{}{symbol}", shortened(&item.label, width)), width + 1);
        Row::of(Tone::Faint, left)
            .then(Row::of(tone, format!(" {text} ")))
            .then(Row::of(Tone::Faint, right))
    };

    let mut rows: Vec<Row> = items.into_iter().map(cell).collect();
    if rows.is_empty() {
        rows.push(cell(&Item::new(0, "")));
    }
    let floor = if figure.shape == Shape::Value {
        String::new()
    } else {
        format!("+{}+", "-".repeat(width + 3))
    };
    rows.push(Row::of(Tone::Faint, floor));
    rows.push(Row::of(Tone::Strong, format!(" {}", figure.title)));
    (rows, width + FRAME)
}
