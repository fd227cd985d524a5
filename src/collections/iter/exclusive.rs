//! Iteration by mutable reference.

use alloc::vec::{self, Vec};
use core::{fmt, iter::FusedIterator, mem};

use super::unvisited::Unvisited;
use crate::collections::{arena::Slot, span::Span};

/// A list's elements by mutable reference.
///
/// The first step is O(1). So is each step in a list that is in storage order or its reverse, with
/// or without gaps. In any other, one later step makes a table of the elements that are left, in
/// O(n log n).
///
/// ```
/// let mut list = sim::collections::DoublyLinkedList::from([1, 2, 3]);
/// list.iter_mut().for_each(|n| *n *= 10);
/// assert!(list.iter().eq(&[10, 20, 30]));
/// ```
#[must_use = "iterators are lazy"]
pub struct IterMut<'a, T> {
    unvisited: Unvisited<'a, T>,
    /// Empty until everything in `unvisited` is moved here.
    table: vec::IntoIter<Option<&'a mut T>>,
}

impl<'a, T> IterMut<'a, T> {
    pub(in crate::collections) fn new(slots: &'a mut [Slot<T>], span: Span) -> Self {
        Self { unvisited: Unvisited::new(slots, span), table: Default::default() }
    }

    #[inline]
    fn table(&mut self) -> &mut vec::IntoIter<Option<&'a mut T>> {
        if self.unvisited.len() > 0 {
            self.table = mem::take(&mut self.unvisited).into_table().into_iter();
        }
        &mut self.table
    }
}

impl<'a, T> Iterator for IterMut<'a, T> {
    type Item = &'a mut T;

    #[inline]
    fn next(&mut self) -> Option<&'a mut T> {
        self.unvisited.try_pop_front().or_else(|| self.table().next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.unvisited.len() + self.table.len();
        (len, Some(len))
    }

    fn last(mut self) -> Option<&'a mut T> {
        self.next_back()
    }
}

impl<'a, T> DoubleEndedIterator for IterMut<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a mut T> {
        self.unvisited.try_pop_back().or_else(|| self.table().next_back()?)
    }
}

impl<T> ExactSizeIterator for IterMut<'_, T> {}

impl<T> FusedIterator for IterMut<'_, T> {}

impl<T> Default for IterMut<'_, T> {
    fn default() -> Self {
        Self::new(&mut [], Span::default())
    }
}

impl<T: fmt::Debug> fmt::Debug for IterMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unvisited = self.unvisited.iter().filter_map(|(_, value)| value);
        let tabled = self.table.as_slice().iter().filter_map(Option::as_deref);
        f.debug_tuple("IterMut").field(&unvisited.chain(tabled).collect::<Vec<_>>()).finish()
    }
}
