//! Judges our JSON, which shows each removal and so what sizes cannot.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::replay::Replay;
use super::rules::{COLLISIONS, ENDING, MISCOUNTED, REMOVALS, REMOVED_COLLIDES, SHRINKS};
use crate::chance::Probability;
use crate::entities::{Choices, Ending};
use crate::tool::check::{Doubt, Frequencies};

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Record {
    Start {},
    Sweep { removed: Vec<u32>, collided: Vec<u32>, size: usize },
    End { hit: bool },
}

/// Makes a sweep's choices, striking each off as the list comes to it.
struct Sweep<'a> {
    removed: BTreeSet<u32>,
    collided: BTreeSet<u32>,
    follows_removal: bool,
    follows_collision: bool,
    frequencies: &'a mut Frequencies,
}

impl Choices for Sweep<'_> {
    fn removes(&mut self, id: u32, probability: Probability) -> bool {
        let removes = self.removed.remove(&id);
        let events = [
            ("visits that remove", true),
            ("visits just after a removal that remove", self.follows_removal),
            ("visits after a collision that remove", self.follows_collision),
        ];
        for (event, _) in events.into_iter().filter(|(_, applies)| *applies) {
            self.frequencies.observe(REMOVALS, event, removes, probability.to_f64());
        }
        self.follows_removal = removes;
        removes
    }

    fn collides(&mut self, id: u32, _: Probability) -> bool {
        let collides = self.collided.remove(&id);
        self.follows_collision |= collides;
        collides
    }
}

pub fn follow(
    replay: &mut Replay,
    records: Vec<(usize, Record)>,
    last_line: usize,
) -> Result<(), Doubt> {
    let mut has_ended = false;
    for (line, record) in records {
        match record {
            Record::Start {} => {}
            Record::Sweep { .. } if replay.ending.is_some() => {
                replay.goes_on(line, "another sweep");
                return Ok(());
            }
            Record::Sweep { removed, collided, size } => {
                sweep(replay, line, &removed, &collided, size)?
            }
            Record::End { hit } => {
                if replay.ending != Some(if hit { Ending::Hit } else { Ending::Emptied }) {
                    let found = if hit { "an end by a hit" } else { "an end without a hit" };
                    replay.fail(ENDING.broken(line, "the end that the last sweep gives", found));
                }
                replay.findings.note(line, "the run ends");
                has_ended = true;
            }
        }
    }
    if !has_ended {
        replay.fail(ENDING.cut_short(last_line, "the end event"));
    }
    replay.end(last_line);
    Ok(())
}

fn sweep(
    replay: &mut Replay,
    line: usize,
    removed: &[u32],
    collided: &[u32],
    size: usize,
) -> Result<(), Doubt> {
    let (before, mut frequencies) = (replay.size(), Frequencies::default());
    let [removed_set, collided_set] = [removed, collided].map(|ids| ids.iter().copied().collect());
    let mut sweep = Sweep {
        removed: removed_set,
        collided: collided_set,
        follows_removal: false,
        follows_collision: false,
        frequencies: &mut frequencies,
    };
    replay.sweep(line, &mut sweep)?;
    replay.findings.note(line, format!("removes {}, and leaves {size}", removed.len()));

    if let Some(id) = sweep.removed.first() {
        replay.fail(SHRINKS.broken(
            line,
            "only entities from the list are removed",
            format!("entity {id}"),
        ));
    } else if !removed.is_sorted_by(|earlier, later| earlier < later) {
        let failure = SHRINKS.broken(line, "each id once, in list order", format!("{removed:?}"));
        replay.fail(failure.because("A sweep walks the nodes once, from the first."));
    } else if size != replay.size() {
        let failure = SHRINKS.broken(line, format!("size {}", replay.size()), size);
        replay.fail(failure.because(MISCOUNTED));
    }
    if let Some(id) = sweep.collided.first() {
        let failure =
            COLLISIONS.broken(line, "only an entity that stays collides", format!("entity {id}"));
        replay.fail(failure.because(REMOVED_COLLIDES));
    }
    replay.findings.kept(SHRINKS);
    replay.findings.frequencies.merge(frequencies);
    replay.count_hit(!collided.is_empty(), before, 1.0);
    Ok(())
}
