//! The list of enemies, and the sweep that updates it.

use super::Rules;
use crate::chance::{Chance, Probability};
use crate::collections::{CursorMut, DoublyLinkedList};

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

impl Sweep {
    fn start_next(&mut self) {
        self.number += 1;
        self.removed.clear();
        self.collided.clear();
    }
}

/// The enemies' ids, in a doubly linked list between a header and a trailer.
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
        let sweep = &mut self.last_sweep;
        sweep.start_next();
        choices.begin_sweep();

        let mut hit = false;
        let mut node = self.list.cursor_front_mut();
        while let Some(&mut id) = node.current() {
            if Self::check_remove(&mut node, &self.rules, choices) {
                // Unlinking moves on to the next node. Moving again would skip it.
                node.remove_current();
                sweep.removed.push(id);
            } else {
                // A hit only sets the flag. The sweep goes on, so later entities are still removed.
                if Self::check_collided(&mut node, &self.rules, choices) {
                    hit = true;
                    sweep.collided.push(id);
                }
                node.move_next();
            }
        }
        hit
    }

    fn check_remove(node: &mut CursorMut<u32>, rules: &Rules, choices: &mut impl Choices) -> bool {
        node.current().is_some_and(|id| choices.removes(*id, rules.remove()))
    }

    fn check_collided(
        node: &mut CursorMut<u32>,
        rules: &Rules,
        choices: &mut impl Choices,
    ) -> bool {
        node.current().is_some_and(|id| choices.collides(*id, rules.collide()))
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn last_sweep(&self) -> &Sweep {
        &self.last_sweep
    }

    /// Brings every entity back, unless there has been no sweep.
    pub(super) fn refill(&mut self) {
        if self.last_sweep.number > 0 {
            self.last_sweep.number = 0;
            self.list.clear();
            self.list.extend(0..self.rules.count());
        }
    }
}
