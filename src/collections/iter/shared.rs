//! Iteration by shared reference.

use std::{fmt, iter::FusedIterator};

use crate::collections::{arena::Slot, links::Linked, span::Span};

/// A list's elements by reference. O(1) a step.
///
/// ```
/// let list = sim::collections::DoublyLinkedList::from([1, 2, 3]);
/// assert!(list.iter().rev().eq(&[3, 2, 1]));
/// ```
#[must_use = "iterators are lazy"]
pub struct Iter<'a, T> {
    slots: &'a [Slot<T>],
    span: Span,
}

impl<'a, T> Iter<'a, T> {
    pub(in crate::collections) fn new(slots: &'a [Slot<T>], span: Span) -> Self {
        Self { slots, span }
    }
}

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        self.slots[self.span.pop_front(self.slots)? as usize].value()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.span.len, Some(self.span.len))
    }

    fn last(mut self) -> Option<&'a T> {
        self.next_back()
    }

    /// Streams through the slice for as long as the links agree with it. Following a link must
    /// wait for the link to load; walking a slice need not.
    #[inline]
    fn fold<B, F: FnMut(B, &'a T) -> B>(self, mut folded: B, mut f: F) -> B {
        let (mut start, mut left) = (self.span.front as usize, self.span.len);
        while left > 0 {
            for (slot, following) in self.slots[start..].iter().take(left).zip(start + 1..) {
                folded = slot.value().into_iter().fold(folded, &mut f);
                left -= 1;
                start = slot.links().next as usize;
                if start != following {
                    break;
                }
            }
        }
        folded
    }
}

impl<'a, T> DoubleEndedIterator for Iter<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a T> {
        self.slots[self.span.pop_back(self.slots)? as usize].value()
    }
}

impl<T> ExactSizeIterator for Iter<'_, T> {}

impl<T> FusedIterator for Iter<'_, T> {}

impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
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
