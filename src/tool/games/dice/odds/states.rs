//! The stored states that have a given number of players left.

use rustc_hash::FxHashMap;

use super::ages::Ages;

/// A state says nothing of who sits where. So its probability is a table, with a row for each
/// position in the order of play and a column for each seat that may be in that position.
pub struct States {
    pub players: usize,
    pub seats: usize,
    ages: Vec<Ages>,
    index_of: FxHashMap<Ages, usize>,
    tables: Vec<f64>,
}

impl States {
    pub fn new(players: usize, seats: usize) -> Self {
        Self {
            players,
            seats,
            ages: Vec::new(),
            index_of: FxHashMap::default(),
            tables: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.ages.len()
    }

    /// The size of all the tables together.
    pub fn cells(&self) -> usize {
        self.tables.len()
    }

    /// States are numbered in order of arrival. A new one's table is all zeros.
    #[inline]
    pub fn index(&mut self, ages: Ages) -> usize {
        self.index_of.get(&ages).copied().unwrap_or_else(|| self.insert(ages))
    }

    /// The index of each of these states. Most look-ups miss the cache, and in one tight loop the
    /// CPU can have several under way at once.
    pub fn find(&mut self, states: impl Iterator<Item = Ages>) -> Vec<usize> {
        states.map(|ages| self.index(ages)).collect()
    }

    pub fn ages(&self, index: usize) -> Ages {
        self.ages[index]
    }

    pub fn table(&mut self, index: usize) -> &mut [f64] {
        let size = self.players * self.seats;
        &mut self.tables[index * size..][..size]
    }

    #[cold]
    fn insert(&mut self, ages: Ages) -> usize {
        self.index_of.insert(ages, self.len());
        self.ages.push(ages);
        self.tables.resize(self.cells() + self.players * self.seats, 0.0);
        self.len() - 1
    }
}
