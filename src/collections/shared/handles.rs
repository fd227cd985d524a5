//! O(1) access to any element.

macro_rules! handles {
    ($list:ident) => {
        /// Given a [`Handle`] that has ended or is another list's, these leave the list as it was
        /// and return `None`, `false`, or the element that could not be added.
        impl<T> $list<T> {
            /// Adds an element at the front and returns its handle. Amortised O(1).
            #[inline]
            pub fn push_front_handle(&mut self, element: T) -> Handle {
                self.insert_for_handle(Place::Front, element)
            }

            /// Adds an element at the back and returns its handle. Amortised O(1).
            #[inline]
            pub fn push_back_handle(&mut self, element: T) -> Handle {
                self.insert_for_handle(Place::Back, element)
            }

            /// The handle of the first element. O(1).
            pub fn front_handle(&self) -> Option<Handle> {
                self.arena.handle(self.first())
            }

            /// The handle of the last element. O(1).
            pub fn back_handle(&self) -> Option<Handle> {
                self.arena.handle(self.last())
            }

            /// Every element's handle, from front to back. O(1) a step.
            pub fn handles(&self) -> Handles<'_, T> {
                Handles::new(&self.arena, self.span())
            }

            /// The handle of the element after this one. Only in a circular list does the last
            /// element have one. O(1).
            pub fn next_handle(&self, handle: Handle) -> Option<Handle> {
                self.arena.handle(self.links(self.arena.find(handle)?).next)
            }

            /// The handle of the element before this one. Only in a circular list does the first
            /// element have one. O(1).
            pub fn prev_handle(&self, handle: Handle) -> Option<Handle> {
                self.arena.handle(self.links(self.arena.find(handle)?).prev)
            }

            /// A handle's element. O(1).
            #[inline]
            pub fn get(&self, handle: Handle) -> Option<&T> {
                self.arena.get(self.arena.find(handle)?)
            }

            /// A handle's element, to change. O(1).
            #[inline]
            pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
                self.arena.get_mut(self.arena.find(handle)?)
            }

            /// Several elements at once, to change; `None` also if a handle is given twice. O(N²).
            ///
            /// ```
            #[doc = concat!("# use sim::collections::", stringify!($list), " as List;")]
            /// let mut accounts = List::new();
            /// let [ann, ben] = [10, 0].map(|balance| accounts.push_back_handle(balance));
            /// let [from, to] = accounts.get_disjoint_mut([ann, ben]).unwrap();
            /// (*from, *to) = (*from - 3, *to + 3);
            /// assert_eq!((accounts[ann], accounts[ben]), (7, 3));
            /// ```
            pub fn get_disjoint_mut<const N: usize>(
                &mut self,
                handles: [Handle; N],
            ) -> Option<[&mut T; N]> {
                self.arena.get_disjoint_mut(handles)
            }

            /// Removes a handle's element. O(1).
            #[inline]
            pub fn remove_handle(&mut self, handle: Handle) -> Option<T> {
                Some(self.remove_node(self.arena.find(handle)?))
            }

            /// Adds an element before `anchor` and returns its handle. Amortised O(1).
            ///
            /// # Errors
            /// Gives the element back if `anchor` finds nothing.
            pub fn insert_before(&mut self, anchor: Handle, element: T) -> Result<Handle, T> {
                let Some(anchor) = self.arena.find(anchor) else { return Err(element) };
                Ok(self.insert_for_handle(Place::Before(anchor), element))
            }

            /// Adds an element after `anchor` and returns its handle. Amortised O(1).
            ///
            /// # Errors
            /// Gives the element back if `anchor` finds nothing.
            pub fn insert_after(&mut self, anchor: Handle, element: T) -> Result<Handle, T> {
                let Some(anchor) = self.arena.find(anchor) else { return Err(element) };
                Ok(self.insert_for_handle(Place::After(anchor), element))
            }

            /// Moves an element to the front, and says whether it was found. O(1).
            #[inline]
            #[must_use = "nothing moves if a handle finds nothing"]
            pub fn move_to_front(&mut self, handle: Handle) -> bool {
                self.move_found(handle, Some(Place::Front))
            }

            /// Moves an element to the back, and says whether it was found. O(1).
            #[inline]
            #[must_use = "nothing moves if a handle finds nothing"]
            pub fn move_to_back(&mut self, handle: Handle) -> bool {
                self.move_found(handle, Some(Place::Back))
            }

            /// Moves an element to just before `anchor`, and says whether both were found. O(1).
            #[must_use = "nothing moves if a handle finds nothing"]
            pub fn move_before(&mut self, handle: Handle, anchor: Handle) -> bool {
                self.move_found(handle, self.arena.find(anchor).map(Place::Before))
            }

            /// Moves an element to just after `anchor`, and says whether both were found. O(1).
            #[must_use = "nothing moves if a handle finds nothing"]
            pub fn move_after(&mut self, handle: Handle, anchor: Handle) -> bool {
                self.move_found(handle, self.arena.find(anchor).map(Place::After))
            }

            #[inline]
            fn insert_for_handle(&mut self, place: Place, element: T) -> Handle {
                let node = self.insert_node(place, element);
                self.arena.occupant_handle(node)
            }

            #[inline]
            fn move_found(&mut self, handle: Handle, place: Option<Place>) -> bool {
                let Some((node, place)) = self.arena.find(handle).zip(place) else { return false };
                if place != Place::Before(node) && place != Place::After(node) {
                    self.move_node(node, place);
                }
                true
            }
        }

        /// Like `get`, but panics if the handle has ended or is another list's.
        impl<T> ops::Index<Handle> for $list<T> {
            type Output = T;

            #[inline]
            #[track_caller]
            fn index(&self, handle: Handle) -> &T {
                self.get(handle).expect(Handle::NOT_FOUND)
            }
        }

        impl<T> ops::IndexMut<Handle> for $list<T> {
            #[inline]
            #[track_caller]
            fn index_mut(&mut self, handle: Handle) -> &mut T {
                self.get_mut(handle).expect(Handle::NOT_FOUND)
            }
        }
    };
}

pub(crate) use handles;
