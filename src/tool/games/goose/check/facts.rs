//! What a transcript says of a game, in any wording.

use crate::tool::check::Doubt;
use crate::tool::check::read::{Key, Names};

pub struct Reading {
    pub names: Names,
    /// Everyone who is named before the first round.
    pub opening: Vec<Said>,
    /// The rounds may have been cut in the wrong place: someone is called a duck before the first,
    /// or is made "it" in another's round.
    pub may_be_miscut: bool,
    /// The number of players, after its line, if the game starts as the sample does.
    pub count: Option<(usize, u32)>,
    /// What keeps a whole game from passing, though no round is at fault.
    pub doubt: Option<Doubt>,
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
    /// Every later mention of a player, where the wording had to be fitted.
    pub named: Vec<u32>,
    /// The last is the goose. A program may name no other.
    pub pats: Vec<Pat>,
    pub tallies: Vec<Tally>,
    /// The line that has the pats' own "goose", or else the last of them.
    pub goose_line: usize,
    /// Who is named after the pats, outside a listing.
    pub remarks: Vec<Remark>,
    pub listing_before: Vec<Said>,
    pub listings: Vec<Vec<Said>>,
    /// Why the round does not look like the others.
    pub doubt: Option<Doubt>,
}

pub struct Pat {
    pub said: Said,
    /// Its shape or its words leave no other reading.
    pub is_sure: bool,
    /// The word "goose" stands beside it.
    pub is_called: bool,
}

/// A number, or how often a word is called.
#[derive(Clone, Copy)]
pub struct Tally {
    pub slot: Key,
    pub value: i32,
    pub line: usize,
    pub about: About,
    pub phase: Phase,
    /// The words around a row of calls vary, and so may be calls too.
    pub may_be_short: bool,
}

/// What the words beside a tally say, where they are plain English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    Ducks,
    /// The players who are left.
    Heads,
    Rounds,
    Other,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It counts a word of the pats.
    Call,
    Pats,
    Race,
    After,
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
    /// It sounds like a win, which is enough for a doubt.
    Ahead,
    Won,
    Lost,
    Champion,
}

/// What a slot holds in the other rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// "It" or the goose.
    Racer,
    /// One of a list of the losers so far.
    Other,
    /// It stands in no round but the last.
    New,
    /// It is new, and one of a list.
    Summary,
}

impl Reading {
    /// Whether the program shows the way to the goose at all.
    pub fn shows_pats(&self) -> bool {
        self.names_pats() || self.rounds.iter().any(|round| round.ducks().is_some())
    }

    /// Whether the program draws its circle back to its start, or prints it twice.
    pub fn repeats_listings(&self) -> bool {
        let listings =
            self.rounds.iter().flat_map(|it| it.listings.iter().chain([&it.listing_before]));
        let (repeated, plain): (Vec<_>, Vec<_>) =
            listings.filter(|it| !it.is_empty()).partition(|it| lap(it) < it.len());
        repeated.len() >= plain.len()
    }

    /// Whether each listing starts with the same player as the last, until that player races.
    pub fn lists_from_head(&self) -> bool {
        let head = |round: &Round| round.listing().first().map(|said| said.who);
        self.rounds.windows(2).all(|pair| {
            [head(&pair[1]), Some(pair[1].it.who), pair[1].goose()].contains(&head(&pair[0]))
        })
    }

    /// Whether the program names each player who is patted, and not only the goose.
    pub fn names_pats(&self) -> bool {
        3 * self.rounds.iter().filter(|round| round.pats.len() > 1).count()
            >= self.rounds.len().max(1)
    }
}

impl Round {
    pub fn new(it: Said) -> Self {
        Self {
            it,
            named: Vec::new(),
            pats: Vec::new(),
            tallies: Vec::new(),
            goose_line: it.line,
            remarks: Vec::new(),
            listing_before: Vec::new(),
            listings: Vec::new(),
            doubt: None,
        }
    }

    pub fn listing(&self) -> &[Said] {
        self.listings.first().map_or(&[], Vec::as_slice)
    }

    pub fn goose(&self) -> Option<u32> {
        self.pats.last().map(|pat| pat.said.who)
    }

    /// How many ducks are plainly said to come before the goose.
    pub fn ducks(&self) -> Option<u32> {
        let is_ducks = |it: &&Tally| it.about == About::Ducks || it.phase == Phase::Call;
        self.tallies.iter().rfind(is_ducks)?.value.try_into().ok()
    }

    /// Whether it has pats, and then a race between "it" and the goose or at least a listing.
    pub fn is_coherent(&self) -> bool {
        let is_racer = |remark: &Remark| {
            remark.said.who == self.it.who || Some(remark.said.who) == self.goose()
        };
        self.goose().is_some()
            && self.doubt.is_none()
            && (!self.listings.is_empty() || self.remarks.iter().any(is_racer))
    }

    /// Whether it names no one but the racers after the pats, outside its lists.
    pub fn is_plain(&self) -> bool {
        let mut racers = self.remarks.iter().filter(|it| it.role == Role::Racer);
        self.is_coherent()
            && racers.all(|it| it.said.who == self.it.who || Some(it.said.who) == self.goose())
    }

    /// Everyone whom the round shows to be in the game as it starts.
    pub fn players(&self) -> impl Iterator<Item = u32> {
        let patted = self.pats.iter().map(|pat| &pat.said);
        patted
            .chain(&self.listing_before)
            .chain(self.listing())
            .map(|said| said.who)
            .chain([self.it.who])
    }
}

/// How much of a listing is left, if it is drawn back to its start or printed twice.
pub fn lap(listed: &[Said]) -> usize {
    let again = (1..listed.len()).find(|&at| listed[at].who == listed[0].who);
    let repeats =
        |&at: &usize| listed.iter().zip(&listed[at..]).all(|(first, again)| first.who == again.who);
    again.filter(repeats).unwrap_or(listed.len())
}
