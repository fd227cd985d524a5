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
    /// The score becomes 0 and, by default, the direction reverses.
    DoubleSix,
    /// The unlucky total, 7 by default, is subtracted. No score goes below 0.
    UnluckySeven,
    /// A die shows the lucky face, 2 by default: plus twice the total.
    LuckyTwo,
    /// Plus the total.
    Plain,
}

/// How to count a roll that is both lucky and unlucky, as 2 and 5 are by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TwoFive {
    /// As an [`Effect::UnluckySeven`].
    #[default]
    Unlucky,
    /// As an [`Effect::LuckyTwo`].
    Lucky,
}

/// Which rolls are lucky, and which unlucky.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Luck {
    pub lucky_face: Option<u8>,
    pub unlucky_total: Option<u8>,
    pub two_five: TwoFive,
}

impl Luck {
    pub const USUAL: Self =
        Self { lucky_face: Some(2), unlucky_total: Some(7), two_five: TwoFive::Unlucky };

    /// What a roll does. Order matters: 2 and 5 make seven before they are a lucky two.
    #[inline]
    pub fn effect(self, roll: Roll) -> Effect {
        let is_lucky = [Some(roll.first()), Some(roll.second())].contains(&self.lucky_face);
        let is_unlucky = self.unlucky_total == Some(roll.total());
        match (roll.first(), roll.second()) {
            (1, 1) => Effect::SnakeEyes,
            (6, 6) => Effect::DoubleSix,
            _ if is_lucky && self.two_five == TwoFive::Lucky => Effect::LuckyTwo,
            _ if is_unlucky => Effect::UnluckySeven,
            _ if is_lucky => Effect::LuckyTwo,
            _ => Effect::Plain,
        }
    }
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
        (0..Self::COUNT).map(Self::from_index)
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

    /// What the roll does when 2 is lucky and 7 unlucky.
    #[inline]
    pub fn effect(self, two_five: TwoFive) -> Effect {
        Luck { two_five, ..Luck::USUAL }.effect(self)
    }

    /// The roll at this position in [`all`](Self::all).
    pub(super) fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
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
