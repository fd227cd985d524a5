//! Positions that go round a circular list without rotating it.

use std::fmt;

use super::CircularDoublyLinkedList;
use crate::collections::Handle;

impl<T> CircularDoublyLinkedList<T> {
    /// A cursor at the front. O(1).
    pub fn cursor_front(&self) -> Cursor<'_, T> {
        Cursor { at: self.front_handle(), list: self }
    }

    /// A cursor at the back. O(1).
    pub fn cursor_back(&self) -> Cursor<'_, T> {
        Cursor { at: self.back_handle(), list: self }
    }

    /// An editing cursor at the front. O(1).
    pub fn cursor_front_mut(&mut self) -> CursorMut<'_, T> {
        CursorMut { at: self.front_handle(), list: self }
    }

    /// An editing cursor at the back. O(1).
    pub fn cursor_back_mut(&mut self) -> CursorMut<'_, T> {
        CursorMut { at: self.back_handle(), list: self }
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
    at: Option<Handle>,
}

impl<'a, T> Cursor<'a, T> {
    /// Moves to the next element. O(1).
    pub fn move_next(&mut self) {
        self.at = self.at.and_then(|at| self.list.next_handle(at));
    }

    /// Moves to the previous element. O(1).
    pub fn move_prev(&mut self) {
        self.at = self.at.and_then(|at| self.list.prev_handle(at));
    }

    /// The element here. O(1).
    pub fn current(&self) -> Option<&'a T> {
        self.list.get(self.at?)
    }

    /// The handle of the element here. O(1).
    pub fn handle(&self) -> Option<Handle> {
        self.at
    }

    /// The next element. O(1).
    pub fn peek_next(&self) -> Option<&'a T> {
        self.list.get(self.list.next_handle(self.at?)?)
    }

    /// The previous element. O(1).
    pub fn peek_prev(&self) -> Option<&'a T> {
        self.list.get(self.list.prev_handle(self.at?)?)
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
    at: Option<Handle>,
}

impl<T> CursorMut<'_, T> {
    /// A reading cursor at the same position. O(1).
    pub fn as_cursor(&self) -> Cursor<'_, T> {
        Cursor { list: self.list, at: self.at }
    }

    /// Moves to the next element. O(1).
    pub fn move_next(&mut self) {
        self.at = self.at.and_then(|at| self.list.next_handle(at));
    }

    /// Moves to the previous element. O(1).
    pub fn move_prev(&mut self) {
        self.at = self.at.and_then(|at| self.list.prev_handle(at));
    }

    /// The element here. O(1).
    pub fn current(&mut self) -> Option<&mut T> {
        self.list.get_mut(self.at?)
    }

    /// The handle of the element here. O(1).
    pub fn handle(&self) -> Option<Handle> {
        self.at
    }

    /// The next element. O(1).
    pub fn peek_next(&mut self) -> Option<&mut T> {
        self.list.get_mut(self.list.next_handle(self.at?)?)
    }

    /// The previous element. O(1).
    pub fn peek_prev(&mut self) -> Option<&mut T> {
        self.list.get_mut(self.list.prev_handle(self.at?)?)
    }

    /// Adds an element after this one. In an empty list, the cursor lands on it. Amortised O(1).
    pub fn insert_after(&mut self, element: T) {
        self.insert_by(CircularDoublyLinkedList::insert_after, element);
    }

    /// Adds an element before this one; before the front, it becomes the front. In an empty list,
    /// the cursor lands on it. Amortised O(1).
    pub fn insert_before(&mut self, element: T) {
        self.insert_by(CircularDoublyLinkedList::insert_before, element);
    }

    /// Removes the element here and moves to the next. O(1).
    pub fn remove_current(&mut self) -> Option<T> {
        let at = self.at?;
        self.at = self.list.next_handle(at).filter(|&next| next != at);
        self.list.remove_handle(at)
    }

    fn insert_by(
        &mut self,
        insert: impl FnOnce(&mut CircularDoublyLinkedList<T>, Handle, T) -> Result<Handle, T>,
        element: T,
    ) {
        match self.at {
            Some(at) => {
                assert!(insert(self.list, at, element).is_ok(), "the cursor is on an element")
            }
            None => self.at = Some(self.list.push_back_handle(element)),
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for CursorMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CursorMut").field(self.list).field(&self.as_cursor().current()).finish()
    }
}
