//! The settings of a game.

use super::{Effect, Roll, TwoFive};

/// Who plays, to what target, and how 2 and 5 count.
///
/// The default is Harry, Ron, Hermione and Luna, to 100, with 2 and 5 unlucky.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    names: Vec<String>,
    target: u32,
    two_five: TwoFive,
    /// Each roll's effect and points. Looking them up is several times faster than branching on
    /// dice, which a CPU cannot guess.
    by_roll: [(Effect, i32); Roll::COUNT as usize],
}

/// Why settings are not [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are fewer than two.
    #[error("the game needs at least 2 players")]
    TooFewPlayers,
    /// There are more than [`Rules::MAX_PLAYERS`].
    #[error("the limit is 10,000 players")]
    TooManyPlayers,
    /// The target is 0, or over [`Rules::MAX_TARGET`].
    #[error("the target is limited to 1 to 1,000,000")]
    TargetOutOfRange,
}

impl Rules {
    /// The most players in a game.
    pub const MAX_PLAYERS: usize = 10_000;
    /// The highest target.
    pub const MAX_TARGET: u32 = 1_000_000;

    /// The default rules for these players, in seating order.
    ///
    /// # Errors
    /// If there are too few or too many.
    pub fn new(names: impl IntoIterator<Item: Into<String>>) -> Result<Self, RulesError> {
        Self::default().with_names(names)
    }

    /// These rules with other players.
    ///
    /// # Errors
    /// If there are too few or too many.
    pub fn with_names(
        self,
        names: impl IntoIterator<Item: Into<String>>,
    ) -> Result<Self, RulesError> {
        let names: Vec<String> =
            names.into_iter().take(Self::MAX_PLAYERS + 1).map(Into::into).collect();
        match names.len() {
            0 | 1 => Err(RulesError::TooFewPlayers),
            2..=Self::MAX_PLAYERS => Ok(Self { names, ..self }),
            _ => Err(RulesError::TooManyPlayers),
        }
    }

    /// These rules with another winning score.
    ///
    /// # Errors
    /// If it is out of range.
    pub fn with_target(self, target: u32) -> Result<Self, RulesError> {
        match target {
            1..=Self::MAX_TARGET => Ok(Self { target, ..self }),
            _ => Err(RulesError::TargetOutOfRange),
        }
    }

    /// These rules with another way to count 2 and 5.
    #[must_use]
    pub fn with_two_five(self, two_five: TwoFive) -> Self {
        Self { two_five, by_roll: tabulate(two_five), ..self }
    }

    /// The players' names, in seating order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The score that wins.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// How 2 and 5 count.
    pub fn two_five(&self) -> TwoFive {
        self.two_five
    }

    /// What a roll does.
    #[inline]
    pub fn effect(&self, roll: Roll) -> Effect {
        self.by_roll[roll.index()].0
    }

    /// A player's score after a roll.
    #[inline]
    pub fn score_after(&self, score: u32, roll: Roll) -> u32 {
        score.saturating_add_signed(self.by_roll[roll.index()].1)
    }
}

impl Default for Rules {
    fn default() -> Self {
        let names = ["Harry", "Ron", "Hermione", "Luna"].map(String::from).into();
        let two_five = TwoFive::default();
        Self { names, target: 100, two_five, by_roll: tabulate(two_five) }
    }
}

fn tabulate(two_five: TwoFive) -> [(Effect, i32); Roll::COUNT as usize] {
    std::array::from_fn(Roll::from_index).map(|roll| (roll.effect(two_five), roll.points(two_five)))
}
