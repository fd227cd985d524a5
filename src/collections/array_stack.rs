//! A stack on an array that it grows and shrinks itself.

use alloc::boxed::Box;
use core::mem;

use super::iter::{StackIntoIter, StackIter, StackIterMut};
use super::stack::Stack;
use super::traits::sequence_traits;

/// Below this many cells, resizing costs more than it saves.
const MIN_CAPACITY: usize = 4;

/// A [`Stack`] in one array, which doubles when full and halves when a quarter full.
///
/// The gap between those two marks keeps pushes and pops at a boundary from resizing every time.
/// Iteration runs from the bottom to the top, so collecting a stack's elements rebuilds it.
///
/// ```
/// use sim::collections::ArrayStack;
///
/// let mut stack: ArrayStack<u32> = (1..=1000).collect();
/// assert_eq!(stack.pop(), Some(1000));
/// while stack.len() > 2 {
///     stack.pop();
/// }
/// assert!(stack.iter().eq(&[1, 2]));
/// assert!(stack.capacity() <= 8);
/// ```
pub struct ArrayStack<T> {
    /// `Some` below `len` and `None` from there on.
    cells: Box<[Option<T>]>,
    len: usize,
}

impl<T> ArrayStack<T> {
    /// An empty stack, which has not allocated. O(1).
    pub fn new() -> Self {
        Self { cells: Box::default(), len: 0 }
    }

    /// An empty stack with room for `capacity` elements. O(capacity).
    pub fn with_capacity(capacity: usize) -> Self {
        let mut stack = Self::new();
        stack.resize(capacity);
        stack
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements. O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many elements fit before the array grows. O(1).
    pub fn capacity(&self) -> usize {
        self.cells.len()
    }

    /// Puts an element on top. Amortised O(1).
    pub fn push(&mut self, element: T) {
        self.reserve(1);
        self.cells[self.len] = Some(element);
        self.len += 1;
    }

    /// Takes the top element off. Amortised O(1).
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        let element = self.cells[self.len].take();
        let half = self.capacity() / 2;
        if self.len <= half / 2 && half >= MIN_CAPACITY {
            self.resize(half);
        }
        element
    }

    /// The top element. O(1).
    pub fn peek(&self) -> Option<&T> {
        self.iter().next_back()
    }

    /// The top element, to change. O(1).
    pub fn peek_mut(&mut self) -> Option<&mut T> {
        self.iter_mut().next_back()
    }

    /// Removes every element and frees the array. O(n).
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Makes room for `additional` more elements, until a pop gives it back. O(n) if it grows.
    ///
    /// # Panics
    /// If the array would pass `isize::MAX` bytes.
    pub fn reserve(&mut self, additional: usize) {
        let needed = self.len.saturating_add(additional);
        if needed > self.capacity() {
            self.resize(needed.max(2 * self.capacity()).max(MIN_CAPACITY));
        }
    }

    /// Frees the unused cells. O(n).
    pub fn shrink_to_fit(&mut self) {
        self.resize(self.len);
    }

    /// The elements from the bottom to the top. O(1) a step.
    pub fn iter(&self) -> StackIter<'_, T> {
        StackIter::new(self.cells[..self.len].iter())
    }

    /// The elements from the bottom to the top, to change. O(1) a step.
    pub fn iter_mut(&mut self) -> StackIterMut<'_, T> {
        StackIterMut::new(self.cells[..self.len].iter_mut())
    }

    /// Checks the array. O(capacity).
    ///
    /// # Panics
    /// Unless exactly the first [`len`](Self::len) cells are filled.
    pub fn assert_valid(&self) {
        let (used, spare) = self.cells.split_at(self.len);
        assert!(used.iter().all(Option::is_some), "the stack has a hole");
        assert!(spare.iter().all(Option::is_none), "an element lies above the top");
    }

    /// Moves the elements to an array of another size.
    fn resize(&mut self, capacity: usize) {
        let empty = (0..capacity).map(|_| None).collect();
        let mut old = mem::replace(&mut self.cells, empty);
        self.cells[..self.len].swap_with_slice(&mut old[..self.len]);
    }
}

impl<T> Stack<T> for ArrayStack<T> {
    fn push(&mut self, element: T) {
        self.push(element);
    }

    fn pop(&mut self) -> Option<T> {
        self.pop()
    }

    fn peek(&self) -> Option<&T> {
        self.peek()
    }

    fn len(&self) -> usize {
        self.len()
    }
}

impl<T> IntoIterator for ArrayStack<T> {
    type Item = T;
    type IntoIter = StackIntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        let mut cells = self.cells.into_vec();
        cells.truncate(self.len);
        StackIntoIter::new(cells.into_iter())
    }
}

impl<T> Extend<T> for ArrayStack<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, elements: I) {
        let elements = elements.into_iter();
        self.reserve(elements.size_hint().0);
        elements.for_each(|element| self.push(element));
    }
}

sequence_traits!(ArrayStack, StackIter, StackIterMut,);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "the stack has a hole")]
    fn a_hole_is_noticed() {
        let mut stack = ArrayStack::from([1, 2]);
        stack.cells[0] = None;
        stack.assert_valid();
    }
}
