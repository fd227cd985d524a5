//! The length, the front and the back.

macro_rules! ends {
    ($list:ident) => {
        impl<T> $list<T> {
            /// Whether there are no elements. O(1).
            pub fn is_empty(&self) -> bool {
                self.len() == 0
            }

            /// The first element. O(1).
            #[inline]
            pub fn front(&self) -> Option<&T> {
                self.arena.get(self.first())
            }

            /// The first element, to change. O(1).
            #[inline]
            pub fn front_mut(&mut self) -> Option<&mut T> {
                self.arena.get_mut(self.first())
            }

            /// The last element. O(1).
            pub fn back(&self) -> Option<&T> {
                self.arena.get(self.last())
            }

            /// The last element, to change. O(1).
            pub fn back_mut(&mut self) -> Option<&mut T> {
                self.arena.get_mut(self.last())
            }

            /// Adds an element at the front. Amortised O(1).
            #[inline]
            pub fn push_front(&mut self, element: T) {
                self.insert_node(Place::Front, element);
            }

            /// Adds an element at the front and returns it, to change. Amortised O(1).
            #[must_use = "use `push_front` if the reference is not needed"]
            pub fn push_front_mut(&mut self, element: T) -> &mut T {
                let node = self.insert_node(Place::Front, element);
                self.arena.occupant_mut(node)
            }

            /// Adds an element at the back. Amortised O(1).
            #[inline]
            pub fn push_back(&mut self, element: T) {
                self.insert_node(Place::Back, element);
            }

            /// Adds an element at the back and returns it, to change. Amortised O(1).
            #[must_use = "use `push_back` if the reference is not needed"]
            pub fn push_back_mut(&mut self, element: T) -> &mut T {
                let node = self.insert_node(Place::Back, element);
                self.arena.occupant_mut(node)
            }

            /// Removes the first element. O(1).
            #[inline]
            pub fn pop_front(&mut self) -> Option<T> {
                if self.is_empty() { None } else { Some(self.remove_node(self.first())) }
            }

            /// Removes the last element. O(1).
            #[inline]
            pub fn pop_back(&mut self) -> Option<T> {
                if self.is_empty() { None } else { Some(self.remove_node(self.last())) }
            }
        }

        impl<T> Extend<T> for $list<T> {
            #[inline]
            fn extend<I: IntoIterator<Item = T>>(&mut self, elements: I) {
                let elements = elements.into_iter();
                self.reserve(elements.size_hint().0);
                if self.arena.has_vacant_slots() {
                    elements.for_each(|element| self.push_back(element));
                } else {
                    self.push_in_new_slots(elements);
                }
            }
        }
    };
}

pub(crate) use ends;
