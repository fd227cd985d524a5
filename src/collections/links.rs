//! The intrusive core: links that live inside an element, and the primitives that write them.

/// Stands for "no neighbour", so it is never the index of an element.
pub(super) const NONE: u32 = u32::MAX;

/// An element's place in one list: the indices of its two neighbours.
///
/// ```
/// use sim::collections::Links;
///
/// let links = Links::new();
/// assert!(!links.is_linked());
/// assert_eq!(links.next(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Links {
    pub(super) prev: u32,
    pub(super) next: u32,
}

impl Links {
    /// Links that are in no list. O(1).
    pub const fn new() -> Self {
        Self { prev: NONE, next: NONE }
    }

    /// Whether the element is in a list. O(1).
    #[inline]
    pub fn is_linked(&self) -> bool {
        self.next != NONE
    }

    /// The index of the next element, or `None` when unlinked. O(1).
    pub fn next(&self) -> Option<usize> {
        self.is_linked().then_some(self.next as usize)
    }

    /// The index of the previous element, or `None` when unlinked. O(1).
    pub fn prev(&self) -> Option<usize> {
        self.is_linked().then_some(self.prev as usize)
    }
}

impl Default for Links {
    fn default() -> Self {
        Self::new()
    }
}

/// An element that carries [`Links`]. Implement it once for each `Tag`, and the element can be
/// in one [`Ring`](super::Ring) of each tag at the same time.
///
/// ```
/// use sim::collections::{Linked, Links};
///
/// enum Ready {}
///
/// struct Job {
///     ready: Links,
/// }
///
/// impl Linked<Ready> for Job {
///     fn links(&self) -> &Links {
///         &self.ready
///     }
///     fn links_mut(&mut self) -> &mut Links {
///         &mut self.ready
///     }
/// }
///
/// assert!(!Job { ready: Links::new() }.links().is_linked());
/// ```
pub trait Linked<Tag = ()> {
    /// The links for this tag, always the same field. O(1).
    fn links(&self) -> &Links;

    /// The same links, for the ring to write. O(1).
    fn links_mut(&mut self) -> &mut Links;
}

/// Bare links are an element too, for a ring whose data lives in a parallel slice.
impl<Tag> Linked<Tag> for Links {
    fn links(&self) -> &Links {
        self
    }

    fn links_mut(&mut self) -> &mut Links {
        self
    }
}

/// Narrows a position in a slice to the width of a link.
#[inline]
#[track_caller]
pub(super) fn narrow(index: usize) -> u32 {
    assert!(index < NONE as usize, "index {index} is too large for a link");
    index as u32
}

/// Reads the links of the node at `index`.
#[inline]
pub(super) fn links_at<Tag>(nodes: &[impl Linked<Tag>], index: u32) -> Links {
    *nodes[index as usize].links()
}

/// Makes `next` follow `prev`. Every change to the order of a list comes down to this.
#[inline]
pub(super) fn join<Tag>(nodes: &mut [impl Linked<Tag>], prev: u32, next: u32) {
    nodes[prev as usize].links_mut().next = next;
    nodes[next as usize].links_mut().prev = prev;
}

/// Puts `new` between `anchor` and the node before it.
#[inline]
pub(super) fn link_before<Tag>(nodes: &mut [impl Linked<Tag>], anchor: u32, new: u32) {
    splice_before(nodes, anchor, new, new);
}

/// Puts the nodes from `first` to `last` between `anchor` and the node before it.
#[inline]
pub(super) fn splice_before<Tag>(
    nodes: &mut [impl Linked<Tag>],
    anchor: u32,
    first: u32,
    last: u32,
) {
    let prev = links_at(nodes, anchor).prev;
    join(nodes, prev, first);
    join(nodes, last, anchor);
}

/// Joins the neighbours of `index` to each other, and returns the links that it had.
#[inline]
pub(super) fn unlink<Tag>(nodes: &mut [impl Linked<Tag>], index: u32) -> Links {
    let old = links_at(nodes, index);
    join(nodes, old.prev, old.next);
    *nodes[index as usize].links_mut() = Links::new();
    old
}

/// Panics unless `len` steps lead from `start` back to it, no fewer do, and each has a way back.
pub(super) fn assert_cycle<Tag>(nodes: &[impl Linked<Tag>], start: u32, len: usize) {
    let mut at = start;
    for steps in 1..=len {
        let next = links_at(nodes, at).next;
        assert!((next as usize) < nodes.len(), "node {at} has no next node");
        assert_eq!(links_at(nodes, next).prev, at, "node {next} does not point back at {at}");
        assert_eq!(next == start, steps == len, "the links do not close after {len} nodes");
        at = next;
    }
}
