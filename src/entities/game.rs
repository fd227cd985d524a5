//! The driver, which sweeps until the run ends.

use std::convert::Infallible;

use super::{Choices, EntityList, Rules, Sweep};
use crate::collections::DoublyLinkedList;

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
        self.entities.rules()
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
            watcher(Event::Swept(self.entities.last_sweep()), self)?;
            if let Some(ending) = Ending::after_sweep(hit, self.list().len()) {
                let outcome = Outcome { ending, sweeps: self.entities.last_sweep().number };
                watcher(Event::Ended(outcome), self)?;
                return Ok(outcome);
            }
        }
    }
}
