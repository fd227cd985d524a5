//! With the feature `serde`, a collection is written and read as a sequence, as a `Vec` is.

use core::{fmt, iter, marker::PhantomData};

use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use super::{
    array_stack::ArrayStack, circular::CircularDoublyLinkedList, doubly::DoublyLinkedList,
};

/// Collects a sequence of `T` into a `C`.
struct Sequence<C, T>(PhantomData<(C, T)>);

impl<'de, C: FromIterator<T>, T: Deserialize<'de>> Visitor<'de> for Sequence<C, T> {
    type Value = C;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<C, A::Error> {
        iter::from_fn(|| elements.next_element().transpose()).collect()
    }
}

macro_rules! as_sequence {
    ($($collection:ident),*) => {$(
        impl<T: Serialize> Serialize for $collection<T> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self)
            }
        }

        impl<'de, T: Deserialize<'de>> Deserialize<'de> for $collection<T> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_seq(Sequence::<Self, T>(PhantomData))
            }
        }
    )*};
}

as_sequence!(ArrayStack, CircularDoublyLinkedList, DoublyLinkedList);
