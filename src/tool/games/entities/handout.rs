//! The exercise as students get it.

use anyhow::Result;

use crate::entities::Rules;
use crate::tool::games::handout::{Exercise, Handout, sample_run};
use crate::tool::play::Playable;
use crate::tool::text::grouped;

const SEED: u64 = 42;

const CLASS: &str = "\
A game keeps its enemies in a list. Write an `EntityList`, built on a doubly linked list with a \
header and a trailer. Its private methods `checkRemove` and `checkCollided` are each given a node. \
Its public method `updateAll` makes one sweep, and tells whether the player was hit.";

const DIAGRAM: &str = "\
Also draw how the entries of a small fixed array would have to adjust, if several entities died in \
one sweep.";

impl Exercise for Rules {
    fn handout(&self) -> Result<Handout> {
        let driver = format!(
            "Write a driver that fills the list with entities, {} in all and numbered from 0, and \
             sweeps it until the run ends.",
            grouped(self.count().into())
        );
        let rules = vec![
            "A sweep visits every entity, from the first to the last.".into(),
            format!("A visited entity is removed on the spot, with the chance {}.", self.remove()),
            format!("One that stays hits the player with the chance {}.", self.collide()),
            "A hit does not cut its sweep short.".into(),
            "After a sweep without a hit, print the list's size.".into(),
            "After a sweep with a hit, print `Player hit!` and stop. Stop too if the list is empty."
                .into(),
        ];
        Ok(Handout {
            title: "A list of entities",
            task: vec![CLASS.into(), driver, DIAGRAM.into()],
            rules,
            sample: sample_run(self, SEED)?,
            command: self.command_line(),
        })
    }
}
