//! The list in terms of its nodes: a [`Ring`] over the slots of an arena.

use super::CircularDoublyLinkedList;
use crate::collections::links::{Links, links_at};
use crate::collections::{Ring, arena::Slot, span::Span};

/// A way to link the node at an index into the ring.
pub(super) trait Place<T>: FnOnce(&mut Ring, &mut [Slot<T>], usize) {}

impl<T, F: FnOnce(&mut Ring, &mut [Slot<T>], usize)> Place<T> for F {}

pub(super) fn before<T>(anchor: u32) -> impl Place<T> {
    move |ring: &mut Ring, slots: &mut [_], node| ring.insert_before(slots, anchor as usize, node)
}

pub(super) fn after<T>(anchor: u32) -> impl Place<T> {
    move |ring: &mut Ring, slots: &mut [_], node| ring.insert_after(slots, anchor as usize, node)
}

impl<T> CircularDoublyLinkedList<T> {
    /// Checks every link, the length and the free slots. O(capacity).
    ///
    /// # Panics
    /// If any is wrong, which would be a bug in this crate.
    pub fn assert_valid(&self) {
        self.arena.assert_valid();
        self.ring.assert_valid(self.arena.slots());
        assert_eq!(self.iter().count(), self.arena.len(), "a value is not in the ring");
    }

    /// Every node, once round from the front.
    #[cfg(feature = "cli")]
    pub(crate) fn nodes(&self) -> impl DoubleEndedIterator<Item = crate::collections::Node<'_, T>> {
        crate::collections::node::nodes(self.arena.slots(), self.span())
    }

    /// Replaces the elements and keeps the memory, faster than one push at a time.
    #[cfg(feature = "cli")]
    #[inline]
    pub(crate) fn refill(&mut self, elements: impl Iterator<Item = T>) {
        self.clear();
        self.arena.push_all(elements);
        self.ring = Ring::through(self.arena.slots_mut());
    }

    pub(super) fn links(&self, node: u32) -> Links {
        links_at(self.arena.slots(), node)
    }

    pub(super) fn first(&self) -> Option<u32> {
        self.ring.front().map(|node| node as u32)
    }

    pub(super) fn last(&self) -> Option<u32> {
        Some(self.links(self.first()?).prev)
    }

    pub(super) fn span(&self) -> Span {
        self.ring.span(self.arena.slots())
    }

    #[inline]
    pub(super) fn insert_node(&mut self, place: impl Place<T>, element: T) -> u32 {
        let node = self.arena.insert(element);
        place(&mut self.ring, self.arena.slots_mut(), node as usize);
        node
    }

    #[inline]
    pub(super) fn remove_node(&mut self, node: u32) -> T {
        self.ring.remove(self.arena.slots_mut(), node as usize);
        self.arena.remove(node)
    }

    pub(super) fn move_node(&mut self, node: u32, place: impl Place<T>) {
        self.ring.remove(self.arena.slots_mut(), node as usize);
        place(&mut self.ring, self.arena.slots_mut(), node as usize);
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
