//! Reads the list and the arrays into figures. Of a million entities only a few can be drawn, so
//! only those are read.

use crate::collections::{DoublyLinkedList, Node};
use crate::tool::picture::{Figure, Item, Mark, Shape};

/// How much to read: the ends, the first so many changes, and so many neighbours on each side.
#[derive(Clone, Copy)]
pub struct Extent {
    pub changes: usize,
    pub reach: usize,
}

impl Extent {
    pub const WHOLE: Self = Self { changes: usize::MAX, reach: usize::MAX };

    /// The positions to read among `count`, in order.
    fn around(self, mut changes: Vec<usize>, count: usize) -> impl Iterator<Item = usize> {
        changes.extend([0, count.saturating_sub(1)]);
        changes.sort_unstable();
        let mut end = 0;
        changes.into_iter().flat_map(move |at| {
            let start = at.saturating_sub(self.reach).max(end);
            end = count.min((at + 1).saturating_add(self.reach));
            start..end
        })
    }
}

/// A list that began with `count` entities, and has just lost `removed`. The ids are in order.
pub fn list(
    list: &DoublyLinkedList<u32>,
    count: u32,
    removed: &[u32],
    hit: &[u32],
    extent: Extent,
) -> Figure {
    // The trailer is stored second, and drawn last. An entity's place is one more than its id.
    let place = |slot| match slot {
        0 => 0,
        1 => count + 1,
        _ => slot - 1,
    };
    let is_hit = |node: Node<u32>| node.value.is_some_and(|id| hit.binary_search(id).is_ok());
    let passed_by = |node: Node<u32>| {
        let [start, end] =
            [node.slot, node.next].map(|slot| removed.partition_point(|id| id + 1 < place(slot)));
        removed.get(start..end).unwrap_or_default()
    };
    let first = |most: usize, is_change: &dyn Fn(Node<u32>) -> bool| -> Vec<usize> {
        let changes = list.nodes().enumerate().filter(|&(_, node)| is_change(node));
        changes.map(|(at, _)| at).take(most.min(extent.changes)).collect()
    };
    let changes =
        [first(hit.len(), &is_hit), first(removed.len(), &|node| !passed_by(node).is_empty())];
    let mut wanted = extent.around(changes.concat(), list.nodes().len()).peekable();

    let mut items = Vec::new();
    for (_, node) in list.nodes().enumerate().filter(|(at, _)| wanted.next_if_eq(at).is_some()) {
        let (key, passed) = (place(node.slot), passed_by(node));
        let item = match node.value {
            Some(id) if is_hit(node) => Item::new(key, id).marked(Mark::Hit),
            Some(id) => Item::new(key, id),
            None => sentinel(key),
        };
        let mut item = item.linked(place(node.prev), place(node.next));
        if let Some(links) = &mut item.links {
            links.relinked = !passed.is_empty();
        }
        items.push(item);
        let passed = passed.iter().take(extent.changes);
        items.extend(passed.map(|id| Item::new(id + 1, id).marked(Mark::Removed)));
    }
    if items.is_empty() {
        // A list that never held anything has yet to make its sentinels.
        items = [0, 1].map(|key| sentinel(key).linked(1 - key, 1 - key)).into();
    }
    Figure::new("list", Shape::Chain { places: count + 2 }, items)
}

fn sentinel(key: u32) -> Item {
    Item::new(key, if key == 0 { "H" } else { "T" }).marked(Mark::Sentinel)
}

/// An array of `places` cells that holds `live`, with marks on what is dying or has moved.
pub fn array(
    title: &str,
    places: u32,
    [before, live]: [&[u32]; 2],
    dying: &[u32],
    extent: Extent,
) -> Figure {
    let mark = |cell: usize| match before.get(cell) {
        _ if dying.binary_search(&live[cell]).is_ok() => Mark::Removed,
        Some(&old) if old != live[cell] => Mark::Moved,
        _ => Mark::None,
    };
    let changes = (0..live.len()).filter(|&cell| mark(cell) != Mark::None).take(extent.changes);
    let cells = extent.around(changes.collect(), live.len());
    let items = cells.map(|cell| Item::new(cell as u32, live[cell]).marked(mark(cell)));
    let shape = Shape::Array { places, len: live.len() as u32, removal: None };
    Figure::new(title, shape, items.collect())
}
