//! The standard traits, written once for every owning collection.

/// Implements the traits that follow from `new`, `len`, `iter`, `iter_mut` and `Extend`.
/// Two collections compare and hash by their elements, however those are stored. A doc comment
/// at the end goes on `clone`.
macro_rules! sequence_traits {
    ($collection:ident, $iter:ident, $iter_mut:ident, $(#[$clone_doc:meta])*) => {
        impl<T> Default for $collection<T> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<T: Clone> Clone for $collection<T> {
            $(#[$clone_doc])*
            fn clone(&self) -> Self {
                self.iter().cloned().collect()
            }
        }

        impl<T: core::fmt::Debug> core::fmt::Debug for $collection<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self).finish()
            }
        }

        impl<T: PartialEq> PartialEq for $collection<T> {
            fn eq(&self, other: &Self) -> bool {
                self.len() == other.len() && self.iter().eq(other)
            }
        }

        impl<T: Eq> Eq for $collection<T> {}

        impl<T: PartialOrd> PartialOrd for $collection<T> {
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                self.iter().partial_cmp(other)
            }
        }

        impl<T: Ord> Ord for $collection<T> {
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.iter().cmp(other)
            }
        }

        impl<T: core::hash::Hash> core::hash::Hash for $collection<T> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                state.write_usize(self.len());
                self.iter().for_each(|element| element.hash(state));
            }
        }

        impl<'a, T: Copy + 'a> Extend<&'a T> for $collection<T> {
            fn extend<I: IntoIterator<Item = &'a T>>(&mut self, elements: I) {
                self.extend(elements.into_iter().copied());
            }
        }

        impl<T> FromIterator<T> for $collection<T> {
            fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
                let mut collection = Self::new();
                collection.extend(elements);
                collection
            }
        }

        impl<T, const N: usize> From<[T; N]> for $collection<T> {
            fn from(elements: [T; N]) -> Self {
                Self::from_iter(elements)
            }
        }

        impl<T> From<alloc::vec::Vec<T>> for $collection<T> {
            fn from(elements: alloc::vec::Vec<T>) -> Self {
                Self::from_iter(elements)
            }
        }

        impl<'a, T> IntoIterator for &'a $collection<T> {
            type Item = &'a T;
            type IntoIter = $iter<'a, T>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl<'a, T> IntoIterator for &'a mut $collection<T> {
            type Item = &'a mut T;
            type IntoIter = $iter_mut<'a, T>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter_mut()
            }
        }
    };
}

pub(super) use sequence_traits;
