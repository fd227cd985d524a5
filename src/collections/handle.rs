//! Names for elements that stay right, or fail, whatever happens to the list.

use std::cell::Cell;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering};

/// Names one element of one list, for O(1) access.
///
/// A handle that has ended, or that comes from another list, finds nothing. It never finds a
/// different element.
///
/// | Operation | Handles that end |
/// |---|---|
/// | Removing an element, in any way | that element's |
/// | `append`, `split_off`, a cursor's splices and splits | those of the elements that change lists |
/// | `clear`, `compact`, `shrink_to_fit`, being the target of `clone_from` | all |
/// | Inserting, moving, rotating, `reserve`, moving the list itself | none |
///
/// A clone is another list, with handles of its own.
///
/// ```
/// use sim::collections::DoublyLinkedList;
///
/// let mut list = DoublyLinkedList::new();
/// let old = list.push_back_handle("old");
/// list.remove_handle(old);
/// let new = list.push_back_handle("new"); // Reuses the memory of "old".
///
/// assert_eq!(list.get(old), None);
/// assert_eq!(list.get(new), Some(&"new"));
/// assert_eq!(list.clone().get(new), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    pub(super) list: ListId,
    pub(super) index: u32,
    pub(super) generation: NonZeroU32,
}

/// Tells a list from every other that the process has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ListId(u64);

impl ListId {
    /// The id of a list that has yet to hold anything, and so has given out no handle.
    pub const UNUSED: Self = Self(u64::MAX);

    /// Threads take ids a block at a time, so that they do not contend for one counter.
    pub fn fresh() -> Self {
        const BLOCK: u64 = 1024;
        static NEXT_BLOCK: AtomicU64 = AtomicU64::new(0);
        thread_local!(static NEXT: Cell<u64> = const { Cell::new(0) });

        let mut id = NEXT.get();
        if id.is_multiple_of(BLOCK) {
            id = NEXT_BLOCK.fetch_add(BLOCK, Ordering::Relaxed);
        }
        NEXT.set(id + 1);
        Self(id)
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, thread};

    use super::*;

    #[test]
    fn ids_differ_across_blocks_and_threads() {
        let draw = || (0..3000).map(|_| ListId::fresh()).collect::<Vec<_>>();
        let threads: Vec<_> = (0..4).map(|_| thread::spawn(draw)).collect();
        let ids: HashSet<_> = threads.into_iter().flat_map(|t| t.join().unwrap()).collect();
        assert_eq!(ids.len(), 12_000);
    }
}
