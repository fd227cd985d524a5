//! A position in a list, for reading.

use std::fmt;

use super::{DoublyLinkedList, nodes::TRAILER};
use crate::collections::Handle;

impl<T> DoublyLinkedList<T> {
    /// A cursor at the first element, or at the ghost if there is none. O(1).
    pub fn cursor_front(&self) -> Cursor<'_, T> {
        Cursor { list: self, node: self.first(), position: 0 }
    }

    /// A cursor at the last element, or at the ghost if there is none. O(1).
    pub fn cursor_back(&self) -> Cursor<'_, T> {
        Cursor { list: self, node: self.last(), position: self.len().saturating_sub(1) }
    }
}

/// A position in a [`DoublyLinkedList`] that moves both ways, like std's unstable `Cursor`.
///
/// Between the back and the front lies one position with no element: the ghost.
///
/// ```
/// let list = sim::collections::DoublyLinkedList::from(['a', 'b']);
/// let mut cursor = list.cursor_back();
/// assert_eq!((cursor.index(), cursor.current()), (Some(1), Some(&'b')));
/// cursor.move_next();
/// assert_eq!((cursor.current(), cursor.peek_next()), (None, Some(&'a')));
/// ```
pub struct Cursor<'a, T> {
    pub(super) list: &'a DoublyLinkedList<T>,
    pub(super) node: u32,
    /// How many elements come before `node`: all of them, at the ghost.
    pub(super) position: usize,
}

impl<'a, T> Cursor<'a, T> {
    /// The position counted from the front; `None` at the ghost. O(1).
    pub fn index(&self) -> Option<usize> {
        (self.node != TRAILER).then_some(self.position)
    }

    /// Moves towards the back: from the last element to the ghost, and from there to the first.
    /// O(1).
    pub fn move_next(&mut self) {
        self.position = self.index().map_or(0, |index| index + 1);
        self.node = self.list.after(self.node);
    }

    /// Moves towards the front: from the first element to the ghost, and from there to the last.
    /// O(1).
    pub fn move_prev(&mut self) {
        self.position = self.position.checked_sub(1).unwrap_or(self.list.len());
        self.node = self.list.before(self.node);
    }

    /// The element here; `None` at the ghost. O(1).
    pub fn current(&self) -> Option<&'a T> {
        self.list.arena.get(self.node)
    }

    /// The handle of the element here; `None` at the ghost. O(1).
    pub fn handle(&self) -> Option<Handle> {
        self.list.arena.handle(self.node)
    }

    /// What [`move_next`](Self::move_next) would reach. O(1).
    pub fn peek_next(&self) -> Option<&'a T> {
        self.list.arena.get(self.list.after(self.node))
    }

    /// What [`move_prev`](Self::move_prev) would reach. O(1).
    pub fn peek_prev(&self) -> Option<&'a T> {
        self.list.arena.get(self.list.before(self.node))
    }

    /// The list's first element. O(1).
    pub fn front(&self) -> Option<&'a T> {
        self.list.front()
    }

    /// The list's last element. O(1).
    pub fn back(&self) -> Option<&'a T> {
        self.list.back()
    }

    /// The whole list. O(1).
    pub fn as_list(&self) -> &'a DoublyLinkedList<T> {
        self.list
    }
}

impl<T> Clone for Cursor<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Cursor<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cursor").field(self.list).field(&self.index()).finish()
    }
}
