//! What a transcript says of a game, in any wording.

use crate::tool::check::Doubt;
use crate::tool::check::read::{Key, Names};

pub struct Reading {
    pub names: Names,
    /// Every mention of a player, where the wording had to be fitted.
    pub named: Vec<u32>,
    /// Everyone who is named before the first round.
    pub opening: Vec<Said>,
    /// The number of players, after its line, if the game starts as the sample does.
    pub count: Option<(usize, u32)>,
    /// A count of the players that is wrong, if the game is whole.
    pub head_count: Option<Doubt>,
    pub rounds: Vec<Round>,
    /// Something follows the last line that names a player.
    pub has_closing_words: bool,
    /// It tells of a win.
    pub has_nameless_win: bool,
}

#[derive(Clone, Copy)]
pub struct Said {
    pub who: u32,
    pub line: usize,
}

pub struct Round {
    pub it: Said,
    /// The last is the goose. A program may name no other.
    pub pats: Vec<Pat>,
    pub ducks: Ducks,
    /// How often the word "duck" is printed.
    pub calls: u32,
    /// The line that has the pats' own "goose", or else the last of them.
    pub goose_line: usize,
    /// Who is named after the pats, outside a listing.
    pub remarks: Vec<Remark>,
    pub listing_before: Vec<Said>,
    pub listing: Vec<Said>,
    /// Why the round does not look like the others.
    pub doubt: Option<Doubt>,
}

pub struct Pat {
    pub said: Said,
    pub slot: Key,
    /// Its shape or its words leave no other reading.
    pub is_sure: bool,
}

pub enum Ducks {
    /// Each has a pat.
    Named,
    /// The word is printed so many times.
    Called(u32),
    /// One of these numbers may count them.
    Counted(Vec<u32>),
}

pub struct Remark {
    pub said: Said,
    pub says: Says,
    pub role: Role,
}

/// What the words beside a name say, where they are plain English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Says {
    Nothing,
    Goose,
    Won,
    Lost,
    Champion,
}

/// What a slot holds in the other rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Pat,
    /// "It" or the goose.
    Racer,
    Listing,
    Other,
    /// It stands in no round but the last.
    New,
}

impl Round {
    pub fn new(it: Said) -> Self {
        Self {
            it,
            pats: Vec::new(),
            ducks: Ducks::Named,
            calls: 0,
            goose_line: it.line,
            remarks: Vec::new(),
            listing_before: Vec::new(),
            listing: Vec::new(),
            doubt: None,
        }
    }

    pub fn goose(&self) -> Option<u32> {
        self.pats.last().map(|pat| pat.said.who)
    }

    /// Whether it has pats, and then a race between "it" and the goose or at least a listing.
    pub fn is_coherent(&self) -> bool {
        let is_racer = |remark: &Remark| {
            remark.said.who == self.it.who || Some(remark.said.who) == self.goose()
        };
        self.goose().is_some()
            && self.doubt.is_none()
            && (!self.listing.is_empty() || self.remarks.iter().any(is_racer))
    }

    /// Everyone whom the round shows to be in the game as it starts.
    pub fn players(&self) -> impl Iterator<Item = u32> {
        let patted = self.pats.iter().map(|pat| &pat.said);
        patted
            .chain(&self.listing_before)
            .chain(&self.listing)
            .map(|said| said.who)
            .chain([self.it.who])
    }
}
