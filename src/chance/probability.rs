//! An exact chance, and the ways to write one.

use std::{fmt, str::FromStr};

use dashu_ratio::RBig;

use crate::number::Number;

/// An exact fraction from 0 to 1.
///
/// ```
/// use sim::chance::Probability;
///
/// let one_in_twenty = Probability::new(1, 20)?;
/// for spelling in ["1/20", "0.05", "5%", "1 in 20"] {
///     assert_eq!(spelling.parse(), Ok(one_in_twenty));
/// }
/// # Ok::<(), sim::chance::ProbabilityError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probability {
    numerator: u64,
    denominator: u64,
    /// The first digit in base 256 (256 for certainty), kept so that a draw need not divide.
    first_digit: u16,
}

/// Why something is not a [`Probability`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProbabilityError {
    /// The text is no fraction, decimal or percentage.
    #[error("write a chance as 1/20, 0.05 or 5%")]
    Unreadable,
    /// The denominator is 0.
    #[error("a chance cannot have 0 below the fraction bar")]
    ZeroDenominator,
    /// The value is below 0 or above 1.
    #[error("a chance lies between 0 and 1; write it as 1/20, 0.05 or 5%")]
    OutOfRange,
    /// The denominator, in lowest terms, does not fit in 64 bits.
    #[error("a chance can have at most 19 decimal places")]
    TooPrecise,
}

impl Probability {
    /// The fraction `numerator / denominator`.
    ///
    /// # Errors
    /// If the denominator is 0 or smaller than the numerator.
    pub fn new(numerator: u64, denominator: u64) -> Result<Self, ProbabilityError> {
        Self::from_ratio(&numerator.into(), &denominator.into())
    }

    /// The nearest floating-point number, near enough.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The chance that the event does not happen. Unlike `1.0 - p.to_f64()`, it loses no digits.
    ///
    /// ```
    /// let nearly_certain: sim::chance::Probability = "0.999999999999999999".parse()?;
    /// assert_eq!(nearly_certain.complement().to_f64(), 1e-18);
    /// # Ok::<(), sim::chance::ProbabilityError>(())
    /// ```
    #[must_use]
    pub fn complement(self) -> Self {
        Self::unchecked(self.denominator - self.numerator, self.denominator)
    }

    pub(crate) const fn one_in(denominator: u64) -> Self {
        Self::unchecked(1, denominator)
    }

    pub(crate) fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub(super) fn first_digit(self) -> u16 {
        self.first_digit
    }

    /// The fraction that the digits after the first make, unless they are all 0.
    pub(super) fn later_digits(self) -> Option<Self> {
        let remainder = u128::from(self.numerator) * 256 % u128::from(self.denominator);
        (remainder > 0).then(|| Self::unchecked(remainder as u64, self.denominator))
    }

    const fn unchecked(numerator: u64, denominator: u64) -> Self {
        let first_digit = (numerator as u128 * 256 / denominator as u128) as u16;
        Self { numerator, denominator, first_digit }
    }

    fn from_ratio(part: &RBig, whole: &RBig) -> Result<Self, ProbabilityError> {
        if whole.is_zero() {
            return Err(ProbabilityError::ZeroDenominator);
        }
        let ratio = part / whole;
        if ratio < RBig::ZERO || ratio > RBig::ONE {
            return Err(ProbabilityError::OutOfRange);
        }
        match (ratio.numerator().try_into(), ratio.denominator().try_into()) {
            (Ok(numerator), Ok(denominator)) => Ok(Self::unchecked(numerator, denominator)),
            _ => Err(ProbabilityError::TooPrecise),
        }
    }
}

impl FromStr for Probability {
    type Err = ProbabilityError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (part, whole) = match text.trim().strip_suffix('%') {
            Some(percent) => (percent, "100"),
            None => text.split_once('/').or(text.split_once("in")).unwrap_or((text, "1")),
        };
        let read = |text: &str| text.parse::<Number>().or(Err(ProbabilityError::Unreadable));
        Self::from_ratio(read(part)?.ratio(), read(whole)?.ratio())
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}
