//! [`CircularDoublyLinkedList`], its cursors and its iterators.

mod cursor;
mod nodes;
mod rotate;

pub use cursor::{Cursor, CursorMut};
pub use nodes::CircularDoublyLinkedList;

pub use super::iter::{Handles, IntoIter, Iter, IterMut};

super::shared::list_methods!(CircularDoublyLinkedList);
