//! Linked lists and an array stack, in safe code that needs only `core` and `alloc`.
//!
//! | Type | Choose it for |
//! |---|---|
//! | [`DoublyLinkedList`] | std's `LinkedList`, plus cursors and O(1) access by [`Handle`] |
//! | [`CircularDoublyLinkedList`] | taking turns: a list with no ends, which rotates both ways |
//! | [`Ring`] | linking elements that stay in your own slice, in several lists at once |
//! | [`ArrayStack`] | a [`Stack`] that gives memory back as it empties |
//!
//! A link is the `u32` index of a neighbour, kept inside the element. To read the source, go
//! from the bottom up: `links.rs`, `ring.rs`, `arena.rs`, then `nodes.rs` in `doubly/` and in
//! `circular/`. What the two lists have in common is in `shared/`, and speed tricks are in `fast/`.
//!
//! ```
//! use sim::collections::DoublyLinkedList;
//!
//! let mut queue = DoublyLinkedList::from(["Ann", "Ben"]);
//! let cy = queue.push_back_handle("Cy");
//! assert!(queue.move_to_front(cy));
//! assert_eq!(queue.pop_front(), Some("Cy"));
//! assert_eq!(queue.get(cy), None); // A stale handle finds nothing.
//! ```

mod arena;
mod array_stack;
pub mod circular;
pub mod doubly;
mod fast;
mod handle;
pub mod iter;
mod links;
mod list_id;
mod node;
mod place;
mod ring;
#[cfg(feature = "serde")]
mod serde;
mod shared;
mod span;
mod stack;
mod traits;

pub use array_stack::ArrayStack;
pub use circular::CircularDoublyLinkedList;
pub use doubly::{Cursor, CursorMut, DoublyLinkedList};
pub use handle::Handle;
pub use links::{Linked, Links};
pub use node::Node;
pub use ring::Ring;
pub use stack::Stack;
