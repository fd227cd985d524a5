//! Adds many values to a list, as pushing them one by one would.
//!
//! New slots lie side by side, so each can be stored with its links already right, and only the
//! two ends need joining to the list. That fills a list about twice as fast.

use crate::collections::arena::{Arena, Slot};
use crate::collections::links::{Links, NONE, narrow};
use crate::collections::span::Span;

/// Stores `values` in new slots, linked to each other. If there are any, `attach` is given them to
/// join to the list, even if the iterator panics.
#[inline]
pub fn push_run<T>(
    arena: &mut Arena<T>,
    values: impl Iterator<Item = T>,
    attach: impl FnMut(&mut [Slot<T>], Span),
) {
    let front = narrow(arena.slots().len());
    let run = Run { arena, front, attach };
    let links = |slot: u32| Links { prev: slot.wrapping_sub(1), next: slot + 1 };
    run.arena.push_all(values.zip(front..NONE).map(|(value, slot)| (links(slot), value)));
    assert!(run.arena.slots().len() < NONE as usize, "the list is full");
}

/// The slots from `front` onwards. Dropping it attaches them, so a panic leaves none outside.
struct Run<'a, T, F: FnMut(&mut [Slot<T>], Span)> {
    arena: &'a mut Arena<T>,
    front: u32,
    attach: F,
}

impl<T, F: FnMut(&mut [Slot<T>], Span)> Drop for Run<'_, T, F> {
    #[inline]
    fn drop(&mut self) {
        let (front, end) = (self.front, self.arena.slots().len() as u32);
        if end > front {
            self.arena.reserve_id();
            let run = Span { front, back: end - 1, len: (end - front) as usize };
            (self.attach)(self.arena.slots_mut(), run);
        }
    }
}
