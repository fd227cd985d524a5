//! The collections' iterators. All are double-ended, exact-size and fused.
//!
//! The two owning lists share [`Iter`], [`IterMut`] and [`IntoIter`].

mod exclusive;
mod owning;
mod ring;
mod shared;
mod stack;

pub use exclusive::IterMut;
pub use owning::IntoIter;
pub use ring::RingIter;
pub use shared::Iter;
pub use stack::{StackIntoIter, StackIter, StackIterMut};

/// Implements the iterator traits for a type whose field `cells` yields only filled `Option`s.
macro_rules! over_filled_cells {
    ($name:ident<$($life:lifetime,)? T>, $item:ty, $open:expr) => {
        impl<$($life,)? T> Iterator for $name<$($life,)? T> {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                self.cells.next().and_then($open)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.cells.size_hint()
            }
        }

        impl<$($life,)? T> DoubleEndedIterator for $name<$($life,)? T> {
            fn next_back(&mut self) -> Option<$item> {
                self.cells.next_back().and_then($open)
            }
        }

        impl<$($life,)? T> ExactSizeIterator for $name<$($life,)? T> {}

        impl<$($life,)? T> std::iter::FusedIterator for $name<$($life,)? T> {}

        impl<$($life,)? T> Default for $name<$($life,)? T> {
            fn default() -> Self {
                Self { cells: Default::default() }
            }
        }

        impl<$($life,)? T: std::fmt::Debug> std::fmt::Debug for $name<$($life,)? T> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let rest: Vec<_> = self.cells.as_slice().iter().flatten().collect();
                f.debug_tuple(stringify!($name)).field(&rest).finish()
            }
        }
    };
}

use over_filled_cells;
