//! O(1) access to any element.

use super::{DoublyLinkedList, nodes::TRAILER};
use crate::collections::Handle;

/// Given a [`Handle`] that has ended or is another list's, these leave the list as it was and
/// return `None`, `false`, or the element that could not be added.
impl<T> DoublyLinkedList<T> {
    /// Adds an element at the front and returns its handle. Amortised O(1).
    pub fn push_front_handle(&mut self, element: T) -> Handle {
        self.insert_for_handle(self.first(), element)
    }

    /// Adds an element at the back and returns its handle. Amortised O(1).
    pub fn push_back_handle(&mut self, element: T) -> Handle {
        self.insert_for_handle(TRAILER, element)
    }

    /// The handle of the first element. O(1).
    pub fn front_handle(&self) -> Option<Handle> {
        self.arena.handle(self.first())
    }

    /// The handle of the last element. O(1).
    pub fn back_handle(&self) -> Option<Handle> {
        self.arena.handle(self.last())
    }

    /// The handle of the element after this one, if it is not the last. O(1).
    pub fn next_handle(&self, handle: Handle) -> Option<Handle> {
        self.arena.handle(self.after(self.arena.find(handle)?))
    }

    /// The handle of the element before this one, if it is not the first. O(1).
    pub fn prev_handle(&self, handle: Handle) -> Option<Handle> {
        self.arena.handle(self.before(self.arena.find(handle)?))
    }

    /// A handle's element. O(1).
    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.arena.get(self.arena.find(handle)?)
    }

    /// A handle's element, to change. O(1).
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.arena.get_mut(self.arena.find(handle)?)
    }

    /// Removes a handle's element. O(1).
    #[inline]
    pub fn remove_handle(&mut self, handle: Handle) -> Option<T> {
        self.remove_node(self.arena.find(handle)?)
    }

    /// Adds an element before `anchor` and returns its handle. Amortised O(1).
    ///
    /// # Errors
    /// Gives the element back if `anchor` finds nothing.
    pub fn insert_before(&mut self, anchor: Handle, element: T) -> Result<Handle, T> {
        let Some(anchor) = self.arena.find(anchor) else { return Err(element) };
        Ok(self.insert_for_handle(anchor, element))
    }

    /// Adds an element after `anchor` and returns its handle. Amortised O(1).
    ///
    /// # Errors
    /// Gives the element back if `anchor` finds nothing.
    pub fn insert_after(&mut self, anchor: Handle, element: T) -> Result<Handle, T> {
        let Some(anchor) = self.arena.find(anchor) else { return Err(element) };
        Ok(self.insert_for_handle(self.after(anchor), element))
    }

    /// Moves an element to the front, and says whether it was found. O(1).
    pub fn move_to_front(&mut self, handle: Handle) -> bool {
        self.move_found(handle, Some(self.first()))
    }

    /// Moves an element to the back, and says whether it was found. O(1).
    pub fn move_to_back(&mut self, handle: Handle) -> bool {
        self.move_found(handle, Some(TRAILER))
    }

    /// Moves an element to just before `anchor`, and says whether both were found. O(1).
    pub fn move_before(&mut self, handle: Handle, anchor: Handle) -> bool {
        self.move_found(handle, self.arena.find(anchor))
    }

    /// Moves an element to just after `anchor`, and says whether both were found. O(1).
    pub fn move_after(&mut self, handle: Handle, anchor: Handle) -> bool {
        self.move_found(handle, self.arena.find(anchor).map(|anchor| self.after(anchor)))
    }

    fn insert_for_handle(&mut self, anchor: u32, element: T) -> Handle {
        let node = self.insert_node(anchor, element);
        self.arena.occupant_handle(node)
    }

    fn move_found(&mut self, handle: Handle, anchor: Option<u32>) -> bool {
        let found = self.arena.find(handle).zip(anchor);
        found.map(|(node, anchor)| self.move_node(node, anchor)).is_some()
    }
}
