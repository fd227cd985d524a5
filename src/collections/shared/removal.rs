//! Removal during a walk.

macro_rules! removal {
    ($list:ident) => {
        impl<T> $list<T> {
            /// Removes the elements that `keep` rejects, in one sweep from the front. O(n).
            #[inline]
            pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) {
                self.retain_mut(|element| keep(element));
            }

            /// Like [`retain`](Self::retain), but `keep` may change the elements. O(n).
            #[inline]
            pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, mut keep: F) {
                self.extract_if(|element| !keep(element)).for_each(drop);
            }

            /// Walks from front to back, removing and yielding each element that `filter` accepts.
            /// Elements that the walk does not reach stay in the list. O(1) for each one visited.
            pub fn extract_if<F: FnMut(&mut T) -> bool>(
                &mut self,
                filter: F,
            ) -> ExtractIf<'_, T, F> {
                let read_ahead = ReadAhead::new(self.arena.slots(), self.len());
                ExtractIf { unvisited: self.span(), read_ahead, list: self, filter }
            }
        }

        #[doc = concat!("The iterator of [`", stringify!($list), "::extract_if`].")]
        ///
        /// ```
        #[doc = concat!("# use sim::collections::", stringify!($list), " as List;")]
        /// let mut list = List::from([1, 20, 3, 40]);
        /// assert_eq!(list.extract_if(|n| *n > 9).next(), Some(20));
        /// assert_eq!(list, [1, 3, 40].into());
        /// ```
        #[must_use = "iterators are lazy; use `retain` to remove elements and discard them"]
        pub struct ExtractIf<'a, T, F> {
            list: &'a mut $list<T>,
            unvisited: Span,
            read_ahead: ReadAhead,
            filter: F,
        }

        impl<T, F: FnMut(&mut T) -> bool> Iterator for ExtractIf<'_, T, F> {
            type Item = T;

            #[inline]
            fn next(&mut self) -> Option<T> {
                loop {
                    // Step on first: once a node is unlinked, it no longer knows its successor.
                    let node = self.unvisited.pop_front(self.list.arena.slots())?;
                    self.read_ahead.reach(self.list.arena.slots(), node);
                    if (self.filter)(self.list.arena.occupant_mut(node)) {
                        return Some(self.list.remove_node(node));
                    }
                }
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (0, Some(self.unvisited.len))
            }
        }

        impl<T, F: FnMut(&mut T) -> bool> FusedIterator for ExtractIf<'_, T, F> {}

        impl<T: fmt::Debug, F> fmt::Debug for ExtractIf<'_, T, F> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let peek = Iter::new(self.list.arena.slots(), self.unvisited).next();
                f.debug_struct("ExtractIf").field("peek", &peek).finish_non_exhaustive()
            }
        }
    };
}

pub(crate) use removal;
