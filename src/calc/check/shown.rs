//! A number as a program printed it, and whether that is near enough.

use dashu_int::ops::Abs;
use dashu_ratio::RBig;

use crate::calc::{Number, NumberError};
use crate::check::Pattern;

/// A [`Pattern`] with a group named `number` between its two parts.
macro_rules! with_number {
    ($before:literal, $after:literal) => {
        crate::check::pattern!(concat!(
            $before,
            r"(?<number> ~?-? (\d[\d,]* (\.\d+)? | \.\d+) (e[-+]?\d+ | /\d+)?
                       | -?\b(inf|infinity|nan)\b | -?∞ )",
            $after
        ))
    };
}

pub(super) use with_number;

static IN_PROMPT: Pattern =
    with_number!(r"(on|for|with|current|value|total|result|is) [\s:=(\[]*", "");

pub struct Shown {
    pub line: usize,
    pub text: String,
    /// `None` for infinity and the like.
    pub value: Option<Number>,
}

impl Shown {
    pub fn in_prompt(line: usize, prompt: &str) -> Option<Self> {
        Some(Self::new(line, &IN_PROMPT.captures(prompt)?["number"]))
    }

    pub fn new(line: usize, text: &str) -> Self {
        let text = text.trim_end_matches(',');
        let read = |text: &str| match text.trim_start_matches('~').parse::<Number>() {
            Err(NumberError::Ambiguous { thousands, .. }) => thousands.parse().ok(),
            other => other.ok(),
        };
        let value = match text.split_once('/').map(|(above, below)| (read(above), read(below))) {
            Some((Some(above), Some(below))) if !below.ratio().is_zero() => {
                Number::new(above.ratio() / below.ratio()).ok()
            }
            _ => read(text),
        };
        Self { line, text: text.chars().take(60).collect(), value }
    }

    /// Whether this is the number itself, or what we would print for it.
    pub fn is(&self, number: &Number) -> bool {
        self.value.as_ref() == Some(number) || self.text == number.to_string()
    }

    /// Languages differ on which way a negative quotient goes.
    pub fn is_whole_part_of(&self, number: &Number) -> bool {
        let parts = [number.ratio().trunc(), number.ratio().floor()].map(RBig::from);
        self.value.as_ref().is_some_and(|value| parts.contains(value.ratio()))
    }

    /// Whether this is `exact` to the decimals that it shows, or to a float's precision. A float
    /// loses digits in proportion to the larger of the result and `source`, which went into it.
    pub fn rounds(&self, exact: &Number, source: &Number) -> bool {
        let Some(value) = &self.value else { return exact.to_f64().is_infinite() };
        let (mantissa, exponent) = self.text.split_once('e').unwrap_or((&self.text, "0"));
        let by_display = mantissa.split_once(['.', ',']).map_or(0.0, |(_, decimals)| {
            0.500_001 * 10f64.powf(exponent.parse().unwrap_or(0.0) - decimals.len() as f64)
        });

        // Single precision shows in the decimals, or in numbers too large for it to count.
        let scale = exact.to_f64().abs().max(source.to_f64().abs());
        let is_huge = mantissa != self.text && scale > f64::from(1 << f32::MANTISSA_DIGITS);
        let by_float = scale * if is_huge || !value.ratio().is_int() { 2e-7 } else { 1e-15 };

        let error = (value.ratio() - exact.ratio()).abs().to_f64().value();
        error <= by_display.max(by_float).max(f64::MIN_POSITIVE)
    }
}
