//! The storage of the owning lists: one vector of slots, a free list, and generations.

use alloc::{collections::TryReserveError, vec::Vec};
use core::{mem, num::NonZeroU32};

use super::links::{Linked, Links, NONE, narrow};
use super::{handle::Handle, list_id::IdCell};

/// A node. The generation counts the values that the slot has held; being non-zero, it also
/// tells `Some` from `None`, so a slot for a `u32` is 16 bytes.
///
/// A vacant slot is in no list, so its links are spare: `next` chains the free list, and `prev`
/// remembers the generation.
#[derive(Clone)]
pub(super) struct Slot<T> {
    links: Links,
    entry: Option<(NonZeroU32, T)>,
}

impl<T> Slot<T> {
    pub fn value(&self) -> Option<&T> {
        self.entry.as_ref().map(|(_, value)| value)
    }

    pub fn value_mut(&mut self) -> Option<&mut T> {
        self.entry.as_mut().map(|(_, value)| value)
    }

    /// The value in a slot that is known to hold one.
    pub fn occupant(&self) -> &T {
        self.value().expect("a linked slot holds a value")
    }

    pub fn occupant_mut(&mut self) -> &mut T {
        self.value_mut().expect("a linked slot holds a value")
    }

    pub fn take(&mut self) -> Option<T> {
        self.entry.take().map(|(_, value)| value)
    }
}

impl<T> Linked for Slot<T> {
    fn links(&self) -> &Links {
        &self.links
    }

    fn links_mut(&mut self) -> &mut Links {
        &mut self.links
    }
}

/// Owns the values and knows nothing of their order.
pub(super) struct Arena<T> {
    slots: Vec<Slot<T>>,
    first_free: u32,
    /// Slots that hold no value: the vacant and the barred.
    unfilled: usize,
    /// Slots that will never hold a value: sentinels, and those whose generations ran out.
    barred: usize,
    id: IdCell,
}

impl<T> Arena<T> {
    pub const fn new() -> Self {
        Self { slots: Vec::new(), first_free: NONE, unfilled: 0, barred: 0, id: IdCell::new() }
    }

    pub fn len(&self) -> usize {
        self.slots.len() - self.unfilled
    }

    pub fn slots(&self) -> &[Slot<T>] {
        &self.slots
    }

    pub fn slots_mut(&mut self) -> &mut [Slot<T>] {
        &mut self.slots
    }

    pub fn into_slots(self) -> Vec<Slot<T>> {
        self.slots
    }

    /// The value at `index`; `None` for a sentinel, even one that is not made yet.
    pub fn get(&self, index: u32) -> Option<&T> {
        self.slots.get(index as usize)?.value()
    }

    pub fn get_mut(&mut self, index: u32) -> Option<&mut T> {
        self.slots.get_mut(index as usize)?.value_mut()
    }

    /// The value in a slot that is known to hold one.
    pub fn occupant(&self, index: u32) -> &T {
        self.slots[index as usize].occupant()
    }

    pub fn occupant_mut(&mut self, index: u32) -> &mut T {
        self.slots[index as usize].occupant_mut()
    }

    /// Stores a value in an unlinked slot, reusing a vacant one if it can.
    #[inline]
    pub fn insert(&mut self, value: T) -> u32 {
        match self.first_free {
            NONE => self.push(Some((NonZeroU32::MIN, value))),
            index => {
                let slot = &mut self.slots[index as usize];
                let spare = mem::take(&mut slot.links);
                slot.entry = Some((NonZeroU32::MIN.saturating_add(spare.prev), value));
                self.first_free = spare.next;
                self.unfilled -= 1;
                index
            }
        }
    }

    /// Adds a slot that never holds a value.
    pub fn insert_sentinel(&mut self) -> u32 {
        let index = self.push(None);
        self.unfilled += 1;
        self.barred += 1;
        index
    }

    #[inline]
    fn push(&mut self, entry: Option<(NonZeroU32, T)>) -> u32 {
        let index = narrow(self.slots.len());
        self.id.allocate();
        self.slots.push(Slot { links: Links::new(), entry });
        index
    }

    /// Takes the value out of a slot that has been unlinked.
    #[inline]
    pub fn remove(&mut self, index: u32) -> T {
        let slot = &mut self.slots[index as usize];
        let (generation, value) = slot.entry.take().expect("a linked slot holds a value");
        if generation == NonZeroU32::MAX {
            self.barred += 1;
        } else {
            slot.links = Links { prev: generation.get(), next: self.first_free };
            self.first_free = index;
        }
        self.unfilled += 1;
        value
    }

    /// Drops every value and keeps the memory. The arena is empty even if a drop panics.
    pub fn clear(&mut self) {
        (self.first_free, self.unfilled, self.barred) = (NONE, 0, 0);
        // The generations start again, so older handles must no longer match.
        self.end_handles();
        self.slots.clear();
    }

    /// Stores each value in a new slot at the end, with the links given.
    #[inline]
    pub fn push_all(&mut self, nodes: impl Iterator<Item = (Links, T)>) {
        let slot = |(links, value)| Slot { links, entry: Some((NonZeroU32::MIN, value)) };
        self.slots.extend(nodes.map(slot));
    }

    fn generation(&self, index: u32) -> Option<NonZeroU32> {
        self.slots.get(index as usize)?.entry.as_ref().map(|&(generation, _)| generation)
    }

    #[inline]
    pub fn handle(&self, index: u32) -> Option<Handle> {
        let generation = self.generation(index)?;
        Some(Handle { list: self.id.get_or_draw(), index, generation })
    }

    /// The handle of a slot that is known to hold a value.
    pub fn occupant_handle(&self, index: u32) -> Handle {
        self.handle(index).expect("a linked slot holds a value")
    }

    /// Where a handle's element is, if it is still here.
    #[inline]
    pub fn find(&self, handle: Handle) -> Option<u32> {
        let Handle { list, index, generation } = handle;
        (self.id.get()? == list && self.generation(index)? == generation).then_some(index)
    }

    pub fn get_disjoint_mut<const N: usize>(
        &mut self,
        handles: [Handle; N],
    ) -> Option<[&mut T; N]> {
        if handles.iter().any(|&handle| self.find(handle).is_none()) {
            return None;
        }
        let slots =
            self.slots.get_disjoint_mut(handles.map(|handle| handle.index as usize)).ok()?;
        Some(slots.map(Slot::occupant_mut))
    }

    /// Whether a handle has been given out since they were last all ended.
    pub fn has_given_handles(&self) -> bool {
        self.id.get().is_some()
    }

    pub fn end_handles(&mut self) {
        self.id.forget();
    }

    pub fn capacity(&self) -> usize {
        self.slots.capacity() - self.barred
    }

    #[inline]
    pub fn reserve(&mut self, additional: usize) {
        self.slots.reserve(additional.saturating_sub(self.vacant()));
        self.reserve_id();
    }

    pub fn try_reserve(&mut self, additional: usize) -> Result<(), TryReserveError> {
        self.slots.try_reserve(additional.saturating_sub(self.vacant()))?;
        self.reserve_id();
        Ok(())
    }

    /// A list that has room for an element has room for its id.
    #[inline]
    pub fn reserve_id(&mut self) {
        if self.slots.capacity() > 0 {
            self.id.allocate();
        }
    }

    pub fn shrink_to_fit(&mut self) {
        self.slots.shrink_to_fit();
    }

    fn vacant(&self) -> usize {
        self.unfilled - self.barred
    }

    pub fn has_vacant_slots(&self) -> bool {
        self.first_free != NONE
    }

    /// Panics unless each slot is one of: holding a value, on the free list, barred.
    pub fn assert_valid(&self) {
        let occupied = self.slots.iter().filter_map(Slot::value).count();
        assert_eq!(occupied, self.len(), "the length is not the number of values");
        let mut free = self.first_free;
        for _ in 0..self.vacant() {
            let slot = self.slots.get(free as usize).expect("the free list misses a vacant slot");
            assert!(slot.entry.is_none(), "slot {free} is free but holds a value");
            free = slot.links.next;
        }
        assert_eq!(free, NONE, "the free list is longer than the number of vacant slots");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_for_a_u32_is_sixteen_bytes() {
        assert_eq!(size_of::<Slot<u32>>(), 16);
    }

    #[test]
    fn a_slot_retires_when_its_generations_run_out() {
        let mut arena = Arena::new();
        let index = arena.insert('a');
        let first = arena.occupant_handle(index);
        arena.remove(index);
        arena.slots[0].links.prev = u32::MAX - 1;

        assert_eq!(arena.insert('b'), index);
        let last = arena.occupant_handle(index);
        assert_eq!(last.generation, NonZeroU32::MAX);
        let capacity = arena.capacity();
        arena.remove(index);
        assert_eq!(arena.capacity(), capacity - 1);

        assert_ne!(arena.insert('c'), index);
        assert_eq!((arena.find(first), arena.find(last)), (None, None));
        arena.assert_valid();
    }

    #[test]
    #[should_panic(expected = "the free list misses a vacant slot")]
    fn a_leaked_slot_is_noticed() {
        let mut arena = Arena::new();
        let index = arena.insert('a');
        arena.remove(index);
        arena.first_free = NONE;
        arena.assert_valid();
    }
}
