//! Iteration over a ring.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator, marker::PhantomData};

use crate::collections::{links::Linked, span::Span};

/// The indices of a [`Ring`](crate::collections::Ring)'s elements. O(1) a step.
///
/// ```
/// use sim::collections::{Links, Ring};
///
/// let (mut nodes, mut ring) = ([Links::new(); 3], Ring::<()>::new());
/// ring.push_back(&mut nodes, 2);
/// ring.push_back(&mut nodes, 0);
/// assert!(ring.iter(&nodes).eq([2, 0]));
/// ```
#[must_use = "iterators are lazy"]
pub struct RingIter<'a, N, Tag = ()> {
    nodes: &'a [N],
    span: Span,
    tag: PhantomData<fn() -> Tag>,
}

impl<'a, N, Tag> RingIter<'a, N, Tag> {
    pub(in crate::collections) fn new(nodes: &'a [N], span: Span) -> Self {
        Self { nodes, span, tag: PhantomData }
    }
}

impl<N: Linked<Tag>, Tag> Iterator for RingIter<'_, N, Tag> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.span.pop_front(self.nodes).map(|index| index as usize)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.span.len, Some(self.span.len))
    }
}

impl<N: Linked<Tag>, Tag> DoubleEndedIterator for RingIter<'_, N, Tag> {
    fn next_back(&mut self) -> Option<usize> {
        self.span.pop_back(self.nodes).map(|index| index as usize)
    }
}

impl<N: Linked<Tag>, Tag> ExactSizeIterator for RingIter<'_, N, Tag> {}

impl<N: Linked<Tag>, Tag> FusedIterator for RingIter<'_, N, Tag> {}

impl<N, Tag> Clone for RingIter<'_, N, Tag> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<N: Linked<Tag>, Tag> fmt::Debug for RingIter<'_, N, Tag> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RingIter").field(&self.clone().collect::<Vec<_>>()).finish()
    }
}
