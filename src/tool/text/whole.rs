//! Whole numbers, in flags and in scripts.

use super::grouped;
use crate::number::{Number, NumberError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotWhole {
    Unreadable,
    OutOfRange,
}

/// Reads a whole number, also when written `1e6`, `1_000_000`, `1,000` or `2.0`.
pub fn whole_number<T: TryFrom<u64>>(text: &str) -> Result<T, NotWhole> {
    // A script may have millions of numbers, and nearly all are bare digits.
    let number = text.parse().or_else(|_| spelled_out(text))?;
    T::try_from(number).or(Err(NotWhole::OutOfRange))
}

fn spelled_out(text: &str) -> Result<u64, NotWhole> {
    match text.parse::<Number>() {
        Ok(number) if number.ratio().is_int() => {
            number.ratio().numerator().try_into().or(Err(NotWhole::OutOfRange))
        }
        // A count has no decimals, so this comma marks thousands.
        Err(NumberError::Ambiguous { thousands, .. }) => spelled_out(&thousands),
        Err(NumberError::TooManyDigits) => Err(NotWhole::OutOfRange),
        _ => Err(NotWhole::Unreadable),
    }
}

/// Reads a flag's value from `MIN` to `MAX`.
pub fn whole<T: TryFrom<u64>, const MIN: u64, const MAX: u64>(text: &str) -> Result<T, String> {
    let number = match whole_number::<u64>(text) {
        Err(NotWhole::Unreadable) => return Err("that is not a whole number".into()),
        number => number.ok().filter(|number| (MIN..=MAX).contains(number)),
    };
    let number = number.and_then(|number| number.try_into().ok());
    number.ok_or_else(|| format!("the limit is {} to {}", grouped(MIN), grouped(MAX)))
}
