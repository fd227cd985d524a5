//! A fixed-size array, with its dead cells at the end.

use super::fit::{GAP, Interest, Shown};
use super::row::{Row, symbol_and_tone};
use crate::tool::picture::{Figure, Mark};
use crate::tool::text::Tone;

pub fn draw(array: &Figure, first_dead: usize, cells: usize, room: usize) -> Row {
    let changed = array.items.iter().filter(|item| item.mark != Mark::None);
    let focus: Vec<usize> = changed.map(|item| item.key as usize).take(room).collect();

    let last_unchanged = focus.first().map_or(0, |first| first.wrapping_sub(1));
    let landmarks = [first_dead, first_dead.wrapping_sub(1), last_unchanged, cells.wrapping_sub(1)];

    let interest = Interest { count: cells, focus: &focus, landmarks: &landmarks };
    line(array, cells, &interest.fit(room, |shown| line(array, cells, shown).width()))
}

fn line(array: &Figure, cells: usize, shown: &Shown) -> Row {
    let digits = cells.saturating_sub(1).to_string().len();
    let (mut row, mut expected) = (Row::default(), 0);
    for &cell in shown {
        row.push_if(cell != expected, Tone::Faint, GAP);
        expected = cell + 1;
        match array.item(cell as u32) {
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
