//! Judges the race.

use super::read::{Claim, Told};
use super::rules::{FAIR_RACE, RACE};
use super::{replay::Replay, words::Kind};
use crate::check::Judged;
use crate::goose::Racer;

impl Replay<'_> {
    pub fn race(&mut self, told: &Told, it: u32, goose: u32) -> Judged {
        let won_by = match (self.claimed_winner(&told.claims, it, goose)?, told.circle.first()) {
            (Some(won_by), _) => {
                self.findings.kept(RACE);
                won_by
            }
            (None, Some(first)) => {
                let warning = "who won a race could not be read, and was taken from the circle";
                self.findings.warn(first.line, warning);
                let it_sits =
                    told.circle.iter().any(|&token| self.seating.player(token) == Some(it));
                if it_sits { Racer::It } else { Racer::Goose }
            }
            (None, None) => {
                let line = told.picked.unwrap_or(told.it).line;
                return Err(RACE.broken(line, "a race", "no word of who won it"));
            }
        };
        let event = "races that \"it\" wins";
        self.findings.frequencies.observe(FAIR_RACE, event, won_by == Racer::It, 0.5);
        self.game.race(it, won_by);
        self.it = None;
        Ok(())
    }

    /// Who won, by all that is said of the race. It must be about the two racers, and agree.
    fn claimed_winner(&self, claims: &[Claim], it: u32, goose: u32) -> Judged<Option<Racer>> {
        let mut won_by = None;
        for &Claim { subject, verb } in claims.iter().filter(|claim| claim.verb != Kind::Champion) {
            let player = match subject.kind {
                Kind::It => Some(it),
                Kind::Goose => Some(goose),
                _ => self.seating.player(subject),
            };
            let (if_it_wins, if_goose_wins) =
                if verb == Kind::Leaves { (goose, it) } else { (it, goose) };
            let implied = match player {
                Some(player) if player == if_it_wins => Some(Racer::It),
                Some(player) if player == if_goose_wins => Some(Racer::Goose),
                _ => None,
            };
            if implied.is_none() || won_by.is_some() && won_by != implied {
                let name = |player| self.seating.name(player);
                let expected =
                    format!("one of {} and {} stays, and the other leaves", name(it), name(goose));
                let who = player.map_or_else(|| self.seating.name_of(subject.value), name);
                let found = who + if verb == Kind::Leaves { " leaves" } else { " stays" };
                return Err(RACE.broken(subject.line, expected, found));
            }
            won_by = implied;
        }
        Ok(won_by)
    }
}
