//! Ages, which stand in for scores.
//!
//! A roll is ordinary unless it is snake eyes or a double six. A player's age is the number of
//! ordinary rolls since the last reset. Given who rolled when, a score depends on nothing else, so
//! a state needs only the ages, and there are far fewer of those than of scores.

use crate::dice::{Effect, Roll, Rules};

/// The chance of each kind of roll.
#[derive(Clone, Copy)]
pub struct Kinds {
    pub ordinary: f64,
    pub snake_eyes: f64,
    pub double_six: f64,
}

impl Kinds {
    pub fn of(rules: &Rules) -> Self {
        let share = |effect| {
            Roll::all().filter(|&roll| rules.effect(roll) == effect).count() as f64
                / f64::from(Roll::COUNT)
        };
        let (snake_eyes, double_six) = (share(Effect::SnakeEyes), share(Effect::DoubleSix));
        Self { ordinary: 1.0 - snake_eyes - double_six, snake_eyes, double_six }
    }
}

/// For each age, the chance that one more ordinary roll reaches the target, if none has before.
/// It stops at the first age that a player has less than a `negligible` chance of reaching.
pub fn winning_chances(rules: &Rules, negligible: f64) -> Vec<f64> {
    let is_ordinary =
        |roll: &Roll| !matches!(rules.effect(*roll), Effect::SnakeEyes | Effect::DoubleSix);
    let rolls: Vec<Roll> = Roll::all().filter(is_ordinary).collect();
    let best_roll = rolls.iter().map(|&roll| rules.score_after(0, roll)).max().unwrap_or(0);

    // The chance of making this many ordinary rolls in a row without winning, and having each
    // score.
    let mut by_score = vec![1.0];
    let mut chances = Vec::new();
    loop {
        let reached: f64 = by_score.iter().sum();
        if reached < negligible {
            return chances;
        }
        let mut next =
            vec![0.0; (by_score.len() + best_roll as usize).min(rules.target() as usize)];
        let mut won = 0.0;
        for (chance, score) in
            by_score.iter().map(|chance| chance / f64::from(Roll::COUNT)).zip(0..)
        {
            for &roll in &rolls {
                *next.get_mut(rules.score_after(score, roll) as usize).unwrap_or(&mut won) +=
                    chance;
            }
        }
        chances.push(won / (won + next.iter().sum::<f64>()));
        by_score = next;
    }
}

/// The players' ages in the order of play, from the one who is about to roll.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ages(u128);

impl Ages {
    /// No age passes 1,023: so many ordinary rolls in a row have a chance below 10⁻²⁵.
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

    /// The others play in the opposite order, and then the mover, at age 0.
    pub fn after_double_six(self, players: usize) -> Self {
        let (mut rest, mut reversed) = (self, 0);
        for _ in 1..players {
            rest = rest.after_snake_eyes();
            reversed = reversed << Self::BITS | rest.mover() as u128;
        }
        Self(reversed)
    }
}
