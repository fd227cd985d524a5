//! Regular expressions for the lower-case lines of a transcript.

use std::sync::LazyLock;

pub type Pattern = LazyLock<regex::Regex>;

/// A [`Pattern`] in the dialect of [`expand`].
macro_rules! pattern {
    ($source:expr) => {
        std::sync::LazyLock::new(|| {
            regex::Regex::new(&$crate::check::expand($source)).expect("the pattern is valid")
        })
    };
}

pub(crate) use pattern;

/// White space in a pattern is only layout, and `_` stands for any number of spaces, none included,
/// because programs double and drop them. `\W` is a space or punctuation. The classes are ASCII,
/// which compiles and runs many times faster.
pub fn expand(source: &str) -> String {
    let classes = [
        ("_", r"\s*"),
        (r"\s", r"\x20"),
        (r"\d", "[0-9]"),
        (r"\W", r"[[:punct:]\x20“”→•—]"),
        (r"\b", r"(?-u:\b)"),
    ];
    classes
        .iter()
        .fold(format!("(?x){source}"), |source, (short, long)| source.replace(short, long))
}

/// Digits that a pattern has matched. Too many of them make a number that fits no rule.
pub fn integer(digits: &str) -> i64 {
    digits.parse().unwrap_or(i64::MAX)
}
