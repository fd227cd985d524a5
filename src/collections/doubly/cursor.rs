//! A position in a list, for reading.

use core::fmt;

use super::nodes::{DoublyLinkedList, TRAILER};
use crate::collections::handle::Handle;

impl<T> DoublyLinkedList<T> {
    /// A cursor at the first element, or at the ghost if there is none. O(1).
    #[inline]
    pub fn cursor_front(&self) -> Cursor<'_, T> {
        Cursor { list: self, node: self.first(), position: Some(0) }
    }

    /// A cursor at the last element, or at the ghost if there is none. O(1).
    pub fn cursor_back(&self) -> Cursor<'_, T> {
        Cursor { list: self, node: self.last(), position: self.len().checked_sub(1) }
    }

    /// A cursor at a handle's element. O(1).
    pub fn cursor_at(&self, handle: Handle) -> Option<Cursor<'_, T>> {
        Some(Cursor { list: self, node: self.arena.find(handle)?, position: None })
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
    /// How many elements come before `node`, if that is known. At the ghost it means nothing.
    pub(super) position: Option<usize>,
}

impl<'a, T> Cursor<'a, T> {
    /// The position counted from the front; `None` at the ghost. O(1), except that a cursor made
    /// from a handle counts the steps to the nearer end, until it has passed the ghost.
    pub fn index(&self) -> Option<usize> {
        (self.node != TRAILER).then(|| self.position.unwrap_or_else(|| self.count_position()))
    }

    fn count_position(&self) -> usize {
        let (mut back, mut on, mut steps) = (self.node, self.node, 0);
        loop {
            (back, on) = (self.list.before(back), self.list.after(on));
            match (back, on) {
                (TRAILER, _) => return steps,
                (_, TRAILER) => return self.list.len() - 1 - steps,
                _ => steps += 1,
            }
        }
    }

    /// Moves towards the back: from the last element to the ghost, and from there to the first.
    /// O(1).
    #[inline]
    pub fn move_next(&mut self) {
        self.position = match self.node {
            TRAILER => Some(0),
            _ => self.position.map(|position| position + 1),
        };
        self.node = self.list.after(self.node);
    }

    /// Moves towards the front: from the first element to the ghost, and from there to the last.
    /// O(1).
    #[inline]
    pub fn move_prev(&mut self) {
        self.position = match self.node {
            TRAILER => self.list.len().checked_sub(1),
            _ => self.position.and_then(|position| position.checked_sub(1)),
        };
        self.node = self.list.before(self.node);
    }

    /// The element here; `None` at the ghost. O(1).
    #[inline]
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
