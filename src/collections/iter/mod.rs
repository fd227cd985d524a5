//! The collections' iterators. All are double-ended, exact-size and fused.
//!
//! The two owning lists share [`Iter`], [`IterMut`], [`IntoIter`] and [`Handles`].

mod exclusive;
mod handles;
mod owning;
mod ring;
mod shared;
mod stack;
mod unvisited;

pub use exclusive::IterMut;
pub use handles::Handles;
pub use owning::IntoIter;
pub use ring::RingIter;
pub use shared::Iter;
pub use stack::{StackIntoIter, StackIter, StackIterMut};
