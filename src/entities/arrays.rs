//! The same sweep on a fixed-size array, in three ways, to set beside the list.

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

/// Ids in the first `len` cells. The cells after those are dead.
#[derive(Clone, Debug)]
pub struct Array {
    cells: Box<[u32]>,
    len: usize,
}

impl Array {
    pub fn new(count: u32) -> Self {
        Self { cells: (0..count).collect(), len: count as usize }
    }

    pub fn capacity(&self) -> usize {
        self.cells.len()
    }

    pub fn live(&self) -> &[u32] {
        &self.cells[..self.len]
    }

    /// Removes the entities that die, and returns the number of element moves.
    pub fn sweep(&mut self, method: Method, dies: impl Fn(u32) -> bool) -> u64 {
        match method {
            Method::Shift => self.remove_each(dies, Self::shift_into),
            Method::Swap => self.remove_each(dies, Self::swap_into),
            Method::Compact => self.compact(dies),
        }
    }

    fn remove_each(
        &mut self,
        dies: impl Fn(u32) -> bool,
        fill: fn(&mut Self, usize) -> usize,
    ) -> u64 {
        let (mut at, mut moves) = (0, 0);
        while at < self.len {
            // After a removal, `at` holds an entity that has not been visited, so it stays put.
            if dies(self.cells[at]) {
                moves += fill(self, at) as u64;
                self.len -= 1;
            } else {
                at += 1;
            }
        }
        moves
    }

    fn shift_into(&mut self, gap: usize) -> usize {
        self.cells.copy_within(gap + 1..self.len, gap);
        self.len - 1 - gap
    }

    fn swap_into(&mut self, gap: usize) -> usize {
        self.cells[gap] = self.cells[self.len - 1];
        usize::from(gap != self.len - 1)
    }

    fn compact(&mut self, dies: impl Fn(u32) -> bool) -> u64 {
        let (mut kept, mut moves) = (0, 0);
        for at in 0..self.len {
            if !dies(self.cells[at]) {
                self.cells[kept] = self.cells[at];
                moves += u64::from(kept != at);
                kept += 1;
            }
        }
        self.len = kept;
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_method_removes_the_same_entities_at_its_own_cost() {
        for (method, left, moves) in [
            (Method::Shift, [0, 2, 3, 6], 6 + 3 + 2),
            (Method::Compact, [0, 2, 3, 6], 3),
            (Method::Swap, [0, 6, 2, 3], 3),
        ] {
            let mut array = Array::new(8);
            assert_eq!(array.sweep(method, |id| [1, 4, 5, 7].contains(&id)), moves, "{method:?}");
            assert_eq!(array.live(), left, "{method:?}");
        }
    }
}
