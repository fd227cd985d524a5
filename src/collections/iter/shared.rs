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
    /// The slots from the front of the span onwards.
    ahead: &'a [Slot<T>],
    span: Span,
}

impl<'a, T> Iter<'a, T> {
    pub(in crate::collections) fn new(slots: &'a [Slot<T>], span: Span) -> Self {
        Self { slots, ahead: slots.get(span.front as usize..).unwrap_or_default(), span }
    }
}

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a T;

    /// Streams through the slice for as long as the links agree with it. Following a link must
    /// wait for the link to load; a step along a slice need not.
    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        self.span.len = self.span.len.checked_sub(1)?;
        let (slot, rest) = self.ahead.split_first()?;
        let next = slot.links().next as usize;
        self.ahead = if next == self.slots.len() - rest.len() { rest } else { &self.slots[next..] };
        slot.value()
    }

    /// The same stream with fewer checks a step, for `sum`, `for_each` and the like.
    #[inline]
    fn fold<B, F: FnMut(B, &'a T) -> B>(self, mut total: B, mut add: F) -> B {
        let (mut start, mut left) = (self.slots.len() - self.ahead.len(), self.span.len);
        'jumps: while left > 0 {
            let run = &self.slots[start..self.slots.len().min(start + left)];
            for (slot, following) in run.iter().zip(start + 1..) {
                total = add(total, slot.value().expect("a linked slot holds a value"));
                let next = slot.links().next as usize;
                if next != following {
                    (start, left) = (next, left - (following - start));
                    continue 'jumps;
                }
            }
            break;
        }
        total
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.span.len, Some(self.span.len))
    }

    fn last(mut self) -> Option<&'a T> {
        self.next_back()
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
