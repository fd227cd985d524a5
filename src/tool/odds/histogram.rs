//! The distribution of game lengths, in bounded memory.

use serde::Serialize;

const MAX_BINS: u64 = 4096;

/// Counts each length exactly, until they span more than [`MAX_BINS`]. From then on, bins are the
/// narrowest power of two that fits. That depends only on the extremes, not on the order of adding.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    /// A length's bin is `length >> shift`.
    shift: u32,
    first_bin: u64,
    counts: Vec<u64>,
}

/// The games with a length from `from` to `to`, both included.
#[derive(Clone, Copy, Serialize)]
pub struct Bin {
    pub from: u64,
    pub to: u64,
    pub games: u64,
}

impl Histogram {
    #[inline]
    pub fn add(&mut self, length: u64, games: u64) {
        let index = (length >> self.shift).wrapping_sub(self.first_bin);
        match usize::try_from(index).ok().and_then(|index| self.counts.get_mut(index)) {
            Some(count) => *count += games,
            None => {
                self.rebin(length, self.shift);
                self.add(length, games);
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        if let Some(first) = other.bins().next() {
            self.rebin(first.from, other.shift.max(self.shift));
        }
        other.bins().for_each(|bin| self.add(bin.from, bin.games));
    }

    /// The bins that have games, in order.
    pub fn bins(&self) -> impl Iterator<Item = Bin> + Clone {
        let bin = |(&games, bin): (&u64, u64)| Bin {
            from: bin << self.shift,
            to: ((bin + 1) << self.shift) - 1,
            games,
        };
        self.counts.iter().zip(self.first_bin..).map(bin).filter(|bin| bin.games > 0)
    }

    /// Makes room for `length`, with bins no narrower than `shift` gives.
    #[cold]
    fn rebin(&mut self, length: u64, mut shift: u32) {
        let (low, high) = self
            .bins()
            .fold((length, length), |(low, high), bin| (low.min(bin.from), high.max(bin.from)));
        while (high >> shift) - (low >> shift) >= MAX_BINS {
            shift += 1;
        }
        let counts = vec![0; ((high >> shift) - (low >> shift)) as usize + 1];
        let old = std::mem::replace(self, Self { shift, first_bin: low >> shift, counts });
        old.bins().for_each(|bin| self.add(bin.from, bin.games));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    fn of<'a>(lengths: impl IntoIterator<Item = &'a u64>) -> Histogram {
        let mut histogram = Histogram::default();
        lengths.into_iter().for_each(|&length| histogram.add(length, 1));
        histogram
    }

    #[test]
    fn the_order_and_the_split_make_no_difference() {
        for spread in [1, 4096, 5000, 1_000_000_000] {
            let mut chance = Chance::new(spread.into());
            let lengths: Vec<u64> =
                (0..200).map(|_| 777 + u64::from(chance.below(spread))).collect();
            let whole = of(&lengths);
            assert!(whole.counts.len() as u64 <= MAX_BINS);
            assert_eq!(whole.bins().map(|bin| bin.games).sum::<u64>(), 200);
            assert_eq!(of(lengths.iter().rev()), whole);
            for cut in [0, 1, 100, 199, 200] {
                let mut merged = of(&lengths[..cut]);
                merged.merge(&of(&lengths[cut..]));
                assert_eq!(merged, whole);
            }
        }
    }
}
