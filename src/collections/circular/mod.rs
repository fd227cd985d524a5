//! [`CircularDoublyLinkedList`], its cursors and its iterators.

mod capacity;
mod cursor;
mod extract_if;
mod handles;
mod nodes;
mod rotate;

pub use cursor::{Cursor, CursorMut};
pub use extract_if::ExtractIf;

pub use super::iter::{IntoIter, Iter, IterMut};
use super::{Ring, arena::Arena, traits::sequence_traits};

/// An owning circular list without sentinels: the last element links straight to the first.
///
/// One element is the front. Rotating changes which, and moves nothing. Iterating, comparing and
/// hashing go once round from the front. The methods that it shares with
/// [`DoublyLinkedList`](super::DoublyLinkedList) mean and cost the same.
///
/// ```
/// use sim::collections::CircularDoublyLinkedList;
///
/// // The Josephus problem: every third player leaves.
/// let mut circle: CircularDoublyLinkedList<u32> = (1..=41).collect();
/// while circle.len() > 1 {
///     circle.rotate_left(2);
///     circle.pop_front();
/// }
/// assert_eq!(circle.front(), Some(&31));
/// ```
pub struct CircularDoublyLinkedList<T> {
    arena: Arena<T>,
    ring: Ring,
}

impl<T> CircularDoublyLinkedList<T> {
    /// An empty list, which has not allocated. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { arena: Arena::new(), ring: Ring::new() }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.ring.len()
    }

    /// Whether there are no elements. O(1).
    pub fn is_empty(&self) -> bool {
        self.ring.is_empty()
    }

    /// Removes every element, keeping the memory. O(n), where n is the most that it has held.
    pub fn clear(&mut self) {
        self.ring = Ring::new();
        self.arena.clear();
    }

    /// Whether an element equals `x`. O(n).
    pub fn contains(&self, x: &T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|element| element == x)
    }

    /// The front element. O(1).
    pub fn front(&self) -> Option<&T> {
        self.arena.get(self.first()?)
    }

    /// The front element, to change. O(1).
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.arena.get_mut(self.first()?)
    }

    /// The element before the front. O(1).
    pub fn back(&self) -> Option<&T> {
        self.arena.get(self.last()?)
    }

    /// The element before the front, to change. O(1).
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.arena.get_mut(self.last()?)
    }

    /// Adds an element before the front, and makes it the front. Amortised O(1).
    pub fn push_front(&mut self, element: T) {
        self.insert_node(Ring::push_front, element);
    }

    /// Like [`push_front`](Self::push_front), and returns the element to change. Amortised O(1).
    #[must_use = "use `push_front` if the reference is not needed"]
    pub fn push_front_mut(&mut self, element: T) -> &mut T {
        let node = self.insert_node(Ring::push_front, element);
        self.arena.occupant(node)
    }

    /// Adds an element before the front, as the back. Amortised O(1).
    #[inline]
    pub fn push_back(&mut self, element: T) {
        self.insert_node(Ring::push_back, element);
    }

    /// Like [`push_back`](Self::push_back), and returns the element to change. Amortised O(1).
    #[must_use = "use `push_back` if the reference is not needed"]
    pub fn push_back_mut(&mut self, element: T) -> &mut T {
        let node = self.insert_node(Ring::push_back, element);
        self.arena.occupant(node)
    }

    /// Removes the front element; the next becomes the front. O(1).
    #[inline]
    pub fn pop_front(&mut self) -> Option<T> {
        Some(self.remove_node(self.first()?))
    }

    /// Removes the element before the front. O(1).
    pub fn pop_back(&mut self) -> Option<T> {
        Some(self.remove_node(self.last()?))
    }

    /// Moves the m elements of `other` to the back of this list. O(m).
    pub fn append(&mut self, other: &mut Self) {
        self.extend(std::mem::take(other));
    }

    /// Moves the elements from position `at` onwards to a new list. O(n − at).
    ///
    /// # Panics
    /// If `at > len`.
    #[track_caller]
    pub fn split_off(&mut self, at: usize) -> Self {
        assert!(at <= self.len(), "Cannot split off at a nonexistent index");
        self.rotate_left(at);
        (at..self.len()).map_while(|_| self.pop_front()).collect()
    }

    /// Removes the elements that `keep` rejects, in one lap from the front. O(n).
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) {
        self.retain_mut(|element| keep(element));
    }

    /// Like [`retain`](Self::retain), but `keep` may change the elements. O(n).
    pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, mut keep: F) {
        self.extract_if(|element| !keep(element)).for_each(drop);
    }

    /// The elements, once round from the front. O(1) a step.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter::new(self.arena.slots(), self.span())
    }

    /// The elements, once round from the front, to change. It starts by making a table: O(n) for a
    /// list in storage order (see [`compact`](Self::compact)), O(n log n) at worst.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        let span = self.span();
        IterMut::new(self.arena.slots_mut(), span)
    }
}

impl<T> IntoIterator for CircularDoublyLinkedList<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        let span = self.span();
        IntoIter::new(self.arena.into_slots(), span)
    }
}

sequence_traits!(CircularDoublyLinkedList, push_back, Iter, IterMut);
