//! The list in terms of its nodes. Every public method is a line or two over these.
//!
//! ```text
//! [header] <-> a <-> b <-> c <-> [trailer]
//! ```
//!
//! With a sentinel at each end, every element has two neighbours, so adding and removing have no
//! special cases. Here the trailer also stands for "no element", which cursors call the ghost.

use super::DoublyLinkedList;
use crate::collections::links::{self, Links, links_at};
use crate::collections::span::Span;

const HEADER: u32 = 0;
pub(super) const TRAILER: u32 = 1;
const SENTINELS: usize = 2;

impl<T> DoublyLinkedList<T> {
    /// Checks every link, the length and the free slots. O(capacity).
    ///
    /// # Panics
    /// If any is wrong, which would be a bug in this crate.
    pub fn assert_valid(&self) {
        self.arena.assert_valid();
        if self.has_sentinels() {
            links::assert_cycle(self.arena.slots(), HEADER, self.len() + SENTINELS);
            assert_eq!(self.links(TRAILER).next, HEADER, "the trailer is not last");
        }
        assert_eq!(self.iter().count(), self.len(), "a linked node holds no value");
    }

    /// Every node from the header to the trailer, once those are made.
    #[cfg(feature = "cli")]
    pub(crate) fn nodes(&self) -> impl Iterator<Item = crate::collections::Node<'_, T>> {
        let len = self.len() + SENTINELS - self.missing_sentinels();
        crate::collections::node::nodes(
            self.arena.slots(),
            Span { front: HEADER, back: TRAILER, len },
        )
    }

    /// Replaces the elements and keeps the memory, faster than one push at a time.
    #[cfg(feature = "cli")]
    pub(crate) fn refill(&mut self, elements: impl Iterator<Item = T>) {
        self.clear();
        self.add_sentinels();
        self.arena.push_all(elements);
        let (slots, mut last) = (self.arena.slots_mut(), HEADER);
        for node in TRAILER + 1..links::narrow(slots.len()) {
            links::join(slots, last, node);
            last = node;
        }
        links::join(slots, last, TRAILER);
    }

    /// The sentinels are made on first use, so that `new` can be `const`.
    fn has_sentinels(&self) -> bool {
        !self.arena.slots().is_empty()
    }

    /// How many slots the sentinels have yet to take.
    pub(super) fn missing_sentinels(&self) -> usize {
        if self.has_sentinels() { 0 } else { SENTINELS }
    }

    /// Their outer links are joined too, so that one check serves this list and the rings.
    #[cold]
    fn add_sentinels(&mut self) {
        let (header, trailer) = (self.arena.insert_sentinel(), self.arena.insert_sentinel());
        links::join(self.arena.slots_mut(), header, trailer);
        links::join(self.arena.slots_mut(), trailer, header);
    }

    #[inline]
    pub(super) fn links(&self, node: u32) -> Links {
        links_at(self.arena.slots(), node)
    }

    pub(super) fn first(&self) -> u32 {
        self.after(TRAILER)
    }

    pub(super) fn last(&self) -> u32 {
        self.before(TRAILER)
    }

    /// The node after `node`. After the trailer comes the first element.
    pub(super) fn after(&self, node: u32) -> u32 {
        match node {
            _ if self.is_empty() => TRAILER,
            TRAILER => self.links(HEADER).next,
            _ => self.links(node).next,
        }
    }

    /// The node before `node`. Before the first element comes the trailer.
    pub(super) fn before(&self, node: u32) -> u32 {
        if node == self.first() { TRAILER } else { self.links(node).prev }
    }

    pub(super) fn span(&self) -> Span {
        Span { front: self.first(), back: self.last(), len: self.len() }
    }

    /// Adds an element before `anchor`, and returns its node.
    #[inline]
    pub(super) fn insert_node(&mut self, anchor: u32, element: T) -> u32 {
        if !self.has_sentinels() {
            self.add_sentinels();
        }
        let node = self.arena.insert(element);
        links::link_before(self.arena.slots_mut(), anchor, node);
        node
    }

    /// Removes the element at `node`; the trailer has none.
    #[inline]
    pub(super) fn remove_node(&mut self, node: u32) -> Option<T> {
        (node != TRAILER).then(|| {
            links::unlink(self.arena.slots_mut(), node);
            self.arena.remove(node)
        })
    }

    /// Relinks `node` before `anchor`.
    pub(super) fn move_node(&mut self, node: u32, anchor: u32) {
        if node != anchor {
            links::unlink(self.arena.slots_mut(), node);
            links::link_before(self.arena.slots_mut(), anchor, node);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collections::Linked;

    #[test]
    #[should_panic(expected = "does not point back")]
    fn a_one_way_link_is_noticed() {
        let mut list = DoublyLinkedList::from([1, 2, 3]);
        let last = list.last();
        list.arena.slots_mut()[last as usize].links_mut().prev = HEADER;
        list.assert_valid();
    }
}
