//! [`DoublyLinkedList`], its cursors and its iterators.
//!
//! This module stands where `std::collections::linked_list` does.

mod cursor;
mod cursor_mut;
mod nodes;
mod splice;

pub use cursor::Cursor;
pub use cursor_mut::CursorMut;
pub use nodes::DoublyLinkedList;

pub use super::iter::{Handles, IntoIter, Iter, IterMut};

super::shared::list_methods!(DoublyLinkedList);
