//! What is kept of a batch's games: sums, whose size does not grow with the number of games.

use std::cmp::Reverse;

use super::{Played, histogram::Histogram};

pub struct Tally {
    pub games: u64,
    pub wins: Vec<u64>,
    pub lengths: Histogram,
    sum: u128,
    sum_of_squares: u128,
    /// A length and the number of its game. Among equals, the earliest game is kept.
    shortest: (u64, u64),
    longest: (u64, Reverse<u64>),
}

impl Tally {
    pub fn new(outcomes: usize) -> Self {
        Self {
            games: 0,
            wins: vec![0; outcomes],
            lengths: Histogram::default(),
            sum: 0,
            sum_of_squares: 0,
            shortest: (u64::MAX, u64::MAX),
            longest: (0, Reverse(u64::MAX)),
        }
    }

    #[inline]
    pub fn add(&mut self, number: u64, Played { winner, length }: Played) {
        self.games += 1;
        if let Some(winner) = winner {
            self.wins[winner] += 1;
        }
        self.lengths.add(length, 1);
        self.sum += u128::from(length);
        self.sum_of_squares += u128::from(length).pow(2);
        self.shortest = self.shortest.min((length, number));
        self.longest = self.longest.max((length, Reverse(number)));
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.games += other.games;
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        self.lengths.merge(&other.lengths);
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
        self.shortest = self.shortest.min(other.shortest);
        self.longest = self.longest.max(other.longest);
        self
    }

    /// The length and the number of the shortest game, and of the longest.
    pub fn extremes(&self) -> [(u64, u64); 2] {
        [self.shortest, (self.longest.0, self.longest.1.0)]
    }

    pub fn mean_length(&self) -> f64 {
        self.sum as f64 / self.games as f64
    }

    /// The sample variance. Measuring from the shortest game keeps rounding from swamping it.
    pub fn length_variance(&self) -> f64 {
        let (games, base) = (u128::from(self.games), u128::from(self.shortest.0));
        let sum = (self.sum - games * base) as f64;
        let squares = (self.sum_of_squares + games * base * base - 2 * base * self.sum) as f64;
        ((squares - sum * sum / games as f64) / (games as f64 - 1.0)).max(0.0)
    }
}
