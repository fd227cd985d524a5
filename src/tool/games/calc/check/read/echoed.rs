//! Finds what was typed in a transcript that shows it, as a terminal does.
//!
//! A prompt is a shape after which both operations and keys such as `z` have stood.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::facts::{Exchange, Session, command, ends_as_prompt, is_operator};
use super::sketch::Sketch;
use crate::calc::Calculator;
use crate::tool::check::read::{Key, Kind, Token, key, line_around};

/// How often operations and keys have followed a shape.
#[derive(Clone, Copy, Default)]
struct Follows {
    operations: usize,
    keys: usize,
    ends_as_prompt: bool,
}

pub fn session<'a>(tokens: &'a [Token<'a>]) -> Option<Session<'a>> {
    let is_pasted = tokens.iter().filter(|token| token.kind == Kind::LineEnd).nth(1).is_none();
    let mut shapes: FxHashMap<Key, Follows> = FxHashMap::default();
    let ends_line = |at: usize| {
        command_end(tokens, at).is_some_and(|end| is_pasted || tokens[end].kind == Kind::LineEnd)
    };
    for at in (0..tokens.len()).filter(|&at| ends_line(at)) {
        let follows = shapes.entry(prompt(tokens, at)).or_default();
        follows.ends_as_prompt = at > 0 && ends_as_prompt(&tokens[at - 1]);
        *(if tokens[at].is(&["z", "y", "q"]) {
            &mut follows.keys
        } else {
            &mut follows.operations
        }) += 1;
    }
    let has_both = |follows: &Follows| follows.operations > 0 && follows.keys > 0;
    let any_has_both = shapes.values().any(has_both);
    let is_main = |at: usize| {
        shapes.get(&prompt(tokens, at)).is_some_and(|it| {
            has_both(it) || (!any_has_both && it.ends_as_prompt && it.operations > 0)
        })
    };
    // A message that lacks its line end runs into the prompt.
    let before = |at: usize| &tokens[line_around(tokens, at).start..at];
    let usual = (0..tokens.len()).find(|&at| ends_line(at) && is_main(at)).map(before);
    let usual = usual.filter(|it| !it.is_empty() && !is_pasted);
    let follows_message = |at: usize| {
        usual.filter(|_| ends_line(at)).is_some_and(|usual| {
            let start = before(at).len().checked_sub(usual.len());
            start.is_some_and(|start| key(&before(at)[start..]) == key(usual))
        })
    };

    let (mut typed, mut last_prompt, mut at) = (Vec::<Range<usize>>::new(), None, 0);
    while at < tokens.len() {
        let is_playing = typed.last().is_some_and(|last| !tokens[last.start].is(&["q"]));
        let is_key_prompt = is_playing
            && tokens[at].is(&["z", "y", "q"])
            && shapes.get(&prompt(tokens, at)).is_some_and(|it| it.ends_as_prompt);
        if !is_main(at) && !is_key_prompt && !is_samples_prompt(tokens, at) && !follows_message(at)
        {
            at += 1;
            continue;
        }
        let line_end = line_around(tokens, at).end - 1;
        let end = if is_pasted {
            command_end(tokens, at).unwrap_or(at + usize::from(tokens[at].kind == Kind::Number))
        } else {
            line_end
        };
        // A longer prompt may start with the usual one, as in `>> Enter a number: 6`.
        if let [first, .., sign, number] = &tokens[at..end]
            && (first.kind, number.kind) == (Kind::Word, Kind::Number)
            && ends_as_prompt(sign)
            && line_around(tokens, at).start + 1 == at
        {
            at = end - 1;
        }
        // What is typed after a prompt on a line of its own is found at the next token.
        last_prompt = (end == at).then(|| tokens[at].line());
        typed.extend((end > at).then_some(at..end));
        at = end.max(at + 1);
    }
    let exchanges = exchanges(tokens, &typed, is_pasted);
    let is_typed = |it: &Exchange| {
        [false, true].iter().any(|&has_value| command(&it.typed, has_value).is_ok())
            || is_operator(&it.typed)
    };
    (exchanges.iter().any(is_typed)
        || (exchanges.is_empty() && last_prompt.is_some_and(|line| line == 1)))
    .then_some(Session { exchanges, last_prompt, ..Session::default() })
}

/// Where an operation or a key ends, if one starts here.
fn command_end(tokens: &[Token], at: usize) -> Option<usize> {
    let (token, next) = (&tokens[at], tokens.get(at + 1)?);
    if token.is(&["z", "y", "q"]) || (is_operator(token.text) && next.kind == Kind::LineEnd) {
        Some(at + 1)
    } else {
        (is_operator(token.text) && next.kind == Kind::Number).then_some(at + 2)
    }
}

/// The shape before a token: how its line starts and goes on or, at the start of one, the last.
fn prompt(tokens: &[Token], at: usize) -> Key {
    let Some(last) = at.checked_sub(1) else { return Key::default() };
    let start = line_around(tokens, last).start;
    key(&tokens[at.saturating_sub(3).max(start)..at]).and(tokens[start].shape)
}

/// The sample's own prompts need no confirmation: from "Enter" at the start of a line to a colon.
fn is_samples_prompt(tokens: &[Token], at: usize) -> bool {
    let line = &tokens[line_around(tokens, at).start.max(at.saturating_sub(8))..at];
    let asks = line.iter().any(|word| word.is(&["number", "operation"]));
    let is_first_colon =
        line.iter().position(|token| token.is(&[":"])).is_some_and(|colon| colon + 1 == line.len());
    is_first_colon
        && asks
        && line[0].is(&["enter"])
        && line_around(tokens, at).start + line.len() == at
}

fn is_samples_number_prompt(tokens: &[Token], at: usize) -> bool {
    is_samples_prompt(tokens, at) && tokens[at - 2].is(&["number"]) && !tokens[at - 3].is(&["and"])
}

/// Adds the numbers that were typed at other prompts: a first number, or an operand.
fn exchanges<'a>(
    tokens: &'a [Token<'a>],
    typed: &[Range<usize>],
    is_pasted: bool,
) -> Vec<Exchange<'a>> {
    let text = |span: &Range<usize>| {
        tokens[span.clone()].iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
    };
    let (mut spans, mut sketch) = (Vec::<Range<usize>>::new(), Sketch::default());
    // The shapes that replies have had a number after, and so are no prompts.
    let mut in_replies = FxHashSet::default();
    for (index, span) in typed.iter().enumerate() {
        let (line, gap) = (text(span), spans.last().map_or(0, |last| last.end)..span.start);
        let is_number = span.len() == 1 && tokens[span.start].kind == Kind::Number;
        let operator = spans.last().map(text).filter(|last| is_operator(last));
        let wants_operand = operator.is_some();
        let whole = |number: &str| format!("{} {number}", operator.as_deref().unwrap_or_default());
        if wants_operand
            || (!sketch.has_value()
                && (!is_number || line.starts_with('-'))
                && !is_samples_number_prompt(tokens, span.start))
        {
            let reply = span.end..typed.get(index + 1).map_or(tokens.len(), |next| next.start);
            let gap = gap.clone().filter(|&at| !in_replies.contains(&prompt(tokens, at)));
            let found = typed_number(tokens, gap, is_pasted, wants_operand, &line, &tokens[reply]);
            if let Some(at) = found.filter(|_| !(wants_operand && is_number)) {
                spans.push(at..at + 1);
                sketch.enter(&whole(tokens[at].text));
            }
        }
        if sketch.has_value()
            && !wants_operand
            && spans.last().is_some_and(|last| last.end == gap.start)
        {
            in_replies.extend(
                gap.filter(|&at| tokens[at].kind == Kind::Number).map(|at| prompt(tokens, at)),
            );
        }
        // Where an operation is due, a bare number is a reply that came after the prompt.
        if is_number && sketch.has_value() && !wants_operand && !line.starts_with('-') {
            continue;
        }
        sketch.enter(&if is_number { whole(&line) } else { line });
        spans.push(span.clone());
    }
    let ends = spans.iter().skip(1).map(|next| next.start).chain([tokens.len()]);
    let exchange = |(span, end): (&Range<usize>, usize)| Exchange {
        typed: text(span),
        line: tokens[span.start].line(),
        reply: &tokens[span.end..end],
    };
    spans.iter().zip(ends).map(exchange).collect()
}

/// Of the numbers that end a line, the first after a prompt. A first number must also give the
/// reply to the `next` line, if any of them does.
fn typed_number(
    tokens: &[Token],
    gap: impl Iterator<Item = usize> + Clone,
    is_pasted: bool,
    is_operand: bool,
    next: &str,
    reply: &[Token],
) -> Option<usize> {
    let ends_line = |at: &usize| {
        tokens[*at].kind == Kind::Number && (is_pasted || tokens[at + 1].kind == Kind::LineEnd)
    };
    let is_prompted = |at: &usize| {
        at.checked_sub(1)
            .is_none_or(|last| ends_as_prompt(&tokens[last]) || tokens[last].kind == Kind::LineEnd)
    };
    let gives_reply = |at: &usize| {
        let mut calculator = Calculator::new();
        let works = [tokens[*at].text, next].iter().all(|line| calculator.enter(line).is_ok());
        works
            && reply.iter().any(|token| {
                token.text.parse().ok().as_ref() == calculator.value() && token.kind == Kind::Number
            })
    };
    let numbers = gap.filter(ends_line).take(20);
    let mut prompted = numbers.clone().filter(is_prompted);
    if is_operand {
        return prompted.next();
    }
    let is_repeated = |at: &usize| {
        tokens[at + 1..]
            .iter()
            .take(30)
            .any(|later| later.kind == Kind::Number && later.value == tokens[*at].value)
    };
    prompted
        .clone()
        .find(gives_reply)
        .or(prompted.clone().find(is_repeated))
        .or(prompted.last())
        .or(numbers.clone().find(gives_reply))
        .or(numbers.last())
}
