//! Finds the node `k` places round a ring, as `k` single steps would.
//!
//! A game rotates a small ring by a random amount, so the processor would often mispredict a
//! branch on the direction or the distance, and each miss costs as much as several steps. This
//! walk has neither branch.

use core::hint::select_unpredictable;

use crate::collections::links::Linked;

/// A ring of up to this length is always walked half-way round, whatever `k` is.
const SMALL: usize = 12;

/// The node `k` places after `start` in a ring of `len`, reached the shorter way round.
#[inline]
pub fn node_after<Tag>(nodes: &[impl Linked<Tag>], start: u32, len: usize, k: usize) -> u32 {
    let ahead = remainder(k, len);
    let behind = len - ahead;
    let steps = ahead.min(behind);
    let (mut at, mut found) = (start, start);
    for step in 0..if len <= SMALL { len / 2 } else { steps } {
        let links = nodes[at as usize].links();
        at = *select_unpredictable(ahead <= behind, &links.next, &links.prev);
        found = select_unpredictable(step < steps, at, found);
    }
    found
}

/// The node `k` places before `start` in a ring of `len`, reached the shorter way round.
#[inline]
pub fn node_before<Tag>(nodes: &[impl Linked<Tag>], start: u32, len: usize, k: usize) -> u32 {
    node_after(nodes, start, len, len - remainder(k, len))
}

/// `k % len`, or 0 for an empty ring. Within two laps it needs no division.
#[inline]
fn remainder(k: usize, len: usize) -> usize {
    if k < 2 * len { k.min(k.wrapping_sub(len)) } else { k.checked_rem(len).unwrap_or(0) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collections::links::{Links, join};

    #[test]
    fn it_reaches_what_single_steps_reach() {
        let nodes = &mut [Links::new(); 2 * SMALL];
        for len in 1..=nodes.len() {
            (0..len as u32).for_each(|node| join::<()>(nodes, node, (node + 1) % len as u32));
            let (mut forward, mut backward) = (0, 0);
            for k in 0..4 * len {
                assert_eq!(node_after::<()>(nodes, 0, len, k), forward);
                assert_eq!(node_before::<()>(nodes, 0, len, k), backward);
                (forward, backward) = (nodes[forward as usize].next, nodes[backward as usize].prev);
            }
        }
    }
}
