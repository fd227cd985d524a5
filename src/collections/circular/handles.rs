//! O(1) access to any element.

use super::CircularDoublyLinkedList;
use super::nodes::{Place, after, before};
use crate::collections::{Handle, Ring};

/// Given a [`Handle`] that has ended or is another list's, these leave the list as it was and
/// return `None`, `false`, or the element that could not be added.
impl<T> CircularDoublyLinkedList<T> {
    /// Adds an element at the front and returns its handle. Amortised O(1).
    pub fn push_front_handle(&mut self, element: T) -> Handle {
        self.insert_for_handle(Ring::push_front, element)
    }

    /// Adds an element at the back and returns its handle. Amortised O(1).
    pub fn push_back_handle(&mut self, element: T) -> Handle {
        self.insert_for_handle(Ring::push_back, element)
    }

    /// The handle of the front element. O(1).
    pub fn front_handle(&self) -> Option<Handle> {
        self.arena.handle(self.first()?)
    }

    /// The handle of the element before the front. O(1).
    pub fn back_handle(&self) -> Option<Handle> {
        self.arena.handle(self.last()?)
    }

    /// The handle of the element after this one; after the back comes the front. O(1).
    pub fn next_handle(&self, handle: Handle) -> Option<Handle> {
        self.arena.handle(self.links(self.arena.find(handle)?).next)
    }

    /// The handle of the element before this one; before the front comes the back. O(1).
    pub fn prev_handle(&self, handle: Handle) -> Option<Handle> {
        self.arena.handle(self.links(self.arena.find(handle)?).prev)
    }

    /// A handle's element. O(1).
    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.arena.get(self.arena.find(handle)?)
    }

    /// A handle's element, to change. O(1).
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.arena.get_mut(self.arena.find(handle)?)
    }

    /// Removes a handle's element. If it was the front, the next one is. O(1).
    pub fn remove_handle(&mut self, handle: Handle) -> Option<T> {
        Some(self.remove_node(self.arena.find(handle)?))
    }

    /// Adds an element before `anchor` and returns its handle. Before the front, it becomes the
    /// front. Amortised O(1).
    ///
    /// # Errors
    /// Gives the element back if `anchor` finds nothing.
    pub fn insert_before(&mut self, anchor: Handle, element: T) -> Result<Handle, T> {
        let Some(anchor) = self.arena.find(anchor) else { return Err(element) };
        Ok(self.insert_for_handle(before(anchor), element))
    }

    /// Adds an element after `anchor` and returns its handle. Amortised O(1).
    ///
    /// # Errors
    /// Gives the element back if `anchor` finds nothing.
    pub fn insert_after(&mut self, anchor: Handle, element: T) -> Result<Handle, T> {
        let Some(anchor) = self.arena.find(anchor) else { return Err(element) };
        Ok(self.insert_for_handle(after(anchor), element))
    }

    /// Moves an element to the front, and says whether it was found. Unlike
    /// [`rotate_to`](Self::rotate_to), this changes the circular order. O(1).
    pub fn move_to_front(&mut self, handle: Handle) -> bool {
        self.arena.find(handle).map(|node| self.move_node(node, Ring::push_front)).is_some()
    }

    /// Moves an element to the back, and says whether it was found. O(1).
    pub fn move_to_back(&mut self, handle: Handle) -> bool {
        self.arena.find(handle).map(|node| self.move_node(node, Ring::push_back)).is_some()
    }

    /// Moves an element to just before `anchor`, and says whether both were found. O(1).
    pub fn move_before(&mut self, handle: Handle, anchor: Handle) -> bool {
        self.move_beside(handle, anchor, before)
    }

    /// Moves an element to just after `anchor`, and says whether both were found. O(1).
    pub fn move_after(&mut self, handle: Handle, anchor: Handle) -> bool {
        self.move_beside(handle, anchor, after)
    }

    fn insert_for_handle(&mut self, place: impl Place<T>, element: T) -> Handle {
        let node = self.insert_node(place, element);
        self.arena.occupant_handle(node)
    }

    fn move_beside<P: Place<T>>(
        &mut self,
        handle: Handle,
        anchor: Handle,
        side: fn(u32) -> P,
    ) -> bool {
        let Some((node, anchor)) = self.arena.find(handle).zip(self.arena.find(anchor)) else {
            return false;
        };
        if node != anchor {
            self.move_node(node, side(anchor));
        }
        true
    }
}
