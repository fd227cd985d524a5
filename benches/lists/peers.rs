//! One interface over our list and its peers, each used as its own docs suggest.

use std::collections::LinkedList;

use intrusive_collections::{LinkedListLink, intrusive_adapter};
use sim::collections::{DoublyLinkedList, Handle};

pub trait List: Default {
    fn push(&mut self, value: u32);
    fn sum(&self) -> u64;
    fn remove_where(&mut self, dies: impl Fn(u32) -> bool);
}

/// Only lists that can do this in safe code.
pub trait WithHandles: List {
    type Handle: Copy;
    fn push_for_handle(&mut self, value: u32) -> Self::Handle;
    fn take(&mut self, handle: Self::Handle) -> Option<u32>;
    fn push_front_for_handle(&mut self, value: u32) -> Self::Handle;
    fn bring_to_front(&mut self, handle: Self::Handle);
    fn take_back(&mut self) -> Option<u32>;
}

/// What std does by relinking, where ours may have to move elements.
pub trait LikeStd: List {
    fn first_by_iter_mut(&mut self) -> Option<&mut u32>;
    fn split(&mut self, at: usize) -> Self;
    fn join(&mut self, other: &mut Self);
}

fn total<'a>(values: impl Iterator<Item = &'a u32>) -> u64 {
    values.map(|&value| u64::from(value)).sum()
}

/// Ours and std's take the very same code.
macro_rules! like_std {
    ($list:ty) => {
        impl List for $list {
            fn push(&mut self, value: u32) {
                self.push_back(value);
            }
            fn sum(&self) -> u64 {
                total(self.iter())
            }
            fn remove_where(&mut self, dies: impl Fn(u32) -> bool) {
                self.extract_if(|value| dies(*value)).for_each(drop);
            }
        }

        impl LikeStd for $list {
            fn first_by_iter_mut(&mut self) -> Option<&mut u32> {
                self.iter_mut().next()
            }
            fn split(&mut self, at: usize) -> Self {
                self.split_off(at)
            }
            fn join(&mut self, other: &mut Self) {
                self.append(other);
            }
        }
    };
}

pub type Ours = DoublyLinkedList<u32>;
pub type Std = LinkedList<u32>;
like_std!(Ours);
like_std!(Std);

impl WithHandles for Ours {
    type Handle = Handle;
    fn push_for_handle(&mut self, value: u32) -> Handle {
        self.push_back_handle(value)
    }
    fn take(&mut self, handle: Handle) -> Option<u32> {
        self.remove_handle(handle)
    }
    fn push_front_for_handle(&mut self, value: u32) -> Self::Handle {
        self.push_front_handle(value)
    }
    fn bring_to_front(&mut self, handle: Self::Handle) {
        assert!(self.move_to_front(handle));
    }
    fn take_back(&mut self) -> Option<u32> {
        self.pop_back()
    }
}

pub type Dlv = dlv_list::VecList<u32>;

impl List for Dlv {
    fn push(&mut self, value: u32) {
        self.push_back(value);
    }
    fn sum(&self) -> u64 {
        total(self.iter())
    }
    fn remove_where(&mut self, dies: impl Fn(u32) -> bool) {
        self.retain(|value| !dies(*value));
    }
}

impl WithHandles for Dlv {
    type Handle = dlv_list::Index<u32>;
    fn push_for_handle(&mut self, value: u32) -> Self::Handle {
        self.push_back(value)
    }
    fn take(&mut self, handle: Self::Handle) -> Option<u32> {
        self.remove(handle)
    }
    fn push_front_for_handle(&mut self, value: u32) -> Self::Handle {
        self.push_front(value)
    }
    fn bring_to_front(&mut self, handle: Self::Handle) {
        if let Some(front) = self.front_index().filter(|&front| front != handle) {
            self.move_before(handle, front);
        }
    }
    fn take_back(&mut self) -> Option<u32> {
        self.pop_back()
    }
}

pub type Indexed = index_list::IndexList<u32>;

impl List for Indexed {
    fn push(&mut self, value: u32) {
        self.insert_last(value);
    }
    fn sum(&self) -> u64 {
        total(self.iter())
    }
    fn remove_where(&mut self, dies: impl Fn(u32) -> bool) {
        let mut at = self.first_index();
        while let Some(&value) = self.get(at) {
            let next = self.next_index(at);
            if dies(value) {
                self.remove(at);
            }
            at = next;
        }
    }
}

impl WithHandles for Indexed {
    type Handle = index_list::ListIndex;
    fn push_for_handle(&mut self, value: u32) -> Self::Handle {
        self.insert_last(value)
    }
    fn take(&mut self, handle: Self::Handle) -> Option<u32> {
        self.remove(handle)
    }
    fn push_front_for_handle(&mut self, value: u32) -> Self::Handle {
        self.insert_first(value)
    }
    fn bring_to_front(&mut self, handle: Self::Handle) {
        assert!(self.shift_index_to_front(handle));
    }
    fn take_back(&mut self) -> Option<u32> {
        self.remove_last()
    }
}

pub struct Node {
    link: LinkedListLink,
    value: u32,
}

intrusive_adapter!(pub Boxed = Box<Node>: Node { link => LinkedListLink });
pub type Intrusive = intrusive_collections::LinkedList<Boxed>;

impl List for Intrusive {
    fn push(&mut self, value: u32) {
        self.push_back(Box::new(Node { link: LinkedListLink::new(), value }));
    }
    fn sum(&self) -> u64 {
        total(self.iter().map(|node| &node.value))
    }
    fn remove_where(&mut self, dies: impl Fn(u32) -> bool) {
        let mut cursor = self.front_mut();
        while let Some(node) = cursor.get() {
            if dies(node.value) {
                cursor.remove();
            } else {
                cursor.move_next();
            }
        }
    }
}
