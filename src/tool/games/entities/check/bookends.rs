//! What a program says before its first sweep and after its last.

use rustc_hash::FxHashSet;

use super::accounts::unexplained;
use super::read::{Figure, Label, Meaning, Sweeps};
use super::rules::SHRINKS;
use crate::tool::check::Findings;
use crate::tool::check::read::{Gap, Key, Kind, Token, line_around};

const MOST_IN_OPENING: usize = 200;

/// The numbers of a run that are no sizes.
pub struct Parts<'a> {
    opening: Vec<&'a Figure>,
    pub in_play: Vec<&'a Figure>,
    closing: Vec<&'a Figure>,
    /// The ids in the closing.
    pub collided: Vec<&'a Figure>,
}

impl<'a> Parts<'a> {
    /// The opening runs to the line that gives the rules, and on in words that no later sweep has.
    /// The closing is in such words too.
    pub fn new(figures: &'a [Figure], sweeps: &Sweeps, hit: Option<(usize, usize)>) -> Self {
        let is_size =
            |it: &Figure| sweeps.sizes.binary_search_by_key(&it.at, |it| it.figure.at).is_ok();
        let mut in_play: Vec<&Figure> = figures.iter().filter(|it| !is_size(it)).collect();
        drop_full_list(&mut in_play, sweeps.count);
        let slots = |figures: &[&Figure]| -> FxHashSet<Key> {
            figures.iter().map(|it| it.columns[1]).collect()
        };

        let played = in_play.partition_point(|it| sweeps.of(it) <= sweeps.last());
        let earlier = slots(&in_play[..played]);
        let is_closing = |it: &&&Figure| {
            hit.is_some_and(|(hit, _)| it.at > hit)
                || (sweeps.has_any() && !earlier.contains(&it.columns[1]))
        };
        let closing = in_play.split_off(
            in_play.len() - in_play[played..].iter().rev().take_while(is_closing).count(),
        );

        // In any words, a lone number that is news by the hit may be the id that collides.
        let is_id = |it: &&Figure| {
            let is_by_hit = hit
                .is_some_and(|(_, line)| it.line == line || (it.line < line && sweeps.last() > 0));
            let ends_hit = hit.is_some_and(|(at, line)| it.line == line && it.at > at)
                && figures.last().is_some_and(|last| last.at == it.at);
            let numbers_sweep = it.value.is_some_and(|value| {
                sweeps.due(Meaning::Number, sweeps.last() + 1).contains(&value.into())
            });
            it.label == Label::Collided
                || (it.label == Label::None
                    && !numbers_sweep
                    && (ends_hit || (it.is_alone && is_by_hit)))
        };
        let (collided, closing) = closing.into_iter().partition(is_id);

        let first_line =
            sweeps.size(sweeps.idle().min(sweeps.last())).map_or(usize::MAX, |it| it.figure.line);
        let (early, late) = in_play.split_at(in_play.partition_point(|it| it.line < first_line));
        let later = slots(late);
        let is_once = |it: &&&Figure| !later.contains(&it.columns[1]);
        let is_near_count = |value: i32| {
            (-2..=2).contains(&(i64::from(value) - sweeps.count))
                || i64::from(value) == 2 * sweeps.count
        };
        // One of a sweep's ids may be near the count too.
        let is_one_of_several = |it: &Figure| {
            let is_alike = |other: &&Figure| other.slots[0] == it.slots[0] && other.line != it.line;
            early.iter().take(MOST_IN_OPENING).any(is_alike)
        };
        let gives_count = |it: &&&Figure| {
            it.value.is_some_and(is_near_count)
                && ![Label::Removed, Label::Visited, Label::Collided].contains(&it.label)
                && !it.is_listed
                && !is_one_of_several(it)
        };
        let given = early.iter().filter(is_once).find(gives_count).map(|it| it.line);
        let given = given.max(early.iter().rfind(|it| it.value == Some(500)).map(|it| it.line));
        let is_banner =
            |it: &Figure| Some(it.line) < given && it.label == Label::None && it.is_alone;
        let given = early.partition_point(|it| Some(it.line) <= given);
        let more = early[given..]
            .iter()
            .take_while(|it| sweeps.last() > sweeps.idle() && is_once(it))
            .count();
        // Where no size follows, the line with the count may itself be a sweep's.
        let is_rule = |it: &&&Figure| {
            sweeps.has_any()
                || is_banner(it)
                || it
                    .value
                    .is_none_or(|value| is_near_count(value) || [0, 1, 20, 500].contains(&value))
        };
        let opening = early[..given + more].iter().take_while(is_rule).count();
        Self { opening: in_play.drain(..opening).collect(), in_play, closing, collided }
    }

    /// Holds the count that the opening gives to the rules. Returns whether it is given rightly.
    pub fn judge_opening(
        &self,
        tokens: &[Token],
        sweeps: &Sweeps,
        findings: &mut Findings,
    ) -> bool {
        let count = sweeps.count as i32;
        // The 0 of `n0` is no id.
        let is_suffix = |it: &Figure| {
            it.value == Some(0)
                && tokens[it.at].gap == Gap::None
                && tokens[..it.at].last().is_some_and(|word| word.kind == Kind::Word)
        };
        let has = |value| self.opening.iter().any(|it| it.value == Some(value) && !is_suffix(it));
        let is_one_too_far = |it: &&&Figure| {
            it.value == Some(count)
                && matches!(&tokens[..it.at], [.., from, to] if from.text == "0" && to.is(&["to"]))
        };
        if let Some(end) = self.opening.iter().find(is_one_too_far) {
            findings.doubt(end.line, format!("0 to {count} would be one entity too many"));
        }
        let first = sweeps.size(0).map_or(0, |first| first.value).min(count - 1).max(count / 2);
        // The number of a course is no count.
        let is_count = |it: &&&Figure| {
            let is_code = |word: &Token| {
                word.kind == Kind::Word
                    && word.text.len() < 5
                    && word.text.is_ascii()
                    && (!word.text.contains(char::is_lowercase)
                        || tokens[it.at].gap == Gap::None
                            && word.text.len() < 3
                            && !word.is(&["is"]))
            };
            it.value.is_some_and(|value| (first..=2 * count + 2).contains(&value))
                && !it.is_listed
                && (it.label != Label::None || !tokens[..it.at].last().is_some_and(is_code))
        };
        let is_right =
            |it: &&Figure| it.value == Some(count) || (it.value == Some(count - 1) && has(0));
        let Some(other) = self.opening.iter().filter(is_count).find(|it| !is_right(it)) else {
            return self.opening.iter().any(is_right) || sweeps.idle() > 0;
        };
        let value = other.value.unwrap_or(0);
        // After a line for each of several ids, a number below the count may be one more.
        let is_id_line = |pair: &[&Figure]| {
            pair[1].at < other.at
                && pair[0].slots[0] == pair[1].slots[0]
                && pair[0].line < pair[1].line
        };
        let may_be_id = !other.is_alone || self.opening.windows(2).any(is_id_line);
        // After the right count, it may be the first size in other words.
        let may_be_size = has(count) && other.label != Label::Size;
        let is_near = value.abs_diff(count) <= 2 || value == 2 * count;
        if is_near && (value > count || !(may_be_id || may_be_size)) {
            let hint = "The list does not start with the right entities; if yours is meant to have \
                        another number, give --count.";
            findings.broke(
                *SHRINKS.broken(other.line, format!("{count} entities"), value).because(hint),
            );
        } else if !has(count) || (is_near && !may_be_id) {
            findings.doubt(other.line, other_count(value, count));
        }
        false
    }

    /// With no earlier size to compare its words to, a summary's size may be the first sweep's.
    pub fn late_size(&self, sweeps: &Sweeps) -> Option<&Figure> {
        let is_size = |it: &&Figure| {
            let may_be_left = |size| sweeps.after(sweeps.last() + 1).contains(&size);
            matches!(it.label, Label::Size | Label::Left)
                || it.value.map(i64::from).is_some_and(may_be_left)
        };
        self.closing.iter().copied().find(is_size).filter(|_| !sweeps.has_any())
    }

    /// A summary is no part of the exercise, but one that belies the sweeps is no pass.
    pub fn judge_closing(&self, tokens: &[Token], sweeps: &Sweeps, findings: &mut Findings) {
        let (last, all) = (sweeps.last(), 0..=sweeps.last());
        let removals = || all.clone().map(|sweep| *sweeps.due(Meaning::Removals, sweep).end());
        let fixed = [sweeps.count, removals().max().unwrap_or(0), removals().min().unwrap_or(0)];
        let totals = [Meaning::Size, Meaning::RemovalsSoFar, Meaning::VisitsSoFar, Meaning::Number];
        let is_explained = |it: &&&Figure| {
            let Some(value) = it.value.map(i64::from) else { return true };
            let line = &tokens[line_around(tokens, it.at)];
            let has = |stems: &[&str]| {
                line.iter().take(40).any(|word| stems.iter().any(|it| word.has(it)))
            };

            // The sweep that hits is not survived.
            let sweeps_told =
                last - i64::from(has(&["survived", "full", "complete", "before"]))..=last + 1;
            it.is_listed
                || fixed.contains(&value)
                || (value == 0 && sweeps.last() > 1)
                // A menu may ask whether to play again.
                || ((0..=2).contains(&value) && it.label == Label::None)
                || value > 5 * sweeps.count
                || has(&["time", "elapsed", "took"])
                || sweeps_told
                    .map(|sweep| sweeps.due(Meaning::Number, sweep))
                    .any(|due| due.contains(&value))
                || totals.iter().any(|&total| {
                    (last..=last + 1).any(|it| sweeps.due(total, it).contains(&value))
                })
        };
        if let Some(odd) = self.closing.iter().find(|it| !is_explained(it)) {
            findings.doubt(odd.line, unexplained(odd));
        }
    }
}

/// A program may list all its entities before the first sweep, just as it lists the survivors.
fn drop_full_list(figures: &mut Vec<&Figure>, count: i64) {
    let first = figures.iter().take(MOST_IN_OPENING).position(|it| it.is_listed);
    let Some(list) = first.map(|first| first..first + count as usize) else { return };
    let is_full = |ids: &[&Figure]| ids.iter().zip(0..).all(|(it, id)| it.value == Some(id));
    let goes_on = |next: &&Figure| next.value.map(i64::from) == Some(count);
    if figures.get(list.clone()).is_some_and(is_full) && !figures.get(list.end).is_some_and(goes_on)
    {
        figures.drain(list);
    }
}

pub fn other_count(value: i32, count: i32) -> String {
    format!(
        "{value} does not fit a list that starts with {count}; if yours starts with another, give --count"
    )
}
