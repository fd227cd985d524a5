//! Two dice, and what they do.

use std::fmt;

/// Two six-sided dice, in the order rolled.
///
/// ```
/// use sim::dice::{Effect, Roll, TwoFive};
///
/// let roll = Roll::new(2, 5).unwrap();
/// assert_eq!(roll.effect(TwoFive::Unlucky), Effect::UnluckySeven);
/// assert_eq!(Roll::new(0, 7), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Roll(u8);

/// What a roll does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// The player is eliminated.
    SnakeEyes,
    /// The score becomes 0, and the direction reverses.
    DoubleSix,
    /// Minus 7, but not below 0.
    UnluckySeven,
    /// Plus twice the total.
    LuckyTwo,
    /// Plus the total.
    Plain,
}

/// How to count 2 and 5, which both make seven and show a two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TwoFive {
    /// As an [`Effect::UnluckySeven`].
    #[default]
    Unlucky,
    /// As an [`Effect::LuckyTwo`].
    Lucky,
}

impl Roll {
    pub(crate) const COUNT: u8 = 36;

    /// The roll, if both dice are from 1 to 6.
    pub fn new(first: u8, second: u8) -> Option<Self> {
        let is_face = |die| (1..=6).contains(&die);
        (is_face(first) && is_face(second)).then(|| Self((first - 1) * 6 + (second - 1)))
    }

    /// Every roll, each as likely as any other.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    /// The first die.
    pub fn first(self) -> u8 {
        self.0 / 6 + 1
    }

    /// The second die.
    pub fn second(self) -> u8 {
        self.0 % 6 + 1
    }

    /// The sum of the dice.
    pub fn total(self) -> u8 {
        self.first() + self.second()
    }

    /// What the roll does. Order matters: 2 and 5 make seven before they are a lucky two.
    pub fn effect(self, two_five: TwoFive) -> Effect {
        match (self.first(), self.second()) {
            (1, 1) => Effect::SnakeEyes,
            (6, 6) => Effect::DoubleSix,
            (2, 5) | (5, 2) if two_five == TwoFive::Lucky => Effect::LuckyTwo,
            _ if self.total() == 7 => Effect::UnluckySeven,
            (2, _) | (_, 2) => Effect::LuckyTwo,
            _ => Effect::Plain,
        }
    }

    /// What the roll adds to a score, which stops at 0.
    pub(crate) fn points(self, two_five: TwoFive) -> i32 {
        match self.effect(two_five) {
            Effect::SnakeEyes => 0,
            Effect::DoubleSix => i32::MIN,
            Effect::UnluckySeven => -7,
            Effect::LuckyTwo => 2 * i32::from(self.total()),
            Effect::Plain => self.total().into(),
        }
    }

    /// The roll's position in [`all`](Self::all).
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT.into());
        Self(index as u8)
    }
}

/// `2 and 5`.
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {}", self.first(), self.second())
    }
}

impl fmt::Debug for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Roll").field(&self.first()).field(&self.second()).finish()
    }
}

/// `unlucky` or `lucky`.
impl fmt::Display for TwoFive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Lucky { "lucky" } else { "unlucky" })
    }
}
