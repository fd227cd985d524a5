//! A value as a fair program may hold it, and a number as one printed it.

use dashu_ratio::RBig;

use crate::calc::{Number, NumberError, Operation, Operator, Refusal};

/// The exercise leaves the arithmetic open, so a value is followed in three ways.
#[derive(Clone)]
pub struct Value {
    /// `None` once it has too many digits.
    exact: Option<Number>,
    float: f64,
    /// What follows exactly from the value that the program last showed.
    pub theirs: Number,
    /// A sum can cancel, and then keeps the rounding error of the larger number before it.
    scale: f64,
    is_quotient: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Exact,
    Rounded,
    WholePart,
}

pub struct Shown<'a> {
    pub text: &'a str,
    /// `None` for infinity and the like.
    pub value: Option<Number>,
}

impl Value {
    pub fn new(number: Number) -> Self {
        let float = number.to_f64();
        Self { exact: Some(number.clone()), float, theirs: number, scale: 0.0, is_quotient: false }
    }

    pub fn after(&self, operation: &Operation) -> Result<Self, Refusal> {
        let exact = self.exact.as_ref().and_then(|exact| operation.apply(exact).ok());
        let theirs =
            operation.apply(&self.theirs).or_else(|refusal| exact.clone().ok_or(refusal))?;
        let is_sum = matches!(operation.operator, Operator::Add | Operator::Subtract);
        Ok(Self {
            exact,
            float: in_floats(self.float, operation),
            theirs,
            scale: if is_sum { self.theirs.to_f64() } else { 0.0 },
            is_quotient: operation.operator == Operator::Divide,
        })
    }

    /// The best figure for a message.
    pub fn number(&self) -> &Number {
        self.exact.as_ref().unwrap_or(&self.theirs)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.number().bytes() + self.theirs.bytes()
    }

    pub fn matches(&self, shown: &Shown) -> Option<Match> {
        // Two decimal places promise a fraction. Languages differ on which way a negative quotient goes.
        let whole_parts =
            || [self.theirs.ratio().trunc(), self.theirs.ratio().floor()].map(RBig::from);
        if shown.is(self.number()) || shown.is(&self.theirs) {
            Some(Match::Exact)
        } else if [self.number().to_f64(), self.float, self.theirs.to_f64()]
            .into_iter()
            .any(|value| shown.rounds(value, self.scale))
        {
            Some(Match::Rounded)
        } else {
            shown
                .value
                .as_ref()
                .filter(|value| {
                    self.is_quotient
                        && !shown.text.ends_with(".00")
                        && whole_parts().contains(value.ratio())
                })
                .map(|_| Match::WholePart)
        }
    }

    /// This value, as the program has shown that it holds it.
    pub fn as_shown(&self, shown: &Shown, how: Match) -> Self {
        match (shown.value.clone(), how) {
            (Some(whole), Match::WholePart) => Self::new(whole),
            (Some(theirs), _) => Self { theirs, ..self.clone() },
            (None, _) => self.clone(),
        }
    }
}

pub fn in_floats(value: f64, operation: &Operation) -> f64 {
    let operand = operation.operand.to_f64();
    match operation.operator {
        Operator::Add => value + operand,
        Operator::Subtract => value - operand,
        Operator::Multiply => value * operand,
        Operator::Divide => value / operand,
    }
}

impl<'a> Shown<'a> {
    pub fn new(text: &'a str) -> Self {
        let value = match text.trim_start_matches('~').parse::<Number>() {
            Err(NumberError::Ambiguous { thousands, .. }) => thousands.parse().ok(),
            other => other.ok(),
        };
        Self { text, value }
    }

    /// Whether this is the number itself, or what we would print for it.
    fn is(&self, number: &Number) -> bool {
        self.value.as_ref() == Some(number)
            || (self.text.starts_with('~') && self.text == number.to_string())
    }

    /// Whether this is `exact` to the decimals that it shows, or to a float's precision. A float
    /// loses digits in proportion to the larger of the result and `source`, which went into it.
    fn rounds(&self, exact: f64, source: f64) -> bool {
        let Some(value) = &self.value else { return exact.is_infinite() };
        let (mantissa, exponent) = self.text.split_once(['e', 'E']).unwrap_or((self.text, "0"));
        let by_display = mantissa.rsplit_once(['.', ',']).map_or(0.0, |(_, decimals)| {
            0.500_001 * 10f64.powf(exponent.parse().unwrap_or(0.0) - decimals.len() as f64)
        });

        // Single precision shows in the decimals, or in numbers too large for it to count.
        let scale = exact.abs().max(source.abs());
        let is_huge = mantissa != self.text && scale > f64::from(1 << f32::MANTISSA_DIGITS);
        let by_float = scale * if is_huge || !value.ratio().is_int() { 2e-7 } else { 1e-15 };
        scale.is_finite()
            && (value.to_f64() - exact).abs() <= by_display.max(by_float).max(f64::MIN_POSITIVE)
    }
}
