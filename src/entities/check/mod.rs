//! Judges a run. A transcript shows only sizes, so most faults show only as a wrong rate.

mod read;

use read::Said;

use super::{Ending, Rules, odds::Visit};
use crate::check::{self, Findings, Rule, Stop, Transcript};

const SHRINKS: Rule =
    Rule::new("never-grows", "A sweep only removes entities, so the list never grows.");
const STOPS: Rule = Rule::new("stops-at-end", "A hit ends the run, with no size for that sweep.");
const ENDING: Rule =
    Rule::new("ending", "The run goes on until the player is hit or the list is empty.");
const REMOVALS: Rule = Rule::new(
    "removal-rate",
    "Every entity gets its removal check in every sweep; a low rate suggests that the sweep skips \
     the list's tail, or the node after a removed one.",
);
const COLLISIONS: Rule =
    Rule::new("collision-rate", "Every entity that stays gets its collision check in every sweep.");

pub struct Checker(pub Rules);

impl check::Checker for Checker {
    const RULES: &[Rule] = &[SHRINKS, STOPS, ENDING];
    const FREQUENCIES: &[Rule] = &[REMOVALS, COLLISIONS];

    fn check(
        &self,
        transcript: &Transcript,
        _: Option<&str>,
        findings: &mut Findings,
    ) -> Result<(), Stop> {
        let statements = read::statements(transcript, findings);
        let Some(&(last_line, last)) = statements.last() else {
            return Err(Stop::Unreadable("no list size and no hit was found".into()));
        };
        let mut replay = Replay {
            visit: Visit::of(&self.0),
            size: self.0.count().into(),
            sweeps: 0,
            ending: None,
            findings,
        };
        statements.into_iter().try_for_each(|(line, said)| replay.hear(line, said))?;
        if replay.ending.is_none() {
            return Err(ENDING
                .cut_short(transcript.last_line(), "another size, or the hit")
                .in_state(replay.state()));
        } else if last == Said::Size(0) && !findings.may_go_on {
            findings.warn(
                last_line,
                "the run ends at size 0 without saying that the player was never hit",
            );
        }
        findings.kept(STOPS);
        findings.kept(ENDING);
        Ok(())
    }
}

struct Replay<'a> {
    visit: Visit,
    size: u64,
    sweeps: u64,
    ending: Option<Ending>,
    findings: &'a mut Findings,
}

impl Replay<'_> {
    fn hear(&mut self, line: usize, said: Said) -> Result<(), Stop> {
        match (said, self.ending) {
            (Said::Size(_) | Said::Bare(_) | Said::Hit, Some(Ending::Hit)) => {
                let found = if said == Said::Hit { "another hit" } else { "another size" };
                let hint =
                    "The driver prints or sweeps again after the flag is set; test the flag first.";
                return Err(STOPS
                    .broken(line, "nothing after the hit", found)
                    .because(hint)
                    .in_state(self.state()));
            }
            (Said::Hit, Some(Ending::Emptied)) => {
                let hint = "An empty list has no entity to collide; a removed node or a sentinel may be getting the check.";
                return Err(STOPS
                    .broken(line, "no hit", "a hit")
                    .because(hint)
                    .in_state(self.state()));
            }
            (Said::Size(0), Some(Ending::Emptied)) => {
                self.findings.warn(
                    line,
                    "it goes on printing 0 once the list is empty, as the exercise literally asks",
                );
                self.findings.may_go_on = true;
            }
            (Said::Size(size) | Said::Bare(size), _) => self.sweep(line, size)?,
            (Said::Hit, None) => {
                self.count_hit(true, 1.0);
                self.ending = Some(Ending::Hit);
            }
            (Said::Escaped, None) if self.sweeps > 0 => {
                self.findings
                    .warn(line, "the list is said to be empty, but no size of 0 was printed");
                self.sweep(line, 0)?;
            }
            (Said::Escaped, _) => {}
        }
        Ok(())
    }

    fn sweep(&mut self, line: usize, size: i64) -> Result<(), Stop> {
        let Some(left) = u64::try_from(size).ok().filter(|&left| left <= self.size) else {
            let hint = match size {
                ..0 => {
                    "The size is lowered more often than nodes are removed; a sentinel may be being removed."
                }
                _ if self.sweeps == 0 => {
                    "The size may be counting the sentinels. If the list starts larger, give --count."
                }
                _ => {
                    "The list grew: it is refilled between sweeps, or its size is not kept up to date."
                }
            };
            return Err(SHRINKS
                .broken(line, format!("a size from 0 to {}", self.size), size)
                .because(hint)
                .in_state(self.state()));
        };
        self.findings.kept(SHRINKS);

        // A first size that is the full count may be printed before any sweep.
        let surely_swept = if self.sweeps == 0 && left == self.size { 0.0 } else { 1.0 };
        // A size is printed only if no entity collided, which makes a removal a little likelier.
        let removal = self.visit.removed / (1.0 - self.visit.collides).max(f64::MIN_POSITIVE);
        let frequencies = &mut self.findings.frequencies;
        frequencies.count(
            REMOVALS,
            "visits that remove",
            self.size - left,
            self.size,
            surely_swept * removal..=removal,
        );
        self.count_hit(false, surely_swept);

        self.size = left;
        self.sweeps += 1;
        self.ending = Ending::after_sweep(false, left as usize);
        Ok(())
    }

    fn count_hit(&mut self, hit: bool, surely_swept: f64) {
        let chance = self.visit.hit_in_sweep(self.size as f64);
        self.findings.frequencies.count(
            COLLISIONS,
            "sweeps that hit",
            hit.into(),
            1,
            surely_swept * chance..=chance,
        );
    }

    fn state(&self) -> String {
        let hit = if self.ending == Some(Ending::Hit) { ", and then the hit" } else { "" };
        format!("size {} after {}{hit}", self.size, crate::output::counted(self.sweeps, "sweep"))
    }
}
