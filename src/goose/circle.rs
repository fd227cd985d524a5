//! What the rules need of a circle, so that one game runs on the list and on the index.

use crate::collections::CircularDoublyLinkedList;

/// Players in a circle, one of them at the front. The rules never empty it.
pub trait Circle: Default {
    /// Seats players 1 to `players` afresh, with player 1 at the front.
    fn seat(&mut self, players: u32);

    fn seated(&self) -> u32;

    /// Moves the front on by so many seats.
    fn advance(&mut self, seats: u32);

    /// The front seat's player, to read or replace.
    fn at_front(&mut self) -> &mut u32;

    /// Takes the front seat away; the next becomes the front.
    fn remove_front(&mut self) -> u32;

    /// How many seats after the front a player sits.
    fn place_of(&mut self, player: u32) -> Option<u32>;
}

impl Circle for CircularDoublyLinkedList<u32> {
    #[inline]
    fn seat(&mut self, players: u32) {
        self.clear();
        self.extend(1..players + 1);
    }

    #[inline]
    fn seated(&self) -> u32 {
        self.len() as u32
    }

    #[inline]
    fn advance(&mut self, seats: u32) {
        self.rotate_left(seats as usize);
    }

    #[inline]
    fn at_front(&mut self) -> &mut u32 {
        self.front_mut().expect("the circle is never empty")
    }

    #[inline]
    fn remove_front(&mut self) -> u32 {
        self.pop_front().expect("the circle is never empty")
    }

    fn place_of(&mut self, player: u32) -> Option<u32> {
        self.iter().zip(0..).find_map(|(&seated, place)| (seated == player).then_some(place))
    }
}
