//! Storing the elements anew, for a caller who holds their handles.

macro_rules! renewal {
    ($list:ident) => {
        /// Each of these returns a map from every element's old handle to its new one, which takes
        /// O(n log n) to make.
        impl<T> $list<T> {
            /// A clone, and the clone's handle for each of this list's.
            ///
            /// ```
            #[doc = concat!("# use sim::collections::", stringify!($list), " as List;")]
            /// let mut list = List::from(['a']);
            /// let b = list.push_back_handle('b');
            /// let (copy, renewed) = list.clone_with_handles();
            /// assert_eq!((copy.get(b), copy.get(renewed[&b])), (None, Some(&'b')));
            /// ```
            #[must_use]
            pub fn clone_with_handles(&self) -> (Self, BTreeMap<Handle, Handle>)
            where
                T: Clone,
            {
                let clone = self.clone();
                let renewed = self.handles().zip(clone.handles()).collect();
                (clone, renewed)
            }

            /// Does what [`compact`](Self::compact) does, and gives a new handle for each old one.
            #[must_use = "the old handles have ended; use `compact` if you hold none"]
            pub fn compact_with_handles(&mut self) -> BTreeMap<Handle, Handle> {
                self.renew_handles(Self::compact)
            }

            /// Does what [`shrink_to_fit`](Self::shrink_to_fit) does, and gives a new handle for
            /// each old one.
            #[must_use = "the old handles have ended; use `shrink_to_fit` if you hold none"]
            pub fn shrink_to_fit_with_handles(&mut self) -> BTreeMap<Handle, Handle> {
                self.renew_handles(Self::shrink_to_fit)
            }

            fn renew_handles(&mut self, store_anew: fn(&mut Self)) -> BTreeMap<Handle, Handle> {
                let old: Vec<Handle> = self.handles().collect();
                store_anew(self);
                old.into_iter().zip(self.handles()).collect()
            }
        }
    };
}

pub(crate) use renewal;
