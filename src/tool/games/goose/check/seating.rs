//! Works out who sits where at the start.

use std::collections::{BTreeSet, HashSet};

use super::facts::{Reading, Round};
use super::race;
use crate::goose::{Game, Rules};
use crate::tool::check::read::Names;
use crate::tool::games::goose::text::MAX_NARRATED;
use crate::tool::text::Players;

pub struct Seating {
    pub seats: Vec<u32>,
    /// It was worked out from the very pats that it is to judge, so it can convict none.
    pub is_guess: bool,
}

/// Each seating that the transcript allows, from the likeliest.
pub fn proposals(reading: &Reading, given: Option<&Players>) -> Vec<Seating> {
    let players: BTreeSet<u32> = reading.rounds.iter().flat_map(Round::players).collect();
    let opening = || reading.opening.iter().map(|said| said.who);
    let mut listed_last = distinct(opening().rev());
    listed_last.reverse();
    let is_listed = listed_last.len() > 1 && players.is_subset(&opening().collect());
    let from_listing = || {
        let first = reading.rounds.first().filter(|first| !first.listing().is_empty())?;
        undo(&reading.rounds, distinct(first.listing().iter().map(|said| said.who)))
    };

    let sure = match (&reading.names, given) {
        (Names::Spelled(names), Some(Players::Named(_))) => vec![(0..names.len() as u32).collect()],
        _ if is_listed => {
            // Other numbers of the opening may have been taken for players.
            let lines = reading.opening.chunk_by(|one, next| one.line == next.line);
            let whole = lines
                .map(|line| distinct(line.iter().map(|said| said.who)))
                .rfind(|line| players.is_subset(&line.iter().copied().collect()));
            [listed_last, distinct(opening())].into_iter().chain(whole).collect()
        }
        (Names::Numbered(_), _) => {
            let count =
                reading.count.map(|(_, count)| count).or(given.map(|given| given.count() as u32));
            // Numbers may start from 0, from 1, or from such as 101.
            let first = players
                .first()
                .map_or(1, |&lowest| if lowest > 100 { lowest } else { lowest.min(1) });
            let last = count
                .map(|count| (first + count).saturating_sub(1))
                .or(players.last().copied())
                .unwrap_or(0);
            // A fault may keep the last player from ever being named.
            let by_rounds = Some(first + reading.rounds.len() as u32)
                .filter(|&it| count.is_none() && it == last + 1);
            let seats = |last| (first..=last).take(MAX_NARRATED + 1).collect();
            [last].into_iter().chain(by_rounds).map(seats).collect()
        }
        _ => reading
            .rounds
            .first()
            .map(|first| distinct(first.listing_before.iter().map(|said| said.who)))
            .filter(|seats| seats.len() == players.len())
            .or_else(from_listing)
            .into_iter()
            .collect(),
    };
    let guess = sure.is_empty().then(|| from_the_end(reading)).flatten();
    let sure = sure.into_iter().map(|seats| Seating { seats, is_guess: false });
    sure.chain(guess.map(|seats| Seating { seats, is_guess: true })).collect()
}

/// A game whose players are these ids, if they are all different.
pub fn game(seats: &[u32]) -> Option<Game> {
    let is_possible = seats.len() <= MAX_NARRATED && distinct(seats.iter().copied()) == seats;
    let mut game = Game::new(Rules::new(seats.len() as u32).ok().filter(|_| is_possible)?);
    *game.circle_mut() = seats.iter().copied().collect();
    Some(game)
}

/// Plays a whole game backward from its winner.
pub fn from_the_end(reading: &Reading) -> Option<Vec<u32>> {
    let rounds = &reading.rounds[..];
    let winner = match rounds.len() {
        0 => reading.opening.first()?.who,
        count => race::stayer(&rounds[count - 1..]).filter(|_| count < MAX_NARRATED)?,
    };
    (0..rounds.len()).rev().try_fold(vec![winner], |circle, index| undo(&rounds[index..], circle))
}

/// The circle before the first of these rounds, given the circle after it.
fn undo(rounds: &[Round], mut circle: Vec<u32>) -> Option<Vec<u32>> {
    let (round, goose, stayer) = (&rounds[0], rounds[0].goose()?, race::stayer(rounds)?);
    circle.retain(|&who| who == stayer || (who != goose && who != round.it.who));
    let seat = circle.iter().position(|&who| who == stayer)?;
    circle[seat] = goose;
    let first_pat = match (&round.pats[..], round.ducks()) {
        ([first, _, ..], _) => circle.iter().position(|&who| who == first.said.who)?,
        (_, ducks) => {
            (seat + circle.len() - ducks.unwrap_or(1) as usize % circle.len()) % circle.len()
        }
    };
    circle.insert(first_pat, round.it.who);
    Some(circle)
}

fn distinct(players: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut seen = HashSet::new();
    players.filter(|&who| seen.insert(who)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_player_has_two_seats() {
        assert!(game(&[1, 2, 3]).is_some());
        assert!(game(&[1, 2, 1]).is_none());
    }
}
