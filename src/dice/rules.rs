//! The settings of a game, and what they make of a roll.

use super::roll::Luck;
use super::ruling::{House, Ruling, Rulings};
use super::{Effect, Pass, Player, Roll, TwoFive};

/// Who plays, to what target, and under which house rules.
///
/// The default is Harry, Ron, Hermione and Luna, to 100, with 2 and 5 unlucky.
///
/// ```
/// use sim::dice::{Roll, Rules};
///
/// let rules = Rules::default().with_lucky(Some(3))?.with_unlucky(None)?;
/// assert_eq!(rules.score_after(10, Roll::new(3, 4).unwrap()), 24);
/// # Ok::<(), sim::dice::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    names: Vec<String>,
    target: u32,
    house: House,
    rulings: Rulings,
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
    /// No die has that face.
    #[error("the lucky face is limited to 1 to 6")]
    LuckyOutOfRange,
    /// Only snake eyes or a double six could make that total, or nothing could.
    #[error("the unlucky total is limited to 3 to 11")]
    UnluckyOutOfRange,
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

    /// These rules with another face that doubles a roll, or with none.
    ///
    /// # Errors
    /// If it is not from 1 to 6.
    pub fn with_lucky(self, lucky_face: Option<u8>) -> Result<Self, RulesError> {
        match lucky_face {
            None | Some(1..=6) => Ok(self.amend(|house| house.luck.lucky_face = lucky_face)),
            _ => Err(RulesError::LuckyOutOfRange),
        }
    }

    /// These rules with another total that is subtracted, or with none.
    ///
    /// # Errors
    /// If it is not from 3 to 11.
    pub fn with_unlucky(self, unlucky_total: Option<u8>) -> Result<Self, RulesError> {
        match unlucky_total {
            None | Some(3..=11) => Ok(self.amend(|house| house.luck.unlucky_total = unlucky_total)),
            _ => Err(RulesError::UnluckyOutOfRange),
        }
    }

    /// These rules with another way to count a roll that is both lucky and unlucky.
    #[must_use]
    pub fn with_two_five(self, two_five: TwoFive) -> Self {
        self.amend(|house| house.luck.two_five = two_five)
    }

    /// These rules with or without the change of direction after a double six.
    #[must_use]
    pub fn with_reverse(self, reverse: bool) -> Self {
        self.amend(|house| house.reverse = reverse)
    }

    /// These rules with or without another roll after 2-2, 3-3, 4-4 and 5-5.
    #[must_use]
    pub fn with_doubles_again(self, doubles_again: bool) -> Self {
        self.amend(|house| house.doubles_again = doubles_again)
    }

    fn amend(mut self, change: impl FnOnce(&mut House)) -> Self {
        change(&mut self.house);
        Self { rulings: self.house.rulings(), ..self }
    }

    /// The players' names, in seating order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The score that wins.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// The face that doubles a roll.
    pub fn lucky(&self) -> Option<u8> {
        self.house.luck.lucky_face
    }

    /// The total that is subtracted.
    pub fn unlucky(&self) -> Option<u8> {
        self.house.luck.unlucky_total
    }

    /// How a roll counts that is both lucky and unlucky.
    pub fn two_five(&self) -> TwoFive {
        self.house.luck.two_five
    }

    /// Whether a double six changes the direction.
    pub fn reverse(&self) -> bool {
        self.house.reverse
    }

    /// Whether 2-2, 3-3, 4-4 and 5-5 give another roll.
    pub fn doubles_again(&self) -> bool {
        self.house.doubles_again
    }

    /// What a roll does.
    #[inline]
    pub fn effect(&self, roll: Roll) -> Effect {
        self.ruling(roll).effect
    }

    /// Whether [`two_five`](Self::two_five) decides what this roll does.
    pub fn is_lucky_and_unlucky(&self, roll: Roll) -> bool {
        let effect = |two_five| Luck { two_five, ..self.house.luck }.effect(roll);
        effect(TwoFive::Lucky) != effect(TwoFive::Unlucky)
    }

    /// A player's score after a roll.
    pub fn score_after(&self, score: u32, roll: Roll) -> u32 {
        let mut player = Player { name: "", seat: 0, score };
        player.update_score(self.ruling(roll));
        player.score
    }

    /// Where the dice go after a roll that does not win.
    #[inline]
    pub(crate) fn pass_after(&self, roll: Roll) -> Pass {
        self.ruling(roll).pass
    }

    #[inline]
    pub(super) fn ruling(&self, roll: Roll) -> Ruling {
        self.rulings[roll.index()]
    }

    /// Whether a player with this score wins, when so many are left at the table.
    #[inline]
    pub(crate) fn wins(&self, score: u32, players_left: usize) -> bool {
        score >= self.target || players_left == 1
    }
}

impl Default for Rules {
    fn default() -> Self {
        let names = ["Harry", "Ron", "Hermione", "Luna"].map(String::from).into();
        Self { names, target: 100, house: House::USUAL, rulings: House::USUAL.rulings() }
    }
}
