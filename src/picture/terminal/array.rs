//! A fixed-size array, with its dead cells at the end.

use super::fit::{GAP, Interest, Shown};
use super::row::{Row, symbol_and_tone};
use crate::output::Tone;
use crate::picture::{Item, Mark};

/// `items` fill the first of `cells`.
pub fn draw(items: &[Item], cells: usize, room: usize) -> Row {
    let has_changed = |&cell: &usize| items[cell].mark != Mark::None;
    let focus: Vec<usize> = (0..items.len()).filter(has_changed).take(room).collect();

    let first_dead = items.len();
    let last_unchanged = focus.first().map_or(0, |first| first.wrapping_sub(1));
    let landmarks = [first_dead, first_dead.wrapping_sub(1), last_unchanged, cells.wrapping_sub(1)];

    let interest = Interest { count: cells, focus: &focus, landmarks: &landmarks };
    line(items, cells, &interest.fit(room, |shown| line(items, cells, shown).width()))
}

fn line(items: &[Item], cells: usize, shown: &Shown) -> Row {
    let digits = cells.saturating_sub(1).to_string().len();
    let (mut row, mut expected) = (Row::default(), 0);
    for &cell in shown {
        row.push_if(cell != expected, Tone::Faint, GAP);
        expected = cell + 1;
        match items.get(cell) {
            Some(item) => {
                let (symbol, tone) = symbol_and_tone(item.mark);
                row.push(tone, format!("[{:>digits$}{symbol:1}]", item.label));
            }
            None => row.push(Tone::Faint, format!("[{}]", ".".repeat(digits + 1))),
        }
    }
    row.push_if(expected != cells, Tone::Faint, GAP);
    row
}
