//! Brings slots into the processor's cache before a sweep reaches them. It changes nothing.
//!
//! A sweep learns of each node only from the one before, so in a list too big for the cache it
//! pays for one cache miss after another. Reading a batch of slots by position lets those misses
//! overlap, and a list in storage order then finds its next nodes cached. That more than halves
//! the time to sweep a million elements until none is left.

use core::hint::black_box;

use crate::collections::links::{Linked, NONE};

const CACHE_LINE_BYTES: usize = 64;
const BATCH_LINES: usize = 256;
/// Storage of fewer lines than this, 2 MiB, stays in the cache anyway.
const MIN_LINES: usize = 32_768;
/// With more lines than this for each element, most of what a batch read would be vacant.
const MAX_LINES_PER_ELEMENT: usize = 16;

pub struct ReadAhead {
    /// Where the last batch ended. It only rises, so no slot is read twice, whatever the links do.
    end: u32,
}

impl ReadAhead {
    /// For a sweep of `len` elements. It will do nothing where it would not gain.
    #[inline]
    pub fn new<N>(slots: &[N], len: usize) -> Self {
        let lines = slots.len() / slots_per_line::<N>();
        let gains = lines >= MIN_LINES && lines / MAX_LINES_PER_ELEMENT <= len;
        Self { end: if gains { 0 } else { NONE } }
    }

    /// Says that the sweep has reached `node`.
    #[inline]
    pub fn reach(&mut self, slots: &[impl Linked], node: u32) {
        if node >= self.end {
            self.end = read_batch(slots, node);
        }
    }
}

/// Reads one link from each cache line of a batch, and returns where the batch ends.
#[cold]
fn read_batch<N: Linked>(slots: &[N], start: u32) -> u32 {
    let step = slots_per_line::<N>();
    let end = slots.len().min(start as usize + BATCH_LINES * step);
    let batch = slots[start as usize..end].iter().step_by(step);
    // Without `black_box` the compiler would drop reads whose result is unused.
    black_box(batch.fold(0, |bits, slot| bits ^ slot.links().next));
    end as u32
}

fn slots_per_line<N>() -> usize {
    (CACHE_LINE_BYTES / size_of::<N>()).max(1)
}
