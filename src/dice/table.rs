//! Who plays next: a circular list that turns both ways.

use crate::collections::CircularDoublyLinkedList;

/// The way that play goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// In seating order, along the `next` links.
    Forward,
    /// Against it, along the `prev` links.
    Backward,
}

/// Where the dice go after a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    /// To the next player.
    Onward,
    /// To the player before, and play goes on that way.
    Back,
    /// To the next player, and the one who rolled leaves.
    Leave,
    /// Nowhere: the same player rolls again.
    Again,
}

/// The players who are still in. The front of the list has the dice.
#[derive(Clone, Debug)]
pub(crate) struct Table<P> {
    pub seats: CircularDoublyLinkedList<P>,
    pub direction: Direction,
}

impl<P> Table<P> {
    pub fn new() -> Self {
        Self { seats: CircularDoublyLinkedList::new(), direction: Direction::Forward }
    }

    /// Clears the table for these players. The first has the dice.
    pub fn seat(&mut self, players: impl IntoIterator<Item = P>) {
        self.seats.clear();
        self.seats.extend(players);
        self.direction = Direction::Forward;
    }

    /// Passes the dice, and returns the player who leaves, if one does.
    #[inline]
    pub fn pass_dice(&mut self, pass: Pass) -> Option<P> {
        match pass {
            Pass::Onward => self.rotate(),
            Pass::Back => {
                self.reverse();
                self.rotate();
            }
            Pass::Leave => return self.remove_front(),
            Pass::Again => {}
        }
        None
    }

    #[inline]
    fn rotate(&mut self) {
        match self.direction {
            Direction::Forward => self.seats.rotate_forward(),
            Direction::Backward => self.seats.rotate_backward(),
        }
    }

    pub fn reverse(&mut self) {
        self.direction = match self.direction {
            Direction::Forward => Direction::Backward,
            Direction::Backward => Direction::Forward,
        };
    }

    /// Removing the front already passes the dice forward. Passing them again would skip a player.
    fn remove_front(&mut self) -> Option<P> {
        let player = self.seats.pop_front();
        if self.direction == Direction::Backward {
            self.seats.rotate_backward();
        }
        player
    }
}
