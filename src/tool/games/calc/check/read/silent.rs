//! Matches a script with output that does not show what was typed.
//!
//! Some pair of tokens comes once for each line. It is the one that cuts the output so that the
//! most replies have the right value in them.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::super::facts::{Exchange, Session};
use super::super::slots::is_listed;
use super::depth::Depth;
use crate::calc::{Calculator, Number};
use crate::tool::check::read::{Key, Kind, Token, key};

const MOST_MARKS: usize = 40;
/// A cut is chosen on this many lines.
const SAMPLE: usize = 100;
/// A banner may have so many marks before the first prompt.
const MOST_SKIPPED: usize = 4;

pub fn session<'a>(tokens: &'a [Token<'a>], script: &[String]) -> Option<Session<'a>> {
    let mut marks: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
    for (at, pair) in tokens
        .windows(2)
        .enumerate()
        .filter(|(_, pair)| pair[0].kind != Kind::LineEnd && pair[1].kind != Kind::Number)
    {
        marks.entry(key(pair)).or_default().push(at + 2);
    }
    let mut marks: Vec<Vec<usize>> = marks.into_values().collect();
    marks.sort_by_key(|places| (Reverse(places.len()), places[0]));
    marks.truncate(MOST_MARKS);
    // With no prompts at all, each reply is a line.
    marks.push(
        (0..tokens.len()).filter(|&at| at == 0 || tokens[at - 1].kind == Kind::LineEnd).collect(),
    );

    // The prompt for a number may or may not have the mark.
    let mut depth = Depth::default();
    let at_operation_prompt =
        script.iter().map(|line| (depth.has_value(), depth.enter(line)).0).collect();
    let modes: [Vec<bool>; 2] = [at_operation_prompt, vec![true; script.len()]];

    let mut calculator = Calculator::new();
    let value_after =
        |line: &String| calculator.enter(line).ok().and(calculator.value().map(Number::to_f64));
    let values: Vec<Option<f64>> = script.iter().take(SAMPLE).map(value_after).collect();
    let cuts = marks
        .iter()
        .flat_map(|places| (0..places.len().min(MOST_SKIPPED)).map(|skipped| &places[skipped..]));
    let cuts = cuts.flat_map(|places| modes.iter().map(move |has_mark| (places, has_mark)));
    let (fit, (places, has_mark)) = cuts
        .map(|(places, has_mark)| {
            let exchanges = cut(tokens, &script[..values.len()], places, has_mark);
            let shows = |exchange: &Exchange, value: &Option<f64>| {
                value.is_some_and(|value| {
                    let reply = exchange.reply;
                    (0..reply.len().min(200))
                        .any(|at| is_near(&reply[at], value) && !is_listed(reply, at))
                })
            };
            let changes = || {
                exchanges
                    .iter()
                    .zip(&values)
                    .skip(1)
                    .zip(&values)
                    .filter(|((_, after), before)| after != before)
            };
            let right = changes().filter(|((exchange, after), _)| shows(exchange, after)).count();
            let stale = changes().filter(|((exchange, _), before)| shows(exchange, before)).count();
            let miscount = places.len().abs_diff(has_mark.iter().filter(|has| **has).count());
            // A fault ends the agreement, so the early replies count most.
            let early = changes()
                .take_while(|((exchange, after), before)| {
                    after.is_none() || before.is_none() || shows(exchange, after)
                })
                .count();
            (
                (early.min(3), miscount == 0, (2 * right).saturating_sub(stale), Reverse(miscount)),
                (places, has_mark),
            )
        })
        .max_by_key(|(fit, _)| *fit)?;

    let exchanges = cut(tokens, script, places, has_mark);
    // A prompt comes for every line. The words before a value, or a line's start, may not.
    let is_in_reply = |&at: &usize| {
        tokens.get(at).is_some_and(|next| next.kind == Kind::Number)
            || tokens[..at].last().is_none_or(|last| last.kind == Kind::LineEnd)
    };
    let is_prompt = !places.iter().all(is_in_reply);
    (fit.1 || fit.2 > 0).then_some(Session {
        exchanges,
        unanswered: None,
        last_prompt: None,
        has_run_out: false,
        is_loose: !fit.1 && !is_prompt,
    })
}

fn is_near(token: &Token, value: f64) -> bool {
    token.kind == Kind::Number
        && token.text.parse::<f64>().is_ok_and(|shown| (shown - value).abs() < 0.01)
}

/// A reply runs from its line's mark to the next.
fn cut<'a>(
    tokens: &'a [Token<'a>],
    script: &[String],
    mut places: &[usize],
    has_mark: &[bool],
) -> Vec<Exchange<'a>> {
    let exchange = |(typed, &has_mark): (&String, &bool)| {
        let start = *places.first()?;
        places = &places[usize::from(has_mark)..];
        let reply = &tokens[start..places.first().copied().unwrap_or(tokens.len())];
        Some(Exchange { typed: typed.clone(), line: tokens[start.saturating_sub(1)].line(), reply })
    };
    script.iter().zip(has_mark).map_while(exchange).collect()
}
