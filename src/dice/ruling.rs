//! What each of the 36 rolls does, worked out once for a set of rules.
//!
//! Dice cannot be predicted, so a processor guesses wrong at every branch on them. Looking the
//! answer up makes a game three times as fast.

use super::roll::Luck;
use super::{Effect, Pass, Roll};

/// What a roll does to the score, and where the dice go if it does not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ruling {
    pub effect: Effect,
    pub gain: u8,
    pub loss: u8,
    pub pass: Pass,
}

/// The rules that a house may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct House {
    pub luck: Luck,
    pub reverse: bool,
    pub doubles_again: bool,
}

pub(super) type Rulings = [Ruling; Roll::COUNT as usize];

impl House {
    pub const USUAL: Self = Self { luck: Luck::USUAL, reverse: true, doubles_again: false };

    /// In the order of [`Roll::all`].
    pub fn rulings(self) -> Rulings {
        std::array::from_fn(|index| self.ruling(Roll::from_index(index as u8)))
    }

    fn ruling(self, roll: Roll) -> Ruling {
        let effect = self.luck.effect(roll);
        let (gain, loss) = match effect {
            Effect::SnakeEyes | Effect::DoubleSix => (0, 0),
            Effect::UnluckySeven => (0, roll.total()),
            Effect::LuckyTwo => (2 * roll.total(), 0),
            Effect::Plain => (roll.total(), 0),
        };
        let pass = match effect {
            Effect::SnakeEyes => Pass::Leave,
            Effect::DoubleSix if self.reverse => Pass::Back,
            Effect::DoubleSix => Pass::Onward,
            _ if self.doubles_again && roll.first() == roll.second() => Pass::Again,
            Effect::UnluckySeven | Effect::LuckyTwo | Effect::Plain => Pass::Onward,
        };
        Ruling { effect, gain, loss, pass }
    }
}
