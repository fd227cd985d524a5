//! Follows the list's size from sweep to sweep.

use super::read::Said;
use super::rules::{COLLISIONS, ENDING, REMOVALS, SHRINKS, STOPS};
use crate::check::{Findings, Judged};
use crate::entities::{Ending, Rules, odds::Visit};
use crate::output::counted;

pub struct Replay<'a> {
    visit: Visit,
    size: u64,
    sweeps: u64,
    ending: Option<Ending>,
    findings: &'a mut Findings,
}

impl<'a> Replay<'a> {
    pub fn new(rules: &Rules, findings: &'a mut Findings) -> Self {
        let (visit, size) = (Visit::of(rules), rules.count().into());
        Self { visit, size, sweeps: 0, ending: None, findings }
    }

    pub fn all(&mut self, statements: &[(usize, Said)], last_line: usize) -> Judged {
        for &(line, said) in statements {
            self.hear(line, said)?;
        }
        if self.ending.is_none() {
            return Err(ENDING.cut_short(last_line, "another size, or the hit"));
        }
        if let [.., (line, Said::Size(0))] = *statements
            && !self.findings.may_go_on
        {
            let warning = "the run ends at size 0 without saying that the player was never hit";
            self.findings.warn(line, warning);
        }
        self.findings.kept(STOPS);
        self.findings.kept(ENDING);
        Ok(())
    }

    pub fn state(&self) -> String {
        let hit = if self.ending == Some(Ending::Hit) { ", and then the hit" } else { "" };
        format!("size {} after {}{hit}", self.size, counted(self.sweeps, "sweep"))
    }

    fn hear(&mut self, line: usize, said: Said) -> Judged {
        match (said, self.ending) {
            (Said::Size(_) | Said::Hit, Some(Ending::Hit)) => {
                let found = if said == Said::Hit { "another hit" } else { "another size" };
                let hint =
                    "The driver prints or sweeps again after the flag is set; test the flag first.";
                return Err(STOPS.broken(line, "nothing after the hit", found).because(hint));
            }
            (Said::Hit, Some(Ending::Emptied)) => {
                let hint = "An empty list has no entity to collide; \
                            a removed node or a sentinel may be getting the check.";
                return Err(STOPS.broken(line, "no hit", "a hit").because(hint));
            }
            (Said::Size(0), Some(Ending::Emptied)) => {
                let warning =
                    "it goes on printing 0 once the list is empty, as the exercise literally asks";
                self.findings.warn(line, warning);
                self.findings.may_go_on = true;
            }
            (Said::Size(size), _) => self.sweep(line, size)?,
            (Said::Hit, None) => {
                self.count_hit(true, 1.0);
                self.ending = Some(Ending::Hit);
            }
            (Said::Escaped, None) if self.sweeps > 0 => {
                let warning = "the list is said to be empty, but no size of 0 was printed";
                self.findings.warn(line, warning);
                self.sweep(line, 0)?;
            }
            (Said::Escaped, _) => {}
        }
        Ok(())
    }

    fn sweep(&mut self, line: usize, size: i64) -> Judged {
        let Some(left) = u64::try_from(size).ok().filter(|&left| left <= self.size) else {
            let expected = format!("a size from 0 to {}", self.size);
            return Err(SHRINKS.broken(line, expected, size).because(self.cause_of_size(size)));
        };
        self.findings.kept(SHRINKS);

        // A first size that is the full count may be printed before any sweep.
        let surely_swept = if self.sweeps == 0 && left == self.size { 0.0 } else { 1.0 };
        // A size is printed only if no entity collided, which makes a removal a little likelier.
        let removal = self.visit.removed / (1.0 - self.visit.collides).max(f64::MIN_POSITIVE);
        let (removed, chance) = (self.size - left, surely_swept * removal..=removal);
        self.findings.frequencies.count(REMOVALS, "visits that remove", removed, self.size, chance);
        self.count_hit(false, surely_swept);

        self.size = left;
        self.sweeps += 1;
        self.ending = Ending::after_sweep(false, left as usize);
        Ok(())
    }

    fn cause_of_size(&self, size: i64) -> &'static str {
        if size < 0 {
            "The size is lowered more often than nodes are removed; \
             perhaps a sentinel is removed too."
        } else if self.sweeps == 0 {
            "The size may be counting the sentinels. If the list starts larger, give --count."
        } else {
            "The list grew: it is refilled between sweeps, or its size is not kept up to date."
        }
    }

    fn count_hit(&mut self, hit: bool, surely_swept: f64) {
        let most = self.visit.hit_in_sweep(self.size as f64);
        let chance = surely_swept * most..=most;
        self.findings.frequencies.count(COLLISIONS, "sweeps that hit", hit.into(), 1, chance);
    }
}
