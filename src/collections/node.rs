//! A view of the links inside a list.

use super::{arena::Slot, iter::RingIter, links::Linked, span::Span};

/// One node of a list as it is stored, for drawing the list or seeing how it works.
///
/// A node stays in its slot as others come and go, and a slot that it leaves is used again. A list
/// that is filled from empty at the back numbers its nodes in order: from 0 in a circular list, and
/// from 2 in a [`DoublyLinkedList`](super::DoublyLinkedList), whose header is 0 and trailer 1.
/// Clearing or compacting starts the numbers again.
///
/// ```
/// let mut list = sim::collections::DoublyLinkedList::from(['a', 'b']);
/// list.pop_front();
/// let nodes: Vec<_> = list.nodes().map(|n| (n.prev, n.slot, n.next, n.value)).collect();
/// assert_eq!(nodes, [(1, 0, 3, None), (0, 3, 1, Some(&'b')), (3, 1, 0, None)]);
/// ```
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node<'a, T> {
    /// Where the node is stored. Unlike a [`Handle`](super::Handle), it may later name another.
    pub slot: u32,
    /// The slot of the node before. The header's is the trailer.
    pub prev: u32,
    /// The slot of the node after. The trailer's is the header.
    pub next: u32,
    /// The element; `None` for a sentinel.
    pub value: Option<&'a T>,
}

impl<T> Clone for Node<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Node<'_, T> {}

pub(super) fn nodes<T>(
    slots: &[Slot<T>],
    span: Span,
) -> impl DoubleEndedIterator<Item = Node<'_, T>> + ExactSizeIterator {
    RingIter::new(slots, span).map(|slot| {
        let links = slots[slot].links();
        Node { slot: slot as u32, prev: links.prev, next: links.next, value: slots[slot].value() }
    })
}
