//! Lends out slots in link order, in safe code.
//!
//! The borrow checker lets us lend many elements of one slice only by cutting it into pieces that
//! do not overlap. To lend a slot, we cut the piece that holds it into three: the slots below, the
//! slot, and the slots above.

use alloc::vec::Vec;
use core::{iter, mem};

use crate::collections::links::{Linked, Links};
use crate::collections::{arena::Slot, span::Span};

/// How many slots of a piece are searched for a value. A piece that is no longer, and has none, is
/// not kept.
const SEARCHED: usize = 8;

/// A value that is passed will need the table, which is slow to make from many pieces. So the walk
/// gives up once it has passed this many.
const MAX_PASSED_VALUES: usize = 4;

/// Neighbouring slots that have not been lent.
struct Piece<'a, T> {
    start: u32,
    slots: &'a mut [Slot<T>],
}

impl<'a, T> Piece<'a, T> {
    fn holds(&self, node: u32) -> bool {
        (node.wrapping_sub(self.start) as usize) < self.slots.len()
    }

    /// Returns the slots below `node` and its own slot, and keeps those above.
    #[inline]
    fn cut(&mut self, node: u32) -> (Self, &'a mut Slot<T>) {
        let (below, rest) = mem::take(&mut self.slots).split_at_mut((node - self.start) as usize);
        let (slot, above) = rest.split_first_mut().expect("the piece holds the node");
        let below = Self { start: self.start, slots: below };
        *self = Self { start: node + 1, slots: above };
        (below, slot)
    }
}

/// The nodes that a walk has yet to lend.
pub(super) struct Unvisited<'a, T> {
    span: Span,
    /// The piece that the walk is heading into. In a list in storage order, it has all the nodes.
    ahead: Piece<'a, T>,
    passed: Vec<Piece<'a, T>>,
    passed_values: usize,
}

impl<'a, T> Unvisited<'a, T> {
    pub fn new(slots: &'a mut [Slot<T>], span: Span) -> Self {
        Self { span, ahead: Piece { start: 0, slots }, passed: Vec::new(), passed_values: 0 }
    }

    pub fn len(&self) -> usize {
        self.span.len
    }

    /// The first value, unless there is none or the table is needed. O(1).
    #[inline]
    pub fn try_pop_front(&mut self) -> Option<&'a mut T> {
        let slot = self.lend(self.span.front, |links| links.next)?;
        self.span.front = slot.links().next;
        slot.value_mut()
    }

    /// The last value, unless there is none or the table is needed. O(1).
    #[inline]
    pub fn try_pop_back(&mut self) -> Option<&'a mut T> {
        let slot = self.lend(self.span.back, |links| links.prev)?;
        self.span.back = slot.links().prev;
        slot.value_mut()
    }

    #[inline]
    fn lend(&mut self, node: u32, onward: fn(&Links) -> u32) -> Option<&'a mut Slot<T>> {
        if self.span.len == 0 || !self.ahead.holds(node) || self.passed_values == MAX_PASSED_VALUES
        {
            return None;
        }
        self.span.len -= 1;
        let (mut behind, slot) = self.ahead.cut(node);
        if behind.holds(onward(slot.links())) {
            mem::swap(&mut behind, &mut self.ahead);
        }
        let has_value = behind.slots.iter().take(SEARCHED).any(|slot| slot.value().is_some());
        if has_value || behind.slots.len() > SEARCHED {
            self.passed_values += usize::from(has_value);
            self.passed.push(behind);
        }
        Some(slot)
    }

    /// Each node with its value, in list order. O(n log n).
    pub fn iter(&self) -> impl Iterator<Item = (u32, Option<&T>)> {
        let mut pieces: Vec<_> = self.passed.iter().chain([&self.ahead]).collect();
        pieces.sort_unstable_by_key(|piece| (piece.start, piece.slots.len()));
        let (mut front, mut piece) = (self.span.front, &self.ahead);
        (0..self.span.len).map(move |_| {
            if !piece.holds(front) {
                piece = pieces[pieces.partition_point(|piece| piece.start <= front) - 1];
            }
            let slot = &piece.slots[(front - piece.start) as usize];
            (mem::replace(&mut front, slot.links().next), slot.value())
        })
    }

    /// Lends every value at once: it cuts them out in storage order, and files each under its
    /// position in the list. O(n log n).
    #[cold]
    pub fn into_table(self) -> Vec<Option<&'a mut T>> {
        let mut table: Vec<_> = iter::repeat_with(|| None).take(self.span.len).collect();
        let mut places: Vec<(u32, u32)> = self.iter().map(|(node, _)| node).zip(0..).collect();
        places.sort_unstable();

        for mut piece in self.passed.into_iter().chain([self.ahead]) {
            let first = places.partition_point(|&(node, _)| node < piece.start);
            for &(node, position) in &places[first..] {
                if !piece.holds(node) {
                    break;
                }
                table[position as usize] = piece.cut(node).1.value_mut();
            }
        }
        table
    }
}

impl<T> Default for Unvisited<'_, T> {
    fn default() -> Self {
        Self::new(&mut [], Span::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collections::{arena::Arena, links::join};

    /// How many of the nodes, linked in this order, are lent from alternate ends without a table.
    fn lent_without_a_table(nodes: &[u32]) -> usize {
        let mut arena = Arena::new();
        (0..100).for_each(|value| _ = arena.insert(value));
        (0..100).filter(|node| !nodes.contains(node)).for_each(|node| _ = arena.remove(node));
        nodes.windows(2).for_each(|pair| join(arena.slots_mut(), pair[0], pair[1]));
        let span = Span { front: nodes[0], back: nodes[nodes.len() - 1], len: nodes.len() };
        let mut walk = Unvisited::new(arena.slots_mut(), span);
        let lend = |step| if step % 2 == 0 { walk.try_pop_front() } else { walk.try_pop_back() };
        (0..).map_while(lend).count()
    }

    #[test]
    fn only_a_list_out_of_order_needs_the_table() {
        assert_eq!(lent_without_a_table(&[3, 4, 6, 40, 41, 90]), 6);
        assert_eq!(lent_without_a_table(&[90, 41, 40, 6, 4, 3]), 6);
        assert_eq!(lent_without_a_table(&[40, 41, 90, 3, 4, 6]), 1);
    }
}
