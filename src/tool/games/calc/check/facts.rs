//! What a transcript says of a session, in any wording.

use rustc_hash::FxHashSet;

use super::rules::ARITHMETIC;
use crate::calc::{Command, Refusal};
use crate::tool::check::Failure;
use crate::tool::check::read::{Kind, Token};

/// A typed line, and all that is printed before the next.
pub struct Exchange<'a> {
    /// An operator and its operand are joined, if they were typed apart.
    pub typed: String,
    pub line: usize,
    pub reply: &'a [Token<'a>],
}

#[derive(Default)]
pub struct Session<'a> {
    pub exchanges: Vec<Exchange<'a>>,
    /// A line that was typed, and that the program never asked for.
    pub unanswered: Option<String>,
    /// The line of a prompt that nothing was typed at.
    pub last_prompt: Option<usize>,
    /// The input is known to have ended.
    pub has_run_out: bool,
    /// Some replies may be matched with the wrong line.
    pub is_loose: bool,
    /// The line from which they may be, though the earlier ones are not.
    pub drifts_from: Option<usize>,
    /// The output has the result of each step in turn, however it is cut.
    pub has_every_result: bool,
}

impl Session<'_> {
    /// Whether a failure may come of matching a reply with the wrong line.
    pub fn may_be_miscut(&self, failure: &Failure) -> bool {
        self.is_loose
            || (self.has_every_result && failure.rule == ARITHMETIC)
            || (self.drifts_from.is_some() && failure.line >= self.drifts_from)
    }

    /// The first line of a reply that ends as a typed one would, and echoes nothing typed so far.
    pub fn missed_input(&self) -> Option<usize> {
        let mut typed = FxHashSet::default();
        self.exchanges.iter().find_map(|exchange| {
            typed.insert(exchange.typed.replace(' ', ""));
            let is_echo = |input: &[Token]| match input {
                [key] => key.is(&[&exchange.typed]),
                _ => typed.contains(&input.iter().map(|it| it.text).collect::<String>()),
            };
            let lines = exchange.reply.split(|token| token.kind == Kind::LineEnd);
            lines.filter_map(prompted_input).find(|it| !is_echo(it)).map(|input| input[0].line())
        })
    }

    /// Whether the last reply is so much longer than the others that it may hold more of them.
    pub fn runs_on(&self) -> bool {
        let lines = |it: &Exchange| it.reply.iter().filter(|it| it.kind == Kind::LineEnd).count();
        self.exchanges.split_last().is_some_and(|(last, earlier)| {
            lines(last) > 4 + 2 * earlier.iter().map(lines).max().unwrap_or(0)
        })
    }
}

/// The key or the operation that ends a line, after what may be a prompt.
fn prompted_input<'a, 'b>(line: &'b [Token<'a>]) -> Option<&'b [Token<'a>]> {
    let input = &line[line.iter().rposition(ends_as_prompt)? + 1..];
    match input {
        [key] if key.is(&["z", "y"]) || is_operator(key.text) => Some(input),
        [operator, operand] if is_operator(operator.text) && operand.kind == Kind::Number => {
            Some(input)
        }
        _ => None,
    }
}

pub fn ends_as_prompt(token: &Token) -> bool {
    token.kind == Kind::Symbol && token.text.ends_with([':', '>', '?', '»', '$'])
}

pub fn is_operator(text: &str) -> bool {
    ["+", "-", "*", "/", "x", "×", "÷"].contains(&text)
}

/// What our calculator makes of a line, when it has a value or has none.
pub fn command(line: &str, has_value: bool) -> Result<Command, Refusal> {
    if has_value { Command::at_operation_prompt(line) } else { Command::at_number_prompt(line) }
}
