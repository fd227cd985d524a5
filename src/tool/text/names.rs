//! Who plays: a number of players, or their names.

use std::{borrow::Cow, collections::HashSet, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::{is_unprintable, quoted};

/// Players in seating order. Seats count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Players {
    Numbered(u32),
    Named(Vec<String>),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NamesError {
    #[error("name {0} is empty")]
    Empty(usize),
    #[error("the name {} is repeated", quoted(.0))]
    Repeated(String),
    #[error("the name {} has a control character", quoted(.0))]
    Unprintable(String),
    #[error("separate names with commas, not semicolons, as in --names Harry,Ron")]
    Semicolons,
}

impl Players {
    pub fn count(&self) -> usize {
        match self {
            Self::Numbered(count) => *count as usize,
            Self::Named(names) => names.len(),
        }
    }

    /// `Harry`, or `3`.
    pub fn short_name(&self, seat: usize) -> Cow<'_, str> {
        match self {
            Self::Numbered(_) => (seat + 1).to_string().into(),
            Self::Named(names) => names[seat].as_str().into(),
        }
    }

    /// `Harry`, or `Player 3`.
    pub fn name(&self, seat: usize) -> Cow<'_, str> {
        self.titled("Player ", seat)
    }

    /// A name as it is, or a number after `title`.
    pub fn titled(&self, title: &str, seat: usize) -> Cow<'_, str> {
        match self {
            Self::Numbered(_) => format!("{title}{}", seat + 1).into(),
            Self::Named(_) => self.short_name(seat),
        }
    }
}

/// Reads a list of names. Two that differ only in case or in how an accent is encoded are the same.
impl FromStr for Players {
    type Err = NamesError;

    fn from_str(list: &str) -> Result<Self, NamesError> {
        const COMMAS: [char; 3] = [',', '，', '、'];
        if list.contains([';', '；']) {
            return Err(NamesError::Semicolons);
        }
        let list = list.trim();
        let names = list.strip_suffix(COMMAS).unwrap_or(list).split(COMMAS).map(str::trim);
        let mut seen = HashSet::new();
        let checked = names.zip(1..).map(|(name, position)| {
            if name.is_empty() {
                Err(NamesError::Empty(position))
            } else if name.contains(is_unprintable) {
                Err(NamesError::Unprintable(name.into()))
            } else if !seen.insert(name.to_lowercase().nfc().collect::<String>()) {
                Err(NamesError::Repeated(name.into()))
            } else {
                Ok(name.to_owned())
            }
        });
        checked.collect::<Result<_, _>>().map(Self::Named)
    }
}
