//! Rotation, which changes the front and writes no link.

use super::nodes::CircularDoublyLinkedList;
use crate::collections::handle::Handle;

impl<T> CircularDoublyLinkedList<T> {
    /// Makes the next element the front. O(1).
    #[inline]
    pub fn rotate_forward(&mut self) {
        self.ring.rotate_forward(self.arena.slots());
    }

    /// Makes the back element the front. O(1).
    #[inline]
    pub fn rotate_backward(&mut self) {
        self.ring.rotate_backward(self.arena.slots());
    }

    /// Rotates forward `k` times, as `VecDeque::rotate_left` does, but `k` may pass the length.
    /// It goes the shorter way round: O(min(k mod n, n − k mod n)).
    #[inline]
    pub fn rotate_left(&mut self, k: usize) {
        self.ring.rotate_left(self.arena.slots(), k);
    }

    /// Rotates backward `k` times, as `VecDeque::rotate_right` does, but `k` may pass the length.
    /// It goes the shorter way round: O(min(k mod n, n − k mod n)).
    #[inline]
    pub fn rotate_right(&mut self, k: usize) {
        self.ring.rotate_right(self.arena.slots(), k);
    }

    /// Makes a handle's element the front, and says whether it was found. O(1).
    #[must_use = "the front stays if the handle finds nothing"]
    pub fn rotate_to(&mut self, handle: Handle) -> bool {
        let found = self.arena.find(handle);
        found.map(|node| self.ring.front = node).is_some()
    }
}
