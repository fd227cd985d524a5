//! Splitting and joining lists at a cursor.

use super::cursor_mut::CursorMut;
use super::nodes::{DoublyLinkedList, TRAILER};

/// The splices cost what [`append`](DoublyLinkedList::append) does, and the splits what
/// [`split_off`](DoublyLinkedList::split_off) does. std takes O(1) for all four.
impl<T> CursorMut<'_, T> {
    /// Adds a list's elements after this one; from the ghost, at the front.
    pub fn splice_after(&mut self, list: DoublyLinkedList<T>) {
        if self.list.should_exchange(self.list.len(), list.len()) {
            let index = self.index();
            self.rebuild_around(list, index.map_or(0, |index| index + 1), index);
        } else {
            list.into_iter().rev().for_each(|element| self.insert_after(element));
        }
    }

    /// Adds a list's elements before this one; from the ghost, at the back.
    pub fn splice_before(&mut self, list: DoublyLinkedList<T>) {
        if self.list.should_exchange(self.list.len(), list.len()) {
            let (index, added) = (self.index(), list.len());
            self.rebuild_around(list, index.unwrap_or(self.list.len()), index.map(|i| i + added));
        } else {
            list.into_iter().for_each(|element| self.insert_before(element));
        }
    }

    /// Moves the elements after this one to a new list; from the ghost, all.
    pub fn split_after(&mut self) -> DoublyLinkedList<T> {
        let tail = self.list.split_off(self.index().map_or(0, |index| index + 1));
        self.node = self.list.last();
        tail
    }

    /// Moves the elements before this one to a new list; from the ghost, all.
    pub fn split_before(&mut self) -> DoublyLinkedList<T> {
        let leaving = self.index().unwrap_or(self.list.len());
        let staying = self.list.len() - leaving;
        let head = if self.list.should_exchange(staying, leaving) {
            let mut other = self.list.take_back(staying);
            self.list.exchange(&mut other);
            other
        } else {
            self.list.take_from(self.list.first(), leaving)
        };
        (self.node, self.position) = (self.list.first(), Some(0));
        head
    }

    /// Inserts a longer list at position `gap`, by moving our elements into its storage. That
    /// changes their nodes, so the cursor then walks to its new `index` from the end on its side.
    fn rebuild_around(
        &mut self,
        mut longer: DoublyLinkedList<T>,
        gap: usize,
        index: Option<usize>,
    ) {
        let mut tail = self.list.split_off(gap);
        self.list.append(&mut longer);
        self.list.append(&mut tail);

        let list = &*self.list;
        self.position = index;
        self.node = match index {
            None => TRAILER,
            Some(index) if index < gap => (0..=index).fold(TRAILER, |node, _| list.after(node)),
            Some(index) => (index..list.len()).fold(TRAILER, |node, _| list.before(node)),
        };
    }
}
