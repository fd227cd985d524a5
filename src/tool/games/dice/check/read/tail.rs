//! Reads what is out of the ordinary: the ending, and lines that may hide a roll.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::facts::{Mention, Rolled, Wins};
use super::turns::{LONGEST_LINE, Turns, names_several};
use crate::tool::check::read::{Key, Kind, Token, key, line_around};

/// An ending is read from this many tokens.
const LONGEST_ENDING: usize = 5_000;

/// The shapes of the lines that are printed during play.
#[derive(Default)]
pub struct Shapes {
    counts: FxHashMap<Key, usize>,
    naming_a_roller: FxHashSet<Key>,
    turns: usize,
}

impl Shapes {
    pub fn learn(games: &[Turns]) -> Self {
        let mut shapes = Self::default();
        for Turns { tokens, turns, .. } in games {
            let Some((first, last)) = turns.first().zip(turns.last()) else { continue };
            let play = line_around(tokens, first.named_at.min(first.dice.at.start)).start
                ..line_around(tokens, last.dice.at.start).start;
            for line in tokens[play].split_inclusive(|token| token.kind == Kind::LineEnd) {
                *shapes.counts.entry(shape(line)).or_default() += 1;
            }
            shapes.naming_a_roller.extend(
                turns.iter().map(|turn| shape(&tokens[line_around(tokens, turn.named_at)])),
            );
            shapes.turns += turns.len();
        }
        shapes
    }

    /// A player who is named between two rolls, on a rare line or as a roller is, may have rolled.
    pub fn note_possible_rolls(&self, Turns { tokens, turns, .. }: &Turns, rolls: &mut [Rolled]) {
        for (pair, rolled) in turns.windows(2).zip(&mut rolls[1..]) {
            let gap = pair[0].dice.at.end..pair[1].dice.at.start.max(pair[0].dice.at.end);
            let line_end = line_around(tokens, gap.start - 1).end;
            let may_roll = |at: &usize| {
                let shape = shape(&tokens[line_around(tokens, *at)]);
                let is_rare = 4 * self.counts.get(&shape).unwrap_or(&0) < self.turns;
                // A turn that lacks its line break runs into the one before.
                if *at < line_end {
                    return is_rare && tokens[gap.start..*at].iter().any(Token::ends_sentence);
                }
                (is_rare && !names_several(tokens, *at)) || self.naming_a_roller.contains(&shape)
            };
            let others = gap.clone().filter(|&at| {
                tokens[at].kind == Kind::Name
                    && ![pair[0].who, pair[1].who].contains(&tokens[at].value)
            });
            rolled.may_have_rolled = others.filter(may_roll).map(|at| tokens[at].value).collect();
        }
    }

    /// The first line after the last roll, if several with figures follow that are like none before.
    pub fn closing_words(&self, Turns { tokens, turns, .. }: &Turns) -> Option<usize> {
        let tail = &tokens[line_around(tokens, turns.last()?.dice.at.end - 1).end..];
        let has_figures =
            |line: &&[Token]| line.iter().any(|it| matches!(it.kind, Kind::Name | Kind::Number));
        let lines = tail.split_inclusive(|token| token.kind == Kind::LineEnd).filter(has_figures);
        let mut news = lines.filter(|line| !self.counts.contains_key(&shape(line)));

        news.next().zip(news.next()).map(|(first, _)| first[0].line())
    }

    /// The mentions after the last roll, and the line of a win that names no known player.
    pub fn ending(&self, Turns { tokens, turns, .. }: &Turns) -> (Vec<Mention>, Option<usize>) {
        let start = turns.last().map_or(0, |last| last.dice.at.end);
        let tail = &tokens[start..tokens.len().min(start + LONGEST_ENDING)];
        let (mut mentions, mut strangers_win, mut is_under_heading) = (Vec::new(), None, false);
        for (index, line) in tail.split_inclusive(|token| token.kind == Kind::LineEnd).enumerate() {
            let is_new = (index > 0 || line.iter().any(tells_of_win))
                && !self.counts.contains_key(&shape(line));
            let mut wins = Vec::new();
            for sentence in line.split_inclusive(Token::ends_sentence) {
                let is_nameless = sentence.iter().all(|token| token.kind != Kind::Name);
                if is_new && is_nameless && sentence.iter().any(tells_of_win) {
                    strangers_win = Some(sentence[0].line());
                }
                wins.extend(winners(sentence));
            }
            for (at, token) in line.iter().enumerate() {
                is_under_heading |= is_new && token.is(&["final", "scores", "standings"]);
                if token.kind == Kind::Name {
                    let (numbers, slot) = numbers_with(line, at);
                    let wins = if is_new { wins[at] } else { Wins::NotSaid };
                    let (line, who) = (token.line(), token.value);
                    mentions.push(Mention {
                        line,
                        who,
                        numbers,
                        slot,
                        is_under_heading,
                        is_new,
                        wins,
                    });
                }
            }
        }
        (mentions, strangers_win)
    }
}

/// The lines on which a player is said to have rolled, other than as a remark on the last roll.
pub fn unread(Turns { tokens, turns, .. }: &Turns) -> Vec<usize> {
    let is_unread = |&(at, words): &(usize, &[Token])| {
        let next = || turns.partition_point(|turn| turn.dice.at.start < at);
        let is_read = |next: usize| {
            turns.get(next).is_some_and(|turn| turn.named_at == at)
                || (next > 0 && turns[next - 1].who == words[0].value)
        };
        words[0].kind == Kind::Name && words[1].is(&["rolled"]) && !is_read(next())
    };
    tokens.windows(2).enumerate().filter(is_unread).map(|(_, words)| words[0].line()).collect()
}

pub fn closing_numbers(Turns { tokens, turns, .. }: &Turns) -> Vec<i32> {
    let start = turns.last().map_or(0, |last| line_around(tokens, last.dice.at.end - 1).end);
    let tail = tokens[start..].iter().take(LONGEST_ENDING);
    tail.filter(|token| token.kind == Kind::Number).map(|number| number.value).collect()
}

/// The line of a label that comes after the last name, and has no number.
pub fn empty_list(Turns { tokens, .. }: &Turns) -> Option<usize> {
    let last_name = tokens.iter().rposition(|token| token.kind == Kind::Name)?;
    let mut lines =
        tokens[line_around(tokens, last_name).end..].split(|token| token.kind == Kind::LineEnd);
    let is_label = |line: &&[Token]| {
        line.iter().any(|token| token.is(&[":", "["]) || token.has("elimin"))
            && line.iter().all(|token| token.kind != Kind::Number)
    };
    lines.find(is_label).map(|line| line[0].line())
}

/// The first line of the ending that is about no one, and heads no list. It may be an empty one.
pub fn spare_line(Turns { tokens, turns, .. }: &Turns) -> Option<usize> {
    let tail = &tokens[line_around(tokens, turns.last()?.dice.at.end - 1).end..];
    let lines: Vec<_> =
        tail.split_inclusive(|it| it.kind == Kind::LineEnd).take(LONGEST_ENDING).collect();
    let players: FxHashSet<i32> = turns.iter().map(|turn| turn.who).collect();
    let is_player = |token: &Token| token.kind == Kind::Name && players.contains(&token.value);
    let is_spare = |(at, line): &(usize, &&[Token])| {
        let is_answered = line.iter().rev().skip(2).any(|token| token.is(&[":"]));
        let mut below = lines[at + 1..].iter().take(3).copied().flatten();
        let is_heading = !is_answered && below.any(is_player);
        let is_words = line.iter().any(|it| matches!(it.kind, Kind::Word | Kind::Name))
            && !line.iter().any(|it| is_player(it) || it.kind == Kind::Number);
        (is_words && !is_heading) || line.windows(2).any(|it| it[0].is(&["["]) && it[1].is(&["]"]))
    };
    lines.iter().enumerate().find(is_spare).map(|(_, line)| line[0].line())
}

fn shape(line: &[Token]) -> Key {
    key(line.iter().take(LONGEST_LINE))
}

fn tells_of_win(token: &Token) -> bool {
    token.is(&["win", "wins", "won", "champion", "victory", "victor", "victorious"])
        || token.resembles("winner")
}

/// For each token of a sentence, whether it is said to win.
fn winners(sentence: &[Token]) -> Vec<Wins> {
    let Some(word) = sentence.iter().position(tells_of_win) else {
        return vec![Wins::NotSaid; sentence.len()];
    };
    let is_name = |at: &usize| sentence[*at].kind == Kind::Name;
    let (before, after) = ((0..word).rfind(is_name), (word..sentence.len()).find(is_name));
    let names_next = sentence.get(word + 1).is_some_and(|next| next.is(&["is", "by", ":", "="]));
    let subject = if names_next { after.or(before) } else { before.or(after) };
    // What comes after the winner may well be the final scores.
    let said = |at| {
        if Some(at) == subject {
            Wins::Yes
        } else if Some(at) < subject {
            Wins::Perhaps
        } else {
            Wins::NotSaid
        }
    };
    (0..sentence.len()).map(said).collect()
}

/// The numbers from a name to the next, or else those before the only name of a line.
fn numbers_with(line: &[Token], name: usize) -> (Vec<i32>, Key) {
    let is_number = |token: &&Token| token.kind == Kind::Number;
    let mut part =
        line[name + 1..].split(|token| token.kind == Kind::Name).next().unwrap_or_default();
    if !part.iter().any(|token| is_number(&token))
        && line.iter().filter(|token| token.kind == Kind::Name).count() == 1
    {
        part = &line[..name];
    }
    let to_number = part.iter().position(|token| is_number(&token)).unwrap_or(part.len());
    let unit = part.get(to_number + 1).filter(|unit| unit.kind == Kind::Word);
    (
        part.iter().filter(is_number).map(|token| token.value).collect(),
        key(part[..to_number].iter().chain(unit)),
    )
}
