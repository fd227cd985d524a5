//! Judges a game, by making the transcript's rolls in ours.

mod aftermath;
mod causes;
mod ending;
mod names;
mod read;
mod replay;
mod rules;
mod seating;
mod turns;

use replay::Replay;

use super::Rules;
use crate::check::{self, Cast, Findings, Rule, Stop, Transcript};
use crate::input::names::Players;

pub struct Checker {
    pub rules: Rules,
    /// What the flags say of the players. The rest is inferred.
    pub given: Option<Players>,
}

impl check::Checker for Checker {
    const RULES: &[Rule] = rules::IN_ONE_GAME;
    const FREQUENCIES: &[Rule] = &[rules::FAIR_DICE];

    fn check(
        &self,
        transcript: &Transcript,
        _: Option<&str>,
        findings: &mut Findings,
    ) -> Result<(), Stop> {
        let mut cast = match &self.given {
            Some(Players::Named(names)) => Cast::of(names),
            _ => Cast::default(),
        };
        let reading = read::read(transcript, &mut cast, findings);
        if reading.rolls.is_empty() {
            return Err(Stop::unreadable("no roll of the dice was found"));
        }
        let seats = match &self.given {
            Some(Players::Named(names)) => (0..names.len()).map(Some).collect(),
            given => {
                seating::infer(&reading.rolls, &self.rules, given.as_ref().map(Players::count))
            }
        };
        let names = seats.iter().map(|id| id.map_or("another player", |id| cast.name(id)));
        let rules = self.rules.clone().with_names(names).map_err(Stop::unreadable)?;

        let mut replay = Replay::new(&rules, &cast, &seats, findings);
        replay
            .all(&reading, transcript.last_line())
            .map_err(|failure| failure.in_state(replay.state()))
    }
}
