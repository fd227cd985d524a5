//! The walk that every iterator makes.

use super::links::{Linked, links_at};

/// A run of linked nodes that is consumed from both ends. Counting the nodes, rather than looking
/// for an end, lets one walk serve lists with and without sentinels.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub front: u32,
    pub back: u32,
    pub len: usize,
}

impl Span {
    #[inline]
    pub fn pop_front<Tag>(&mut self, nodes: &[impl Linked<Tag>]) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        let index = self.front;
        self.front = links_at(nodes, index).next;
        Some(index)
    }

    #[inline]
    pub fn pop_back<Tag>(&mut self, nodes: &[impl Linked<Tag>]) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        let index = self.back;
        self.back = links_at(nodes, index).prev;
        Some(index)
    }
}
