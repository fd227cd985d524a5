//! Text for people: safe for a terminal, aligned by display width, and grammatical.

use std::{borrow::Cow, fmt::Display};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Controls, line separators, and the marks that reorder text on the screen.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that a terminal shows rather than obeys.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let shown = |c: char| match c {
        '\t' => " ".into(),
        _ if is_unprintable(c) => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(shown).collect()
}

/// A user's text, for a message: in quotes, printable and short.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(&shortened(text, 60)))
}

/// At most `width` columns, with dots where the rest was.
pub fn shortened(text: &str, width: usize) -> Cow<'_, str> {
    if text.width() <= width {
        return text.into();
    }
    let (dots, mut used) = (&"..."[..width.min(3)], 0);
    let fits = |c: &char| {
        used += c.width().unwrap_or(1).max(1);
        used + dots.len() <= width
    };
    (text.chars().take_while(fits).collect::<String>() + dots).into()
}

/// At least `width` columns, with spaces on the right.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    match (number / 1000, number % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", grouped(thousands)),
    }
}

/// `1 roll`, `2 rolls`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `1, 2 and 3`, or the first few and how many more.
pub fn listed(items: &[impl Display]) -> String {
    const MOST: usize = 12;
    let mut parts: Vec<String> = items.iter().take(MOST).map(ToString::to_string).collect();
    if items.len() > MOST {
        parts.push(format!("{} more", grouped((items.len() - MOST) as u64)));
    }
    match parts.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => parts.concat(),
    }
}
