//! Reordering a list by its links alone.

macro_rules! order {
    ($list:ident) => {
        /// These relink the nodes and move no element, so every handle lasts. The list is then out
        /// of storage order, which [`compact`](Self::compact) restores.
        impl<T> $list<T> {
            /// Puts the elements in the opposite order. O(n).
            pub fn reverse(&mut self) {
                let mut unvisited = self.span();
                while let Some(node) = unvisited.pop_front(self.arena.slots()) {
                    self.move_node(node, Place::Front);
                }
            }

            /// Sorts the list, keeping equal elements in their order. O(n log n), and it allocates.
            /// If a comparison panics, the list stays as it was.
            ///
            /// ```
            #[doc = concat!("# use sim::collections::", stringify!($list), " as List;")]
            /// let mut list = List::from([3, 1]);
            /// let two = list.push_back_handle(2);
            /// list.sort();
            /// assert!(list.iter().eq(&[1, 2, 3]));
            /// assert_eq!(list[two], 2);
            /// ```
            ///
            /// # Panics
            /// It may, if the order is not total, as a slice's `sort` may.
            pub fn sort(&mut self)
            where
                T: Ord,
            {
                self.sort_by(T::cmp);
            }

            /// Like [`sort`](Self::sort), in the order that `compare` gives.
            pub fn sort_by<F: FnMut(&T, &T) -> Ordering>(&mut self, mut compare: F) {
                let slots = self.arena.slots();
                let mut nodes: Vec<u32> = node::nodes(slots, self.span()).map(|n| n.slot).collect();
                nodes.sort_by(|&a, &b| compare(self.arena.occupant(a), self.arena.occupant(b)));
                for node in nodes {
                    self.move_node(node, Place::Back);
                }
            }

            /// Like [`sort`](Self::sort), in the order of each element's `key`.
            pub fn sort_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, mut key: F) {
                self.sort_by(|a, b| key(a).cmp(&key(b)));
            }
        }
    };
}

pub(crate) use order;
