//! Exact numbers: the calculator's values, and the way that any number is read and printed.

mod parse;
mod print;
pub mod typed;

use std::sync::LazyLock;

use dashu_int::UBig;
use dashu_ratio::RBig;

/// The most digits above or below the fraction bar.
const MAX_DIGITS: usize = 10_000;

/// An exact fraction, with at most 10,000 digits above and below the bar.
///
/// It prints exactly if that takes 40 significant digits or fewer, and otherwise rounded to 16,
/// after a `~`. What prints without `~` reads back as the same value.
///
/// ```
/// use sim::calc::Number;
///
/// assert_eq!("1.234,50".parse::<Number>()?.to_string(), "1234.5");
/// assert_eq!("15e99".parse::<Number>()?.to_string(), "1.5e100");
/// # Ok::<(), sim::calc::NumberError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(RBig);

/// Why something is not a [`Number`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// The text has something other than digits and their marks.
    #[error("that is not a number; write one like 12, -0.5 or 1e3")]
    Unreadable,
    /// The text names infinity, or NaN.
    #[error("that is not a finite number")]
    NotFinite,
    /// The text is a rounded value, with its `~`.
    #[error("~ marks a rounded value; leave it out to use those digits exactly")]
    Rounded,
    /// Commas, dots or spaces stand where they mark neither thousands nor decimals.
    #[error("the separators are misplaced; digits are grouped in threes, as in 1,234.5 or 1 234,5")]
    Grouping,
    /// One comma before three digits could mark thousands or decimals.
    #[error("the comma is ambiguous; write {thousands} or {decimal}")]
    Ambiguous {
        /// How to write the one reading.
        thousands: String,
        /// How to write the other.
        decimal: String,
    },
    /// The value is past the limit.
    #[error("a value is limited to 10,000 digits above or below the fraction bar")]
    TooManyDigits,
}

impl Number {
    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }

    pub(crate) fn new(ratio: RBig) -> Result<Self, NumberError> {
        static LIMIT: LazyLock<UBig> = LazyLock::new(|| power_of_ten(MAX_DIGITS));
        let (_, numerator) = ratio.numerator().clone().into_parts();
        let fits = numerator < *LIMIT && *ratio.denominator() < *LIMIT;
        fits.then_some(Self(ratio)).ok_or(NumberError::TooManyDigits)
    }

    pub(crate) fn ratio(&self) -> &RBig {
        &self.0
    }

    /// The bytes that the digits take.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.0.numerator().as_sign_words().1)
            + size_of_val(self.0.denominator().as_words())
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self(whole.into())
    }
}

fn power_of_ten(exponent: usize) -> UBig {
    UBig::from(10u8).pow(exponent)
}
