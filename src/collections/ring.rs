//! The public intrusive list, over storage that the caller owns.

use std::{fmt, hint::select_unpredictable, marker::PhantomData, mem};

use super::iter::RingIter;
use super::links::{self, Linked, NONE, links_at, narrow};
use super::span::Span;

/// Up to this length, a rotation's surplus steps cost less than finding out where to stop.
const SMALL: usize = 12;

/// A circular list threaded through the elements of your own slice. It never allocates.
///
/// The ring holds only its front and its length. Elements are named by their index in the slice,
/// and carry the links themselves through [`Linked<Tag>`].
///
/// Pass the same slice each time (it may grow), do not move a linked element within it, and name
/// an element only to the ring that it is in. Breaking these is a logic error: it may panic or
/// tangle the rings, as [`assert_valid`](Self::assert_valid) will show, but is never unsound.
/// An index outside the slice panics.
///
/// ```
/// use sim::collections::{Links, Ring};
///
/// let mut nodes = [Links::new(); 4];
/// let (mut even, mut odd) = (Ring::<()>::new(), Ring::new());
/// even.push_back(&mut nodes, 0);
/// even.push_back(&mut nodes, 2);
/// odd.push_back(&mut nodes, 1);
/// odd.push_back(&mut nodes, 3);
///
/// even.append(&mut nodes, &mut odd);
/// even.remove(&mut nodes, 2);
/// assert!(even.iter(&nodes).eq([0, 1, 3]));
/// ```
pub struct Ring<Tag = ()> {
    front: u32,
    len: usize,
    tag: PhantomData<fn() -> Tag>,
}

impl<Tag> Ring<Tag> {
    /// An empty ring. O(1).
    pub const fn new() -> Self {
        Self { front: NONE, len: 0, tag: PhantomData }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements. O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The index of the front element. O(1).
    pub fn front(&self) -> Option<usize> {
        (!self.is_empty()).then_some(self.front as usize)
    }

    /// The index of the element before the front. O(1).
    pub fn back(&self, nodes: &[impl Linked<Tag>]) -> Option<usize> {
        nodes[self.front()?].links().prev()
    }

    /// The indices of the elements, once round from the front. O(1) a step.
    pub fn iter<'a, N: Linked<Tag>>(&self, nodes: &'a [N]) -> RingIter<'a, N, Tag> {
        RingIter::new(nodes, self.span(nodes))
    }

    /// Links an element in at the back. O(1).
    ///
    /// # Panics
    /// If the element is already in a ring with this tag.
    #[inline]
    #[track_caller]
    pub fn push_back(&mut self, nodes: &mut [impl Linked<Tag>], index: usize) {
        self.link_before(nodes, self.front, index);
    }

    /// Links an element in at the front. O(1).
    ///
    /// # Panics
    /// If the element is already in a ring with this tag.
    #[track_caller]
    pub fn push_front(&mut self, nodes: &mut [impl Linked<Tag>], index: usize) {
        self.push_back(nodes, index);
        self.front = narrow(index);
    }

    /// Links an element in after `anchor`. O(1).
    ///
    /// # Panics
    /// If the element is already in a ring with this tag, or `anchor` is in none.
    #[track_caller]
    pub fn insert_after(&mut self, nodes: &mut [impl Linked<Tag>], anchor: usize, index: usize) {
        let next = links_at(nodes, self.member(nodes, anchor)).next;
        self.link_before(nodes, next, index);
    }

    /// Links an element in before `anchor`; before the front, it becomes the front. O(1).
    ///
    /// # Panics
    /// If the element is already in a ring with this tag, or `anchor` is in none.
    #[track_caller]
    pub fn insert_before(&mut self, nodes: &mut [impl Linked<Tag>], anchor: usize, index: usize) {
        let anchor = self.member(nodes, anchor);
        self.link_before(nodes, anchor, index);
        if anchor == self.front {
            self.front = narrow(index);
        }
    }

    /// Unlinks an element of this ring. If it was the front, the next one is. O(1).
    ///
    /// # Panics
    /// If the element is in no ring with this tag.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, nodes: &mut [impl Linked<Tag>], index: usize) {
        let index = self.member(nodes, index);
        let next = links::unlink(nodes, index).next;
        self.len -= 1;
        if index == self.front {
            self.front = next;
        }
    }

    /// Unlinks the front element and returns its index. O(1).
    pub fn pop_front(&mut self, nodes: &mut [impl Linked<Tag>]) -> Option<usize> {
        self.front().inspect(|&index| self.remove(nodes, index))
    }

    /// Unlinks the back element and returns its index. O(1).
    pub fn pop_back(&mut self, nodes: &mut [impl Linked<Tag>]) -> Option<usize> {
        self.back(nodes).inspect(|&index| self.remove(nodes, index))
    }

    /// Unlinks every element. O(n).
    pub fn clear(&mut self, nodes: &mut [impl Linked<Tag>]) {
        while self.pop_front(nodes).is_some() {}
    }

    /// Unlinks the elements that `keep` rejects, in one lap from the front. O(n).
    pub fn retain<N: Linked<Tag>>(&mut self, nodes: &mut [N], mut keep: impl FnMut(&N) -> bool) {
        let mut rest = self.span(nodes);
        while let Some(index) = rest.pop_front(nodes) {
            if !keep(&nodes[index as usize]) {
                self.remove(nodes, index as usize);
            }
        }
    }

    /// Splices all of `other`, a ring over the same slice, in at the back. O(1).
    pub fn append(&mut self, nodes: &mut [impl Linked<Tag>], other: &mut Self) {
        if self.is_empty() {
            mem::swap(self, other);
        } else {
            self.splice_after(nodes, links_at(nodes, self.front).prev as usize, other);
        }
    }

    /// Splices all of `other`, a ring over the same slice, in after `anchor`. O(1).
    ///
    /// # Panics
    /// If `anchor` is in no ring with this tag.
    #[track_caller]
    pub fn splice_after(
        &mut self,
        nodes: &mut [impl Linked<Tag>],
        anchor: usize,
        other: &mut Self,
    ) {
        let anchor = self.member(nodes, anchor);
        if !other.is_empty() {
            let spliced = mem::take(other).span(nodes);
            let next = links_at(nodes, anchor).next;
            links::join(nodes, anchor, spliced.front);
            links::join(nodes, spliced.back, next);
            self.len += spliced.len;
        }
    }

    /// Makes the element `k` places on the front, going the shorter way round.
    /// O(min(k mod n, n − k mod n)).
    #[inline]
    pub fn rotate_left(&mut self, nodes: &[impl Linked<Tag>], k: usize) {
        let ahead = remainder(k, self.len);
        let behind = self.len - ahead;
        let steps = ahead.min(behind);
        // A CPU cannot guess which way to go or how far, and a wrong guess costs several steps. So
        // neither is a branch: one loop serves both ways, and a small ring is walked half-way
        // round.
        let (mut at, mut front) = (self.front, self.front);
        for step in 0..if self.len <= SMALL { self.len / 2 } else { steps } {
            let links = nodes[at as usize].links();
            at = *select_unpredictable(ahead <= behind, &links.next, &links.prev);
            front = select_unpredictable(step < steps, at, front);
        }
        self.front = front;
    }

    /// Makes the element `k` places back the front, going the shorter way round.
    /// O(min(k mod n, n − k mod n)).
    pub fn rotate_right(&mut self, nodes: &[impl Linked<Tag>], k: usize) {
        self.rotate_left(nodes, self.len - remainder(k, self.len));
    }

    /// Makes the next element the front. O(1).
    #[inline]
    pub fn rotate_forward(&mut self, nodes: &[impl Linked<Tag>]) {
        if !self.is_empty() {
            self.front = links_at(nodes, self.front).next;
        }
    }

    /// Makes the back element the front. O(1).
    #[inline]
    pub fn rotate_backward(&mut self, nodes: &[impl Linked<Tag>]) {
        if !self.is_empty() {
            self.front = links_at(nodes, self.front).prev;
        }
    }

    /// Makes an element of this ring the front, keeping the circular order. O(1).
    ///
    /// # Panics
    /// If the element is in no ring with this tag.
    #[track_caller]
    pub fn rotate_to(&mut self, nodes: &[impl Linked<Tag>], index: usize) {
        self.front = self.member(nodes, index);
    }

    /// Checks every link. O(n).
    ///
    /// # Panics
    /// Unless the links form one circle of [`len`](Self::len) elements, the same in both
    /// directions.
    pub fn assert_valid(&self, nodes: &[impl Linked<Tag>]) {
        links::assert_cycle(nodes, self.front, self.len);
    }

    /// A ring through all of a slice, in order.
    #[cfg(feature = "cli")]
    #[inline]
    pub(super) fn through(nodes: &mut [impl Linked<Tag>]) -> Self {
        let Some(back) = nodes.len().checked_sub(1).map(narrow) else { return Self::new() };
        (0..back).for_each(|index| links::join(nodes, index, index + 1));
        links::join(nodes, back, 0);
        Self { front: 0, len: nodes.len(), tag: PhantomData }
    }

    pub(super) fn span(&self, nodes: &[impl Linked<Tag>]) -> Span {
        Span { front: self.front, back: self.back(nodes).map_or(NONE, narrow), len: self.len }
    }

    /// The first element of a ring needs no `anchor`: it is its own neighbour.
    #[inline]
    #[track_caller]
    fn link_before(&mut self, nodes: &mut [impl Linked<Tag>], anchor: u32, index: usize) {
        assert!(!nodes[index].links().is_linked(), "element {index} is already in a ring");
        let index = narrow(index);
        if self.is_empty() {
            links::join(nodes, index, index);
            self.front = index;
        } else {
            links::link_before(nodes, anchor, index);
        }
        self.len += 1;
    }

    /// Checks as much of an element's membership as O(1) allows.
    #[inline]
    #[track_caller]
    fn member(&self, nodes: &[impl Linked<Tag>], index: usize) -> u32 {
        let linked = nodes[index].links().is_linked();
        assert!(linked && !self.is_empty(), "element {index} is not in this ring");
        narrow(index)
    }
}

/// `k % len`, or 0 for an empty ring. Within two laps it needs no division.
#[inline]
fn remainder(k: usize, len: usize) -> usize {
    if k < 2 * len { k.min(k.wrapping_sub(len)) } else { k.checked_rem(len).unwrap_or(0) }
}

impl<Tag> Default for Ring<Tag> {
    fn default() -> Self {
        Self::new()
    }
}

/// A clone belongs with a clone of the slice.
impl<Tag> Clone for Ring<Tag> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<Tag> fmt::Debug for Ring<Tag> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ring").field("front", &self.front()).field("len", &self.len).finish()
    }
}
