//! The list in terms of its nodes. Every other method is built on these.
//!
//! ```text
//! [header] <-> a <-> b <-> c <-> [trailer]
//! ```
//!
//! With a sentinel at each end, every element has two neighbours, so the first and the last are
//! linked and unlinked like any other. One special case remains: so that `new` need not allocate,
//! the sentinels are made along with the first element.

use crate::collections::arena::Arena;
use crate::collections::fast::fill;
use crate::collections::links::{self, Links, links_at};
use crate::collections::node::{self, Node};
use crate::collections::{place::Place, span::Span};

const HEADER: u32 = 0;
pub(super) const TRAILER: u32 = 1;
const SENTINELS: usize = 2;

/// A doubly linked list between a header and a trailer sentinel, with the API of std's
/// `LinkedList`, stable cursors, and [handles](crate::collections::Handle).
///
/// The nodes share one allocation, which makes these differ from std:
///
/// - [`append`](Self::append), [`split_off`](Self::split_off) and a cursor's splices and splits
///   move the elements of one side, where std relinks them. That is the shorter side, unless the
///   list has [given out handles](crate::collections::Handle#cost).
/// - [`iter_mut`](Self::iter_mut) makes a table after its first step, unless the list is in storage
///   order. [`retain_mut`](Self::retain_mut) and the cursors never do.
/// - Adding is amortised O(1). Removing keeps the memory, until
///   [`shrink_to_fit`](Self::shrink_to_fit).
/// - Dropping or clearing the list drops its elements in no particular order.
/// - A link has 32 bits, so it panics rather than grow to 2³² elements.
///
/// ```
/// use sim::collections::DoublyLinkedList;
///
/// let mut list: DoublyLinkedList<u32> = (1..=6).collect();
/// let even: Vec<u32> = list.extract_if(|n| *n % 2 == 0).collect();
/// list.push_front(0);
///
/// assert_eq!(even, [2, 4, 6]);
/// assert_eq!(list, [0, 1, 3, 5].into());
/// ```
pub struct DoublyLinkedList<T> {
    pub(super) arena: Arena<T>,
}

impl<T> DoublyLinkedList<T> {
    /// An empty list, which has not allocated. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { arena: Arena::new() }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.arena.len()
    }

    /// Removes every element, keeping the memory. O(n), where n is the most that it has held.
    pub fn clear(&mut self) {
        self.arena.clear();
    }

    /// Adds an element, and returns its node.
    #[inline(always)] // Then `place` is settled when the caller is compiled.
    pub(super) fn insert_node(&mut self, place: Place, element: T) -> u32 {
        if !self.has_sentinels() {
            self.add_sentinels();
        }
        let node = self.arena.insert(element);
        self.link(place, node);
        node
    }

    #[inline]
    pub(super) fn remove_node(&mut self, node: u32) -> T {
        links::unlink(self.arena.slots_mut(), node);
        self.arena.remove(node)
    }

    #[inline]
    pub(super) fn move_node(&mut self, node: u32, place: Place) {
        links::unlink(self.arena.slots_mut(), node);
        self.link(place, node);
    }

    #[inline]
    fn link(&mut self, place: Place, node: u32) {
        let (prev, next) = match place {
            Place::Front => (HEADER, self.links(HEADER).next),
            Place::Back => (self.links(TRAILER).prev, TRAILER),
            Place::Before(anchor) => (self.links(anchor).prev, anchor),
            Place::After(anchor) => (anchor, self.links(anchor).next),
        };
        links::join(self.arena.slots_mut(), prev, node);
        links::join(self.arena.slots_mut(), node, next);
    }

    /// Adds elements at the back, without looking for vacant slots.
    #[inline]
    pub(super) fn push_in_new_slots(&mut self, mut elements: impl Iterator<Item = T>) {
        if !self.has_sentinels() {
            let Some(first) = elements.next() else { return };
            self.insert_node(Place::Back, first);
        }
        fill::push_run(&mut self.arena, elements, |slots, run| {
            links::splice_before(slots, TRAILER, run.front, run.back);
        });
    }

    #[inline]
    pub(super) fn links(&self, node: u32) -> Links {
        links_at(self.arena.slots(), node)
    }

    /// The first element's node, or the trailer if there is none.
    #[inline]
    pub(super) fn first(&self) -> u32 {
        if self.has_sentinels() { self.links(HEADER).next } else { TRAILER }
    }

    /// The last element's node, or the trailer if there is none.
    #[inline]
    pub(super) fn last(&self) -> u32 {
        if self.arena.len() == 0 { TRAILER } else { self.links(TRAILER).prev }
    }

    /// A cursor's step forward. It passes over the header, from the trailer to the first element.
    #[inline]
    pub(super) fn after(&self, node: u32) -> u32 {
        if node == TRAILER { self.first() } else { self.links(node).next }
    }

    /// A cursor's step back. It passes over the header, from the first element to the trailer.
    #[inline]
    pub(super) fn before(&self, node: u32) -> u32 {
        if node == self.first() { TRAILER } else { self.links(node).prev }
    }

    fn has_sentinels(&self) -> bool {
        !self.arena.slots().is_empty()
    }

    /// How many slots the sentinels have yet to take.
    pub(super) fn missing_sentinels(&self) -> usize {
        if self.has_sentinels() { 0 } else { SENTINELS }
    }

    /// The trailer is linked back to the header, so that `assert_cycle` can check this list too.
    #[cold]
    fn add_sentinels(&mut self) {
        let (header, trailer) = (self.arena.insert_sentinel(), self.arena.insert_sentinel());
        links::join(self.arena.slots_mut(), header, trailer);
        links::join(self.arena.slots_mut(), trailer, header);
    }

    /// Every [`Node`] with its links, from the header to the trailer. A new or cleared list has no
    /// sentinels until an element is added, and yields nothing. O(1) a step.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_, T>> + ExactSizeIterator {
        let len = self.len() + SENTINELS - self.missing_sentinels();
        node::nodes(self.arena.slots(), Span { front: HEADER, back: TRAILER, len })
    }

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
        let values = self.nodes().filter_map(|node| node.value);
        assert_eq!(values.count(), self.len(), "a linked node holds no value");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collections::links::Linked;

    #[test]
    #[should_panic(expected = "does not point back")]
    fn a_one_way_link_is_noticed() {
        let mut list = DoublyLinkedList::from([1, 2, 3]);
        let last = list.last();
        list.arena.slots_mut()[last as usize].links_mut().prev = HEADER;
        list.assert_valid();
    }
}
