//! Moving elements from one list to another.
//!
//! Each list has its own storage, so elements cannot just be relinked as std's are. But two lists
//! can exchange their storage in O(1), and then only the shorter side has to be moved.

macro_rules! transfer {
    ($list:ident) => {
        impl<T> $list<T> {
            /// Moves the m elements of `other` to the back of this list of n, and ends their
            /// handles. The two lists may exchange their capacity.
            ///
            /// O(min(n, m)), so O(1) into an empty list. O(m) if this list is not empty and has
            /// [given out handles](Handle#cost). std takes O(1).
            pub fn append(&mut self, other: &mut Self) {
                if self.should_exchange(self.len(), other.len()) {
                    self.exchange(other);
                    while let Some(element) = other.pop_back() {
                        self.push_front(element);
                    }
                } else {
                    self.extend(mem::take(other));
                }
            }

            /// Moves the elements from position `at` onwards to a new list, and ends their handles.
            /// The new list may take this one's capacity.
            ///
            /// O(min(at, n − at)), as std's. O(n − at) if `at` is not 0 and this list has
            /// [given out handles](Handle#cost).
            ///
            /// # Panics
            /// If `at > len`.
            #[track_caller]
            pub fn split_off(&mut self, at: usize) -> Self {
                assert!(at <= self.len(), "Cannot split off at a nonexistent index");
                if self.should_exchange(at, self.len() - at) {
                    let mut other = self.take_from(self.first(), at);
                    self.exchange(&mut other);
                    other
                } else {
                    self.take_back(self.len() - at)
                }
            }

            /// Whether to move the elements that stay in this list, rather than those that come or
            /// go: they must be fewer, and none may have a handle, since moving would end it.
            fn should_exchange(&self, staying: usize, changing: usize) -> bool {
                staying < changing && (staying == 0 || !self.arena.has_given_handles())
            }

            /// Swaps two lists without letting a handle follow its element to the other.
            fn exchange(&mut self, other: &mut Self) {
                mem::swap(self, other);
                self.arena.end_handles();
                other.arena.end_handles();
            }

            /// Moves the last `count` elements to a new list.
            fn take_back(&mut self, count: usize) -> Self {
                let start = (1..count).fold(self.last(), |node, _| self.links(node).prev);
                self.take_from(start, count)
            }

            /// Moves `count` elements to a new list, starting with the one at `node`.
            fn take_from(&mut self, mut node: u32, count: usize) -> Self {
                let take = |_| {
                    let next = self.links(node).next;
                    self.remove_node(mem::replace(&mut node, next))
                };
                (0..count).map(take).collect()
            }
        }
    };
}

pub(crate) use transfer;
