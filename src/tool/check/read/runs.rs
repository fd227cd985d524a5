//! Turns a whole transcript into tokens.

use super::spacing::respaced;
use super::tokens::{Kind, Numbers, Token, lex};
use crate::tool::check::Transcript;

/// This many take 128 MB.
const MAX_TOKENS: usize = 4_000_000;

/// The tokens of every line that has any.
pub fn tokens(transcript: &Transcript, numbers: Numbers) -> Result<Vec<Token<'_>>, &'static str> {
    let mut tokens = Vec::new();
    for (text, line) in transcript.lines() {
        tokens.extend(lex(text, line, numbers));
        tokens.push(Token::new("", Kind::LineEnd, line));
        if tokens.len() > MAX_TOKENS {
            return Err("it has more than the limit of 4,000,000 words, numbers and symbols");
        }
    }
    Ok(if numbers == Numbers::Whole { respaced(tokens) } else { tokens })
}
