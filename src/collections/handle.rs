//! Names for elements that stay right, or fail, whatever happens to the list.

use core::num::NonZeroU32;

use super::list_id::ListId;

/// Names one element of one list, for O(1) access.
///
/// A handle that has ended, or that comes from another list, finds nothing. It never finds a
/// different element.
///
/// | Operation | Handles that end |
/// |---|---|
/// | Removing an element, in any way | that element's |
/// | `append`, `split_off`, a cursor's splices and splits | those of the elements that change lists |
/// | `clear`, `drain`, `compact`, `shrink_to_fit`, being the target of `clone_from` | all |
/// | Inserting, moving, rotating, sorting, reversing, `reserve`, moving the list itself | none |
///
/// A clone is another list, with handles of its own. `clone_with_handles`, `compact_with_handles`
/// and `shrink_to_fit_with_handles` give the new handle for each old one.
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
///
/// # Cost
/// Splitting or joining lists moves the elements of the shorter side. But a live handle needs its
/// element to stay where it is stored. So once a list has given out any handle, and until all are
/// ended as by `clear` or `compact`, it moves the elements that change lists, however many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    pub(super) list: ListId,
    pub(super) index: u32,
    pub(super) generation: NonZeroU32,
}

impl Handle {
    pub(super) const NOT_FOUND: &str = "the handle has ended or is another list's";
}
