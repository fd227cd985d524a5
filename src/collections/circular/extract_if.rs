//! Removal during a lap.

use std::{fmt, iter::FusedIterator};

use super::CircularDoublyLinkedList;
use crate::collections::span::Span;

impl<T> CircularDoublyLinkedList<T> {
    /// Walks one lap from the front, removing and yielding each element that `filter` accepts.
    /// Elements that the walk does not reach stay in the list. O(1) for each element visited.
    pub fn extract_if<F: FnMut(&mut T) -> bool>(&mut self, filter: F) -> ExtractIf<'_, T, F> {
        ExtractIf { unvisited: self.span(), list: self, filter }
    }
}

/// The iterator of [`CircularDoublyLinkedList::extract_if`].
///
/// ```
/// let mut circle = sim::collections::CircularDoublyLinkedList::from([1, 2, 3, 4]);
/// assert!(circle.extract_if(|n| *n % 2 == 1).eq([1, 3]));
/// assert_eq!(circle, [2, 4].into());
/// ```
#[must_use = "iterators are lazy; use `retain` to remove elements and discard them"]
pub struct ExtractIf<'a, T, F> {
    list: &'a mut CircularDoublyLinkedList<T>,
    unvisited: Span,
    filter: F,
}

impl<T, F: FnMut(&mut T) -> bool> Iterator for ExtractIf<'_, T, F> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        loop {
            let node = self.unvisited.pop_front(self.list.arena.slots())?;
            if (self.filter)(self.list.arena.occupant(node)) {
                return Some(self.list.remove_node(node));
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.unvisited.len))
    }
}

impl<T, F: FnMut(&mut T) -> bool> FusedIterator for ExtractIf<'_, T, F> {}

impl<T: fmt::Debug, F> fmt::Debug for ExtractIf<'_, T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let peek = super::Iter::new(self.list.arena.slots(), self.unvisited).next();
        f.debug_struct("ExtractIf").field("peek", &peek).finish_non_exhaustive()
    }
}
