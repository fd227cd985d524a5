//! Removal during a walk.

use std::{fmt, iter::FusedIterator};

use super::DoublyLinkedList;
use crate::collections::Linked;

impl<T> DoublyLinkedList<T> {
    /// Walks from the front, removing and yielding each element that `filter` accepts. Elements
    /// that the walk does not reach stay in the list. O(1) for each element visited.
    pub fn extract_if<F: FnMut(&mut T) -> bool>(&mut self, filter: F) -> ExtractIf<'_, T, F> {
        ExtractIf { next: self.first(), unvisited: self.len(), list: self, filter }
    }
}

/// The iterator of [`DoublyLinkedList::extract_if`].
///
/// ```
/// let mut list = sim::collections::DoublyLinkedList::from([1, 20, 3, 40]);
/// assert_eq!(list.extract_if(|n| *n > 9).next(), Some(20));
/// assert_eq!(list, [1, 3, 40].into());
/// ```
#[must_use = "iterators are lazy; use `retain` to remove elements and discard them"]
pub struct ExtractIf<'a, T, F> {
    list: &'a mut DoublyLinkedList<T>,
    next: u32,
    unvisited: usize,
    filter: F,
}

impl<T, F: FnMut(&mut T) -> bool> Iterator for ExtractIf<'_, T, F> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let slots = self.list.arena.slots_mut();
        loop {
            let node = self.next;
            let slot = slots.get_mut(node as usize)?;
            let next = slot.links().next;
            // The trailer has no value, which ends the walk.
            let element = slot.value_mut()?;
            // Step on first: once the node is unlinked, it no longer knows its successor.
            self.next = next;
            self.unvisited -= 1;
            if (self.filter)(element) {
                return self.list.remove_node(node);
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.unvisited))
    }
}

impl<T, F: FnMut(&mut T) -> bool> FusedIterator for ExtractIf<'_, T, F> {}

impl<T: fmt::Debug, F> fmt::Debug for ExtractIf<'_, T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let peek = self.list.arena.get(self.next);
        f.debug_struct("ExtractIf").field("peek", &peek).finish_non_exhaustive()
    }
}
