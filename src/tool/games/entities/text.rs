//! The lines that a run prints.

use std::io::{self, Write};

use crate::entities::{Ending, Event, Game};
use crate::tool::text::{Pen, Tone};

pub fn write(pen: &mut Pen, event: Event, game: &Game) -> io::Result<()> {
    let size = game.list().len();
    match event {
        Event::Started => Ok(()),
        Event::Swept(sweep) => match Ending::after_sweep(!sweep.collided.is_empty(), size) {
            None => write_size(pen, size),
            Some(_) => Ok(()),
        },
        Event::Ended(outcome) if outcome.ending == Ending::Hit => {
            pen.line(Tone::Bad, "Player hit!")
        }
        Event::Ended(_) => {
            write_size(pen, size)?;
            pen.line(Tone::Good, "No entities left; the player was never hit.")
        }
    }
}

fn write_size(pen: &mut Pen, size: usize) -> io::Result<()> {
    writeln!(pen, "List size: {size}")
}
