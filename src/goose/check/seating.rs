//! Works out who sits where at the start.

use std::collections::{HashMap, HashSet};

use super::read::{Reading, Told};
use super::words::Token;
use crate::check::{Cast, Stop};
use crate::goose::text::{MAX_NARRATED, seat};
use crate::input::names::Players;

/// Translates between the transcript's players and the game's, who are numbered by seat.
pub struct Seating<'a> {
    cast: Option<&'a Cast>,
    ids: Vec<usize>,
    players: HashMap<usize, u32>,
}

impl<'a> Seating<'a> {
    pub fn infer(
        reading: &Reading,
        cast: Option<&'a Cast>,
        given: Option<&Players>,
    ) -> Result<Self, Stop> {
        let count = given.map(Players::count).or(reading.count.map(|count| count.value));
        let ids = match (given, listed(reading, count), cast) {
            (Some(Players::Named(names)), _, _) => (0..names.len()).collect(),
            (_, Some(listed), _) => listed,
            (_, None, Some(cast)) => from_first_round(reading.rounds.first(), cast)?,
            (_, None, None) => numbered(reading, count),
        };
        if !(1..=MAX_NARRATED).contains(&ids.len()) {
            return Err(Stop::unreadable("a play-by-play is limited to 1 to 10,000 players"));
        }
        Ok(Self { cast, players: ids.iter().copied().zip(1..).collect(), ids })
    }

    pub fn count(&self) -> u32 {
        self.ids.len() as u32
    }

    pub fn player(&self, token: Token) -> Option<u32> {
        self.players.get(&token.value).copied()
    }

    pub fn name(&self, player: u32) -> String {
        self.name_of(self.ids[seat(player)])
    }

    pub fn name_of(&self, id: usize) -> String {
        self.cast.map_or_else(|| format!("player {id}"), |cast| cast.name(id).into())
    }

    /// The first few of a circle.
    pub fn list(&self, mut ids: impl Iterator<Item = usize>) -> String {
        const MOST: usize = 40;
        let short =
            |id: usize| self.cast.map_or_else(|| id.to_string(), |cast| cast.name(id).into());
        let mut words: Vec<String> = ids.by_ref().take(MOST).map(short).collect();
        words.extend(ids.next().map(|_| "...".into()));
        words.join(" ")
    }

    pub fn list_players<'p>(&self, players: impl IntoIterator<Item = &'p u32>) -> String {
        self.list(players.into_iter().map(|&player| self.ids[seat(player)]))
    }
}

fn mentioned(reading: &Reading) -> impl Iterator<Item = usize> {
    let in_round =
        |told: &Told| [&told.patted[..], &told.circle, told.picked.as_slice(), &[told.it]].concat();
    reading.rounds.iter().flat_map(in_round).map(|token| token.value)
}

/// The players that are listed before the first round, if that is everyone, once each.
fn listed(reading: &Reading, count: Option<usize>) -> Option<Vec<usize>> {
    let listed: Vec<usize> = reading.seating.iter().map(|token| token.value).collect();
    let distinct: HashSet<usize> = listed.iter().copied().collect();
    let is_everyone = match count {
        Some(count) => count == listed.len(),
        None => mentioned(reading).all(|id| distinct.contains(&id)),
    };
    (listed.len() > 1 && distinct.len() == listed.len() && is_everyone).then_some(listed)
}

/// From 1, or from 0 if the program counts that way.
fn numbered(reading: &Reading, count: Option<usize>) -> Vec<usize> {
    let lowest = mentioned(reading).min().unwrap_or(1);
    let highest = mentioned(reading).max().unwrap_or(1);
    let first = usize::from(lowest > 0 || count.is_some_and(|count| highest >= count));
    let count = count.unwrap_or(highest.saturating_add(1) - first);
    (first..).take(count.min(MAX_NARRATED + 1)).collect()
}

/// The first listing has everyone but the loser, and "it" sat just before the first duck.
fn from_first_round(told: Option<&Told>, cast: &Cast) -> Result<Vec<usize>, Stop> {
    let Some(told) = told.filter(|told| !told.circle.is_empty()) else {
        return Err(Stop::unreadable("the first round does not show the seating; give --names"));
    };
    let it = told.it.value;
    let goose = told.goose().map_or(it, |goose| goose.value);
    let before_race = |token: &Token| if token.value == it { goose } else { token.value };
    let mut others: Vec<usize> = told.circle.iter().map(before_race).collect();
    let first_duck = match told.patted.first() {
        Some(duck) => others.iter().position(|&id| id == duck.value).unwrap_or(0),
        None => (others.len() - told.ducks.len() % others.len()) % others.len(),
    };
    others.rotate_left(first_duck);
    let mut seen = vec![false; cast.len()];
    let in_order =
        [it].into_iter().chain(told.patted.iter().map(|token| token.value)).chain(others);
    Ok(in_order.filter(|&id| !std::mem::replace(&mut seen[id], true)).collect())
}
