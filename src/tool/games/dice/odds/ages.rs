//! Ages, which stand in for scores.
//!
//! A turn is a player's rolls until the dice are passed. It is ordinary unless it ends in snake
//! eyes or a double six. A player's age is the number of ordinary turns since the last reset. Given
//! who played when, a score depends on nothing else, so a state needs only the ages, and there are
//! far fewer of those than of scores.

/// The players' ages in the order of play, from the one who is about to roll.
///
/// The solver passes the dice millions of times, so the ages are packed in one number and moved by
/// shifts. The test below holds those to the game's own table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ages(u128);

impl Ages {
    /// No age passes 1,023: so many ordinary turns in a row have a chance below 10⁻²⁵.
    const BITS: usize = 10;
    pub const MAX_PLAYERS: usize = u128::BITS as usize / Self::BITS;
    pub const START: Self = Self(0);

    pub fn mover(self) -> usize {
        self.0 as usize % (1 << Self::BITS)
    }

    pub fn after_snake_eyes(self) -> Self {
        Self(self.0 >> Self::BITS)
    }

    /// The mover goes to the back, one older.
    pub fn after_ordinary(self, players: usize) -> Self {
        Self(self.after_snake_eyes().0 | (self.mover() as u128 + 1) << (Self::BITS * (players - 1)))
    }

    /// The others play, in the opposite order if it `reverses`, and then the mover, at age 0.
    pub fn after_double_six(self, players: usize, reverses: bool) -> Self {
        if !reverses {
            return self.after_snake_eyes();
        }
        let (mut rest, mut reversed) = (self, 0);
        for _ in 1..players {
            rest = rest.after_snake_eyes();
            reversed = reversed << Self::BITS | rest.mover() as u128;
        }
        Self(reversed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::dice::{Choices, Rules, Table};
    use crate::tool::games::dice::odds::turns::Kind;

    #[test]
    fn packed_ages_move_as_the_table_does() {
        for seed in 0..100 {
            let rules =
                Rules::default().with_reverse(seed % 2 == 0).with_doubles_again(seed % 3 == 0);
            let (mut chance, mut packed, mut table) =
                (Chance::new(seed), Ages::START, Table::new());
            table.seat([0; Ages::MAX_PLAYERS]);
            while let players @ 2.. = table.seats.len() {
                let (roll, age) = (chance.roll(), table.seats.front_mut().unwrap());
                assert_eq!(packed.mover(), *age);
                (packed, *age) = match Kind::of(&rules, roll).unwrap() {
                    Kind::Ordinary => (packed.after_ordinary(players), *age + 1),
                    Kind::SnakeEyes => (packed.after_snake_eyes(), 0),
                    Kind::DoubleSix { reverses } => (packed.after_double_six(players, reverses), 0),
                    Kind::Again => (packed, *age),
                };
                table.pass_dice(rules.pass_after(roll));
            }
        }
    }
}
