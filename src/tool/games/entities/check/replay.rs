//! Makes each sweep in our own list, and follows the run to its end.

use super::read::Said;
use super::rules::{COLLISIONS, ENDING, REMOVALS, SHRINKS, STOPS};
use crate::chance::Probability;
use crate::entities::{Choices, Ending, EntityList, Rules};
use crate::tool::check::{Doubt, Failure, Findings};
use crate::tool::games::entities::odds::Visit;
use crate::tool::text::counted;

/// A few seconds' worth.
const MAX_VISITS: u64 = 1_000_000_000;
pub const SIZE_AFTER_HIT: &str = "this may be the size of the sweep that hit, or of one more; \
                                  print nothing after the hit";

pub struct Replay<'a> {
    pub rules: Rules,
    pub entities: EntityList,
    sweeps: u64,
    visits: u64,
    pub ending: Option<Ending>,
    pub findings: &'a mut Findings,
}

/// Sizes do not say who was removed, so the first few are.
struct First(usize);

impl Choices for First {
    fn removes(&mut self, _: u32, _: Probability) -> bool {
        let removes = self.0 > 0;
        self.0 -= usize::from(removes);
        removes
    }

    fn collides(&mut self, _: u32, _: Probability) -> bool {
        false
    }
}

impl<'a> Replay<'a> {
    pub fn new(rules: Rules, findings: &'a mut Findings) -> Self {
        Self {
            rules,
            entities: EntityList::new(rules),
            sweeps: 0,
            visits: 0,
            ending: None,
            findings,
        }
    }

    pub fn size(&self) -> usize {
        self.entities.list().len()
    }

    pub fn fail(&mut self, failure: Box<Failure>) {
        let hit = if self.ending == Some(Ending::Hit) { ", and then the hit" } else { "" };
        let state = format!("size {} after {}{hit}", self.size(), counted(self.sweeps, "sweep"));
        self.findings.broke(*failure.in_state(state));
    }

    pub fn sweep(&mut self, line: usize, choices: &mut impl Choices) -> Result<(), Doubt> {
        (self.sweeps, self.visits) = (self.sweeps + 1, self.visits + self.size() as u64);
        if self.visits > MAX_VISITS {
            return Err(Doubt::at(line, "the sweeps pass the limit of 10^9 node visits"));
        }
        let hit = self.entities.update_all(choices);
        self.ending = Ending::after_sweep(hit, self.size());
        Ok(())
    }

    /// Counts a sweep of `size` entities, which took place with a chance of at least `surely`.
    pub fn count_hit(&mut self, hit: bool, size: usize, surely: f64) {
        let most = Visit::of(&self.rules).hit_in_sweep(size as f64);
        self.findings.frequencies.count(
            COLLISIONS,
            "sweeps that hit",
            hit.into(),
            1,
            surely * most..=most,
        );
    }

    pub fn goes_on(&mut self, line: usize, found: &str) {
        let hint = "The driver prints or sweeps again after the flag is set; test the flag first.";
        self.fail(STOPS.broken(line, "nothing after the hit", found).because(hint));
        self.findings.kept(ENDING);
    }

    pub fn follow(&mut self, statements: &[(usize, Said)], last_line: usize) -> Result<(), Doubt> {
        let last_size = statements.iter().rposition(|(_, said)| matches!(said, Said::Size(_)));
        // "Entity 7 collided" may come before that sweep's size, and "Player hit!" after it.
        let mut sizes_since_collision = None;
        for (index, (line, said)) in statements.iter().enumerate() {
            match (said, self.ending) {
                (Said::LateSize, _) => return Err(Doubt::at(*line, SIZE_AFTER_HIT)),
                (Said::Size(_), Some(Ending::Hit)) if self.sweeps == 0 => {
                    return Err(Doubt::at(*line, SIZE_AFTER_HIT));
                }
                (Said::Size(_), Some(Ending::Hit)) => {
                    self.goes_on(*line, "another size");
                    return Ok(());
                }
                (Said::Size(_), _) | (Said::Collision, None)
                    if sizes_since_collision == Some(1) =>
                {
                    return Err(Doubt::at(
                        *line,
                        "the sweeps go on, though an earlier one seems to tell of a collision",
                    ));
                }
                (Said::Size(0), Some(Ending::Emptied)) => {
                    let warning = "it goes on printing 0 once the list is empty, as the exercise literally asks";
                    self.findings.warn(*line, warning);
                    self.findings.may_go_on = true;
                }
                (Said::Size(size), _) => {
                    self.size_is(*line, *size, Some(index) == last_size)?;
                    sizes_since_collision = sizes_since_collision.map(|sizes| sizes + 1);
                }
                (Said::Collision, _) => sizes_since_collision = sizes_since_collision.or(Some(0)),
                (Said::Hit, Some(Ending::Hit)) => self.goes_on(*line, "another hit"),
                (Said::Hit, Some(Ending::Emptied)) => {
                    let hint = "An empty list has no entity to collide; \
                                a removed node or a sentinel may be getting the check.";
                    self.fail(STOPS.broken(*line, "no hit", "a hit").because(hint));
                }
                (Said::Hit, None) => {
                    self.findings.note(*line, "the player is hit");
                    self.count_hit(true, self.size(), 1.0);
                    self.ending = Some(Ending::Hit);
                }
                (Said::Empty, None) if self.size() == 2 && self.sweeps > 10 => {
                    return Err(Doubt::at(
                        *line,
                        "the size may count the header and the trailer; print a size of 0",
                    ));
                }
                (Said::Empty, None) if self.sweeps > 0 && self.size() <= 5 => {
                    self.findings
                        .warn(*line, "the list is said to be empty, but no size of 0 was printed");
                    self.size_is(*line, 0, true)?;
                }
                (Said::Empty | Said::Closing, None) => {
                    let failure = ENDING.broken(*line, "another size, or the hit", "the ending");
                    self.fail(failure.because("The run ends with entities left, and no hit."));
                }
                (Said::Unknown, None) | (Said::Mention, _) => {
                    let why =
                        "this may tell of the hit, or of something else; print \"Player hit!\"";
                    self.findings.doubt(*line, why);
                    return Ok(());
                }
                (Said::Empty | Said::Closing | Said::Unknown, Some(_)) => {}
            }
        }
        self.end(last_line);
        Ok(())
    }

    pub fn end(&mut self, last_line: usize) {
        match self.ending {
            None => self.fail(ENDING.cut_short(last_line, "another size, or the hit")),
            Some(_) => self.findings.kept(ENDING),
        }
        self.findings.kept(STOPS);
    }

    fn size_is(&mut self, line: usize, size: i32, is_last: bool) -> Result<(), Doubt> {
        self.findings.note(line, format!("size {size}"));
        let before = self.size();
        let Some(removed) = usize::try_from(size).ok().and_then(|size| before.checked_sub(size))
        else {
            let failure = SHRINKS.broken(line, format!("a size from 0 to {before}"), size);
            self.fail(failure.because(self.cause_of_size(size)));
            // It goes on from the program's own size, as far as a list of that size is cheap.
            let theirs = Rules::new(
                size.clamp(0, 2 * self.rules.count() as i32 + 2) as u32,
                self.rules.remove(),
                self.rules.collide(),
            );
            self.entities = EntityList::new(theirs.unwrap_or(self.rules));
            return self.sweep(line, &mut First(0));
        };
        self.findings.kept(SHRINKS);

        // A first size that is the full count may be printed before any sweep, and a last one may
        // be that of the sweep that hit.
        let surely = if self.sweeps == 0 && removed == 0 { 0.0 } else { 1.0 };
        // A size is printed only if no entity collided, which makes a removal a little likelier.
        let visit = Visit::of(&self.rules);
        let most = visit.removed / (1.0 - visit.collides).max(f64::MIN_POSITIVE);
        self.findings.frequencies.count(
            REMOVALS,
            "visits that remove",
            removed as u64,
            before as u64,
            surely * visit.removed..=most,
        );
        self.count_hit(false, before, if is_last { 0.0 } else { surely });
        self.sweep(line, &mut First(removed))
    }

    fn cause_of_size(&self, size: i32) -> &'static str {
        if size < 0 {
            "The size is lowered more often than nodes are removed; \
             perhaps a sentinel is removed too."
        } else if self.sweeps == 0 {
            "The size may be counting the sentinels. If the list starts larger, give --count."
        } else {
            "The list grew: it is refilled between sweeps, or its size is not kept up to date."
        }
    }
}
