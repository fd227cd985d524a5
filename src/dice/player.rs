//! A player, and the ways that a score changes.

use super::Effect;
use super::ruling::Ruling;

/// Someone at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player<'a> {
    /// The name that the rules give.
    pub name: &'a str,
    /// The position in the seating order, from 0.
    pub seat: usize,
    /// The score so far.
    pub score: u32,
}

impl<'a> Player<'a> {
    pub(super) fn new(name: &'a str, seat: usize) -> Self {
        Self { name, seat, score: 0 }
    }

    #[inline]
    pub(super) fn update_score(&mut self, ruling: Ruling) {
        if ruling.effect == Effect::DoubleSix {
            self.reset();
        }
        self.add(ruling.gain.into());
        self.subtract(ruling.loss.into());
    }

    fn add(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// No score goes below 0.
    fn subtract(&mut self, points: u32) {
        self.score = self.score.saturating_sub(points);
    }

    fn reset(&mut self) {
        self.score = 0;
    }
}
