//! Finds what happened to a ring by comparing its links with those of the scene before.

use std::iter;

use super::{Figure, Item, Mark, Scene, Shape};

/// Remembers the ring of the last scene, which is always its first figure.
#[derive(Default)]
pub struct LinkChanges {
    before: Option<Figure>,
}

impl LinkChanges {
    /// Marks each link that was rewritten, and adds the nodes that it now passes over.
    pub fn mark(&mut self, scene: &mut Scene) {
        let Some(list @ Figure { shape: Shape::Ring { .. }, .. }) = scene.figures.first_mut()
        else {
            return;
        };
        let Some(before) = self.before.replace(list.clone()) else { return };
        let follow = |item: &&Item| before.item(item.next()?);

        let mut removed = Vec::new();
        for item in &mut list.items {
            let (Some(old), Some(links)) = (before.item(item.key), &mut item.links) else {
                continue;
            };
            links.relinked = old.next() != Some(links.next);
            let passed =
                iter::successors(follow(&old), follow).take_while(|old| old.key != links.next);
            removed.extend(passed.map(|old| Item { mark: Mark::Removed, tag: "", ..old.clone() }));
        }
        list.items.append(&mut removed);
        list.items.sort_by_key(|item| item.key);
    }
}
