//! Finds which numbers are the dice and which words are the players: those under which the most
//! scores follow from one another by the rules.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::dice::{Pass, Roll, Rules};
use crate::tool::check::read::{Key, Kind, Names, Token, key, line_around};

/// A wording is chosen on this many tokens of this many runs.
const SAMPLE: (usize, usize) = (800, 3);
const MOST_RIVALS: usize = 6;
const MOST_DICE_SLOTS: usize = 5;
/// The most tokens between two dice, as in `3⏎Second die #2: 4`.
const WIDEST: usize = 8;
/// The most that a turn adds to a fit.
const BUILDS_ON: i64 = 5;

pub struct Wording {
    pub names: Names,
    dice: Key,
    side: Side,
}

/// Where the roller is named.
#[derive(Clone, Copy)]
enum Side {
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
}

pub struct Turn {
    pub dice: Dice,
    pub who: i32,
    pub named_at: usize,
    /// Where the numbers about this player stand, until the player's next roll.
    pub numbers: Vec<usize>,
}

#[derive(Clone, PartialEq)]
pub struct Dice {
    pub at: Range<usize>,
    pub faces: [i32; 2],
}

/// Two numbers that could be dice, with their slot told loosely and then more and more narrowly.
type Pair = (Dice, [Key; 3]);

impl Wording {
    /// The wording that fits best, and then its close rivals.
    pub fn fit(runs: &[Vec<Token>], proposals: Vec<Names>, rules: &Rules) -> Vec<Self> {
        let mut fits: Vec<((i64, usize), Self)> = Vec::new();
        let mut to_rival = i64::MIN;
        for names in proposals {
            let sample =
                runs.iter().take(SAMPLE.1).map(|run| names.mask(&run[..run.len().min(SAMPLE.0)]));
            let sample: Vec<_> = sample.collect();
            let mentions = sample.iter().flatten().filter(|token| token.kind == Kind::Name).count();
            if BUILDS_ON * (mentions as i64) < to_rival {
                continue;
            }
            let sample: Vec<_> = sample.into_iter().map(|run| (pairs(&run), run)).collect();
            for (dice, count) in dice_slots(sample.iter().flat_map(|(pairs, _)| pairs)) {
                if BUILDS_ON * (count as i64) < to_rival {
                    break;
                }
                for side in [Side::LeftOfDice, Side::RightOfDice, Side::Above, Side::Below] {
                    let (mut fit, mut named, mut unnamed) = (0, 0, 0);
                    for (pairs, tokens) in &sample {
                        let (turns, nameless) = turns(tokens, pairs, dice, side, rules);
                        fit += agreement(tokens, &turns, rules) - nameless.len() as i64;
                        (named, unnamed) = (named + turns.len(), unnamed + nameless.len());
                    }
                    if named > 0 {
                        fits.push(((fit, named), Self { names: names.clone(), dice, side }));
                        to_rival = to_rival.max(fit - fit.abs() / 3);
                    }
                    // Scores fit as well if every roll is given to a neighbour, so a name that is there decides.
                    if matches!(side, Side::LeftOfDice) && named > 2 * unnamed.max(1) {
                        break;
                    }
                }
            }
        }
        fits.retain(|((fit, _), _)| *fit >= to_rival);
        fits.sort_by_key(|(fit, _)| Reverse(*fit));
        fits.into_iter().take(MOST_RIVALS).map(|(_, wording)| wording).collect()
    }

    pub fn apply<'a>(&self, run: &[Token<'a>], rules: &Rules) -> Turns<'a> {
        let tokens = self.names.mask(run);
        let (turns, nameless) = turns(&tokens, &pairs(&tokens), self.dice, self.side, rules);
        Turns { tokens, turns, nameless_roll: nameless.first().copied() }
    }
}

/// A die's face, or a near miss such as 0 or 7.
fn face(token: &Token) -> Option<i32> {
    const SPELLED: [[&str; 2]; 6] =
        [["one", "⚀"], ["two", "⚁"], ["three", "⚂"], ["four", "⚃"], ["five", "⚄"], ["six", "⚅"]];
    match token.kind {
        Kind::Number => Some(token.value).filter(|face| (0..=7).contains(face)),
        Kind::Word => {
            SPELLED.iter().zip(1..).find_map(|(words, face)| token.is(words).then_some(face))
        }
        _ => None,
    }
}

fn pairs(tokens: &[Token]) -> Vec<Pair> {
    let faces: Vec<(usize, i32)> =
        tokens.iter().enumerate().filter_map(|(at, token)| Some((at, face(token)?))).collect();
    let mut pairs = Vec::new();
    for (index, &(start, first)) in faces.iter().enumerate() {
        for &(end, second) in
            faces[index + 1..].iter().take(2).filter(|(end, _)| end - start <= WIDEST)
        {
            if tokens[start..end].iter().any(|token| token.kind == Kind::Name)
                && tokens[start].line() == tokens[end].line()
            {
                break;
            }
            let between =
                key(tokens[start + 1..end].iter().filter(|token| !token.is(&["a", "an"])));
            let after = |count| {
                tokens[start.saturating_sub(count)..start]
                    .iter()
                    .fold(between, |key, token| key.and(token.shape))
            };
            pairs.push((Dice { at: start..end + 1, faces: [first, second] }, [0, 1, 2].map(after)));
        }
    }
    pairs
}

/// The slots with the most pairs, and how many. Of those with the same pairs, one is enough.
fn dice_slots<'a>(pairs: impl Iterator<Item = &'a Pair>) -> Vec<(Key, usize)> {
    let mut slots: FxHashMap<Key, (usize, Vec<&Dice>)> = FxHashMap::default();
    for (dice, keys) in pairs {
        for (narrowness, key) in keys.iter().enumerate() {
            slots.entry(*key).or_insert((narrowness, Vec::new())).1.push(dice);
        }
    }
    // The 1 of "Die 1" never changes.
    let varies = |dice: &[&Dice]| {
        dice.len() < 12
            || (0..2).all(|die| dice.iter().any(|it| it.faces[die] != dice[0].faces[die]))
    };
    let mut slots: Vec<_> = slots.into_iter().filter(|(_, (_, dice))| varies(dice)).collect();
    slots.sort_by_key(|(_, (narrowness, dice))| {
        (
            Reverse(
                dice.iter().map(|dice| if dice.roll().is_some() { 1 } else { -1 }).sum::<i32>(),
            ),
            dice[0].at.start,
            dice[0].at.end,
            *narrowness,
        )
    });
    slots.dedup_by(|(_, (_, later)), (_, (_, earlier))| later == earlier);
    // A game may have nothing but rolls that are told by name.
    slots
        .into_iter()
        .map(|(key, (_, dice))| (key, dice.len()))
        .take(MOST_DICE_SLOTS)
        .chain([(Key::default(), 0)])
        .collect()
}

/// "Snake eyes" and "double six", for a program that prints no dice for those.
fn rolls_by_name(tokens: &[Token], printed: &[Dice]) -> Vec<Dice> {
    let named = tokens.windows(2).enumerate().filter_map(|(at, words)| {
        let is_six = || words[1].is(&["6", "six", "sixes"]);
        let face = if words[0].is(&["snake"]) {
            1
        } else {
            (words[0].is(&["double"]) && is_six()).then_some(6)?
        };
        Some(Dice { at: at..at + 2, faces: [face; 2] })
    });
    let is_printed = [1, 6].map(|face| printed.iter().any(|dice| dice.faces == [face; 2]));
    named.filter(|named| !is_printed[usize::from(named.faces[0] == 6)]).collect()
}

/// The turns, and the lines of the rolls in mid-game that have no roller.
fn turns(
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
        let alike = rolls.windows(2).take(SAMPLE.0).filter(|pair| before(&pair[1]) == before(dice));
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

impl Dice {
    pub fn roll(&self) -> Option<Roll> {
        Roll::new(self.faces[0] as u8, self.faces[1] as u8)
    }
}

/// The scores that the rules allow after each turn. Where a program prints none of them, any number
/// that it does print may be the score that it goes on from.
pub fn allowed_scores(tokens: &[Token], turns: &[Turn], rules: &Rules) -> Vec<Vec<i32>> {
    const MOST_GUESSES: usize = 8;
    let mut scores: FxHashMap<i32, Vec<i32>> = FxHashMap::default();
    let allowed = |turn: &Turn| {
        let scores = scores.entry(turn.who).or_insert_with(|| vec![0]);
        let after = |score: &i32| {
            Some(rules.score_after(u32::try_from(*score).ok()?, turn.dice.roll()?) as i32)
        };
        let allowed: Vec<i32> = scores.iter().filter_map(after).collect();
        let printed = turn.numbers.iter().map(|&at| tokens[at].value);
        *scores =
            printed.clone().filter(|number| allowed.contains(number)).take(MOST_GUESSES).collect();
        if scores.is_empty() {
            scores.extend(allowed.iter().copied().take(1).chain(printed).take(MOST_GUESSES));
        }
        allowed
    };
    turns.iter().map(allowed).collect()
}

/// A score that builds on an earlier one is the best evidence, and a missing score counts against.
pub fn agreement(tokens: &[Token], turns: &[Turn], rules: &Rules) -> i64 {
    let evidence = |(turn, allowed): (&Turn, Vec<i32>)| {
        let first_score = turn.dice.roll().map(|roll| rules.score_after(0, roll) as i32);
        match turn
            .numbers
            .iter()
            .map(|&at| tokens[at].value)
            .filter(|number| allowed.contains(number))
            .max()
        {
            None if first_score == Some(0) => 0,
            None => -1,
            Some(0) => 0,
            score if score == first_score => 2,
            Some(_) => BUILDS_ON,
        }
    };
    turns.iter().zip(allowed_scores(tokens, turns, rules)).map(evidence).sum()
}
