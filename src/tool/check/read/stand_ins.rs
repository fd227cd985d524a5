//! Finds the players that a guess at the names has missed or cut short.
//!
//! Under the right names, no line is another's twin but for other words where that has a name.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::classes::NO_NAMES;
use super::names::{JOINERS, Names, spell};
use super::tokens::{Gap, Key, Kind, Token, key, spelling};

const SAMPLE: usize = 2_000;
const LONGEST_NAME: usize = 5;
const LONGEST_LINE: usize = 40;

/// A line's shape before and after a gap.
type Frame = (Key, Key);

/// These names and the words that stand in for them, if any do.
pub fn completed(guess: &Names, tokens: &[Token]) -> Option<Names> {
    let Names::Spelled(names) = guess else { return None };
    let sample = &tokens[..tokens.len().min(SAMPLE)];
    let masked = guess.mask(sample);
    let whole = |run: &[Token]| {
        let mut run = run.to_vec();
        for name in run.iter_mut().filter(|it| it.kind == Kind::Name) {
            name.text = &names[name.value as usize];
        }
        spell(&run)
    };
    let all: Vec<_> =
        names.iter().cloned().chain(stand_ins(&masked).into_iter().map(whole)).collect();
    if all.len() == names.len() {
        return None;
    }
    // A name that was cut short is no longer used.
    let used = |masked: &[Token]| -> FxHashSet<i32> {
        masked.iter().filter(|it| it.kind == Kind::Name).map(|it| it.value).collect()
    };
    let cut_short = &used(&masked) - &used(&Names::Spelled(all.clone()).mask(sample));
    let kept = all.into_iter().zip(0..).filter(|(_, id)| !cut_short.contains(id));
    Some(Names::Spelled(kept.map(|(name, _)| name).collect()))
}

/// The runs of tokens that take a name's place in two kinds of line, or again and again in one.
/// Each has a token that is no name yet.
fn stand_ins<'a, 'b>(masked: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let lines = masked.split(|token| token.kind == Kind::LineEnd);
    let lines: Vec<_> = lines.filter(|line| (2..=LONGEST_LINE).contains(&line.len())).collect();

    let mut holders: FxHashMap<Frame, FxHashSet<i32>> = FxHashMap::default();
    // Almost anything fits a line such as `Ann 12`.
    let is_telling =
        |line: &&&[Token]| line.len() > 3 || line.iter().any(|it| it.kind == Kind::Word);
    for line in lines.iter().filter(is_telling) {
        for (at, name) in line.iter().enumerate().filter(|(_, it)| it.kind == Kind::Name) {
            holders.entry(frame(line, at..at + 1)).or_default().insert(name.value);
        }
    }
    holders.retain(|_, names| names.len() > 1);
    let openings: FxHashSet<Key> = holders.keys().map(|(before, _)| *before).collect();

    let mut found: Vec<(&[Token], Vec<Frame>)> = Vec::new();
    for line in &lines {
        let starts = (0..line.len()).filter(|&at| openings.contains(&key(&line[..at])));
        let spans = starts
            .flat_map(|at| (at + 1..=line.len().min(at + LONGEST_NAME)).map(move |end| at..end));
        for span in spans.filter(|span| may_be_name(&line[span.clone()])) {
            let (run, frame) = (&line[span.clone()], frame(line, span));
            if holders.contains_key(&frame) {
                match found.iter_mut().find(|(other, _)| spelling(other) == spelling(run)) {
                    Some((_, frames)) => frames.push(frame),
                    None => found.push((run, vec![frame])),
                }
            }
        }
    }
    let is_name = |(run, frames): &&(&[Token], Vec<Frame>)| {
        let has_name = run.iter().any(|it| it.kind == Kind::Name);
        let is_one_word = run[1..].iter().all(|it| it.gap == Gap::None);
        // Several names may take the same epithet, as in "Poor Ann".
        let is_epithet =
            has_name && found.iter().filter(|(other, _)| key(*other) == key(*run)).count() > 1;
        let is_usual = frames.len() > 2 || frames.iter().any(|it| *it != frames[0]);
        (has_name && is_one_word) || (is_usual && !is_epithet)
    };
    found.iter().filter(is_name).map(|(run, _)| *run).collect()
}

fn frame(line: &[Token], gap: Range<usize>) -> Frame {
    (key(&line[..gap.start]), key(&line[gap.end..]))
}

fn may_be_name(run: &[Token]) -> bool {
    let is_part = |(at, token): (usize, &Token)| match token.kind {
        Kind::Word => !token.is(&NO_NAMES) && !token.is_null(),
        Kind::Name => true,
        Kind::Number => at > 0 && token.gap == Gap::None,
        _ => at > 0 && at + 1 < run.len() && token.gap == Gap::None && token.is(&JOINERS),
    };
    run.iter().enumerate().all(is_part)
        && run.iter().filter(|it| it.gap != Gap::None).count() <= 3
        && run.iter().filter(|it| it.kind == Kind::Name).count() < run.len().min(2)
}

#[cfg(test)]
mod tests {
    use super::super::tokens::testing::lexed;
    use super::*;

    fn names(names: &[&str]) -> Names {
        Names::Spelled(names.iter().map(|&name| name.into()).collect())
    }

    #[test]
    fn a_name_that_was_missed_or_cut_short_is_completed() {
        let turn = |name| format!("Now {name} rolls.\n{name} scores.\n");
        let text = ["Al", "Bo", "cy", "Bo2", "Big Di"].map(turn).concat();
        assert_eq!(
            completed(&names(&["Al", "Bo", "Big"]), &lexed(&text)),
            Some(names(&["Al", "Bo", "cy", "Bo2", "Big Di"]))
        );
    }

    #[test]
    fn an_epithet_that_several_take_is_no_part_of_a_name() {
        let text = "Al is out.\nBo is out.\nPoor Al is out.\nPoor Bo is out.\n".repeat(3);
        assert_eq!(completed(&names(&["Al", "Bo"]), &lexed(&text)), None);
    }
}
