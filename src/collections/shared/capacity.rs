//! Control over a list's memory.

macro_rules! capacity {
    ($list:ident) => {
        impl<T> $list<T> {
            /// An empty list with room for `capacity` elements. O(1).
            ///
            /// # Panics
            /// If that would pass `isize::MAX` bytes.
            #[must_use]
            pub fn with_capacity(capacity: usize) -> Self {
                let mut list = Self::new();
                list.reserve(capacity);
                list
            }

            /// How many elements fit without allocating. O(1).
            pub fn capacity(&self) -> usize {
                self.arena.capacity().saturating_sub(self.missing_sentinels())
            }

            /// Makes room for `additional` more elements. O(n) if it grows.
            ///
            /// # Panics
            /// If that would pass `isize::MAX` bytes.
            #[inline]
            pub fn reserve(&mut self, additional: usize) {
                self.arena.reserve(self.slots_for(additional));
            }

            /// Like [`reserve`](Self::reserve), but reports failure. O(n) if it grows.
            ///
            /// # Errors
            /// If the size overflows or the allocator refuses.
            pub fn try_reserve(&mut self, additional: usize) -> Result<(), TryReserveError> {
                self.arena.try_reserve(self.slots_for(additional))
            }

            /// Stores the elements in list order with no gaps, which makes walking as fast as in a
            /// freshly built list. Keeps the capacity. O(capacity).
            ///
            /// **Ends every handle.** To replace those that you hold, use
            /// [`compact_with_handles`](Self::compact_with_handles).
            pub fn compact(&mut self) {
                let scattered = mem::replace(self, Self::with_capacity(self.capacity()));
                self.extend(scattered);
            }

            /// Compacts the list and frees its spare memory. O(capacity).
            ///
            /// **Ends every handle.** To replace those that you hold, use
            /// [`shrink_to_fit_with_handles`](Self::shrink_to_fit_with_handles).
            pub fn shrink_to_fit(&mut self) {
                *self = mem::take(self).into_iter().collect();
                self.arena.shrink_to_fit();
            }

            fn slots_for(&self, elements: usize) -> usize {
                if elements == 0 { 0 } else { elements.saturating_add(self.missing_sentinels()) }
            }
        }
    };
}

pub(crate) use capacity;
