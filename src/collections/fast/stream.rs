//! Reads a [`Span`]'s values, as following its links would.
//!
//! To follow a link, the processor must first load it, so the steps cannot overlap. But in a list
//! that was filled from front to back, each link points at the very next slot. This walk steps
//! along the slice and only checks that the link agrees, which is three times as fast.

use super::both_ends;
use crate::collections::{arena::Slot, links::Linked, span::Span};

/// Once a fold has met this many runs, it judges whether the list is scattered.
const SAMPLE_RUNS: usize = 32;
/// A list is scattered if its runs are on average shorter than this.
const SHORT_RUN: usize = 8;
/// With fewer elements left than this, walking from both ends does not repay its allocation.
const MANY: usize = 1024;

pub struct Stream<'a, T> {
    slots: &'a [Slot<T>],
    /// The slots from the front node onwards. It stands in for `span.front`.
    ahead: &'a [Slot<T>],
    span: Span,
}

impl<'a, T> Stream<'a, T> {
    pub fn new(slots: &'a [Slot<T>], span: Span) -> Self {
        Self { slots, ahead: slots.get(span.front as usize..).unwrap_or_default(), span }
    }

    pub fn len(&self) -> usize {
        self.span.len
    }

    #[inline]
    pub fn pop_front(&mut self) -> Option<&'a T> {
        self.span.len = self.span.len.checked_sub(1)?;
        let (slot, rest) = self.ahead.split_first()?;
        let next = slot.links().next as usize;
        self.ahead = if next == self.slots.len() - rest.len() { rest } else { &self.slots[next..] };
        slot.value()
    }

    #[inline]
    pub fn pop_back(&mut self) -> Option<&'a T> {
        self.slots[self.span.pop_back(self.slots)? as usize].value()
    }

    /// Takes a run of neighbouring slots at a time, which needs fewer checks than single steps.
    #[inline]
    pub fn fold<B>(self, mut total: B, mut add: impl FnMut(B, &'a T) -> B) -> B {
        let (mut start, mut left) = (self.slots.len() - self.ahead.len(), self.span.len);
        let mut runs = 0;
        'runs: while left > 0 {
            if left >= MANY && runs >= SAMPLE_RUNS && (self.span.len - left) / SHORT_RUN < runs {
                let rest = Span { front: start as u32, back: self.span.back, len: left };
                return both_ends::fold(self.slots, rest, total, add);
            }
            runs += 1;
            let run = &self.slots[start..self.slots.len().min(start + left)];
            for (slot, following) in run.iter().zip(start + 1..) {
                total = add(total, slot.occupant());
                let next = slot.links().next as usize;
                if next != following {
                    (start, left) = (next, left - (following - start));
                    continue 'runs;
                }
            }
            break;
        }
        total
    }
}

impl<T> Clone for Stream<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;
    use core::iter;

    use super::*;
    use crate::collections::{arena::Arena, links::join};

    #[test]
    fn it_reads_what_following_the_links_reads() {
        const LEN: u32 = 3001;
        let mut arena = Arena::new();
        (0..LEN).for_each(|value| _ = arena.insert(value));
        for (stride, front) in [(1, 0), (1, 2990), (LEN - 1, 5), (1234, 7)] {
            (0..LEN).for_each(|node| join(arena.slots_mut(), node, (node + stride) % LEN));
            for len in [1, 2, 50, LEN - 1, LEN] {
                let back = (front + stride * (len - 1)) % LEN;
                let mut span = Span { front, back, len: len as usize };
                let mut stream = Stream::new(arena.slots(), span);
                let plain: Vec<u32> = iter::from_fn(|| span.pop_front(arena.slots())).collect();

                let mut folded = Vec::new();
                stream.clone().fold((), |(), &value| folded.push(value));
                assert_eq!(folded, plain);
                assert!(iter::from_fn(|| stream.pop_front()).eq(&plain));
            }
        }
    }
}
