//! How a number is read, in the spellings that people type.

use std::str::FromStr;

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::typed::plain_forms;
use super::{MAX_DIGITS, Number, NumberError, power_of_ten};

/// Marks that only ever group digits. A comma or a dot may also be the decimal point.
const SPACERS: [char; 3] = [' ', '_', '\''];

/// No spelling with more digits, or a larger exponent, reduces to a value within the limit.
const MAX_SPELLED: usize = 5 * MAX_DIGITS;

impl FromStr for Number {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let text = plain_forms(text);
        let text = text.trim();
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text).trim_start();
        let sign = if text.starts_with('-') { "-" } else { "" };
        if unsigned.starts_with('~') {
            return Err(NumberError::Rounded);
        } else if ["nan", "inf", "infinity", "∞"].contains(&unsigned) {
            return Err(NumberError::NotFinite);
        }

        let (mantissa, exponent) = unsigned.split_once('e').unwrap_or((unsigned, "0"));
        let exponent = read_exponent(exponent)?;
        let (whole, fraction) = split_at_point(mantissa)?;
        if is_ambiguous(mantissa) {
            let (thousands, decimal) = (unsigned.replace(',', ""), unsigned.replace(',', "."));
            let [thousands, decimal] =
                [thousands, decimal].map(|spelling| sign.to_owned() + &spelling);
            return Err(NumberError::Ambiguous { thousands, decimal });
        }
        let size = scaled(&(whole + &fraction), exponent - fraction.len() as i64)?;
        Self::new(if sign.is_empty() { size } else { -size })
    }
}

/// An exponent too large to hold is as good as any other that is past the limit.
fn read_exponent(text: &str) -> Result<i64, NumberError> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if digits.is_empty() || !all_digits(digits) {
        return Err(NumberError::Unreadable);
    }
    let size = i64::from(digits.parse().unwrap_or(u32::MAX));
    Ok(if text.starts_with('-') { -size } else { size })
}

/// The digits before and after the decimal point, which is the last comma or dot if there is no
/// other like it.
fn split_at_point(mantissa: &str) -> Result<(String, String), NumberError> {
    let is_allowed = |c: char| c.is_ascii_digit() || is_mark(c);
    if !mantissa.chars().all(is_allowed) || mantissa.chars().all(is_mark) {
        return Err(NumberError::Unreadable);
    }
    let last_mark = mantissa.chars().rfind(|c| matches!(c, '.' | ','));
    let point = last_mark.filter(|&mark| mantissa.matches(mark).count() == 1);
    let (whole, fraction) =
        point.and_then(|mark| mantissa.split_once(mark)).unwrap_or((mantissa, ""));

    if !(all_digits(whole) || is_grouped(whole)) || !(all_digits(fraction) || is_spaced(fraction)) {
        return Err(NumberError::Grouping);
    }
    Ok((whole.replace(is_mark, ""), fraction.replace(is_mark, "")))
}

/// Like `12,345,678`: threes from the right, with one kind of mark and no leading zero.
fn is_grouped(whole: &str) -> bool {
    let Some(mark) = whole.chars().find(|&c| is_mark(c)) else { return false };
    let mut groups = whole.split(mark);
    groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && all_digits(group))
}

/// Like `141 592 65`: threes from the left.
fn is_spaced(fraction: &str) -> bool {
    let mut groups = fraction.rsplit(SPACERS);
    groups.next().is_some_and(|last| (1..=3).contains(&last.len()))
        && groups.all(|group| group.len() == 3)
}

/// `1,000` is a thousand in Boston and one in Berlin.
fn is_ambiguous(mantissa: &str) -> bool {
    mantissa.matches(is_mark).eq([","]) && is_grouped(mantissa)
}

/// `digits` × 10^`exponent`, refused before any work if it is far past the limit.
fn scaled(digits: &str, exponent: i64) -> Result<RBig, NumberError> {
    let digits = digits.trim_start_matches('0');
    let significant = digits.trim_end_matches('0');
    let exponent = exponent + (digits.len() - significant.len()) as i64;
    if significant.is_empty() {
        return Ok(RBig::ZERO);
    } else if significant.len() > MAX_SPELLED || exponent.unsigned_abs() > MAX_SPELLED as u64 {
        return Err(NumberError::TooManyDigits);
    }
    let significand: UBig = significant.parse().or(Err(NumberError::Unreadable))?;
    let scale = power_of_ten(exponent.unsigned_abs() as usize);
    Ok(if exponent < 0 {
        RBig::from_parts(significand.into(), scale)
    } else {
        (significand * scale).into()
    })
}

fn is_mark(c: char) -> bool {
    matches!(c, '.' | ',') || SPACERS.contains(&c)
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
