//! The events as JSON.

use serde::Serialize;

use crate::entities::{Ending, Event, Game};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Record<'a> {
    Start { seed: String, count: u32, remove: String, collide: String },
    Sweep { sweep: u64, removed: &'a [u32], collided: &'a [u32], size: usize },
    End { hit: bool, sweeps: u64, size: usize },
}

pub fn record<'a>(event: Event<'a>, game: &Game, seed: u64) -> Record<'a> {
    let (rules, size) = (game.rules(), game.list().len());
    match event {
        Event::Started => Record::Start {
            seed: seed.to_string(),
            count: rules.count(),
            remove: rules.remove().to_string(),
            collide: rules.collide().to_string(),
        },
        Event::Swept(sweep) => Record::Sweep {
            sweep: sweep.number,
            removed: &sweep.removed,
            collided: &sweep.collided,
            size,
        },
        Event::Ended(end) => {
            Record::End { hit: end.ending == Ending::Hit, sweeps: end.sweeps, size }
        }
    }
}
