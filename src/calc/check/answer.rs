//! What a program answers, and whether a number that it shows is near enough.

use dashu_int::ops::Abs;
use dashu_ratio::RBig;

use crate::calc::{Number, NumberError};
use crate::check::{Line, Pattern, pattern};

macro_rules! with_number {
    ($before:literal, $after:literal) => {
        pattern!(concat!($before, r"(?<number> ~?-? (\d[\d,]* (\.\d+)? | \.\d+) (e[-+]?\d+ | /\d+)? | -?\b(inf|infinity|nan)\b | -?∞ )", $after))
    };
}

static IN_PROMPT: Pattern =
    with_number!(r"(on|for|with|current|value|total|result|is) [\s:=(\[]*", "");
static VALUE: Pattern = with_number!(
    r"(=|->|undo|redo|result|value|total|answer|current|now|\bto\b) [a-z\W]{0,12}?",
    ""
);
static BARE_VALUE: Pattern = with_number!(r"^_", r"\.? _ $");
static IS_ANSWER: Pattern = pattern!(r"^ [\s>]* (=|undo|redo|result)");
static IS_ASIDE: Pattern = pattern!(r"stack | size | history | ^\W* (error|info|warning) _ :");
static NOTHING: Pattern = pattern!(
    r"nothing | \bno\b [a-z\s]* (undo|redo) | (cannot|can't|can _ not|unable _ to) _ (undo|redo) | empty"
);
static COMPLAINT: Pattern = pattern!(
    r"error | invalid | exception | cannot | can't | zero | unknown | illegal | undefined | not _ (allowed|valid|recogni)"
);
static GOODBYE: Pattern = pattern!(r"bye | exiting | quitting | thank");

#[derive(Default)]
pub struct Answer {
    /// Where it starts.
    pub line: Option<usize>,
    pub value: Option<Shown>,
    pub says_nothing_to_do: bool,
    pub complains: bool,
    pub says_goodbye: bool,
}

impl Answer {
    pub fn read(texts: &[Line]) -> Self {
        let says = |pattern: &Pattern| texts.iter().any(|text| pattern.is_match(&text.lower));
        let value = |text: &Line| {
            let found = VALUE
                .captures_iter(&text.lower)
                .last()
                .or_else(|| BARE_VALUE.captures(&text.lower))?;
            Some(Shown::new(text.number, &found["number"]))
        };
        let mut candidates = texts.iter().filter(|text| !IS_ASIDE.is_match(&text.lower));
        Self {
            line: texts.iter().find(|text| !text.text.is_empty()).map(|text| text.number),
            value: candidates
                .clone()
                .filter(|text| IS_ANSWER.is_match(&text.lower))
                .find_map(value)
                .or_else(|| candidates.find_map(value)),
            says_nothing_to_do: says(&NOTHING),
            complains: says(&COMPLAINT),
            says_goodbye: says(&GOODBYE),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.value.is_none() && !self.says_nothing_to_do && !self.complains && !self.says_goodbye
    }
}

/// A number as a program printed it.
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

    fn new(line: usize, text: &str) -> Self {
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

    /// Whether this is `exact` to the decimals that it shows, or to a float's precision. A float
    /// loses digits in proportion to `scale`, the largest number that went into the result.
    pub fn rounds(&self, exact: &Number, scale: f64) -> bool {
        let Some(value) = &self.value else { return exact.to_f64().is_infinite() };
        let error = (value.ratio() - exact.ratio()).abs();
        let (mantissa, exponent) = self.text.split_once('e').unwrap_or((&self.text, "0"));
        let decimals = mantissa.split_once(['.', ',']).map_or(0, |(_, decimals)| decimals.len());
        let last_place = 10f64.powf(exponent.parse().unwrap_or(0.0) - decimals as f64);
        let by_display = if decimals > 0 { 0.500_001 * last_place } else { 0.0 };
        // Single precision shows in the decimals, or in numbers too large for it to count.
        let is_single = !value.ratio().is_int()
            || scale > f64::from(1 << f32::MANTISSA_DIGITS) && mantissa != self.text;
        let by_float = scale * if is_single { 2e-7 } else { 1e-15 };
        error == RBig::ZERO
            || error.to_f64().value() <= by_display.max(by_float).max(f64::MIN_POSITIVE)
    }
}
