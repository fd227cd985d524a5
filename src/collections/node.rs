//! The crate's own view inside the lists, so that its pictures show the real links.

use super::{arena::Slot, iter::RingIter, links::Linked, span::Span};

/// A node as it is stored. A sentinel has no value.
pub(crate) struct Node<'a, T> {
    pub slot: u32,
    pub prev: u32,
    pub next: u32,
    pub value: Option<&'a T>,
}

pub(super) fn nodes<T>(
    slots: &[Slot<T>],
    span: Span,
) -> impl DoubleEndedIterator<Item = Node<'_, T>> {
    RingIter::new(slots, span).map(|slot| {
        let links = slots[slot].links();
        Node { slot: slot as u32, prev: links.prev, next: links.next, value: slots[slot].value() }
    })
}
