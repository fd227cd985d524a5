//! Iteration over a list's handles.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use crate::collections::{arena::Arena, handle::Handle, span::Span};

/// The handles of a list's elements. O(1) a step.
///
/// ```
/// let mut list = sim::collections::DoublyLinkedList::from(['a', 'b', 'c']);
/// let second = list.handles().nth(1).unwrap();
/// assert_eq!(list.remove_handle(second), Some('b'));
/// ```
#[must_use = "iterators are lazy"]
pub struct Handles<'a, T> {
    arena: &'a Arena<T>,
    span: Span,
}

impl<'a, T> Handles<'a, T> {
    pub(in crate::collections) fn new(arena: &'a Arena<T>, span: Span) -> Self {
        Self { arena, span }
    }
}

impl<T> Iterator for Handles<'_, T> {
    type Item = Handle;

    fn next(&mut self) -> Option<Handle> {
        self.arena.handle(self.span.pop_front(self.arena.slots())?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.span.len, Some(self.span.len))
    }
}

impl<T> DoubleEndedIterator for Handles<'_, T> {
    fn next_back(&mut self) -> Option<Handle> {
        self.arena.handle(self.span.pop_back(self.arena.slots())?)
    }
}

impl<T> ExactSizeIterator for Handles<'_, T> {}

impl<T> FusedIterator for Handles<'_, T> {}

impl<T> Clone for Handles<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T> fmt::Debug for Handles<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Handles").field(&self.clone().collect::<Vec<_>>()).finish()
    }
}
