//! Values that several commands take, and how to write a command back out.

use anyhow::{Context, Result};
use clap::Args;
use dashu_ratio::RBig;
use rand::{TryRng, rngs::SysRng};

use crate::input::names::Players;
use crate::number::{Number, NumberError};
use crate::output::grouped;

/// Reads a whole number from `MIN` to `MAX`, also when written `1e6`, `1_000_000` or `1,000`.
pub fn whole<T: TryFrom<u64>, const MIN: u64, const MAX: u64>(text: &str) -> Result<T, String> {
    let out_of_range = || format!("the limit is {} to {}", grouped(MIN), grouped(MAX));
    let number = match text.parse::<Number>() {
        // A count has no decimals, so this comma marks thousands.
        Err(NumberError::Ambiguous { thousands, .. }) => thousands.parse(),
        other => other,
    };
    match number.as_ref().map(Number::ratio) {
        Ok(ratio) if RBig::is_int(ratio) => {
            let within =
                u64::try_from(ratio.numerator()).ok().filter(|number| (MIN..=MAX).contains(number));
            within.and_then(|number| number.try_into().ok()).ok_or_else(out_of_range)
        }
        Err(NumberError::TooManyDigits) => Err(out_of_range()),
        _ => Err("that is not a whole number".into()),
    }
}

#[derive(Args)]
pub struct SeedFlag {
    /// Fix every random choice, so that the run repeats [default: a fresh seed, which is logged]
    #[arg(long, value_name = "N", value_parser = whole::<u64, 0, { u64::MAX }>)]
    seed: Option<u64>,
}

impl SeedFlag {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// The given seed or a fresh one. Either way it is logged, so that the run can be repeated.
    pub fn or_fresh(&self) -> Result<u64> {
        let seed = self.seed.map_or_else(|| SysRng.try_next_u64(), Ok);
        let seed = seed.context("cannot draw a seed; give --seed")?;
        log::info!("seed {seed}");
        Ok(seed)
    }
}

/// A command that can be pasted into a shell.
pub struct CommandLine(String);

impl CommandLine {
    pub fn new(assignment: &str) -> Self {
        Self(format!("sim {assignment}"))
    }

    /// Adds a flag, unless it has its default value.
    pub fn flag<T: PartialEq + ToString>(self, name: &str, value: T, default: T) -> Self {
        if value == default { self } else { self.with(name, &value.to_string()) }
    }

    pub fn players(self, players: Option<&Players>) -> Self {
        match players {
            Some(Players::Numbered(count)) => self.with("--players", &count.to_string()),
            Some(Players::Named(names)) => self.with("--names", &names.join(",")),
            None => self,
        }
    }

    fn with(self, name: &str, value: &str) -> Self {
        let is_plain = value.chars().all(|c| c.is_alphanumeric() || matches!(c, ',' | '/'));
        // Only a NUL cannot be quoted, and no argument has one.
        let quoted =
            if is_plain { value.into() } else { shlex::try_quote(value).unwrap_or_default() };
        Self(format!("{} {name}{}{quoted}", self.0, if value.starts_with('-') { '=' } else { ' ' }))
    }
}

impl std::fmt::Display for CommandLine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
