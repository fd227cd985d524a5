//! [`DoublyLinkedList`], its cursors and its iterators.
//!
//! This module stands where `std::collections::linked_list` does.

mod capacity;
mod cursor;
mod cursor_mut;
mod extract_if;
mod handles;
mod nodes;

pub use cursor::Cursor;
pub use cursor_mut::CursorMut;
pub use extract_if::ExtractIf;

pub use super::iter::{IntoIter, Iter, IterMut};
use super::{arena::Arena, traits::sequence_traits};
use nodes::TRAILER;

/// A doubly linked list between a header and a trailer sentinel, with the API of std's
/// `LinkedList`, stable cursors, and [handles](super::Handle).
///
/// The nodes share one allocation, which makes these differ from std:
///
/// - [`append`](Self::append), [`split_off`](Self::split_off) and a cursor's splices and splits
///   move elements, where std relinks them.
/// - [`iter_mut`](Self::iter_mut) allocates a table. [`retain_mut`](Self::retain_mut) and the
///   cursors do not.
/// - Adding is amortised O(1). Removing keeps the memory, until
///   [`shrink_to_fit`](Self::shrink_to_fit).
/// - Dropping or clearing the list drops its elements in no particular order.
/// - It holds at most 2³² − 3 elements, and panics past that.
///
/// ```
/// use sim::collections::DoublyLinkedList;
///
/// let mut list: DoublyLinkedList<u32> = (1..=6).collect();
/// let even: Vec<u32> = list.extract_if(|n| *n % 2 == 0).collect();
/// list.push_front(0);
///
/// assert_eq!(even, [2, 4, 6]);
/// assert_eq!(list, [0, 1, 3, 5].into());
/// ```
pub struct DoublyLinkedList<T> {
    arena: Arena<T>,
}

impl<T> DoublyLinkedList<T> {
    /// An empty list, which has not allocated. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { arena: Arena::new() }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.arena.len()
    }

    /// Whether there are no elements. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes every element, keeping the memory. O(n), where n is the most that it has held.
    pub fn clear(&mut self) {
        self.arena.clear();
    }

    /// Whether an element equals `x`. O(n).
    pub fn contains(&self, x: &T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|element| element == x)
    }

    /// The first element. O(1).
    pub fn front(&self) -> Option<&T> {
        self.arena.get(self.first())
    }

    /// The first element, to change. O(1).
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.arena.get_mut(self.first())
    }

    /// The last element. O(1).
    pub fn back(&self) -> Option<&T> {
        self.arena.get(self.last())
    }

    /// The last element, to change. O(1).
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.arena.get_mut(self.last())
    }

    /// Adds an element at the front. Amortised O(1).
    pub fn push_front(&mut self, element: T) {
        self.insert_node(self.first(), element);
    }

    /// Adds an element at the front and returns it, to change. Amortised O(1).
    #[must_use = "use `push_front` if the reference is not needed"]
    pub fn push_front_mut(&mut self, element: T) -> &mut T {
        let node = self.insert_node(self.first(), element);
        self.arena.occupant(node)
    }

    /// Adds an element at the back. Amortised O(1).
    #[inline]
    pub fn push_back(&mut self, element: T) {
        self.insert_node(TRAILER, element);
    }

    /// Adds an element at the back and returns it, to change. Amortised O(1).
    #[must_use = "use `push_back` if the reference is not needed"]
    pub fn push_back_mut(&mut self, element: T) -> &mut T {
        let node = self.insert_node(TRAILER, element);
        self.arena.occupant(node)
    }

    /// Removes the first element. O(1).
    pub fn pop_front(&mut self) -> Option<T> {
        self.remove_node(self.first())
    }

    /// Removes the last element. O(1).
    pub fn pop_back(&mut self) -> Option<T> {
        self.remove_node(self.last())
    }

    /// Moves the m elements of `other` to the back of this list. O(m); std takes O(1).
    pub fn append(&mut self, other: &mut Self) {
        self.extend(std::mem::take(other));
    }

    /// Moves the elements from position `at` onwards to a new list. O(n − at); std takes
    /// O(min(at, n − at)).
    ///
    /// # Panics
    /// If `at > len`.
    #[track_caller]
    pub fn split_off(&mut self, at: usize) -> Self {
        assert!(at <= self.len(), "Cannot split off at a nonexistent index");
        let mut tail = Self::with_capacity(self.len() - at);
        for element in (at..self.len()).map_while(|_| self.pop_back()) {
            tail.push_front(element);
        }
        tail
    }

    /// Removes the elements that `keep` rejects, in one sweep from the front. O(n).
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) {
        self.retain_mut(|element| keep(element));
    }

    /// Like [`retain`](Self::retain), but `keep` may change the elements. O(n).
    #[inline]
    pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, mut keep: F) {
        self.extract_if(|element| !keep(element)).for_each(drop);
    }

    /// The elements from front to back. O(1) a step.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter::new(self.arena.slots(), self.span())
    }

    /// The elements from front to back, to change. Unlike std's, it starts by making a table:
    /// O(n) for a list in storage order (see [`compact`](Self::compact)), O(n log n) at worst.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        let span = self.span();
        IterMut::new(self.arena.slots_mut(), span)
    }
}

impl<T> IntoIterator for DoublyLinkedList<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        let span = self.span();
        IntoIter::new(self.arena.into_slots(), span)
    }
}

sequence_traits!(DoublyLinkedList, push_back, Iter, IterMut);
