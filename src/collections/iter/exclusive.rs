//! Iteration by mutable reference.

use std::{convert::identity, iter, vec};

use super::over_filled_cells;
use crate::collections::{arena::Slot, span::Span};

/// A list's elements by mutable reference. O(1) a step, after a table of them has been made.
///
/// ```
/// let mut list = sim::collections::DoublyLinkedList::from([1, 2, 3]);
/// list.iter_mut().for_each(|n| *n *= 10);
/// assert!(list.iter().eq(&[10, 20, 30]));
/// ```
#[must_use = "iterators are lazy"]
pub struct IterMut<'a, T> {
    cells: vec::IntoIter<Option<&'a mut T>>,
}

impl<'a, T> IterMut<'a, T> {
    /// Safe code can borrow many elements of a slice only in the slice's order. So this borrows
    /// them in that order, and files each under its position in the list.
    pub(in crate::collections) fn new(slots: &'a mut [Slot<T>], mut span: Span) -> Self {
        let mut table: Vec<_> = iter::repeat_with(|| None).take(span.len).collect();
        let mut places: Vec<(u32, u32)> =
            iter::from_fn(|| span.pop_front(slots)).zip(0..).collect();
        places.sort_unstable();

        let (mut slots, mut passed) = (slots.iter_mut(), 0);
        for (index, position) in places {
            table[position as usize] =
                slots.nth((index - passed) as usize).and_then(Slot::value_mut);
            passed = index + 1;
        }
        Self { cells: table.into_iter() }
    }
}

over_filled_cells!(IterMut<'a, T>, &'a mut T, identity);
