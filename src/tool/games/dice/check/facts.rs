//! What a transcript says of a game, in any wording.

use rustc_hash::FxHashSet;

use crate::dice::Roll;
use crate::tool::check::read::{Key, Names};

pub struct Reading {
    pub names: Names,
    /// The players in seating order, where the format gives them.
    pub seating: Option<Vec<i32>>,
    /// The players as the opening lists them, which may or may not be how they sit.
    pub listed: Vec<i32>,
    pub rolls: Vec<Rolled>,
    /// Its scores mostly follow from one another, or it has the sample's words for them.
    pub is_borne_out: bool,
    /// Some of the names may be other words.
    pub may_be_misnamed: bool,
    /// Every mention of a player after the last roll.
    pub ending: Vec<Mention>,
    /// Every number after the last roll, whoever it is about.
    pub closing_numbers: Vec<i32>,
    /// A line that tells of a win, and names no one who has rolled.
    pub strangers_win: Option<usize>,
    /// The lines that say that someone rolled, and are no part of any turn.
    pub unread: Vec<usize>,
    /// The line from which the output closes in words of its own, and so was not cut short.
    pub closing_words: Option<usize>,
    /// The line of what may be a roll that was not read.
    pub missed_roll: Option<usize>,
    /// A last line such as "Eliminated: []".
    pub empty_list: Option<usize>,
    /// A line of the ending that may be such a list, in any words.
    pub spare_line: Option<usize>,
}

#[derive(Default)]
pub struct Rolled {
    pub line: usize,
    /// The line that names the player, if it comes before the dice.
    pub named_on: Option<usize>,
    pub who: i32,
    pub dice: [i32; 2],
    /// The numbers that are printed about this player, until the player's next roll.
    pub numbers: Vec<Shown>,
    /// Those named since the roll before, in a way that could be a roll which was not read.
    pub may_have_rolled: Vec<i32>,
}

#[derive(Clone, Copy)]
pub struct Shown {
    pub line: usize,
    pub value: i32,
    pub is_score: Sureness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    No,
    /// Plain rolls say little of its slot.
    Unknown,
    /// It stands much as the score does on plain rolls.
    Likely,
    Sure,
}

#[derive(Default)]
pub struct Mention {
    pub line: usize,
    pub who: i32,
    /// The numbers that go with the name, and the shape that they stand in.
    pub numbers: Vec<i32>,
    pub slot: Key,
    /// It comes after a word such as "final" or "scores".
    pub is_under_heading: bool,
    /// No line of this shape came before the last roll.
    pub is_new: bool,
    pub wins: Wins,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Wins {
    #[default]
    NotSaid,
    /// The sentence tells of a win, but may be about another player in it.
    Perhaps,
    Yes,
}

impl Reading {
    /// Whether someone rolls whom the opening does not list, and who may be a word and no player; or
    /// is listed twice, and may be part of two names.
    pub fn has_a_stranger(&self) -> bool {
        let listed: FxHashSet<i32> = self.listed.iter().copied().collect();
        let is_one_for_two = self.listed.split_last().is_some_and(|(_, earlier)| {
            self.listed.len() <= 4
                && (1..earlier.len()).any(|at| earlier[..at].contains(&earlier[at]))
        });
        is_one_for_two
            || (listed.len() > 2 && self.rolls.iter().any(|rolled| !listed.contains(&rolled.who)))
    }

    /// Whether scores bear out which numbers are the dice and which words are the names.
    pub fn is_confirmed(&self) -> bool {
        let mut scoring = self.rolls.iter().filter(|rolled| rolled.dice != [1, 1]).peekable();
        // If all share one score, a word that every turn has will do as the one player.
        let is_player = |who| {
            self.rolls.iter().any(|it| it.who != who)
                || self.ending.iter().any(|it| it.who == who && it.wins == Wins::Yes)
        };
        scoring.peek().is_none()
            || (scoring.flat_map(Rolled::scores).any(|shown| shown.is_score >= Sureness::Likely)
                && self.is_borne_out
                && (self.rolls.len() < 4 || is_player(self.rolls[0].who)))
    }
}

impl Rolled {
    pub fn roll(&self) -> Option<Roll> {
        Roll::new(self.dice[0].try_into().ok()?, self.dice[1].try_into().ok()?)
    }

    /// The numbers that may be the score.
    pub fn scores(&self) -> impl Iterator<Item = &Shown> + Clone {
        self.numbers.iter().filter(|shown| shown.is_score > Sureness::No)
    }
}
