//! Recognises our own output under any names, by printing the same game again.

use std::vec;

use super::facts::Reading;
use super::{race, read::exact, seating};
use crate::goose::{Choices, Circle, Game, Racer, Round, Rules};
use crate::tool::check::Transcript;
use crate::tool::games::goose::text::Narrator;
use crate::tool::text::{Colours, Pen, Players};

/// The game and its seating, if the transcript is just what we print for them.
pub fn own_game(transcript: &Transcript, given: Option<&Players>) -> Option<(Reading, Vec<u32>)> {
    let reading = exact::text(transcript)?;
    let circle = seating::from_the_end(&reading)?;
    let names: Vec<String> = circle.iter().map(|&who| reading.names.name(who as i32)).collect();
    let guesses = [Players::Numbered(names.len() as u32), Players::Named(names.clone())];

    let seats = given.map_or(&guesses[..], std::slice::from_ref).iter().find_map(|players| {
        let first = names.iter().position(|name| *name == players.name(0))?;
        let seats = [&circle[first..], &circle[..first]].concat();
        let ours = (players.count() == seats.len()).then(|| print(&reading, &seats, players))??;
        let theirs = transcript.without_drawings().map(|(text, _)| text);
        theirs.eq(ours.lines().filter(|line| !line.is_empty())).then_some(seats)
    })?;
    Some((reading, seats))
}

fn print(reading: &Reading, seats: &[u32], players: &Players) -> Option<String> {
    let rules = Rules::new(seats.len() as u32).ok()?;
    let mut game = seating::game(seats)?;
    let round = |(index, round): (usize, &super::facts::Round)| {
        let (it, ducks) = (game.circle_mut().place_of(round.it.who)?, round.ducks()?);
        let winner = if race::stayer(&reading.rounds[index..])? == round.it.who {
            Racer::It
        } else {
            Racer::Goose
        };
        (1..=Rules::most_ducks(game.circle().len() as u32 - 1)).contains(&ducks).then_some(())?;
        game.elect(it);
        game.pat(ducks);
        game.race(round.it.who, winner);
        Some(Round { it, ducks, winner })
    };
    let rounds: Vec<Round> = reading.rounds.iter().enumerate().map(round).collect::<Option<_>>()?;

    let (narrator, mut text) = (Narrator::new(players), Vec::new());
    let pen = &mut Pen::new(&mut text, Colours::Off);
    let choices = &mut Listed((rounds.len() + 1 == seats.len()).then(|| rounds.into_iter())?);
    Game::new(rules).watch(choices, |event, game| narrator.write(pen, event, game)).ok()?;
    String::from_utf8(text).ok()
}

struct Listed(vec::IntoIter<Round>);

impl Choices for Listed {
    fn round(&mut self, _: u32) -> Round {
        self.0.next().expect("there is a round for each player but one")
    }
}
