//! Visiting the elements in order.

macro_rules! walks {
    ($list:ident) => {
        impl<T> $list<T> {
            /// The elements from front to back. O(1) a step.
            pub fn iter(&self) -> Iter<'_, T> {
                Iter::new(self.arena.slots(), self.span())
            }

            /// The elements from front to back, to change. O(1) a step for a list in storage order
            /// (see [`compact`](Self::compact)). Otherwise one step after the first takes
            /// O(n log n), to make a table; [`retain_mut`](Self::retain_mut) and cursors need none.
            pub fn iter_mut(&mut self) -> IterMut<'_, T> {
                let span = self.span();
                IterMut::new(self.arena.slots_mut(), span)
            }

            /// Whether an element equals `x`. O(n).
            pub fn contains(&self, x: &T) -> bool
            where
                T: PartialEq,
            {
                self.iter().any(|element| element == x)
            }

            fn span(&self) -> Span {
                Span { front: self.first(), back: self.last(), len: self.len() }
            }
        }

        impl<T> IntoIterator for $list<T> {
            type Item = T;
            type IntoIter = IntoIter<T>;

            fn into_iter(self) -> IntoIter<T> {
                let span = self.span();
                IntoIter::new(self.arena.into_slots(), span)
            }
        }
    };
}

pub(crate) use walks;
