//! Folds a [`Span`]'s values from front to back, as following its links would.
//!
//! In a scattered list, each step waits for the load before it. A second walk, from the back, does
//! not depend on the first, so the processor runs the two at once. It notes the nodes of the back
//! half, which can then be read with no link to wait for. That nearly halves the time.

use alloc::vec::Vec;

use crate::collections::{arena::Slot, span::Span};

pub fn fold<'a, T, B>(
    slots: &'a [Slot<T>],
    mut span: Span,
    mut total: B,
    mut add: impl FnMut(B, &'a T) -> B,
) -> B {
    let value = |node: u32| slots[node as usize].occupant();
    let mut back_half = Vec::new();
    // Reading a list must not fail for want of memory, so the second walk is optional.
    let has_room = back_half.try_reserve_exact(span.len / 2).is_ok();
    while let Some(node) = span.pop_front(slots) {
        total = add(total, value(node));
        if has_room && let Some(node) = span.pop_back(slots) {
            back_half.push(node);
        }
    }
    back_half.into_iter().rev().map(value).fold(total, add)
}
