//! The game as far as a transcript has been followed.

use crate::goose::Game;
use crate::tool::check::read::Names;
use crate::tool::check::{Failure, Findings};

pub struct State<'a> {
    pub game: Game,
    pub names: &'a Names,
    pub seats: &'a [u32],
    /// Who is outside the circle.
    pub it: Option<u32>,
    /// The seating is a guess.
    pub is_guess: bool,
    /// The program draws its circle back to its start, or prints it twice.
    pub repeats_listings: bool,
    /// There are no other runs to go by.
    pub is_alone: bool,

    pub played: Vec<Played>,
    /// How many facts have kept to the rules, which is how well a reading fits.
    pub confirmed: usize,
}

/// The circle of a round, without "it".
#[derive(Clone, Copy)]
pub struct Played {
    pub seated: u32,
    /// How many sit before the goose, from the seat after "it".
    pub goose: u32,
}

impl State<'_> {
    pub fn name(&self, who: u32) -> String {
        self.names.name(who as i32)
    }

    /// The first few of a circle.
    pub fn list(&self, players: impl IntoIterator<Item = u32>) -> String {
        const MOST: usize = 40;
        let short = |who: u32| {
            if let Names::Numbered(_) = self.names { who.to_string() } else { self.name(who) }
        };
        let mut players = players.into_iter();
        let mut words: Vec<String> = players.by_ref().take(MOST).map(short).collect();
        words.extend(players.next().map(|_| "...".into()));
        words.join(" ")
    }

    /// In a circle of one or two, anything is in order.
    pub fn confirm(&mut self, facts: usize) {
        self.confirmed +=
            if self.game.circle().len() > 2 { facts } else { usize::from(self.confirmed == 0) };
    }

    pub fn circle(&self) -> String {
        self.list(self.game.circle().iter().copied())
    }

    pub fn what_is_due(&self) -> String {
        match self.game.circle().front() {
            Some(&last) if self.game.is_over() => format!("{} wins the game", self.name(last)),
            _ => "another round".into(),
        }
    }

    pub fn fail(&self, failure: Box<Failure>, findings: &mut Findings) {
        let it = self.it.map(|it| format!("; {} is \"it\"", self.name(it))).unwrap_or_default();
        findings.broke(*failure.in_state(format!("the circle is {}{it}", self.circle())));
    }
}
