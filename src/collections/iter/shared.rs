//! Iteration by shared reference.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use crate::collections::{arena::Slot, fast::stream::Stream, span::Span};

/// A list's elements by reference. O(1) a step.
///
/// `fold`, and so `sum` and `for_each`, go faster through a long, scattered list by allocating two
/// bytes an element while they run, if that much is free. `next` never allocates.
///
/// ```
/// let list = sim::collections::DoublyLinkedList::from([1, 2, 3]);
/// assert!(list.iter().rev().eq(&[3, 2, 1]));
/// ```
#[must_use = "iterators are lazy"]
pub struct Iter<'a, T> {
    rest: Stream<'a, T>,
}

impl<'a, T> Iter<'a, T> {
    pub(in crate::collections) fn new(slots: &'a [Slot<T>], span: Span) -> Self {
        Self { rest: Stream::new(slots, span) }
    }
}

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        self.rest.pop_front()
    }

    #[inline]
    fn fold<B, F: FnMut(B, &'a T) -> B>(self, start: B, add: F) -> B {
        self.rest.fold(start, add)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }

    fn last(mut self) -> Option<&'a T> {
        self.next_back()
    }
}

impl<'a, T> DoubleEndedIterator for Iter<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a T> {
        self.rest.pop_back()
    }
}

impl<T> ExactSizeIterator for Iter<'_, T> {}

impl<T> FusedIterator for Iter<'_, T> {}

impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Self { rest: self.rest.clone() }
    }
}

impl<T> Default for Iter<'_, T> {
    fn default() -> Self {
        Self::new(&[], Span::default())
    }
}

impl<T: fmt::Debug> fmt::Debug for Iter<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Iter").field(&self.clone().collect::<Vec<_>>()).finish()
    }
}
