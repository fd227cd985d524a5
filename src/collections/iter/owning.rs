//! Iteration by value.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use super::shared::Iter;
use crate::collections::{arena::Slot, span::Span};

/// A list's elements by value. O(1) a step.
///
/// ```
/// let list = sim::collections::DoublyLinkedList::from(["a", "b"]);
/// assert_eq!(list.into_iter().collect::<String>(), "ab");
/// ```
#[derive(Clone)]
pub struct IntoIter<T> {
    slots: Vec<Slot<T>>,
    span: Span,
}

impl<T> IntoIter<T> {
    pub(in crate::collections) fn new(slots: Vec<Slot<T>>, span: Span) -> Self {
        Self { slots, span }
    }
}

impl<T> Iterator for IntoIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let index = self.span.pop_front(&self.slots)?;
        self.slots[index as usize].take()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.span.len, Some(self.span.len))
    }
}

impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> {
        let index = self.span.pop_back(&self.slots)?;
        self.slots[index as usize].take()
    }
}

impl<T> ExactSizeIterator for IntoIter<T> {}

impl<T> FusedIterator for IntoIter<T> {}

impl<T> Default for IntoIter<T> {
    fn default() -> Self {
        Self::new(Vec::new(), Span::default())
    }
}

impl<T: fmt::Debug> fmt::Debug for IntoIter<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rest: Vec<_> = Iter::new(&self.slots, self.span).collect();
        f.debug_tuple("IntoIter").field(&rest).finish()
    }
}
