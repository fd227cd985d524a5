//! Iteration over an array stack, from the bottom to the top.

use alloc::vec::{self, Vec};
use core::{convert::identity, slice};

/// Implements the iterator traits for a type whose field `cells` yields only filled `Option`s.
macro_rules! over_filled_cells {
    ($name:ident<$($life:lifetime,)? T>, $item:ty, $open:expr) => {
        impl<$($life,)? T> Iterator for $name<$($life,)? T> {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                self.cells.next().and_then($open)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.cells.size_hint()
            }
        }

        impl<$($life,)? T> DoubleEndedIterator for $name<$($life,)? T> {
            fn next_back(&mut self) -> Option<$item> {
                self.cells.next_back().and_then($open)
            }
        }

        impl<$($life,)? T> ExactSizeIterator for $name<$($life,)? T> {}

        impl<$($life,)? T> core::iter::FusedIterator for $name<$($life,)? T> {}

        impl<$($life,)? T> Default for $name<$($life,)? T> {
            fn default() -> Self {
                Self { cells: Default::default() }
            }
        }

        impl<$($life,)? T: core::fmt::Debug> core::fmt::Debug for $name<$($life,)? T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let rest: Vec<_> = self.cells.as_slice().iter().flatten().collect();
                f.debug_tuple(stringify!($name)).field(&rest).finish()
            }
        }
    };
}

/// A stack's elements by reference. O(1) a step.
///
/// ```
/// let stack = sim::collections::ArrayStack::from(["bottom", "top"]);
/// assert_eq!(stack.iter().next_back(), Some(&"top"));
/// ```
#[must_use = "iterators are lazy"]
pub struct StackIter<'a, T> {
    cells: slice::Iter<'a, Option<T>>,
}

impl<'a, T> StackIter<'a, T> {
    pub(in crate::collections) fn new(cells: slice::Iter<'a, Option<T>>) -> Self {
        Self { cells }
    }
}

impl<T> Clone for StackIter<'_, T> {
    fn clone(&self) -> Self {
        Self::new(self.cells.clone())
    }
}

over_filled_cells!(StackIter<'a, T>, &'a T, Option::as_ref);

/// A stack's elements by mutable reference. O(1) a step.
///
/// ```
/// let mut stack = sim::collections::ArrayStack::from([1, 2]);
/// stack.iter_mut().for_each(|n| *n += 1);
/// assert_eq!(stack.pop(), Some(3));
/// ```
#[must_use = "iterators are lazy"]
pub struct StackIterMut<'a, T> {
    cells: slice::IterMut<'a, Option<T>>,
}

impl<'a, T> StackIterMut<'a, T> {
    pub(in crate::collections) fn new(cells: slice::IterMut<'a, Option<T>>) -> Self {
        Self { cells }
    }
}

over_filled_cells!(StackIterMut<'a, T>, &'a mut T, Option::as_mut);

/// A stack's elements by value. O(1) a step.
///
/// ```
/// let stack = sim::collections::ArrayStack::from([1, 2]);
/// assert!(stack.into_iter().eq([1, 2]));
/// ```
#[derive(Clone)]
pub struct StackIntoIter<T> {
    cells: vec::IntoIter<Option<T>>,
}

impl<T> StackIntoIter<T> {
    pub(in crate::collections) fn new(cells: vec::IntoIter<Option<T>>) -> Self {
        Self { cells }
    }
}

over_filled_cells!(StackIntoIter<T>, T, identity);
