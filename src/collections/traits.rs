//! The standard traits, written once for every owning collection.

/// Implements the traits that follow from `new`, `len`, `iter`, `iter_mut` and a method that adds
/// at the end. Two collections compare and hash by their elements, however those are stored.
macro_rules! sequence_traits {
    ($collection:ident, $push:ident, $iter:ident, $iter_mut:ident) => {
        impl<T> Default for $collection<T> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<T: Clone> Clone for $collection<T> {
            fn clone(&self) -> Self {
                self.iter().cloned().collect()
            }
        }

        impl<T: std::fmt::Debug> std::fmt::Debug for $collection<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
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
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                self.iter().partial_cmp(other)
            }
        }

        impl<T: Ord> Ord for $collection<T> {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                self.iter().cmp(other)
            }
        }

        impl<T: std::hash::Hash> std::hash::Hash for $collection<T> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                state.write_usize(self.len());
                self.iter().for_each(|element| element.hash(state));
            }
        }

        impl<T> Extend<T> for $collection<T> {
            fn extend<I: IntoIterator<Item = T>>(&mut self, elements: I) {
                let elements = elements.into_iter();
                self.reserve(elements.size_hint().0);
                elements.for_each(|element| self.$push(element));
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
