//! The public intrusive list, over storage that the caller owns.

use core::{fmt, iter, marker::PhantomData, mem};

use super::fast::rotation;
use super::iter::RingIter;
use super::links::{self, Linked, NONE, links_at, narrow};
use super::{place::Place, span::Span};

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
/// A debug build panics, before it changes anything, when an element is named to the wrong ring.
/// To find out it walks from that element to the front, so there such a call is O(n).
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
    pub(super) front: u32,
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
        self.link(nodes, Place::Back, unlinked(nodes, index));
    }

    /// Links an element in at the front. O(1).
    ///
    /// # Panics
    /// If the element is already in a ring with this tag.
    #[track_caller]
    pub fn push_front(&mut self, nodes: &mut [impl Linked<Tag>], index: usize) {
        self.link(nodes, Place::Front, unlinked(nodes, index));
    }

    /// Links an element in after `anchor`. O(1).
    ///
    /// # Panics
    /// If the element is already in a ring with this tag, or `anchor` is in none.
    #[track_caller]
    pub fn insert_after(&mut self, nodes: &mut [impl Linked<Tag>], anchor: usize, index: usize) {
        self.link(nodes, Place::After(self.member(nodes, anchor)), unlinked(nodes, index));
    }

    /// Links an element in before `anchor`; before the front, it becomes the front. O(1).
    ///
    /// # Panics
    /// If the element is already in a ring with this tag, or `anchor` is in none.
    #[track_caller]
    pub fn insert_before(&mut self, nodes: &mut [impl Linked<Tag>], anchor: usize, index: usize) {
        self.link(nodes, Place::Before(self.member(nodes, anchor)), unlinked(nodes, index));
    }

    /// Unlinks an element of this ring. If it was the front, the next one is. O(1).
    ///
    /// # Panics
    /// If the element is in no ring with this tag.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, nodes: &mut [impl Linked<Tag>], index: usize) {
        self.unlink(nodes, self.member(nodes, index));
    }

    /// Unlinks the front element and returns its index. O(1).
    pub fn pop_front(&mut self, nodes: &mut [impl Linked<Tag>]) -> Option<usize> {
        self.front().inspect(|&index| self.unlink(nodes, narrow(index)))
    }

    /// Unlinks the back element and returns its index. O(1).
    pub fn pop_back(&mut self, nodes: &mut [impl Linked<Tag>]) -> Option<usize> {
        self.back(nodes).inspect(|&index| self.unlink(nodes, narrow(index)))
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
                self.unlink(nodes, index);
            }
        }
    }

    /// Splices all of `other`, a ring over the same slice, in at the back. O(1).
    pub fn append(&mut self, nodes: &mut [impl Linked<Tag>], other: &mut Self) {
        if !other.is_empty() {
            self.link_at_back(nodes, mem::take(other).span(nodes));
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
            links::splice_before(nodes, links_at(nodes, anchor).next, spliced.front, spliced.back);
            self.len += spliced.len;
        }
    }

    /// Makes the element `k` places on the front, going the shorter way round.
    /// O(min(k mod n, n − k mod n)).
    #[inline]
    pub fn rotate_left(&mut self, nodes: &[impl Linked<Tag>], k: usize) {
        self.front = rotation::node_after(nodes, self.front, self.len, k);
    }

    /// Makes the element `k` places back the front, going the shorter way round.
    /// O(min(k mod n, n − k mod n)).
    #[inline]
    pub fn rotate_right(&mut self, nodes: &[impl Linked<Tag>], k: usize) {
        self.front = rotation::node_before(nodes, self.front, self.len, k);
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

    pub(super) fn span(&self, nodes: &[impl Linked<Tag>]) -> Span {
        Span { front: self.front, back: self.back(nodes).map_or(NONE, narrow), len: self.len }
    }

    /// Links in a node that is in no ring. In an empty ring, every place is the same.
    #[inline]
    pub(super) fn link(&mut self, nodes: &mut [impl Linked<Tag>], place: Place, node: u32) {
        if self.is_empty() {
            // With no sentinel to stand beside, the first node is its own neighbour.
            links::join(nodes, node, node);
            self.front = node;
        } else {
            let next = match place {
                Place::Front | Place::Back => self.front,
                Place::Before(anchor) => anchor,
                Place::After(anchor) => links_at(nodes, anchor).next,
            };
            links::link_before(nodes, next, node);
            if place == Place::Front || place == Place::Before(self.front) {
                self.front = node;
            }
        }
        self.len += 1;
    }

    /// Links in one or more nodes that are already linked to each other.
    #[inline]
    pub(super) fn link_at_back(&mut self, nodes: &mut [impl Linked<Tag>], run: Span) {
        if self.is_empty() {
            links::join(nodes, run.back, run.front);
            self.front = run.front;
        } else {
            links::splice_before(nodes, self.front, run.front, run.back);
        }
        self.len += run.len;
    }

    /// Unlinks a node that is known to be in this ring.
    #[inline]
    pub(super) fn unlink(&mut self, nodes: &mut [impl Linked<Tag>], node: u32) {
        let next = links::unlink(nodes, node).next;
        self.len -= 1;
        if node == self.front {
            self.front = next;
        }
    }

    /// Checks that an element is in this ring. In O(1), a release build can tell only that it is
    /// in some ring.
    #[inline]
    #[track_caller]
    fn member(&self, nodes: &[impl Linked<Tag>], index: usize) -> u32 {
        let linked = nodes[index].links().is_linked();
        assert!(linked && !self.is_empty(), "element {index} is not in this ring");
        let node = narrow(index);
        debug_assert!(self.leads_to_front(nodes, node), "element {index} is not in this ring");
        node
    }

    /// Looks both ways from `node`, so that it is quick near either end.
    fn leads_to_front(&self, nodes: &[impl Linked<Tag>], node: u32) -> bool {
        let outward =
            |&(back, on): &_| Some((links_at(nodes, back).prev, links_at(nodes, on).next));
        let mut pairs = iter::successors(Some((node, node)), outward).take(self.len / 2 + 1);
        pairs.any(|(back, on)| back == self.front || on == self.front)
    }
}

/// Checks that an element is free to join a ring.
#[inline]
#[track_caller]
fn unlinked<Tag>(nodes: &[impl Linked<Tag>], index: usize) -> u32 {
    assert!(!nodes[index].links().is_linked(), "element {index} is already in a ring");
    narrow(index)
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
