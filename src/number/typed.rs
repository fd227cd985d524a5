//! The many ways that keyboards and editors have to write one character.

/// Folds typed text to the forms that the parsers know: [`plain_char`]s, in lower case.
pub fn plain_forms(text: &str) -> String {
    text.chars().map(|c| plain_char(c).to_ascii_lowercase()).collect()
}

/// ASCII in place of any space, a full-width character, or a typographic minus or apostrophe.
///
/// Unicode's compatibility forms would go too far: they turn `10²` into `102`.
pub fn plain_char(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '−' | '–' => '-',
        '’' => '\'',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
