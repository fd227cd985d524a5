//! How a number is printed.

use std::fmt;

use dashu_int::ops::{BitTest, DivRem};
use dashu_int::{Sign, UBig};

use super::{Number, power_of_ten};

const EXACT_DIGITS: usize = 40;
const ROUNDED_DIGITS: usize = 16;
const SMALLEST_PLAIN_EXPONENT: isize = -20;

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Anything in an i128 has at most 39 digits.
        if let (true, Ok(whole)) = (self.0.is_int(), i128::try_from(self.0.numerator())) {
            return f.pad(&whole.to_string());
        }
        let (sign, numerator) = self.0.numerator().clone().into_parts();
        let sign = if sign == Sign::Negative { "-" } else { "" };
        let decimal = Decimal::of_short(&numerator, self.0.denominator())
            .unwrap_or_else(|| Decimal::of(&numerator, self.0.denominator()));
        f.pad(&if decimal.is_complete && decimal.digits.len() <= EXACT_DIGITS {
            [sign, &decimal.spell(EXACT_DIGITS)].concat()
        } else {
            ["~", sign, &decimal.rounded().spell(ROUNDED_DIGITS)].concat()
        })
    }
}

/// The leading digits of a positive number, without zeros at either end.
struct Decimal {
    digits: String,
    /// The power of ten that the first digit counts.
    exponent: isize,
    /// Whether only zeros follow.
    is_complete: bool,
}

impl Decimal {
    /// The few decimals that people mostly type need no long division.
    fn of_short(numerator: &UBig, denominator: &UBig) -> Option<Self> {
        const PLACES: u32 = 6;
        let (numerator, denominator): (u64, u64) =
            (numerator.try_into().ok()?, denominator.try_into().ok()?);
        let scaled = numerator.checked_mul(10u64.pow(PLACES))?;
        let digits = scaled.is_multiple_of(denominator).then(|| scaled / denominator)?;
        Some(Self::new(&digits.to_string(), -(PLACES as isize), true))
    }

    /// More than [`EXACT_DIGITS`] digits of a fraction, if it has that many.
    fn of(numerator: &UBig, denominator: &UBig) -> Self {
        let bits = numerator.bit_len() as f64 - denominator.bit_len() as f64;
        let shift = EXACT_DIGITS as isize + 2 - (bits * std::f64::consts::LOG10_2) as isize;
        let scale = power_of_ten(shift.unsigned_abs());
        let (quotient, remainder) = if shift >= 0 {
            (numerator * scale).div_rem(denominator)
        } else {
            numerator.div_rem(denominator * scale)
        };
        Self::new(&quotient.to_string(), -shift, remainder.is_zero())
    }

    /// The number `digits` × 10^`scale`.
    fn new(digits: &str, scale: isize, is_complete: bool) -> Self {
        let exponent = digits.len() as isize - 1 + scale;
        Self { digits: digits.trim_end_matches('0').to_owned(), exponent, is_complete }
    }

    /// There are no ties to break: a number that ends right after the 16th digit prints exactly.
    fn rounded(&self) -> Self {
        let padded = self.digits.bytes().chain(std::iter::repeat(b'0')).take(ROUNDED_DIGITS + 1);
        let leading = padded.fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
        let scale = self.exponent + 1 - ROUNDED_DIGITS as isize;
        Self::new(&((leading + 5) / 10).to_string(), scale, false)
    }

    /// Uses an exponent for tiny numbers, and where the whole part has over `places` digits.
    fn spell(&self, places: usize) -> String {
        let Self { digits, exponent, .. } = self;
        if !(SMALLEST_PLAIN_EXPONENT..places as isize).contains(exponent) {
            format!("{}e{exponent}", with_point(digits, 1))
        } else if *exponent < 0 {
            with_point(&("0".repeat(exponent.unsigned_abs()) + digits), 1)
        } else {
            with_point(digits, exponent.unsigned_abs() + 1)
        }
    }
}

fn with_point(digits: &str, whole_digits: usize) -> String {
    match digits.split_at_checked(whole_digits) {
        Some((whole, fraction)) if !fraction.is_empty() => [whole, ".", fraction].concat(),
        _ => format!("{digits:0<whole_digits$}"),
    }
}
