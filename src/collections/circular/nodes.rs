//! The list in terms of its nodes: a [`Ring`] over the slots of an arena. Every other method is
//! built on these.
//!
//! ```text
//!  front
//!    a <-> b <-> c
//!    ^-----------^
//! ```

use crate::collections::fast::fill;
use crate::collections::links::{Links, NONE, links_at};
use crate::collections::node::{self, Node};
use crate::collections::{arena::Arena, place::Place, ring::Ring};

/// An owning circular list without sentinels: the last element links straight to the first.
///
/// One element is the front, or first, and the one before it is the back, or last. Rotating changes
/// which, and moves nothing. Otherwise it behaves as the sequence that goes once round from the
/// front: when the front is removed the next takes over, and an element put before the front
/// becomes the front. The methods that it shares with
/// [`DoublyLinkedList`](crate::collections::DoublyLinkedList) mean and cost the same.
///
/// ```
/// use sim::collections::CircularDoublyLinkedList;
///
/// // The Josephus problem: every third player leaves.
/// let mut circle: CircularDoublyLinkedList<u32> = (1..=41).collect();
/// while circle.len() > 1 {
///     circle.rotate_left(2);
///     circle.pop_front();
/// }
/// assert_eq!(circle.front(), Some(&31));
/// ```
pub struct CircularDoublyLinkedList<T> {
    pub(super) arena: Arena<T>,
    pub(super) ring: Ring,
}

impl<T> CircularDoublyLinkedList<T> {
    /// An empty list, which has not allocated. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { arena: Arena::new(), ring: Ring::new() }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.ring.len()
    }

    /// Removes every element, keeping the memory. O(n), where n is the most that it has held.
    pub fn clear(&mut self) {
        self.ring = Ring::new();
        self.arena.clear();
    }

    /// Adds an element, and returns its node.
    #[inline(always)] // Then `place` is settled when the caller is compiled.
    pub(super) fn insert_node(&mut self, place: Place, element: T) -> u32 {
        let node = self.arena.insert(element);
        self.ring.link(self.arena.slots_mut(), place, node);
        node
    }

    #[inline]
    pub(super) fn remove_node(&mut self, node: u32) -> T {
        self.ring.unlink(self.arena.slots_mut(), node);
        self.arena.remove(node)
    }

    #[inline]
    pub(super) fn move_node(&mut self, node: u32, place: Place) {
        self.ring.unlink(self.arena.slots_mut(), node);
        self.ring.link(self.arena.slots_mut(), place, node);
    }

    /// Adds elements at the back, without looking for vacant slots.
    #[inline]
    pub(super) fn push_in_new_slots(&mut self, elements: impl Iterator<Item = T>) {
        fill::push_run(&mut self.arena, elements, |slots, run| self.ring.link_at_back(slots, run));
    }

    #[inline]
    pub(super) fn links(&self, node: u32) -> Links {
        links_at(self.arena.slots(), node)
    }

    /// The front element's node, or `NONE` if there is none.
    #[inline]
    pub(super) fn first(&self) -> u32 {
        self.ring.front().map_or(NONE, |node| node as u32)
    }

    /// The back element's node, or `NONE` if there is none.
    #[inline]
    pub(super) fn last(&self) -> u32 {
        self.ring.back(self.arena.slots()).map_or(NONE, |node| node as u32)
    }

    /// A cursor's step forward. In an empty list it stays at `NONE`.
    #[inline]
    pub(super) fn after(&self, node: u32) -> u32 {
        if node == NONE { NONE } else { self.links(node).next }
    }

    /// A cursor's step back. In an empty list it stays at `NONE`.
    #[inline]
    pub(super) fn before(&self, node: u32) -> u32 {
        if node == NONE { NONE } else { self.links(node).prev }
    }

    /// This list needs no slots but its elements'.
    pub(super) fn missing_sentinels(&self) -> usize {
        0
    }

    /// Every [`Node`] with its links, once round from the front. O(1) a step.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_, T>> + ExactSizeIterator {
        node::nodes(self.arena.slots(), self.ring.span(self.arena.slots()))
    }

    /// Checks every link, the length and the free slots. O(capacity).
    ///
    /// # Panics
    /// If any is wrong, which would be a bug in this crate.
    pub fn assert_valid(&self) {
        self.arena.assert_valid();
        self.ring.assert_valid(self.arena.slots());
        let values = self.nodes().filter_map(|node| node.value);
        assert_eq!(values.count(), self.arena.len(), "a value is not in the ring");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "a value is not in the ring")]
    fn a_lost_value_is_noticed() {
        let mut list = CircularDoublyLinkedList::from([1, 2]);
        list.arena.insert(3);
        list.assert_valid();
    }
}
