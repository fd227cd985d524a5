//! Judges the pats, and who is the goose.

use super::rules::{DUCKS, FAIR_DUCKS, GOOSE, PAT_ORDER};
use super::{causes, read::Told, replay::Replay, words::Token};
use crate::check::Judged;
use crate::goose::{Circle, Rules};

impl Replay<'_> {
    /// Returns the goose.
    pub fn pat(&mut self, told: &Told) -> Judged<u32> {
        let shows_pats = !told.ducks.is_empty() || !told.geese.is_empty();
        let counted = if shows_pats { self.count_ducks(told) } else { self.infer_ducks(told) };
        let ducks = match (counted, self.pats_in_order(told)) {
            (Ok(ducks), Ok(())) => ducks,
            // Of two faults, the one on the earlier line is the first.
            (Err(count), Err(order)) if count.line <= order.line => return Err(count),
            (_, Err(failure)) | (Err(failure), _) => return Err(failure),
        };

        let goose = self.game.circle().iter().cycle().nth(ducks as usize).copied();
        for named in told.named_as_goose() {
            if self.seating.player(named) != goose {
                let names = [
                    self.seating.name(goose.unwrap_or_default()),
                    self.seating.name_of(named.value),
                ];
                let [expected, found] = names.map(|name| name + " is the goose");
                let hint = "The goose is not the player after the last duck; \
                            the list may be rotated once too often, or too seldom.";
                return Err(GOOSE.broken(named.line, expected, found).because(hint));
            }
            self.findings.kept(GOOSE);
        }
        Ok(self.game.pat(ducks))
    }

    pub fn pats_in_order(&mut self, told: &Told) -> Judged {
        let circle = self.game.circle();
        for ((&patted, &due), pat) in told.patted.iter().zip(circle.iter().cycle()).zip(1..) {
            let player = self.seating.player(patted);
            if player != Some(due) {
                let names = [self.seating.name(due), self.seating.name_of(patted.value)];
                let [expected, found] = names.map(|name| format!("pat {pat} on {name}"));
                let hint = causes::wrong_pat(circle, self.it, player, pat);
                return Err(PAT_ORDER.broken(patted.line, expected, found).because(hint));
            }
        }
        if !told.patted.is_empty() {
            self.findings.kept(PAT_ORDER);
        }
        Ok(())
    }

    fn count_ducks(&mut self, told: &Told) -> Judged<u32> {
        let seated = self.game.circle().seated();
        let (ducks, most) = (told.ducks.len(), Rules::most_ducks(seated) as usize);
        let wrong = |at: &Token, hint| {
            let failure =
                DUCKS.broken(at.line, format!("1 to {most} ducks"), format!("{ducks} ducks"));
            Err(failure.because(hint))
        };
        match told.ducks.get(most..) {
            _ if ducks == 0 => {
                let hint = "The random range starts at 0, but there is at least one duck.";
                return wrong(&told.geese[0], hint);
            }
            Some([_, too_many, ..]) => {
                let hint = "The pats go past two laps; the range must shrink with the circle.";
                return wrong(too_many, hint);
            }
            Some([one_more]) => {
                let warning = "two whole laps of ducks put the goose on a third, \
                               which is a fair reading of \"two laps\"";
                self.findings.warn(one_more.line, warning);
            }
            _ => {}
        }
        self.findings.kept(DUCKS);

        // The chance is a half under that other reading.
        let chance = f64::from(seated - 1) / most as f64..=0.5;
        let (event, is_long) = ("rounds with more than a lap of ducks", ducks > seated as usize);
        self.findings.frequencies.count(FAIR_DUCKS, event, is_long.into(), 1, chance);
        Ok(ducks as u32)
    }

    /// Any number of ducks that leads to the goose.
    fn infer_ducks(&mut self, told: &Told) -> Judged<u32> {
        let goose = told.goose();
        let Some(place) = goose.and_then(|goose| self.place_of(goose)) else {
            let found = goose.map_or("no goose".into(), |goose| self.seating.name_of(goose.value));
            let line = goose.unwrap_or(told.it).line;
            return Err(GOOSE.broken(line, "a goose from the circle", found));
        };
        self.findings.warn(told.it.line, "a round shows no ducks, so their number was not checked");
        Ok(place + self.game.circle().seated())
    }
}
