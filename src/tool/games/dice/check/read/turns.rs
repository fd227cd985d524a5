//! Cuts a run into turns: the dice, who rolled them, and the numbers about that player.

use rustc_hash::{FxHashMap, FxHashSet};

use super::pairs::{Dice, Pair, face, rolls_by_name};
use crate::dice::{Pass, Rules};
use crate::tool::check::read::{Key, Kind, Token, line_around, spelling, word_around};

/// So many rolls are plenty to tell a remark's words from a roll's.
const SAMPLE: usize = 800;
/// In fewer turns, four players hardly build on their scores.
const SHORT_GAME: usize = 16;

/// A longer line is a game that was pasted as one, and has no shape.
pub const LONGEST_LINE: usize = 80;

/// Where the roller is named.
#[derive(Clone, Copy)]
pub enum Side {
    LeftOfDice,
    RightOfDice,
    Above,
    Below,
}

/// A run with its names masked, cut into turns.
pub struct Turns<'a> {
    pub tokens: Vec<Token<'a>>,
    pub turns: Vec<Turn>,
    /// The line of a roll in mid-game that has no roller.
    pub nameless_roll: Option<usize>,
    /// The line of what may be a roll, in other words than those that were read.
    pub missed_roll: Option<usize>,
}

pub struct Turn {
    pub dice: Dice,
    pub who: i32,
    pub named_at: usize,
    /// Where the numbers about this player stand, until the player's next roll.
    pub numbers: Vec<usize>,
}

impl Turns<'_> {
    /// Whether the word that brings in the dice comes far more often than the turns that were read.
    pub fn are_mostly_unread(&self) -> bool {
        // A lone letter is an article, or a pip in a drawing.
        let is_word = |it: &&Token| it.kind == Kind::Word && it.text.len() > 1 && !it.is(&["an"]);
        let start = self.turns.first().map_or(0, |first| first.dice.at.start);
        self.tokens[..start].iter().rev().take(3).find(is_word).is_some_and(|word| {
            let lines = self.tokens.split(|it| it.kind == Kind::LineEnd);
            let brings_in = |line: &&[Token]| {
                let mut rest = line.iter().skip_while(|it| it.shape != word.shape);
                rest.any(|it| it.kind == Kind::Number)
            };
            lines.filter(brings_in).count() > 2 * self.turns.len() + 8
        })
    }

    /// In a short game, the words of a remark can fit as well as names that come only once. So a
    /// name is believed only where names usually stand: before the dice, and with a capital.
    pub fn may_have_words_for_names(&self) -> bool {
        let follows_dice = |at: usize| {
            let line = line_around(&self.tokens, at);
            self.turns.iter().any(|it| (line.start..at).contains(&it.dice.at.start))
        };
        let is_odd = |turn: &Turn| {
            turn.named_at > turn.dice.at.start
                || follows_dice(turn.named_at)
                || self.tokens[turn.named_at].text.starts_with(char::is_lowercase)
        };
        let is_below =
            |it: &&Turn| self.tokens[it.named_at].line() > self.tokens[it.dice.at.start].line();
        // A roll whose player was missed borrows the next one's name.
        let borrowed = self.turns.iter().filter(is_below).count();
        (self.turns.len() < SHORT_GAME && self.turns.iter().any(is_odd))
            || (1..self.turns.len() / 2).contains(&borrowed)
    }

    /// The line of a roller whose name may be only part of another's, as Ann is of Mary-Ann and Ann2.
    pub fn part_of_a_name(&self) -> Option<usize> {
        let mut spellings = FxHashMap::default();
        let is_respelled = |turn: &&Turn| {
            let word = spelling(&self.tokens[word_around(&self.tokens, turn.named_at)]);
            *spellings.entry(turn.who).or_insert(word) != word
        };
        self.turns.iter().find(is_respelled).map(|turn| self.tokens[turn.named_at].line())
    }

    /// The names on the last line before play that has several, or else on a line each.
    pub fn listed(&self) -> Vec<i32> {
        let start =
            self.turns.first().map_or(0, |first| line_around(&self.tokens, first.named_at).start);
        let names = |line: &[Token]| -> Vec<i32> {
            line.iter().filter(|token| token.kind == Kind::Name).map(|name| name.value).collect()
        };
        let lines = self.tokens[..start].rsplit(|token| token.kind == Kind::LineEnd);
        lines.map(names).find(|names| names.len() > 2).unwrap_or_else(|| {
            let (mut opening, mut seen) = (names(&self.tokens[..start]), FxHashSet::default());
            opening.retain(|&who| seen.insert(who));
            opening
        })
    }
}

/// The turns, and the lines of the rolls in mid-game that have no roller.
pub fn turns(
    tokens: &[Token],
    pairs: &[Pair],
    slot: Key,
    side: Side,
    rules: &Rules,
) -> (Vec<Turn>, Vec<usize>) {
    let mut rolls: Vec<Dice> = pairs
        .iter()
        .filter(|(_, keys)| keys.contains(&slot))
        .map(|(dice, _)| dice.clone())
        .collect();
    rolls.dedup_by(|later, earlier| later.at.start < earlier.at.end);
    rolls.extend(rolls_by_name(tokens, &rolls));
    rolls.sort_by_key(|dice| dice.at.start);

    let before = |dice: &Dice| dice.at.start.checked_sub(1).map(|at| tokens[at].shape);
    // A double may be rolled twice running. A remark's words come often, and never with new dice.
    let is_only_a_remark = |dice: &Dice| {
        let alike = rolls.windows(2).take(SAMPLE).filter(|pair| before(&pair[1]) == before(dice));
        before(dice) != before(&rolls[0])
            && alike.clone().all(|pair| pair[0].faces == pair[1].faces)
            && alike.count() > 1
    };
    let (mut turns, mut nameless): (Vec<Turn>, _) = (Vec::new(), Vec::new());
    for (index, dice) in rolls.iter().enumerate() {
        let line = line_around(tokens, dice.at.start);
        let start = index.checked_sub(1).map_or(0, |last| rolls[last].at.end).min(dice.at.start);
        let end = rolls.get(index + 1).map_or(tokens.len(), |next| next.at.start);
        let is_name = |at: &usize| tokens[*at].kind == Kind::Name;
        let is_by_name = face(&tokens[dice.at.start]).is_none();
        let left = || (start.max(line.start)..dice.at.start).rfind(is_name);
        let right = || (dice.at.end..end.min(line.end)).find(is_name);
        let named_at = match side {
            Side::LeftOfDice | Side::RightOfDice if is_by_name => left().or_else(right),
            Side::LeftOfDice => left(),
            Side::RightOfDice => right(),
            Side::Above => (start..dice.at.start).rfind(is_name),
            Side::Below => (dice.at.end..end).find(is_name),
        };
        let rolls_again = turns.last().filter(|last| {
            last.dice.roll().is_some_and(|roll| rules.pass_after(roll) == Pass::Again)
                && (last.dice.faces != dice.faces || !is_only_a_remark(dice))
        });
        let named_at = named_at.or(rolls_again.map(|last| last.named_at));
        let repeats = rolls_again.is_none()
            && turns.last().is_some_and(|last| {
                let is_same_player = named_at.is_none_or(|at| tokens[at].value == last.who);
                let is_remark = named_at.is_none() || before(dice) != before(&last.dice);
                is_same_player && (is_by_name || (is_remark && last.dice.faces == dice.faces))
            });
        match named_at {
            _ if repeats => {}
            // A banner may explain the special rolls, right after it has listed the players.
            Some(at)
                if turns.is_empty()
                    && !line.contains(&at)
                    && (is_by_name || names_several(tokens, at)) => {}
            Some(at) => turns.push(Turn {
                dice: dice.clone(),
                who: tokens[at].value,
                named_at: at,
                numbers: Vec::new(),
            }),
            None if turns.is_empty() || is_by_name => {}
            None => nameless.push(tokens[dice.at.start].line()),
        }
    }
    share_out_numbers(tokens, &mut turns);
    (turns, nameless)
}

/// The first line that may be a roll and is no turn: one of several that join two faces as the dice
/// are joined, or one with another player's name.
pub fn missed_roll(tokens: &[Token], pairs: &[Pair], turns: &[Turn]) -> Option<usize> {
    let (_, [joined, ..]) =
        pairs.iter().find(|(dice, _)| turns.iter().take(4).any(|it| it.dice == *dice))?;
    let line = |dice: &Dice| tokens[dice.at.start].line();
    let is_missed = |dice: &&Dice| {
        let next = turns.partition_point(|turn| turn.dice.at.start < dice.at.start);
        let beside = &turns[next.saturating_sub(1)..turns.len().min(next + 1)];
        next > 0
            && dice.roll().is_some()
            && beside.iter().all(|it| it.dice.faces != dice.faces && line(&it.dice) != line(dice))
    };
    let alike = pairs.iter().filter(|(_, slots)| slots[0] == *joined);
    let mut missed = alike.map(|(dice, _)| dice).filter(is_missed);
    let in_like_words = missed.next().zip(missed.next()).map(|(first, _)| first);
    let mut all = pairs.iter().map(|(dice, _)| dice);
    let in_other_words = all.find(|dice| is_anothers(tokens, dice, turns));
    let with_dice = in_like_words.into_iter().chain(in_other_words).map(line);
    with_dice.chain(roll_without_dice(tokens, turns)).min()
}

/// The first line between two turns that starts as they do, with another player and the same verb.
fn roll_without_dice(tokens: &[Token], turns: &[Turn]) -> Option<usize> {
    turns.windows(2).find_map(|pair| {
        let [last, next] = [&pair[0], &pair[1]].map(|turn| line_around(tokens, turn.dice.at.start));
        let verb = tokens.get(pair[0].named_at + 1).filter(|_| pair[0].named_at == last.start)?;
        let mut between = tokens.get(last.end..next.start)?.split(|it| it.kind == Kind::LineEnd);
        between.find_map(|line| match line {
            [name, word, ..] if name.kind == Kind::Name && name.value != pair[0].who => {
                (word.kind == Kind::Word && word.shape == verb.shape).then(|| name.line())
            }
            _ => None,
        })
    })
}

/// Whether two faces come before the last roll, by a player who rolls neither just before nor after.
fn is_anothers(tokens: &[Token], dice: &Dice, turns: &[Turn]) -> bool {
    let next = turns.partition_point(|turn| turn.dice.at.start < dice.at.start);
    let line = line_around(tokens, dice.at.start);
    let mut names = line.clone().take(LONGEST_LINE).filter(|&at| tokens[at].kind == Kind::Name);
    let (Some(name), None) = (names.next(), names.next()) else { return false };
    let beside = &turns[next.saturating_sub(1)..turns.len().min(next + 1)];
    next < turns.len()
        && dice.roll().is_some()
        && dice.at.end <= line.end
        && beside.iter().all(|turn| turn.who != tokens[name].value)
}

/// Whether the line of a name has another player too.
pub fn names_several(tokens: &[Token], at: usize) -> bool {
    let line = &tokens[line_around(tokens, at)];
    line.iter().any(|token| token.kind == Kind::Name && token.value != tokens[at].value)
}

/// A number is about whoever last rolled or was last named, and so about that player's last turn.
fn share_out_numbers(tokens: &[Token], turns: &mut [Turn]) {
    let (mut last_turn, mut owner, mut next, mut at) = (FxHashMap::default(), None, 0, 0);
    while let Some(token) = tokens.get(at) {
        if let Some(turn) = turns.get(next).filter(|turn| turn.dice.at.start <= at) {
            last_turn.insert(turn.who, next);
            (owner, at, next) = (Some(next), turn.dice.at.end, next + 1);
            continue;
        }
        match (token.kind, owner) {
            // The final scores are judged apart.
            (Kind::Name, Some(last)) if next == turns.len() && token.value != turns[last].who => {
                return;
            }
            (Kind::Name, _) => owner = last_turn.get(&token.value).copied(),
            (Kind::Number, Some(owner)) => turns[owner].numbers.push(at),
            _ => {}
        }
        at += 1;
    }
}
