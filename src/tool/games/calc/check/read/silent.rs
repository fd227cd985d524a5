//! Matches a script with output that does not show what was typed.
//!
//! Some pair of tokens comes once for each line. It is the one that cuts the output so that the
//! most replies have the right value in them.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::super::facts::{Exchange, Session};
use super::super::slots::is_listed;
use super::sketch::{Division, Sketch};
use crate::tool::check::read::{Key, Kind, Token, key};

const MOST_MARKS: usize = 40;
/// A cut is chosen on this many lines.
const SAMPLE: usize = 100;
/// A fault ends the agreement, so this many first values count most.
const LEADING: usize = 3;
const MOST_RIVALS: usize = 12;
/// A banner may have so many marks before the first prompt.
const MOST_SKIPPED: usize = 4;

/// Where the replies start, and which typed lines have one of those places.
#[derive(Clone, Copy)]
struct Cut<'a> {
    places: &'a [usize],
    has_mark: &'a [bool],
}

/// In order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// How many of the first values are right.
    leading: usize,
    /// The sum of their lines. A cut that lags by a reply finds each value in the next prompt.
    lines: Reverse<usize>,
    /// There is a mark for each line. A fault may change which prompts are printed, though.
    is_even: bool,
    is_at_prompts: bool,
    /// How many of them come after the value before. A cut that runs ahead has the last prompt's.
    stale: Reverse<usize>,
    agreement: usize,
    miscount: Reverse<usize>,
    /// The later the mark, the less of its prompt is left in a reply.
    start: usize,
}

/// From the likeliest.
pub fn sessions<'a>(tokens: &'a [Token<'a>], script: &[String]) -> Vec<Session<'a>> {
    let (exact, whole) = (values(script, Division::Fractional), values(script, Division::Whole));
    let sample = &script[..script.len().min(SAMPLE)];
    // The prompt for a number may or may not have the mark.
    let at_operation_prompt = [None].iter().chain(&exact).take(script.len()).map(Option::is_some);
    let modes: [Vec<bool>; 2] = [at_operation_prompt.collect(), vec![true; script.len()]];

    let marks = marks(tokens);
    let mut cuts: Vec<(Fit, Cut)> = (marks.iter())
        .flat_map(|places| (0..places.len().min(MOST_SKIPPED)).map(|skipped| &places[skipped..]))
        .flat_map(|places| modes.iter().map(move |has_mark| Cut { places, has_mark }))
        .map(|cut| (cut.fit(tokens, sample, &exact).max(cut.fit(tokens, sample, &whole)), cut))
        .collect();
    cuts.sort_by_key(|(fit, _)| *fit);

    let shown_values =
        [&exact, &whole].into_iter().find(|values| are_in_order(values, tokens, place_of));
    let has_every_result =
        [&exact, &whole].into_iter().any(|values| are_in_order(values, tokens, place_in_any_list));
    let session = |(fit, cut): (Fit, Cut)| {
        let exchanges = cut.exchanges(tokens, script);
        // Output that has every right value is more likely cut wrongly than wrong.
        let is_loose = match shown_values {
            Some(values) => {
                !fit.is_even || !fit.is_at_prompts || skips_a_refusal(&exchanges, values)
            }
            None => !fit.is_even && !fit.is_at_prompts,
        };
        // Asking for a new number takes any number of lines.
        let restart = (1..exchanges.len()).find(|&at| {
            exact[at - 1].is_none() && !script[at].contains(' ') && exact[at].is_some()
        });
        let drifts_from = restart.filter(|_| !fit.is_at_prompts).map(|at| exchanges[at - 1].line);
        Session { drifts_from, exchanges, is_loose, has_every_result, ..Session::default() }
    };
    // A rival that lags would overlook what each reply itself says.
    let best = cuts.last().map(|(fit, _)| (fit.leading, fit.lines));
    let is_likely = |(rank, (fit, _)): &(usize, (Fit, Cut))| {
        let lags = best.is_some_and(|(leading, lines)| fit.leading == leading && fit.lines < lines);
        (fit.is_even && !lags) || (*rank == 0 && fit.agreement > 0)
    };
    let likely = cuts.into_iter().rev().enumerate().filter(is_likely).take(MOST_RIVALS);
    likely.map(|(_, cut)| session(cut)).collect()
}

/// The value after each line.
fn values(script: &[String], division: Division) -> Vec<Option<f64>> {
    let mut sketch = Sketch::new(division);
    script.iter().map(|line| (sketch.enter(line), sketch.value()).1).collect()
}

/// The places after each of the commonest pairs of tokens that could end a prompt; after a
/// prompt that is one symbol; and at the starts of the lines.
fn marks(tokens: &[Token]) -> Vec<Vec<usize>> {
    let mut marks: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
    for (at, pair) in tokens.windows(2).enumerate() {
        if pair[0].kind != Kind::LineEnd && matches!(pair[1].kind, Kind::Symbol | Kind::LineEnd) {
            marks.entry(key(pair)).or_default().push(at + 2);
        }
    }
    // A prompt on a line of its own may end as a reply does.
    let mut end = 0;
    for line in tokens.split_inclusive(|token| token.kind == Kind::LineEnd) {
        end += line.len();
        marks.entry(key(line.iter().take(2)).and(0)).or_default().push(end);
    }
    let mut marks: Vec<Vec<usize>> = marks.into_values().collect();
    marks.sort_by_key(|places| (Reverse(places.len()), places[0]));
    marks.truncate(MOST_MARKS);
    let starts: Vec<_> = (0..tokens.len()).filter(|&at| starts_line(tokens, at)).collect();
    let prompts =
        starts.iter().filter(|&&at| tokens[at].is(&[">", "»", "?", "["])).map(|at| at + 1);
    marks.extend([prompts.collect(), starts]);
    marks
}

impl Cut<'_> {
    /// A reply runs from its line's mark to the next.
    fn exchanges<'a>(self, tokens: &'a [Token<'a>], script: &[String]) -> Vec<Exchange<'a>> {
        let mut places = self.places;
        let exchange = |(typed, &has_mark): (&String, &bool)| {
            let start = *places.first()?;
            places = &places[usize::from(has_mark)..];
            let reply = &tokens[start..places.first().copied().unwrap_or(tokens.len())];
            let line = tokens[start.saturating_sub(1)].line();
            Some(Exchange { typed: typed.clone(), line, reply })
        };
        script.iter().zip(self.has_mark).map_while(exchange).collect()
    }

    /// `values` are those after each line.
    fn fit(self, tokens: &[Token], script: &[String], values: &[Option<f64>]) -> Fit {
        let exchanges = self.exchanges(tokens, script);
        let change = |(exchange, pair): (&Exchange, &[Option<f64>])| {
            let (before, after) = pair[0].zip(result(pair))?;
            let at = place_of(after, exchange.reply);
            let is_stale = place_of(before, exchange.reply).is_some_and(|old| Some(old) < at);
            Some(at.map(|at| (exchange.reply[at].line(), is_stale)))
        };
        let changes: Vec<_> =
            exchanges.iter().skip(1).zip(values.windows(2)).filter_map(change).collect();
        let leading = || changes.iter().take(LEADING).map_while(|change| *change);
        let miscount = self.places.len().abs_diff(self.has_mark.iter().filter(|it| **it).count());
        Fit {
            leading: leading().count(),
            lines: Reverse(leading().map(|(line, _)| line).sum()),
            is_at_prompts: self.is_at_prompts(tokens),
            stale: Reverse(leading().filter(|(_, is_stale)| *is_stale).count()),
            is_even: miscount == 0,
            agreement: changes.iter().flatten().count(),
            miscount: Reverse(miscount),
            start: self.places[0],
        }
    }

    /// A prompt comes for every line. The words before a value, or the start of a line, may not.
    fn is_at_prompts(self, tokens: &[Token]) -> bool {
        let is_value = |at: usize| tokens.get(at).is_some_and(|next| next.kind == Kind::Number);
        !self.places.iter().all(|&at| is_value(at) || starts_line(tokens, at))
    }
}

/// Whether the output has the result of each step in turn, however it is cut.
fn are_in_order(
    values: &[Option<f64>],
    mut rest: &[Token],
    place_of: fn(f64, &[Token]) -> Option<usize>,
) -> bool {
    let mut results = values.windows(2).filter_map(result);
    results.all(|result| place_of(result, rest).inspect(|at| rest = &rest[at + 1..]).is_some())
}

/// Whether a line that changes nothing seems to be answered with the next result. Its own answer
/// may lack the mark.
fn skips_a_refusal(exchanges: &[Exchange], values: &[Option<f64>]) -> bool {
    let mut next = None;
    exchanges.iter().skip(1).zip(values.windows(2)).rev().any(|(exchange, pair)| {
        let result = result(pair);
        next = result.or(next);
        let is_refused = result.is_none() && pair[0].is_some();
        let is_early = |next| Some(next) != pair[0] && place_of(next, exchange.reply).is_some();
        is_refused && next.is_some_and(is_early)
    })
}

/// The second of two values, if a step has changed the one to the other.
fn result(pair: &[Option<f64>]) -> Option<f64> {
    pair[1].filter(|_| pair[0].is_some() && pair[0] != pair[1])
}

fn starts_line(tokens: &[Token], at: usize) -> bool {
    tokens[..at].last().is_none_or(|last| last.kind == Kind::LineEnd)
}

fn place_of(value: f64, reply: &[Token]) -> Option<usize> {
    places_of(value, reply).find(|&at| !is_listed(reply, at))
}

fn place_in_any_list(value: f64, reply: &[Token]) -> Option<usize> {
    places_of(value, reply).next()
}

fn places_of(value: f64, reply: &[Token]) -> impl Iterator<Item = usize> {
    let is_value = move |shown: f64| (shown - value).abs() < 0.01;
    let is_near =
        move |token: &Token| token.kind == Kind::Number && token.text.parse().is_ok_and(is_value);
    (0..reply.len().min(200)).filter(move |&at| is_near(&reply[at]))
}
