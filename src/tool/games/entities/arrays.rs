//! The same sweep on a fixed-size array, in three ways, to set beside the list.

use crate::tool::picture::Removal;

/// How an array closes the gap that a removal leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Move everything after the gap one cell left, at each removal.
    Shift,
    /// Move each survivor once, to its final cell.
    Compact,
    /// Move the last entity into the gap, which loses the order.
    Swap,
}

/// An array for each method.
pub struct Arrays {
    pub shift: Array,
    pub compact: Array,
    pub swap: Array,
}

impl Arrays {
    pub fn new(count: u32) -> Self {
        let [shift, compact, swap] =
            [Method::Shift, Method::Compact, Method::Swap].map(|method| Array::new(method, count));
        Self { shift, compact, swap }
    }

    /// Removes these ids, which are in order, from each.
    pub fn sweep(&mut self, removed: &[u32]) {
        for array in [&mut self.shift, &mut self.compact, &mut self.swap] {
            array.sweep(removed);
        }
    }

    pub fn all(&self) -> [&Array; 3] {
        [&self.shift, &self.compact, &self.swap]
    }
}

/// An array, and what the latest sweep did to it.
pub struct Array {
    pub method: Method,
    /// The ids in the cells that are not dead.
    pub live: Vec<u32>,
    /// Those before the sweep.
    pub before: Vec<u32>,
    pub removals: Vec<Removal>,
    /// The moves of every sweep so far.
    pub total_moves: u64,
}

impl Array {
    fn new(method: Method, count: u32) -> Self {
        let live = (0..count).collect();
        Self { method, live, before: Vec::new(), removals: Vec::new(), total_moves: 0 }
    }

    /// The moves of the latest sweep.
    pub fn moves(&self) -> u64 {
        self.removals.iter().map(|removal| u64::from(removal.moves)).sum()
    }

    fn sweep(&mut self, removed: &[u32]) {
        let dies = |id| removed.binary_search(&id).is_ok();
        self.before.clone_from(&self.live);
        self.removals = match self.method {
            _ if removed.is_empty() => Vec::new(),
            Method::Shift => shift(&mut self.live, dies),
            Method::Compact => compact(&mut self.live, dies),
            Method::Swap => swap(&mut self.live, dies),
        };
        self.total_moves += self.moves();
    }
}

/// Making every shift would take quadratic time, so this lists them and closes the gaps at once.
fn shift(live: &mut Vec<u32>, dies: impl Fn(u32) -> bool) -> Vec<Removal> {
    let last = (live.len() as u32).saturating_sub(1);
    let as_shift = |Removal { id, cell, to, .. }| Removal {
        id,
        cell: to,
        from: to + 1,
        to,
        moves: last - cell,
    };
    compact(live, dies).into_iter().map(as_shift).collect()
}

/// A survivor's move counts towards the removal before it.
fn compact(live: &mut Vec<u32>, dies: impl Fn(u32) -> bool) -> Vec<Removal> {
    let (mut kept, mut removals) = (0, Vec::new());
    for cell in 0..live.len() as u32 {
        let id = live[cell as usize];
        if dies(id) {
            removals.push(Removal { id, cell, from: cell + 1, to: kept, moves: 0 });
        } else {
            if let Some(removal) = removals.last_mut() {
                live[kept as usize] = id;
                removal.moves += 1;
            }
            kept += 1;
        }
    }
    live.truncate(kept as usize);
    removals
}

fn swap(live: &mut Vec<u32>, dies: impl Fn(u32) -> bool) -> Vec<Removal> {
    let (mut cell, mut removals) = (0, Vec::new());
    while let Some(&id) = live.get(cell as usize) {
        // After a removal, the cell holds an entity that has not been visited, so the cursor stays.
        if dies(id) {
            live.swap_remove(cell as usize);
            let from = live.len() as u32;
            removals.push(Removal { id, cell, from, to: cell, moves: u32::from(from != cell) });
        } else {
            cell += 1;
        }
    }
    removals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_method_removes_the_same_entities_at_its_own_cost() {
        let mut arrays = Arrays::new(8);
        arrays.sweep(&[1, 4, 5, 7]);
        assert_eq!(
            arrays.all().map(|array| (&array.live[..], array.moves())),
            [(&[0, 2, 3, 6][..], 6 + 3 + 2), (&[0, 2, 3, 6], 3), (&[0, 6, 2, 3], 3)]
        );
    }

    #[test]
    fn making_the_listed_moves_gives_the_same_array() {
        for dying in 0..1 << 7 {
            let mut arrays = Arrays::new(7);
            arrays.sweep(&(0..7).filter(|id| dying >> id & 1 == 1).collect::<Vec<_>>());
            for array in arrays.all() {
                let mut cells = array.before.clone();
                for &Removal { id, cell, from, to, moves } in &array.removals {
                    assert_eq!(cells[cell as usize], id);
                    cells.copy_within(from as usize..(from + moves) as usize, to as usize);
                }
                assert_eq!(cells[..7 - array.removals.len()], array.live, "{:?}", array.method);
            }
        }
    }
}
