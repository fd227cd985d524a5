//! Scripts: a line a sweep, such as `remove 1 4 5 collide 2`.

use std::collections::BTreeMap;

use crate::chance::Probability;
use crate::entities::{Choices, Ending, Rules};
use crate::tool::play::script::{Fault, ScriptFormat, Scripted, Shape, whole_number};

/// The most node visits that a run may be expected to make.
pub const MAX_VISITS: f64 = 1e10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Removed,
    Collides,
}

/// The entities to which something happens in one sweep.
pub type Fates = BTreeMap<u32, Fate>;

/// Tracks only who is left, so that a long script is checked without making its sweeps.
pub struct Script {
    is_left: Vec<bool>,
    size: usize,
    visits: u64,
    ending: Option<Ending>,
}

impl Script {
    pub fn new(rules: Rules) -> Self {
        let size = rules.count() as usize;
        Self { is_left: vec![true; size], size, visits: 0, ending: None }
    }
}

impl ScriptFormat for Script {
    const SHAPE: Shape = Shape {
        keywords: &["remove", "collide", "none"],
        fields: None,
        is_header: |words| {
            let headings = ["remove", "removed", "collide", "collided", "id", "ids"];
            words.iter().all(|word| headings.contains(word))
        },
    };
    const LAYOUT: &str = "a sweep, such as \"remove 1 4 5 collide 2\" or \"none\"";
    type Choice = Fates;

    fn parse(fields: &[&str]) -> Result<Fates, Fault> {
        let mut fates = Fates::new();
        if fields == ["none"] {
            return Ok(fates);
        }
        for part in fields.chunk_by(|_, next| !matches!(*next, "remove" | "collide")) {
            let (fate, ids) = match part {
                ["remove" | "collide", "none"] => continue,
                ["remove", ids @ ..] if !ids.is_empty() => (Fate::Removed, ids),
                ["collide", ids @ ..] if !ids.is_empty() => (Fate::Collides, ids),
                _ => return Err(Fault::Layout),
            };
            for id in ids {
                let id = whole_number(id)?;
                let why = match fates.insert(id, fate) {
                    None => continue,
                    Some(earlier) if earlier == fate => "is named twice",
                    Some(_) => "is removed, so it gets no collision check",
                };
                return Err(Fault::Impossible(format!("entity {id} {why}")));
            }
        }
        Ok(fates)
    }

    fn apply(&mut self, fates: Fates) -> Result<Fates, Fault> {
        self.visits += self.size as u64;
        if self.visits as f64 > MAX_VISITS {
            return Err(Fault::Impossible(
                "the script passes the limit of 10^10 node visits".into(),
            ));
        }
        for (&id, &fate) in &fates {
            match self.is_left.get_mut(id as usize) {
                Some(is_left @ true) => *is_left = fate != Fate::Removed,
                Some(false) => {
                    return Err(Fault::Impossible(format!("entity {id} is already removed")));
                }
                None => {
                    let count = self.is_left.len();
                    return Err(Fault::Impossible(format!(
                        "there is no entity {id}; the ids are below {count}"
                    )));
                }
            }
            self.size -= usize::from(fate == Fate::Removed);
        }
        self.ending =
            Ending::after_sweep(fates.values().any(|&fate| fate == Fate::Collides), self.size);
        Ok(fates)
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }
}

impl Scripted<'_, Fates> {
    fn befalls(&mut self, id: u32, fate: Fate, probability: Probability) -> bool {
        match self.current {
            Some(fates) => fates.get(&id) == Some(&fate),
            None => self.chance.happens(probability),
        }
    }
}

impl Choices for Scripted<'_, Fates> {
    fn begin_sweep(&mut self) {
        self.advance();
    }

    fn removes(&mut self, id: u32, probability: Probability) -> bool {
        self.befalls(id, Fate::Removed, probability)
    }

    fn collides(&mut self, id: u32, probability: Probability) -> bool {
        self.befalls(id, Fate::Collides, probability)
    }
}
