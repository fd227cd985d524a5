//! The sweep, and the driver that repeats it.

use std::{convert::Infallible, mem};

use super::Rules;
use crate::chance::{Chance, Probability};
use crate::collections::DoublyLinkedList;

/// Decides each entity's fate. [`Chance`] draws it; implement this to choose it.
pub trait Choices {
    /// Called before each sweep.
    fn begin_sweep(&mut self) {}

    /// Whether this entity is removed, for which the rules give this probability.
    fn removes(&mut self, id: u32, probability: Probability) -> bool;

    /// Whether this entity collides, for which the rules give this probability.
    fn collides(&mut self, id: u32, probability: Probability) -> bool;
}

impl Choices for Chance {
    #[inline]
    fn removes(&mut self, _: u32, probability: Probability) -> bool {
        self.happens(probability)
    }

    #[inline]
    fn collides(&mut self, _: u32, probability: Probability) -> bool {
        self.happens(probability)
    }
}

/// What one sweep did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sweep {
    /// Counted from 1.
    pub number: u64,
    /// The ids that were unlinked, in list order.
    pub removed: Vec<u32>,
    /// The ids that hit the player, in list order.
    pub collided: Vec<u32>,
}

/// The enemies' ids, in a doubly linked list.
#[derive(Clone, Debug)]
pub struct EntityList {
    rules: Rules,
    list: DoublyLinkedList<u32>,
    last_sweep: Sweep,
}

impl EntityList {
    /// A full list.
    pub fn new(rules: Rules) -> Self {
        Self { rules, list: (0..rules.count()).collect(), last_sweep: Sweep::default() }
    }

    /// The ids that are left.
    pub fn list(&self) -> &DoublyLinkedList<u32> {
        &self.list
    }

    /// Sweeps once from the first entity to the last, and says whether the player was hit. O(n).
    #[inline]
    pub fn update_all(&mut self, choices: &mut impl Choices) -> bool {
        let (rules, list, sweep) = (self.rules, &mut self.list, &mut self.last_sweep);
        sweep.number += 1;
        sweep.removed.clear();
        sweep.collided.clear();
        choices.begin_sweep();

        let mut hit = false;
        list.retain(|&id| {
            if Self::check_remove(&rules, id, choices) {
                sweep.removed.push(id);
                return false;
            }
            // A hit only sets the flag. The sweep goes on, so later entities are still removed.
            if Self::check_collided(&rules, id, choices) {
                sweep.collided.push(id);
                hit = true;
            }
            true
        });
        hit
    }

    fn check_remove(rules: &Rules, id: u32, choices: &mut impl Choices) -> bool {
        choices.removes(id, rules.remove())
    }

    fn check_collided(rules: &Rules, id: u32, choices: &mut impl Choices) -> bool {
        choices.collides(id, rules.collide())
    }

    fn refill(&mut self) {
        if mem::take(&mut self.last_sweep.number) > 0 {
            self.list.clear();
            self.list.extend(0..self.rules.count());
        }
    }
}

/// Something that happens in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The list is full.
    Started,
    /// A sweep has reached the trailer.
    Swept(&'a Sweep),
    /// The run is over.
    Ended(Outcome),
}

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// An entity collided with the player.
    Hit,
    /// Every entity was removed first.
    Emptied,
}

impl Ending {
    /// Whether the run ends after a sweep that leaves `size` entities.
    pub(crate) fn after_sweep(hit: bool, size: usize) -> Option<Self> {
        if hit { Some(Self::Hit) } else { (size == 0).then_some(Self::Emptied) }
    }
}

/// The result of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// The number of sweeps, the last included.
    pub sweeps: u64,
}

/// The driver: sweeps an [`EntityList`] until the run ends. It can be played again and again.
///
/// ```
/// use sim::chance::{Chance, Probability};
/// use sim::entities::{Ending, Game, Rules};
///
/// let harmless = Rules::new(10, "1/2".parse()?, Probability::new(0, 1)?)?;
/// assert_eq!(Game::new(harmless).play(&mut Chance::new(1)).ending, Ending::Emptied);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    entities: EntityList,
}

impl Game {
    /// A run that has not started.
    pub fn new(rules: Rules) -> Self {
        Self { entities: EntityList::new(rules) }
    }

    /// The settings.
    pub fn rules(&self) -> &Rules {
        &self.entities.rules
    }

    /// The ids that are left.
    pub fn list(&self) -> &DoublyLinkedList<u32> {
        self.entities.list()
    }

    /// Plays a whole run from the start.
    pub fn play(&mut self, choices: &mut impl Choices) -> Outcome {
        let Ok(outcome) = self.watch(choices, |_, _| Ok::<_, Infallible>(()));
        outcome
    }

    /// Like [`play`](Self::play), and shows `watcher` each event with the game as it then stands.
    ///
    /// # Errors
    /// Stops at the watcher's first error, and returns it.
    pub fn watch<E>(
        &mut self,
        choices: &mut impl Choices,
        mut watcher: impl FnMut(Event<'_>, &Self) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        self.entities.refill();
        watcher(Event::Started, self)?;
        loop {
            let hit = self.entities.update_all(choices);
            watcher(Event::Swept(&self.entities.last_sweep), self)?;
            if let Some(ending) = Ending::after_sweep(hit, self.list().len()) {
                let outcome = Outcome { ending, sweeps: self.entities.last_sweep.number };
                watcher(Event::Ended(outcome), self)?;
                return Ok(outcome);
            }
        }
    }
}
