//! A circle that finds the kth seat without walking to it.

use super::Circle;

/// Children per node of the tree: their counts fill one cache line.
const FAN: usize = 16;
const WORD: usize = u64::BITS as usize;

/// An order-statistic index of the seats, for [`Game::indexed`](super::Game::indexed).
///
/// A bit for each starting seat says whether it is still there. A tree of counts above the bits
/// leads to the kth of them in O(log n).
#[derive(Clone, Debug, Default)]
pub struct SeatIndex {
    bits: Vec<u64>,
    /// From the bottom up. Level 0 counts each word's bits, and each level above sums `FAN` counts.
    counts: Vec<Vec<u32>>,
    player_in: Vec<u32>,
    /// Where each player was last seen. Only scripts need it, so it is made on demand.
    seat_of: Vec<u32>,
    seated: u32,
    /// How many seats come before the front one.
    front_rank: u32,
    /// The front seat, while it is known.
    front_seat: Option<usize>,
}

impl SeatIndex {
    /// The seat with `rank` seats before it.
    fn select(&self, mut rank: u32) -> usize {
        let mut node = 0;
        for level in self.counts.iter().rev() {
            node *= FAN;
            while rank >= level[node] {
                rank -= level[node];
                node += 1;
            }
        }
        let from_that_seat = (0..rank).fold(self.bits[node], |word, _| word & (word - 1));
        node * WORD + from_that_seat.trailing_zeros() as usize
    }

    /// How many seats come before `seat`.
    fn rank(&self, seat: usize) -> u32 {
        let mut node = seat / WORD;
        let mut rank = (self.bits[node] & ((1 << (seat % WORD)) - 1)).count_ones();
        for level in &self.counts {
            rank += level[node - node % FAN..node].iter().sum::<u32>();
            node /= FAN;
        }
        rank
    }

    fn front_seat(&mut self) -> usize {
        let seat = self.front_seat.unwrap_or_else(|| self.select(self.front_rank));
        *self.front_seat.insert(seat)
    }
}

impl Circle for SeatIndex {
    fn seat(&mut self, players: u32) {
        let seats = players as usize;
        let word = |first: usize| u64::MAX >> (WORD - WORD.min(seats - first));
        self.bits = (0..seats).step_by(WORD).map(word).collect();
        let bottom: Vec<u32> = self.bits.iter().map(|word| word.count_ones()).collect();
        let above = |level: &Vec<u32>| {
            (level.len() > FAN)
                .then(|| level.chunks(FAN).map(|counts| counts.iter().sum()).collect())
        };
        self.counts = std::iter::successors(Some(bottom), above).collect();
        self.player_in.clear();
        self.player_in.extend(1..=players);
        self.seat_of.clear();
        (self.seated, self.front_rank, self.front_seat) = (players, 0, None);
    }

    fn seated(&self) -> u32 {
        self.seated
    }

    fn advance(&mut self, seats: u32) {
        self.front_rank = (self.front_rank + seats) % self.seated;
        self.front_seat = None;
    }

    fn at_front(&mut self) -> &mut u32 {
        let seat = self.front_seat();
        &mut self.player_in[seat]
    }

    fn remove_front(&mut self) -> u32 {
        let seat = self.front_seat();
        let mut node = seat / WORD;
        self.bits[node] &= !(1 << (seat % WORD));
        for level in &mut self.counts {
            level[node] -= 1;
            node /= FAN;
        }
        self.seated -= 1;
        self.advance(0);
        std::mem::take(&mut self.player_in[seat])
    }

    /// Asked between all rounds or none. A player moves only into the front seat, so noting who
    /// sits there keeps `seat_of` right.
    fn place_of(&mut self, player: u32) -> Option<u32> {
        if self.seat_of.is_empty() {
            self.seat_of.extend(0..self.player_in.len() as u32);
        }
        let front = self.front_seat();
        self.seat_of[self.player_in[front] as usize - 1] = front as u32;

        let seat = *self.seat_of.get(player.checked_sub(1)? as usize)? as usize;
        let place = || (self.rank(seat) + self.seated - self.front_rank) % self.seated;
        (self.player_in[seat] == player).then(place)
    }
}
