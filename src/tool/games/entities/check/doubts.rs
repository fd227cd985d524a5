//! Looks again at a run whose sizes have been replayed, for what they may have missed.

use super::bookends::other_count;
use super::read::{self, Figure, Label, Size};
use super::rules::ENDING;
use crate::tool::check::Findings;
use crate::tool::check::read::Token;

pub const UNSURE: &str =
    "these numbers may not all be sizes; write \"size\" before each, once a sweep";

/// Whether other numbers may be the sizes, or some of them. `hit` is a place among the tokens.
pub fn of_numbers(
    figures: &[Figure],
    sizes: &[Size],
    hit: Option<usize>,
    count: i32,
    findings: &mut Findings,
) {
    let is_labelled = sizes.iter().all(Size::is_labelled);
    if let [size] = sizes
        && !is_labelled
        && figures.iter().any(|it| rivals(it, size, count))
    {
        findings.doubt(size.figure.line, UNSURE);
    }
    let is_reworded = |pair: &[Size]| pair[0].figure.columns[0] != pair[1].figure.columns[0];
    if !is_labelled && (sizes.windows(2).any(is_reworded) || wanders(sizes, count)) {
        findings.withdraw_failures(UNSURE);
    }
    // With no size to go by, a number past the count may be the size of a longer list.
    let is_far =
        |it: &&Figure| Some(it.at) < hit && it.value > Some(count) && it.value != Some(500);
    if let Some(far) = figures.iter().find(is_far).filter(|_| sizes.is_empty()) {
        findings.doubt(far.line, other_count(far.value.unwrap_or(0), count));
    }
    // An empty list may give its size in other words.
    let last = sizes.last().map(|last| last.figure.line);
    if findings.first_failure().is_some_and(|first| first.rule == ENDING)
        && figures.iter().any(|it| Some(it.line) > last && it.value == Some(0))
    {
        findings.withdraw_failures(UNSURE);
    }
}

/// Whether words that were passed over may tell of a hit, or of a sentinel.
pub fn of_words(tokens: &[Token], sizes: &[Size], hit: Option<usize>, findings: &mut Findings) {
    let play = &tokens[..hit.unwrap_or(tokens.len())];
    let nulls: Vec<_> = play.iter().filter(|token| token.is_null()).collect();
    if let Some(null) = nulls.first().filter(|_| nulls.len() < sizes.len().max(2)) {
        findings.doubt(null.line(), "a header or a trailer seems to be taken for an entity");
    }
    let is_cut_short = findings.first_failure().is_some_and(|first| first.is_cut_short());
    if is_cut_short && hit.is_none() && read::last_sweep_has_news(tokens, sizes) {
        findings.withdraw_failures("the last sweep may tell of the hit; print \"Player hit!\"");
    }
    let news = || hit.is_none().then(|| read::rare_words(tokens, sizes))?;
    if let Some(line) = read::early_flag(tokens, sizes).or_else(news) {
        findings.doubt(line, "this may tell of a collision, and yet the sweeps go on");
    }
}

/// After one sweep, the size and the number removed could change places, and an id could be an
/// earlier size.
fn rivals(figure: &Figure, size: &Size, count: i32) -> bool {
    let could_be =
        |value| value == count - size.value || (count - count / 8..size.value).contains(&value);
    figure.label == Label::None
        && !figure.is_listed
        && figure.value.is_some_and(|it| it > 1 && could_be(it))
}

/// Whether the numbers start far from the count, and then go up as well as down.
fn wanders(sizes: &[Size], count: i32) -> bool {
    let is_far = |first: &Size| first.value.abs_diff(count) > 3 + count as u32 / 8;
    sizes.first().is_some_and(is_far) && !sizes.is_sorted_by(|one, next| one.value >= next.value)
}
