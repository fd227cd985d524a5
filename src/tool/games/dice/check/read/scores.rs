//! Finds the score: the slot that rises by the dice's total on a player's plain rolls.

use rustc_hash::FxHashMap;

use super::super::facts::{Rolled, Shown, Sureness};
use super::turns::{LONGEST_LINE, Turn, Turns};
use super::wording::allowed_scores;
use crate::dice::{Effect, Rules};
use crate::tool::check::read::{Key, Kind, Token, key, line_around};

/// How often each slot held the score on a plain roll, and how often not.
pub struct Slots {
    plain: FxHashMap<Key, (usize, usize)>,
    /// The same for the other rolls, which may have words of their own.
    special: FxHashMap<Key, (usize, usize)>,
}

impl Slots {
    pub fn learn(games: &[Turns], rules: &Rules) -> Self {
        let (mut plain, mut special) = (FxHashMap::<_, (_, _)>::default(), FxHashMap::default());
        for Turns { tokens, turns, .. } in games {
            for (turn, allowed) in turns.iter().zip(allowed_scores(tokens, turns, rules)) {
                let slots = if is_plain(turn, rules) { &mut plain } else { &mut special };
                for &at in &turn.numbers {
                    let (value, total) = (tokens[at].value, turn.dice.faces.iter().sum::<i32>());
                    // A first score is also the dice's total, and so tells nothing.
                    let (hit, miss) =
                        (allowed.contains(&value) && value != total, !allowed.contains(&value));
                    for slot in slots_of(tokens, at) {
                        let (hits, misses) = slots.entry(slot).or_default();
                        (*hits, *misses) = (*hits + usize::from(hit), *misses + usize::from(miss));
                    }
                }
            }
        }
        Self { plain, special }
    }

    pub fn rolls(&self, Turns { tokens, turns, .. }: &Turns, rules: &Rules) -> Vec<Rolled> {
        let rolled = |turn: &Turn| {
            let shown = |&at: &usize| {
                let is_score =
                    self.is_score(tokens, at, turn.dice.roll().map(|roll| rules.effect(roll)));
                Shown { line: tokens[at].line(), value: tokens[at].value, is_score }
            };
            let (line, numbers) =
                (tokens[turn.dice.at.start].line(), turn.numbers.iter().map(shown).collect());
            let named_on = Some(tokens[turn.named_at].line()).filter(|&named| named < line);
            Rolled {
                line,
                named_on,
                who: turn.who,
                dice: turn.dice.faces,
                numbers,
                ..Rolled::default()
            }
        };
        turns.iter().map(rolled).collect()
    }

    /// The narrowest slot that plain rolls have filled decides.
    fn is_score(&self, tokens: &[Token], at: usize, effect: Option<Effect>) -> Sureness {
        let words = tokens[..at].iter().rev().zip(["now", "is", "score"]);
        if words.filter(|(token, word)| token.is(&[word])).count() == 3 {
            return Sureness::Sure;
        }
        // A word, or a table's last column, means the same on any line that adds to the score.
        let is_labelled = |width| {
            (width == 2
                && tokens[at.saturating_sub(2)..at].iter().any(|token| token.kind == Kind::Word))
                || tokens[at - 1].is(&["|", ">"])
        };
        let counts =
            slots_of(tokens, at).map(|slot| self.plain.get(&slot).copied().unwrap_or_default());
        match counts.into_iter().enumerate().find(|(_, (hits, misses))| hits + misses >= 2) {
            None if at >= 2 && tokens[at - 2].is(&["score"]) && tokens[at - 1].is(&["is"]) => {
                Sureness::Likely
            }
            None if self.is_special_score(tokens, at) => Sureness::Likely,
            None => Sureness::Unknown,
            Some((_, (hits, misses))) if hits <= misses => Sureness::No,
            Some((width, (hits, misses)))
                if hits >= 3 * misses.max(1)
                    && (width < 2
                        || (width == 2 && effect == Some(Effect::Plain))
                        || (misses == 0
                            && effect != Some(Effect::DoubleSix)
                            && is_labelled(width))) =>
            {
                Sureness::Sure
            }
            Some(_) => Sureness::Likely,
        }
    }

    fn is_special_score(&self, tokens: &[Token], at: usize) -> bool {
        let [_, after_four, ..] = slots_of(tokens, at);
        self.special.get(&after_four).is_some_and(|&(hits, misses)| hits >= 3 && hits > 2 * misses)
    }
}

fn is_plain(turn: &Turn, rules: &Rules) -> bool {
    turn.dice.roll().is_some_and(|roll| rules.effect(roll) == Effect::Plain)
}

/// A number's place in its whole line, after four tokens, after two, and between its neighbours.
fn slots_of(tokens: &[Token], at: usize) -> [Key; 4] {
    let line = line_around(tokens, at);
    let after =
        |count: usize| key(&tokens[at.saturating_sub(count).max(line.start)..at]).and(count as u32);
    let in_line = if line.len() <= LONGEST_LINE {
        key(&tokens[line.clone()]).and((at - line.start) as u32)
    } else {
        after(6)
    };
    // A table's cells all have the same neighbours, but the last is often the score.
    let is_last_cell = tokens[at + 1].is(&["|", "│"]) && at + 3 == line.end;
    [in_line, after(4), after(2), after(1).and(tokens[at + 1].shape).and(is_last_cell.into())]
}
