//! Positions that go round a circular list without rotating it.

use core::{fmt, mem};

use super::nodes::CircularDoublyLinkedList;
use crate::collections::{handle::Handle, links::NONE, place::Place};

impl<T> CircularDoublyLinkedList<T> {
    /// A cursor at the front. O(1).
    pub fn cursor_front(&self) -> Cursor<'_, T> {
        Cursor { node: self.first(), list: self }
    }

    /// A cursor at the back. O(1).
    pub fn cursor_back(&self) -> Cursor<'_, T> {
        Cursor { node: self.last(), list: self }
    }

    /// A cursor at a handle's element. O(1).
    pub fn cursor_at(&self, handle: Handle) -> Option<Cursor<'_, T>> {
        Some(Cursor { node: self.arena.find(handle)?, list: self })
    }

    /// An editing cursor at the front. O(1).
    pub fn cursor_front_mut(&mut self) -> CursorMut<'_, T> {
        CursorMut { node: self.first(), list: self }
    }

    /// An editing cursor at the back. O(1).
    pub fn cursor_back_mut(&mut self) -> CursorMut<'_, T> {
        CursorMut { node: self.last(), list: self }
    }

    /// An editing cursor at a handle's element. O(1).
    pub fn cursor_at_mut(&mut self, handle: Handle) -> Option<CursorMut<'_, T>> {
        Some(CursorMut { node: self.arena.find(handle)?, list: self })
    }
}

/// A position in a [`CircularDoublyLinkedList`]. A circle has no ghost: the cursor is on an
/// element unless the list is empty.
///
/// ```
/// let circle = sim::collections::CircularDoublyLinkedList::from(['a', 'b']);
/// let mut cursor = circle.cursor_back();
/// cursor.move_next();
/// assert_eq!(cursor.current(), Some(&'a'));
/// ```
pub struct Cursor<'a, T> {
    list: &'a CircularDoublyLinkedList<T>,
    /// `NONE` in an empty list.
    node: u32,
}

impl<'a, T> Cursor<'a, T> {
    /// Moves to the next element. O(1).
    pub fn move_next(&mut self) {
        self.node = self.list.after(self.node);
    }

    /// Moves to the previous element. O(1).
    pub fn move_prev(&mut self) {
        self.node = self.list.before(self.node);
    }

    /// The element here. O(1).
    pub fn current(&self) -> Option<&'a T> {
        self.list.arena.get(self.node)
    }

    /// The handle of the element here. O(1).
    pub fn handle(&self) -> Option<Handle> {
        self.list.arena.handle(self.node)
    }

    /// The next element. O(1).
    pub fn peek_next(&self) -> Option<&'a T> {
        self.list.arena.get(self.list.after(self.node))
    }

    /// The previous element. O(1).
    pub fn peek_prev(&self) -> Option<&'a T> {
        self.list.arena.get(self.list.before(self.node))
    }
}

impl<T> Clone for Cursor<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Cursor<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cursor").field(self.list).field(&self.current()).finish()
    }
}

/// A [`Cursor`] that can edit the list.
///
/// ```
/// let mut circle = sim::collections::CircularDoublyLinkedList::from([1, 2, 3]);
/// let mut cursor = circle.cursor_back_mut();
/// assert_eq!(cursor.remove_current(), Some(3));
/// assert_eq!(cursor.current(), Some(&mut 1));
/// ```
pub struct CursorMut<'a, T> {
    list: &'a mut CircularDoublyLinkedList<T>,
    /// `NONE` in an empty list.
    node: u32,
}

impl<T> CursorMut<'_, T> {
    /// A reading cursor at the same position. O(1).
    pub fn as_cursor(&self) -> Cursor<'_, T> {
        Cursor { list: self.list, node: self.node }
    }

    /// Moves to the next element. O(1).
    pub fn move_next(&mut self) {
        self.node = self.list.after(self.node);
    }

    /// Moves to the previous element. O(1).
    pub fn move_prev(&mut self) {
        self.node = self.list.before(self.node);
    }

    /// The element here. O(1).
    pub fn current(&mut self) -> Option<&mut T> {
        self.list.arena.get_mut(self.node)
    }

    /// The handle of the element here. O(1).
    pub fn handle(&self) -> Option<Handle> {
        self.list.arena.handle(self.node)
    }

    /// The next element. O(1).
    pub fn peek_next(&mut self) -> Option<&mut T> {
        self.list.arena.get_mut(self.list.after(self.node))
    }

    /// The previous element. O(1).
    pub fn peek_prev(&mut self) -> Option<&mut T> {
        self.list.arena.get_mut(self.list.before(self.node))
    }

    /// Adds an element after this one. In an empty list, the cursor lands on it. Amortised O(1).
    pub fn insert_after(&mut self, element: T) {
        self.insert(Place::After(self.node), element);
    }

    /// Adds an element before this one; before the front, it becomes the front. In an empty list,
    /// the cursor lands on it. Amortised O(1).
    pub fn insert_before(&mut self, element: T) {
        self.insert(Place::Before(self.node), element);
    }

    /// Removes the element here and moves to the next. O(1).
    pub fn remove_current(&mut self) -> Option<T> {
        let next = match self.list.len() {
            0 => return None,
            1 => NONE,
            _ => self.list.after(self.node),
        };
        Some(self.list.remove_node(mem::replace(&mut self.node, next)))
    }

    fn insert(&mut self, place: Place, element: T) {
        let new = self.list.insert_node(place, element);
        if self.node == NONE {
            self.node = new;
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for CursorMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CursorMut").field(self.list).field(&self.as_cursor().current()).finish()
    }
}
