//! The one lexer: words, numbers and symbols.

use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::FxHasher;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use super::measures::measure_length;
use crate::number::typed::plain_char;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Letters, or an emoji, which does a word's job.
    Word,
    Number,
    /// A time, a date or a fraction, among whole numbers.
    Measure,
    Symbol,
    /// A player. Only [`Names::mask`](super::Names::mask) makes these.
    Name,
    LineEnd,
}

/// How far a number reaches: `3,4` is two dice, but one number to a calculator.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbers {
    Whole,
    Decimal,
}

/// The space before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    None,
    Space,
    /// A tab, or several spaces.
    Wide,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// A whole number, or a player's id.
    pub value: i32,
    /// The same for all numbers, for all names, and for a word in any case.
    pub shape: u32,
    pub gap: Gap,
    line: u32,
}

/// Stands for a sequence of shapes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key(u64);

pub fn key<'a>(tokens: impl IntoIterator<Item = &'a Token<'a>>) -> Key {
    tokens.into_iter().fold(Key(1), |key, token| key.and(token.shape))
}

/// Like [`key`], but one number or name differs from another.
pub fn spelling(tokens: &[Token]) -> Key {
    tokens.iter().fold(Key::default(), Key::spelled)
}

impl Key {
    pub(super) fn spelled(self, token: &Token) -> Self {
        self.and(token.shape).and(token.value as u32)
    }

    pub fn and(self, part: u32) -> Self {
        let mut hasher = FxHasher::with_seed(self.0 as usize);
        // This hash leaves 0 as it is.
        hasher.write_u64(u64::from(part) + 1);
        Self(hasher.finish())
    }
}

impl<'a> Token<'a> {
    pub(super) fn new(text: &'a str, kind: Kind, line: usize) -> Self {
        let shape =
            if matches!(kind, Kind::Word | Kind::Symbol) { shape(text) } else { kind as u32 };
        let value = if kind == Kind::Number { whole_part(text) } else { 0 };
        Self { text, kind, value, shape, gap: Gap::Space, line: line as u32 }
    }

    pub fn as_name(self, id: i32) -> Self {
        Self { kind: Kind::Name, value: id, shape: Kind::Name as u32, ..self }
    }

    /// Another token, on this one's line.
    pub fn beside(self, text: &'a str, kind: Kind) -> Self {
        Self::new(text, kind, self.line())
    }

    pub(super) fn split(self, at: usize) -> [Self; 2] {
        let [start, end] =
            [&self.text[..at], &self.text[at..]].map(|it| self.beside(it, self.kind));
        [Self { gap: self.gap, ..start }, Self { gap: Gap::None, ..end }]
    }

    pub fn line_end(self) -> Self {
        self.beside("", Kind::LineEnd)
    }

    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// Whether this is one of these words or symbols.
    pub fn is(&self, words: &[&str]) -> bool {
        self.kind != Kind::Name && words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// Whether this is a long word, or a slip of the fingers away from it.
    pub fn resembles(&self, word: &str) -> bool {
        self.kind == Kind::Word
            && self.text.len().abs_diff(word.len()) <= 1
            && self.text.as_bytes()[0].eq_ignore_ascii_case(&word.as_bytes()[0])
            && strsim::osa_distance(&self.text.to_ascii_lowercase(), word) <= 1
    }

    /// Whether this is a word with this stem in it.
    pub fn has(&self, stem: &str) -> bool {
        let mut parts = self.text.as_bytes().windows(stem.len());
        self.kind == Kind::Word && parts.any(|part| part.eq_ignore_ascii_case(stem.as_bytes()))
    }

    /// The same for one entity and for five entities.
    pub fn stem(&self) -> u32 {
        let end = self.text.char_indices().nth(4).filter(|_| self.kind == Kind::Word);
        end.map_or(self.shape, |(end, _)| shape(&self.text[..end]))
    }

    /// Whether this is how a language prints a missing value.
    pub fn is_null(&self) -> bool {
        ["null", "None", "nil", "undefined"].contains(&self.text)
    }

    pub fn ends_sentence(&self) -> bool {
        self.kind == Kind::LineEnd
            || (self.kind == Kind::Symbol
                && (self.text == "." || self.text.starts_with(['!', '?'])))
    }
}

/// The tokens of the line that has this one, with its end.
pub fn line_around(tokens: &[Token], at: usize) -> Range<usize> {
    let line = tokens[at].line;
    tokens.partition_point(|token| token.line < line)
        ..tokens.partition_point(|token| token.line <= line)
}

/// The tokens that are written as one name with this one, as in `Mary-Ann`, `MrBeef` or `sam_2`.
pub fn word_around(tokens: &[Token], at: usize) -> Range<usize> {
    const LONGEST: usize = 6;
    let is_part = |token: &Token| match token.kind {
        Kind::Word => token.text.starts_with(is_letter),
        Kind::Name | Kind::Number => true,
        _ => token.is(&["-", "_"]),
    };
    // A small letter starts the next word, after a missing space.
    let joins = |pair: &&[Token]| {
        pair[1].gap == Gap::None
            && pair.iter().all(is_part)
            && (pair[0].kind == Kind::Symbol || !pair[1].text.starts_with(char::is_lowercase))
    };
    let before = tokens[..=at].windows(2).rev().take(LONGEST).take_while(joins).count();
    at - before..at + 1 + tokens[at..].windows(2).take(LONGEST).take_while(joins).count()
}

pub(super) fn lex(text: &str, line: usize, numbers: Numbers) -> impl Iterator<Item = Token<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let rest = text[end..].trim_start_matches(|c: char| c.is_whitespace() || is_mark(c));
        let (before, first) = (&text[..text.len() - rest.len()], plain_char(rest.chars().next()?));
        // A calculator may print `is-4`, but a game has its `Player-4`.
        let may_have_sign = !before.ends_with(|c: char| {
            c.is_numeric() || "-)]".contains(c) || (is_letter(c) && numbers == Numbers::Whole)
        });
        let (kind, length) = match number_length(rest, may_have_sign, numbers) {
            Some(length) => (numbers == Numbers::Whole)
                .then(|| measure_length(rest))
                .flatten()
                .map_or((Kind::Number, length), |length| (Kind::Measure, length)),
            None if is_letter(first) => (Kind::Word, word_length(rest)),
            None => {
                let is_symbol = first < '\u{2600}' || "、。「」【】➔➜➡⟶❯".contains(first);
                let kind = if is_symbol { Kind::Symbol } else { Kind::Word };
                // A ruled line is one symbol.
                let is_rule = is_symbol && !rest.trim_start_matches(first).starts_with(is_digit);
                let length = rest.chars().next()?.len_utf8();
                (kind, if is_rule { span(rest, |c| plain_char(c) == first) } else { length })
            }
        };
        let gap = match &before[end..] {
            space if space.ends_with("  ") || space.ends_with('\t') => Gap::Wide,
            space if space.contains(char::is_whitespace) => Gap::Space,
            _ => Gap::None,
        };
        end = before.len() + length;
        Some(Token { gap, ..Token::new(&rest[..length], kind, line) })
    })
}

/// A capital after a small letter starts another word, as in `isAnn`. So does each call of
/// `duckduckgoose`.
fn word_length(text: &str) -> usize {
    let starts = |text: &str, call: &str| {
        text.get(..call.len()).is_some_and(|it| it.eq_ignore_ascii_case(call))
    };
    if starts(text, "duck") && ["duck", "goose"].iter().any(|call| starts(&text[4..], call)) {
        return 4;
    }
    let word = &text[..span(text, |c| is_letter(c) || is_mark(c))];
    let mut pairs = word.chars().zip(word.char_indices().skip(1));
    let hump = pairs.find(|(last, (_, next))| last.is_lowercase() && next.is_uppercase());
    hump.map_or(word.len(), |(_, (at, _))| at)
}

fn number_length(text: &str, may_have_sign: bool, numbers: Numbers) -> Option<usize> {
    let is_decimal = numbers == Numbers::Decimal;
    let mut rest = text.strip_prefix('~').filter(|_| is_decimal).unwrap_or(text);
    rest = rest.strip_prefix(['-', '−']).filter(|_| may_have_sign).unwrap_or(rest);
    let word = &rest[..span(rest, |c| is_letter(c) || c == '∞')];
    if is_decimal && ["inf", "infinity", "nan", "∞"].iter().any(|it| word.eq_ignore_ascii_case(it))
    {
        return Some(text.len() - rest.len() + word.len());
    }
    rest = after_digits(rest)?;
    if is_decimal {
        while let Some(after) = rest.strip_prefix(['.', ',']).and_then(after_digits) {
            rest = after;
        }
        let exponent =
            rest.strip_prefix(['e', 'E']).map(|it| it.strip_prefix(['-', '+']).unwrap_or(it));
        rest = exponent.and_then(after_digits).unwrap_or(rest);
    } else if ["st", "nd", "rd", "th"].contains(&&rest[..span(rest, is_letter)]) {
        rest = &rest[2..];
    } else if let Some(after) = rest.strip_prefix(".0").map(|zeros| zeros.trim_start_matches('0')) {
        rest = if after.starts_with(is_digit) { rest } else { after };
    }
    Some(text.len() - rest.len())
}

fn after_digits(text: &str) -> Option<&str> {
    text.starts_with(is_digit).then(|| text.trim_start_matches(is_digit))
}

/// Too many digits make a number that fits no rule.
fn whole_part(text: &str) -> i32 {
    let unsigned = text.trim_start_matches(['-', '−']);
    let digits = unsigned.chars().map_while(|c| plain_char(c).to_digit(10));
    let size =
        digits.fold(0i32, |size, digit| size.saturating_mul(10).saturating_add(digit as i32));
    if unsigned.len() < text.len() { -size } else { size }
}

/// One letter keeps its case, which tells player A from the article. A ruled line has any length.
fn shape(text: &str) -> u32 {
    let mut chars = text.chars().map(plain_char);
    let mut hasher = FxHasher::default();
    match chars.next() {
        Some(first) if text.len() == 1 || !is_letter(first) => hasher.write_u32(first.into()),
        first => first
            .into_iter()
            .chain(chars)
            .flat_map(char::to_lowercase)
            .for_each(|c| hasher.write_u32(c.into())),
    }
    hasher.finish() as u32
}

fn span(text: &str, holds: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(holds).len()
}

fn is_digit(c: char) -> bool {
    plain_char(c).is_ascii_digit()
}

/// Chinese and Japanese put no spaces between words, so each of their wide characters stands alone.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || (!c.is_ascii() && c.is_alphabetic() && plain_char(c).width() != Some(2))
}

/// Accents, and the marks that shape an emoji.
fn is_mark(c: char) -> bool {
    !c.is_ascii() && (is_combining_mark(c) || c == '\u{200d}')
}

#[cfg(test)]
pub mod testing {
    use super::*;

    pub fn lexed(text: &str) -> Vec<Token<'_>> {
        lexed_as(text, Numbers::Whole)
    }

    pub fn lexed_as(text: &str, numbers: Numbers) -> Vec<Token<'_>> {
        let line =
            |(text, line)| lex(text, line, numbers).chain([Token::new("", Kind::LineEnd, line)]);
        text.lines().zip(1..).flat_map(line).collect()
    }

    /// The tokens with spaces between them, and a player as `@` and an id.
    pub fn spelled(tokens: &[Token]) -> String {
        let word = |token: &Token| match token.kind {
            Kind::Name => format!("@{}", token.value),
            _ => token.text.into(),
        };
        let lines = tokens.split(|token| token.kind == Kind::LineEnd).filter(|it| !it.is_empty());
        lines.map(|line| line.iter().map(word).collect::<Vec<_>>().join(" ") + "\n").collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str, numbers: Numbers) -> Vec<&str> {
        lex(text, 1, numbers).map(|token| token.text).collect()
    }

    #[test]
    fn a_number_reaches_as_far_as_its_reader_asks() {
        assert_eq!(
            texts("P1: 3,4 -7 5-6 12.0", Numbers::Whole),
            ["P", "1", ":", "3", ",", "4", "-7", "5", "-", "6", "12.0"]
        );
        assert_eq!(
            texts("= ~-1,234.5e-3, NaN.", Numbers::Decimal),
            ["=", "~-1,234.5e-3", ",", "NaN", "."]
        );
    }

    #[test]
    fn case_numbers_and_the_length_of_a_rule_make_no_other_shape() {
        let shape = |text| key(&lex(text, 1, Numbers::Whole).collect::<Vec<_>>());
        assert_eq!(shape("=== Zoë: 12 🎲"), shape("= ZOË : ９ 🎲\u{fe0f}"));
        assert_ne!(shape("A 1"), shape("a 1"));
    }
}
