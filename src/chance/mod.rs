//! Every random draw.
//!
//! Only ChaCha8's raw bytes are taken from a crate, because only they are fixed for good. The
//! draws are made from them here, so a seed plays the same game on every platform and in every
//! release. `docs/seeds.md` gives the method.

mod probability;

pub use probability::{Probability, ProbabilityError};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// As many bytes as the generator makes at a time.
const BUFFER: usize = 256;

/// A stream of unbiased draws, fixed by a seed.
///
/// ```
/// use sim::chance::Chance;
///
/// let (mut first, mut again) = (Chance::new(42), Chance::new(42));
/// assert_eq!(first.below(1000), again.below(1000));
/// ```
#[derive(Clone, Debug)]
pub struct Chance {
    generator: ChaCha8Rng,
    bytes: [u8; BUFFER],
    used: usize,
}

impl Chance {
    /// The stream of this seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self { generator: ChaCha8Rng::from_seed(key), bytes: [0; BUFFER], used: BUFFER }
    }

    /// A whole number from 0 to `bound - 1`, each equally likely.
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        match bound {
            0 => panic!("no number is below 0"),
            1..=0x100 => self.below_from::<1>(bound.into()),
            0x101..=0x1_0000 => self.below_from::<2>(bound.into()),
            _ => self.below_from::<4>(bound.into()),
        }
    }

    /// Whether an event of this probability happens. Nearly always, one byte decides.
    #[inline]
    pub fn happens(&mut self, probability: Probability) -> bool {
        let (byte, digit) = (u16::from(self.byte()), probability.first_digit());
        byte <= digit && (byte < digit || self.break_tie(probability))
    }

    /// The bytes are the base-256 digits of a uniform number in [0, 1). It equals the probability
    /// so far, so the later digits say whether it is the smaller.
    #[cold]
    fn break_tie(&mut self, probability: Probability) -> bool {
        probability.later_digits().is_some_and(|rest| self.happens(rest))
    }

    /// Lemire's method: scale the bytes to the bound, and draw again on the few values that would
    /// favour some results.
    #[inline]
    fn below_from<const BYTES: u32>(&mut self, bound: u64) -> u32 {
        let range = 1 << (8 * BYTES);
        loop {
            let drawn: u64 = (0..BYTES).map(|place| u64::from(self.byte()) << (8 * place)).sum();
            let (result, fraction) = (drawn * bound / range, drawn * bound % range);
            // The first test follows from the second, and nearly always saves its division.
            if fraction >= bound || fraction >= range % bound {
                return result as u32;
            }
        }
    }

    #[inline]
    fn byte(&mut self) -> u8 {
        if self.used >= BUFFER {
            self.refill();
        }
        self.used += 1;
        self.bytes[self.used - 1]
    }

    #[cold]
    fn refill(&mut self) {
        self.generator.fill_bytes(&mut self.bytes);
        self.used = 0;
    }
}

/// The seed of game `number` (from 0) in a batch: that output of SplitMix64 seeded with `batch`.
///
/// With a seed of its own, a game can be replayed alone and played on any thread.
pub fn game_seed(batch: u64, number: u64) -> u64 {
    let z = batch.wrapping_add(number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A stream that starts with these bytes.
    fn starting_with(bytes: &[u8]) -> Chance {
        let mut chance = Chance::new(0);
        chance.bytes.fill(u8::MAX);
        chance.bytes[..bytes.len()].copy_from_slice(bytes);
        chance.used = 0;
        chance
    }

    #[test]
    fn the_accepted_bytes_give_each_result_equally_often() {
        for bound in 1..=256 {
            let mut counts = vec![0; bound as usize];
            for byte in 0..=255 {
                let mut chance = starting_with(&[byte]);
                let result = chance.below(bound);
                counts[result as usize] += u32::from(chance.used == 1);
            }
            assert!(counts.iter().all(|&count| count == 256 / bound), "below {bound}");
        }
    }

    #[test]
    fn two_bytes_give_a_probability_exactly() {
        for numerator in [0, 1, 255, 256, 257, 40_000, 65_535, 65_536] {
            let probability = Probability::new(numerator, 65_536).unwrap();
            let happens = |pair: &u16| starting_with(&pair.to_be_bytes()).happens(probability);
            assert_eq!((0..=u16::MAX).filter(happens).count() as u64, numerator);
        }
    }
}
