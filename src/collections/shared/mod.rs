//! The methods that the two owning lists share, written once.
//!
//! Each file is a macro that takes a list's name. Its code rests on the list's `arena` and the
//! primitives in that list's `nodes.rs`, which is where the two differ. The names that the macros
//! use are imported by `list_methods` below.

mod capacity;
mod drain;
mod ends;
mod handles;
mod order;
mod removal;
mod renewal;
mod transfer;
mod walks;

pub(super) use {
    capacity::capacity, drain::drain, ends::ends, handles::handles, order::order, removal::removal,
    renewal::renewal, transfer::transfer, walks::walks,
};

/// Gives a list every shared method and trait. The module that calls it gains the types
/// `Drain` and `ExtractIf`.
macro_rules! list_methods {
    ($list:ident) => {
        use alloc::collections::{BTreeMap, TryReserveError};
        use alloc::vec::Vec;
        use core::{cmp::Ordering, fmt, iter::FusedIterator, mem, ops};

        use $crate::collections::fast::read_ahead::ReadAhead;
        use $crate::collections::{handle::Handle, node, place::Place, shared, span::Span, traits};

        shared::ends!($list);
        shared::walks!($list);
        shared::handles!($list);
        shared::removal!($list);
        shared::drain!($list);
        shared::order!($list);
        shared::transfer!($list);
        shared::capacity!($list);
        shared::renewal!($list);
        traits::sequence_traits!(
            $list,
            Iter,
            IterMut,
            /// A clone is another list, in which **this one's handles find nothing**. So a type
            /// that holds a list and its handles must not derive `Clone`: use
            /// [`clone_with_handles`](Self::clone_with_handles).
        );
    };
}

pub(super) use list_methods;
