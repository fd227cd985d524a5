//! What tells one list's handles from another's.

use alloc::boxed::Box;
use core::sync::atomic::Ordering::Relaxed;
#[cfg(not(target_has_atomic = "64"))]
use core::{primitive::u32 as Number, sync::atomic::AtomicU32 as AtomicNumber};
#[cfg(target_has_atomic = "64")]
use core::{primitive::u64 as Number, sync::atomic::AtomicU64 as AtomicNumber};

/// No handle has this number.
const UNDRAWN: Number = 0;

/// A number that no other list in the program has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ListId(Number);

/// Holds a list's id, which is drawn when the list first gives out a handle. So a list without an
/// id has no live handle, and forgetting the id ends them all.
///
/// The id is atomic because `&self` methods give out handles. It is boxed because a constant may
/// not refer to an atomic, and `const { &List::new() }` must compile as it does with std's list.
pub(super) struct IdCell(Option<Box<AtomicNumber>>);

impl IdCell {
    pub const fn new() -> Self {
        Self(None)
    }

    /// Makes room for the id, which a list does before it holds anything.
    #[inline]
    pub fn allocate(&mut self) {
        self.0.get_or_insert_default();
    }

    #[inline]
    pub fn get(&self) -> Option<ListId> {
        let number = self.0.as_ref()?.load(Relaxed);
        (number != UNDRAWN).then_some(ListId(number))
    }

    #[inline]
    pub fn get_or_draw(&self) -> ListId {
        self.get().unwrap_or_else(|| self.draw())
    }

    /// If two threads draw at once, both get the number that is stored first.
    #[cold]
    fn draw(&self) -> ListId {
        static LAST: AtomicNumber = AtomicNumber::new(UNDRAWN);
        let last = LAST.fetch_update(Relaxed, Relaxed, |last| last.checked_add(1));
        let drawn = last.expect("too many lists have given out handles") + 1;
        let cell = self.0.as_ref().expect("a list with an element has room for its id");
        ListId(cell.compare_exchange(UNDRAWN, drawn, Relaxed, Relaxed).err().unwrap_or(drawn))
    }

    #[inline]
    pub fn forget(&mut self) {
        if let Some(cell) = &mut self.0 {
            *cell.get_mut() = UNDRAWN;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_id_drawn_stays_until_it_is_forgotten() {
        let mut cell = IdCell::new();
        cell.allocate();
        let first = cell.get_or_draw();
        assert_eq!(cell.draw(), first);
        cell.forget();
        assert_eq!(cell.get(), None);
        assert_ne!(cell.get_or_draw(), first);
    }
}
