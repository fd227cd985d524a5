//! The collections against plain models, through their public API.

/// Runs the same tests on both owning lists, each named `List`.
macro_rules! for_both_lists {
    ($($test:item)*) => {
        mod doubly {
            #[allow(unused_imports)]
            use super::*;
            use sim::collections::DoublyLinkedList as List;
            $($test)*
        }
        mod circular {
            #[allow(unused_imports)]
            use super::*;
            use sim::collections::CircularDoublyLinkedList as List;
            $($test)*
        }
    };
}

mod capacity;
mod circle;
mod cursors;
mod drops;
mod like_std;
mod model;
mod nodes;
mod ring;
#[path = "../support/seeded.rs"]
mod seeded;
#[cfg(feature = "serde")]
mod serde;
mod stack;
mod transfer;
