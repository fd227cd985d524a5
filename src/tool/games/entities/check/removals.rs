//! Holds the sizes to what a program says that it removed.
//!
//! A slot tells the removals if its number, or how often it is printed, is mostly the fall in size.

use rustc_hash::{FxHashMap, FxHashSet};

use super::read::Figure;
use super::rules::SHRINKS;
use crate::tool::check::Findings;
use crate::tool::check::read::{Key, Token, line_around};

/// What one slot holds in one sweep.
struct Told<'a> {
    figures: Vec<&'a Figure>,
    size: &'a Figure,
    fall: i32,
}

/// How well one way to count a slot's removals fits the sizes.
struct Fit<'a> {
    right: usize,
    /// The sweeps that are right, and remove too many for that to be chance.
    telling: usize,
    wrong: Vec<&'a Told<'a>>,
}

pub fn judge(
    tokens: &[Token],
    figures: &[Figure],
    sizes: &[Figure],
    count: u32,
    findings: &mut Findings,
) {
    let slots = slots(figures, sizes, count);
    let (mut failure, mut doubts, mut is_borne_out) = (None, Vec::new(), false);
    for slot in &slots {
        let by_number = Fit::of(slot, |told| told.figures[0].value);
        let by_ids = Fit::of(slot, |told| told.figures.len() as i32);
        let is_named = is_named(tokens, slot);
        for fit in [&by_number, &by_ids] {
            is_borne_out |= fit.wrong.is_empty() && (is_named || fit.telling > 0);
            let mostly_fits = fit.telling > 0 && fit.right > 2 * fit.wrong.len();
            doubts
                .extend(fit.wrong.first().filter(|_| (is_named || mostly_fits) && slot.len() > 1));
        }
        doubts.extend(by_number.wrong.first().filter(|_| follows_the_fall(slot, sizes.len())));
        if by_number.telling >= 3 && by_number.right >= 3 * by_number.wrong.len() {
            failure = failure.or(by_number.wrong.first().copied());
        }
        if by_ids.wrong.is_empty()
            && by_ids.telling > 0
            && let Some(id) = removed_and_collided(tokens, figures, slot)
        {
            let why = format!(
                "{} is removed and then collides, unless that is a position and no id",
                id.value
            );
            findings.doubt(id.line, why);
        }
        let mut seen = FxHashSet::default();
        if by_ids.telling > 1
            && by_ids.right > by_ids.wrong.len()
            && let Some(again) =
                slot.iter().flat_map(|told| &told.figures).find(|id| !seen.insert(id.value))
        {
            let why =
                format!("{} is removed twice, unless that is a position and no id", again.value);
            findings.doubt(again.line, why);
        }
    }

    if is_borne_out {
        return;
    }
    if let Some(Told { figures, size, fall }) = failure {
        let removed = figures[0].value;
        let due = i64::from(size.value) + i64::from(*fall) - i64::from(removed);
        let failure = SHRINKS.broken(
            size.line,
            format!("size {due}, after {removed} are removed"),
            size.value,
        );
        findings.broke(
            *failure.because("The size does not fall by one for each entity that is removed."),
        );
    } else if let Some(line) = doubts.iter().map(|told: &&Told| told.size.line).min() {
        findings.doubt(line, "the size does not seem to fall by the number that is removed");
    }
}

/// For each slot, the sweeps that it is printed in. A sweep ends with its size's line.
fn slots<'a>(figures: &'a [Figure], sizes: &'a [Figure], count: u32) -> Vec<Vec<Told<'a>>> {
    let mut slots: FxHashMap<Key, Vec<Told>> = FxHashMap::default();
    for figure in
        figures.iter().filter(|it| sizes.binary_search_by_key(&it.at, |size| size.at).is_err())
    {
        let sweep = sizes.partition_point(|size| size.line < figure.line);
        let Some(size) = sizes.get(sweep) else { break };
        let before = sweep.checked_sub(1).map_or(count as i32, |last| sizes[last].value);
        let in_brackets = figure.is_in_brackets.then(Key::default);
        for slot in [figure.slots[0], figure.slots[3]].into_iter().chain(in_brackets) {
            let sweeps = slots.entry(slot).or_default();
            match sweeps.last_mut().filter(|last| last.size.at == size.at) {
                Some(last) => last.figures.push(figure),
                None => sweeps.push(Told {
                    figures: vec![figure],
                    size,
                    fall: before.saturating_sub(size.value),
                }),
            }
        }
    }
    slots.into_values().collect()
}

impl<'a> Fit<'a> {
    fn of(slot: &'a [Told<'a>], removed: fn(&Told) -> i32) -> Self {
        let (right, wrong): (Vec<_>, Vec<_>) =
            slot.iter().partition(|told| removed(told) == told.fall);
        Self {
            right: right.len(),
            telling: right.iter().filter(|told| told.fall > 2).count(),
            wrong,
        }
    }
}

/// A collision ends the run, so only the last sweep can have one.
fn removed_and_collided<'a>(
    tokens: &[Token],
    figures: &'a [Figure],
    slot: &[Told],
) -> Option<&'a Figure> {
    let Told { figures: removed, size, .. } = slot.last()?;
    let tells_of_collision = |figure: &Figure| {
        tokens[line_around(tokens, figure.at)]
            .iter()
            .take(40)
            .any(|word| word.has("colli") || word.is(&["hit"]))
    };
    let is_removed = |figure: &Figure| {
        removed.iter().take(1_000).any(|id| id.value == figure.value && id.line != figure.line)
    };
    let mut later =
        figures[figures.partition_point(|figure| figure.at <= removed[0].at)..].iter().take(1_000);
    later.find(|figure| figure.at != size.at && is_removed(figure) && tells_of_collision(figure))
}

/// Whether the words before a slot speak of removing, and its number is no fixed part of them.
fn is_named(tokens: &[Token], slot: &[Told]) -> bool {
    let first = slot[0].figures[0];
    let mut words = tokens[line_around(tokens, first.at).start..first.at].iter().rev().take(4);
    words.any(|word| word.has("remov") || word.has("unlink"))
        && slot.iter().any(|told| told.figures[0].value != first.value)
}

/// Whether a number in every sweep stays near the fall, which a fault may double or hold steady. The
/// sweep's own number only rises.
fn follows_the_fall(slot: &[Told], sweeps: usize) -> bool {
    let is_steady = slot.iter().all(|told| told.fall == slot[0].fall);
    let is_near = |Told { figures, fall, .. }: &Told| {
        let number = figures[0].value;
        number.abs_diff(*fall) <= 3
            || (is_steady && number < 20)
            || *fall == number.saturating_mul(2)
    };
    slot.len() + 1 >= sweeps
        && !slot.is_sorted_by_key(|told| told.figures[0].value)
        && slot.iter().all(is_near)
}
