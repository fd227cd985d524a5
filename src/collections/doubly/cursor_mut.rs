//! A position in a list, for editing.

use core::{fmt, mem};

use super::cursor::Cursor;
use super::nodes::{DoublyLinkedList, TRAILER};
use crate::collections::{handle::Handle, place::Place};

impl<T> DoublyLinkedList<T> {
    /// An editing cursor at the first element, or at the ghost if there is none. O(1).
    #[inline]
    pub fn cursor_front_mut(&mut self) -> CursorMut<'_, T> {
        let Cursor { node, position, .. } = self.cursor_front();
        CursorMut { list: self, node, position }
    }

    /// An editing cursor at the last element, or at the ghost if there is none. O(1).
    pub fn cursor_back_mut(&mut self) -> CursorMut<'_, T> {
        let Cursor { node, position, .. } = self.cursor_back();
        CursorMut { list: self, node, position }
    }

    /// An editing cursor at a handle's element. O(1).
    pub fn cursor_at_mut(&mut self, handle: Handle) -> Option<CursorMut<'_, T>> {
        let Cursor { node, position, .. } = self.cursor_at(handle)?;
        Some(CursorMut { list: self, node, position })
    }
}

/// A [`Cursor`] that can edit the list, like std's unstable `CursorMut`.
///
/// ```
/// let mut list = sim::collections::DoublyLinkedList::from([1, 2, 4]);
/// let mut cursor = list.cursor_front_mut();
/// assert_eq!(cursor.remove_current(), Some(1));
/// cursor.insert_after(3);
/// assert_eq!(list, [2, 3, 4].into());
/// ```
pub struct CursorMut<'a, T> {
    pub(super) list: &'a mut DoublyLinkedList<T>,
    pub(super) node: u32,
    pub(super) position: Option<usize>,
}

impl<T> CursorMut<'_, T> {
    /// A reading cursor at the same position. O(1).
    pub fn as_cursor(&self) -> Cursor<'_, T> {
        Cursor { list: self.list, node: self.node, position: self.position }
    }

    /// The whole list. O(1).
    pub fn as_list(&self) -> &DoublyLinkedList<T> {
        self.list
    }

    /// The position, as [`Cursor::index`] finds it.
    pub fn index(&self) -> Option<usize> {
        self.as_cursor().index()
    }

    /// The handle of the element here; `None` at the ghost. O(1).
    pub fn handle(&self) -> Option<Handle> {
        self.as_cursor().handle()
    }

    /// Moves as [`Cursor::move_next`] does. O(1).
    #[inline]
    pub fn move_next(&mut self) {
        self.move_as(|cursor| cursor.move_next());
    }

    /// Moves as [`Cursor::move_prev`] does. O(1).
    #[inline]
    pub fn move_prev(&mut self) {
        self.move_as(|cursor| cursor.move_prev());
    }

    /// The element here; `None` at the ghost. O(1).
    #[inline]
    pub fn current(&mut self) -> Option<&mut T> {
        self.list.arena.get_mut(self.node)
    }

    /// What [`move_next`](Self::move_next) would reach. O(1).
    pub fn peek_next(&mut self) -> Option<&mut T> {
        self.list.arena.get_mut(self.list.after(self.node))
    }

    /// What [`move_prev`](Self::move_prev) would reach. O(1).
    pub fn peek_prev(&mut self) -> Option<&mut T> {
        self.list.arena.get_mut(self.list.before(self.node))
    }

    /// Adds an element after this one; from the ghost, at the front. Amortised O(1).
    pub fn insert_after(&mut self, element: T) {
        self.list.insert_node(Place::Before(self.list.after(self.node)), element);
    }

    /// Adds an element before this one; from the ghost, at the back. Amortised O(1).
    pub fn insert_before(&mut self, element: T) {
        self.list.insert_node(Place::Before(self.node), element);
        self.shift_position(1);
    }

    /// Removes the element here and moves to the next. Does nothing at the ghost. O(1).
    #[inline]
    pub fn remove_current(&mut self) -> Option<T> {
        if self.node == TRAILER {
            return None;
        }
        let next = self.list.after(self.node);
        Some(self.list.remove_node(mem::replace(&mut self.node, next)))
    }

    /// Like [`remove_current`](Self::remove_current), as a new list of one. O(1).
    pub fn remove_current_as_list(&mut self) -> Option<DoublyLinkedList<T>> {
        self.remove_current().map(|element| [element].into())
    }

    /// Adds an element at the list's front; the cursor stays where it is. Amortised O(1).
    pub fn push_front(&mut self, element: T) {
        self.list.push_front(element);
        self.shift_position(1);
    }

    /// Adds an element at the list's back; the cursor stays where it is. Amortised O(1).
    pub fn push_back(&mut self, element: T) {
        self.list.push_back(element);
    }

    /// Removes the list's first element. A cursor that was on it moves to the next. O(1).
    pub fn pop_front(&mut self) -> Option<T> {
        if self.node == self.list.first() {
            return self.remove_current();
        }
        self.shift_position(-1);
        self.list.pop_front()
    }

    /// Removes the list's last element. A cursor that was on it moves to the ghost. O(1).
    pub fn pop_back(&mut self) -> Option<T> {
        if self.node == self.list.last() {
            return self.remove_current();
        }
        self.list.pop_back()
    }

    /// The list's first element. O(1).
    pub fn front(&self) -> Option<&T> {
        self.list.front()
    }

    /// The list's first element, to change. O(1).
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.list.front_mut()
    }

    /// The list's last element. O(1).
    pub fn back(&self) -> Option<&T> {
        self.list.back()
    }

    /// The list's last element, to change. O(1).
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.list.back_mut()
    }

    #[inline]
    fn move_as(&mut self, step: impl FnOnce(&mut Cursor<'_, T>)) {
        let mut cursor = self.as_cursor();
        step(&mut cursor);
        (self.node, self.position) = (cursor.node, cursor.position);
    }

    /// Records that elements have come or gone before this one.
    fn shift_position(&mut self, by: isize) {
        self.position = self.position.and_then(|position| position.checked_add_signed(by));
    }
}

impl<T: fmt::Debug> fmt::Debug for CursorMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CursorMut").field(self.list).field(&self.index()).finish()
    }
}
