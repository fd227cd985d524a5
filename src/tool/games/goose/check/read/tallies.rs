//! Finds what a round counts: its numbers, and how often a word is called.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::facts::{About, Phase, Tally};
use crate::tool::check::read::{Key, Kind, Token};

/// Where a round stands among the tokens.
pub struct Span {
    pub all: Range<usize>,
    pub goose: usize,
    /// The first mention after the goose, and the last of a racer.
    pub race: Range<usize>,
}

/// A word that is said some times running. The longest and last counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    count: usize,
    last_line: usize,
    /// Its place among the rows of its round.
    at: usize,
}

pub fn numbers(tokens: &[Token], span: &Span) -> Vec<Tally> {
    const MOST: usize = 1_000;
    let tally = |at: usize| {
        let is_near = |token: &&Token| !token.ends_sentence() && token.kind != Kind::Number;
        let is_word = |token: &&Token| matches!(token.kind, Kind::Word | Kind::Name);
        let mut before = tokens[..at].iter().rev().take(5).take_while(is_near).filter(is_word);
        let before = [before.next(), before.next()];
        let is_own = |word: &&Token| is_word(word) && !tokens[at + 2].is(&[":", "="]);
        let after = tokens.get(at + 1).filter(is_own);
        let words = [after, before[0], before[1]];
        let is_bound = matches!(&tokens[..at], [.., number, of] if number.kind == Kind::Number && (of.is(&["/"]) || (of.kind == Kind::Word && after.is_none())));
        Tally {
            slot: words[..2]
                .iter()
                .fold(Key::default(), |key, word| key.and(word.map_or(0, Token::stem)))
                .and(before[1].filter(|_| after.is_none()).map_or(0, Token::stem)),
            value: tokens[at].value,
            line: tokens[at].line(),
            about: if is_bound { About::Other } else { about(words) },
            phase: match at {
                _ if at < span.goose => Phase::Pats,
                _ if at < span.race.end => Phase::Race,
                _ => Phase::After,
            },
            may_be_short: false,
        }
    };
    span.all.clone().filter(|&at| tokens[at].kind == Kind::Number).take(MOST).map(tally).collect()
}

fn about(words: [Option<&Token>; 3]) -> About {
    let says = |word: &Token| match word {
        _ if word.has("duck") => Some(About::Ducks),
        _ if word.is(&["left", "size"]) || word.has("remain") => Some(About::Heads),
        _ if word.is(&["rounds", "races"]) => Some(About::Rounds),
        _ => None,
    };
    let is_sum = words.iter().flatten().any(|word| word.is(&["total", "overall", "far", "max"]));
    words.into_iter().flatten().find_map(says).filter(|_| !is_sum).unwrap_or(About::Unknown)
}

/// For each round, how often in a row it says each word that some round says twice running.
pub fn calls(tokens: &[Token], spans: &[Span]) -> Vec<Vec<Tally>> {
    const MOST_WORDS: usize = 4;
    let mut repeated: Vec<&Token> = Vec::new();
    let mut neighbours: FxHashMap<u32, FxHashSet<[Option<u32>; 2]>> = FxHashMap::default();
    let mut longest = |span: &Span| {
        let pats = tokens[span.all.start..span.race.start].iter();
        let words: Vec<_> = pats.filter(|token| token.kind == Kind::Word).collect();
        let mut runs = FxHashMap::default();
        let rows: Vec<_> = words.chunk_by(|one, next| one.shape == next.shape).collect();
        for (at, run) in rows.iter().enumerate() {
            let row = Row { count: run.len(), last_line: run[run.len() - 1].line(), at };
            let longest = runs.entry(run[0].shape).or_insert(row);
            *longest = row.max(*longest);
            let starts_line =
                at > 0 && rows[at - 1].last().is_some_and(|last| last.line() < run[0].line());
            if (run.len() > 1 || (run[0].is(&["duck"]) && starts_line))
                && !run[0].is(&["goose", "it"])
                && repeated.len() < MOST_WORDS
                && repeated.iter().all(|it| it.shape != run[0].shape)
            {
                repeated.push(run[0]);
            }
        }
        for (&word, &Row { at, .. }) in &runs {
            let beside = [at.wrapping_sub(1), at + 1].map(|at| Some(rows.get(at)?[0].shape));
            neighbours.entry(word).or_default().insert(beside);
        }
        runs
    };
    let rounds: Vec<_> = spans.iter().map(&mut longest).collect();
    let tallies = |(runs, span): (FxHashMap<u32, Row>, &Span)| {
        let tally = |word: &&Token| {
            let row = runs.get(&word.shape);
            let about = if word.is(&["duck", "🦆"]) { About::Ducks } else { About::Unknown };
            Tally {
                slot: Key::default().and(word.shape),
                value: row.map_or(0, |row| row.count as i32),
                line: row.map_or(tokens[span.goose].line(), |row| row.last_line),
                about,
                phase: Phase::Call,
                may_be_short: neighbours[&word.shape].len() > 1,
            }
        };
        repeated.iter().map(tally).collect()
    };
    rounds.into_iter().zip(spans).map(tallies).collect()
}

/// The number in the opening that is one off the number of players, if that is not given too.
pub fn wrong_start<'a>(opening: &[Token<'a>], players: i32) -> Option<Token<'a>> {
    let numbers = || opening.iter().filter(|token| token.kind == Kind::Number);
    let is_stated = |count| numbers().any(|number| number.value == count);
    // The last of some numbered seats is no count.
    let is_wrong = |number: &&Token| {
        number.value.abs_diff(players) == 1 && !is_stated(players) && !is_stated(number.value - 1)
    };
    numbers().rfind(|number| number.value > 3).filter(is_wrong).copied().filter(|_| players > 3)
}
