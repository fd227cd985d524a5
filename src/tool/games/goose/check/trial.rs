//! Replays one reading of one run, under the seating that suits it best.

use super::facts::Reading;
use super::rules::{CIRCLE, DUCKS, GOOSE, PAT_ORDER};
use super::seating::{self, Seating};
use super::state::State;
use super::{causes, fair_reading, race, read::exact, replay::replay, reprint, tallies};
use crate::tool::check::read::Names;
use crate::tool::check::{Failure, Findings, Transcript};
use crate::tool::text::Players;

pub const WHO_PLAYS: &str = "who the players are could not be told for sure; give --names";
const UNSEEN: &str = "which list the program uses, and that it takes at most O(n²)";
const UNCLEAR: &str = "this seems to break a rule, but the names alone would make a legal game";
const NO_SEATING: &str =
    "no seating of 1 to 10,000 players could be told; list the circle, or give --names";

pub struct Judge<'a> {
    pub given: Option<&'a Players>,
    /// There are no other runs to go by.
    pub is_alone: bool,
}

pub struct Trial {
    /// How many facts kept to the rules.
    pub fit: usize,
    pub findings: Findings,
}

impl Trial {
    pub fn unreadable(why: &str) -> Self {
        Self { fit: 0, findings: Findings::unreadable(why) }
    }

    /// How far the replay got. On one line, a doubt is better than a failure.
    fn reach(&self) -> (usize, bool) {
        match self.findings.stop() {
            Some(stop) => (stop.line().unwrap_or(0), stop.failure().is_none()),
            None => (usize::MAX, true),
        }
    }
}

impl Judge<'_> {
    pub fn has_names(&self) -> bool {
        matches!(self.given, Some(Players::Named(_)))
    }

    /// The findings, if the run is in our own text or JSON.
    pub fn exact(&self, run: &Transcript) -> Option<Findings> {
        match exact::json(run) {
            Some(Ok(reading)) => Some(self.best_seating(&reading, run).findings),
            Some(Err(doubt)) => Some(Findings::of(UNSEEN, |_| Err(doubt))),
            None => {
                let (reading, seats) = reprint::own_game(run, self.given)?;
                let mut trial = self.seated(&reading, &Seating { seats, is_guess: false }, run)?;
                trial.findings.kept(CIRCLE);
                Some(trial.findings)
            }
        }
    }

    pub fn best_seating(&self, reading: &Reading, run: &Transcript) -> Trial {
        let seatings = seating::proposals(reading, self.given);
        let trials = seatings.iter().filter_map(|seating| self.seated(reading, seating, run));
        let best = trials.rev().max_by_key(|trial| (trial.reach(), trial.fit));
        best.unwrap_or_else(|| Trial::unreadable(NO_SEATING))
    }

    fn seated(&self, reading: &Reading, seating: &Seating, run: &Transcript) -> Option<Trial> {
        let mut state = State {
            game: seating::game(&seating.seats)?,
            names: &reading.names,
            seats: &seating.seats,
            it: None,
            is_guess: seating.is_guess,
            repeats_listings: reading.repeats_listings(),
            is_alone: self.is_alone,
            played: Vec::new(),
            confirmed: 0,
        };
        let mut findings = Findings::of(UNSEEN, |findings| {
            self.head_count(&state, reading, findings);
            let replayed = replay(&mut state, reading, run, findings);
            let counted = tallies::judge(&mut state, reading, run, findings);
            // The numbers that nothing explains may be the real pats, and the real "it".
            if let Some(doubt) = counted.as_ref().err().filter(|_| !reading.shows_pats()) {
                findings.withdraw_failures(&doubt.why);
            }
            counted.and(replayed)
        });
        if reading.count.is_none()
            && findings.first_failure().is_some_and(|first| is_of_order(first, reading))
            && fair_reading::is_legal(&reading.rounds, &seating.seats)
        {
            findings.withdraw_failures(UNCLEAR);
        }
        Some(Trial { fit: state.confirmed, findings })
    }

    fn head_count(&self, state: &State, reading: &Reading, findings: &mut Findings) {
        let seated = state.game.circle().len();
        let counts =
            [reading.count.map(|(_, count)| count as usize), self.given.map(Players::count)];
        let other = counts.into_iter().flatten().find(|&count| count != seated);
        let Some(found) = other.filter(|_| !reading.rounds.is_empty()) else { return };
        let line = reading.count.map_or(1, |(line, _)| line);
        if matches!(reading.names, Names::Spelled(_)) && !self.has_names() {
            return findings.doubt(line, WHO_PLAYS);
        }
        let failure = CIRCLE.broken(line, format!("{seated} players"), format!("{found} players"));
        let hint =
            "The number of players is not that of --players or --names, or of those who play.";
        state.fail(failure.because(hint), findings);
    }
}

/// Whether a failure rests on the order of the names alone, and not on a count or on plain words.
fn is_of_order(failure: &Failure, reading: &Reading) -> bool {
    let is_told = || reading.rounds.iter().all(race::is_told_in_plain_words);
    [PAT_ORDER, DUCKS, GOOSE, CIRCLE].contains(&failure.rule)
        && failure.hint != causes::WRONG_SIZE
        && !(failure.hint == causes::WRONG_LOSER && is_told())
}
