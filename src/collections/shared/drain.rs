//! Emptying a list through an iterator.

macro_rules! drain {
    ($list:ident) => {
        impl<T> $list<T> {
            /// Removes and yields every element, keeping the memory. Dropping the iterator clears
            /// the list. O(1) a step.
            pub fn drain(&mut self) -> Drain<'_, T> {
                Drain { list: self }
            }
        }

        #[doc = concat!("The iterator of [`", stringify!($list), "::drain`].")]
        ///
        /// ```
        #[doc = concat!("# use sim::collections::", stringify!($list), " as List;")]
        /// let mut list = List::from([1, 2, 3]);
        /// assert!(list.drain().take(2).eq([1, 2]));
        /// assert!(list.is_empty());
        /// ```
        pub struct Drain<'a, T> {
            list: &'a mut $list<T>,
        }

        impl<T> Iterator for Drain<'_, T> {
            type Item = T;

            fn next(&mut self) -> Option<T> {
                self.list.pop_front()
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.list.len(), Some(self.list.len()))
            }
        }

        impl<T> DoubleEndedIterator for Drain<'_, T> {
            fn next_back(&mut self) -> Option<T> {
                self.list.pop_back()
            }
        }

        impl<T> ExactSizeIterator for Drain<'_, T> {}

        impl<T> FusedIterator for Drain<'_, T> {}

        impl<T> Drop for Drain<'_, T> {
            fn drop(&mut self) {
                self.list.clear();
            }
        }

        impl<T: fmt::Debug> fmt::Debug for Drain<'_, T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple("Drain").field(self.list).finish()
            }
        }
    };
}

pub(crate) use drain;
