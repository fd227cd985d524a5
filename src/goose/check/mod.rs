//! Judges a game, by making the transcript's choices in ours.

mod aftermath;
mod causes;
mod names;
mod pats;
mod race;
mod read;
mod replay;
mod rules;
mod seating;
mod words;

use replay::Replay;
use rules::{FAIR_DUCKS, FAIR_ELECTION, FAIR_RACE};
use seating::Seating;

use super::{Game, Rules};
use crate::check::{self, Cast, Findings, Rule, Stop, Transcript};
use crate::input::names::Players;

pub struct Checker {
    /// What the flags say of the players. The rest is inferred.
    pub given: Option<Players>,
}

impl check::Checker for Checker {
    const RULES: &[Rule] = rules::IN_ONE_GAME;
    const FREQUENCIES: &[Rule] = &[FAIR_ELECTION, FAIR_DUCKS, FAIR_RACE];

    fn check(
        &self,
        transcript: &Transcript,
        _: Option<&str>,
        findings: &mut Findings,
    ) -> Result<(), Stop> {
        let given = self.given.as_ref();
        let cast = match given {
            Some(Players::Named(names)) => Some(Cast::of(names)),
            _ => names::discover(transcript),
        };
        let reading = read::read(&words::tokens(transcript, cast.as_ref(), findings));
        let says_it_starts = || transcript.lines().any(|line| line.lower.contains("initiali"));
        let has_started = reading.count.is_some() && (reading.has_walkover || says_it_starts());
        if reading.rounds.is_empty() && !has_started {
            return Err(Stop::unreadable("no round of duck, duck, goose was found"));
        }
        let seating = &Seating::infer(&reading, cast.as_ref(), given)?;
        let game = Game::new(Rules::new(seating.count()).map_err(Stop::unreadable)?);

        let last_line = transcript.last_line();
        let mut replay = Replay { game, seating, it: None, last_line, findings };
        replay.all(&reading, given).map_err(|failure| failure.in_state(replay.state()))
    }
}
