//! Accounts for the numbers that are not sizes.
//!
//! A program may say more of a sweep: its number, how many it visited or removed, or their ids. A
//! slot that is none of these may show a fault, or be the true size, so the run is no pass.

use rustc_hash::{FxHashMap, FxHashSet};

use super::read::{Column, Figure, Fit, Label, Meaning, Sweeps};
use super::rules::{COLLISIONS, MISCOUNTED, REMOVALS, REMOVED_COLLIDES, SHRINKS, STOPS};
use crate::tool::check::read::Key;
use crate::tool::check::{Failure, Findings};

/// More would take too much memory to account for.
const MOST_FIGURES: usize = 200_000;

pub struct Accounts<'a> {
    sweeps: &'a Sweeps<'a>,
    findings: &'a mut Findings,
    removed: FxHashSet<Option<i32>>,
    collided: Vec<&'a Figure>,
    /// The line of the first number that nothing explains.
    odd: Option<usize>,
}

impl<'a> Accounts<'a> {
    pub fn new(sweeps: &'a Sweeps, findings: &'a mut Findings) -> Self {
        Self { sweeps, findings, removed: FxHashSet::default(), collided: Vec::new(), odd: None }
    }

    /// Returns the line of the first number that belies the sizes, or that nothing explains.
    pub fn settle(mut self, in_play: &[&'a Figure], collided: &[&'a Figure]) -> Option<usize> {
        if let Some(past_the_limit) = in_play.get(MOST_FIGURES) {
            self.doubt(past_the_limit);
            return self.odd;
        }
        // One slot may hold a list, or a row of different numbers, or several things by its next word.
        for list in grouped(in_play, |figure| figure.columns[1]) {
            let whole = Column::new(&list, self.sweeps);
            let is_list =
                whole.cells.iter().any(|it| it.figures.len() != whole.cells[0].figures.len())
                    || list.iter().any(|it| it.is_listed)
                    || (list[0].label == Label::Removed && whole.has_ids(self.sweeps));
            let parts = match whole.best_fit(self.sweeps) {
                Some(Fit { odd: None, .. }) => vec![list],
                _ => grouped(&list, |it| if is_list { it.columns[0] } else { it.slots[0] }),
            };
            parts.iter().for_each(|part| self.column(&Column::new(part, self.sweeps)));
        }
        self.collided.extend(collided);
        if let Some(id) = self.collided.iter().find(|id| self.removed.contains(&id.value)) {
            let failure =
                COLLISIONS.broken(id.line, "only an entity that stays collides", entity(id));
            if id.label == Label::Collided {
                self.fail(*failure.because(REMOVED_COLLIDES));
            } else {
                self.doubt(id);
            }
        }
        self.odd
    }

    fn column(&mut self, column: &Column<'a>) {
        let (sweeps, first) = (self.sweeps, column.first());
        if column.is_aside(sweeps) {
            return;
        }
        let best = column.best_fit(sweeps);
        let whole = best.filter(|fit| fit.odd.is_none());
        let is_told = first.label == Label::Collided;
        // In any words, an id that is news in the last sweep may be the one that collides.
        let is_last = column.cells[0].sweep >= sweeps.last() && column.figures().count() <= 3;
        let is_news = is_last && sweeps.last() > 0 && first.label == Label::None;
        let is_flag =
            first.value == Some(1) && whole.is_some_and(|fit| fit.meaning == Meaning::Flag);
        if is_news || (is_last && is_told && !is_flag) {
            self.collided.extend(column.figures());
        }
        match whole {
            Some(fit) if !is_told => self.ids(column, fit),
            Some(_) => {}
            None if (is_last && is_told) || (is_news && first.is_alone) => {}
            None if is_told && column.cells.len() < 4 && first.value > Some(0) => {
                let failure = STOPS.broken(first.line, "the hit, after this sweep", "more sweeps");
                self.fail(
                    *failure.because("An entity collides, but the flag is lost or not tested."),
                );
            }
            None => self.belied(column, best),
        }
    }

    /// A list of the right length may still have the wrong ids.
    fn ids(&mut self, column: &Column<'a>, Fit { meaning, lag, .. }: Fit) {
        let unsorted = column.cells.iter().find(|cell| !cell.values().is_sorted());
        let stranger =
            column.figures().find(|id| id.value.map(i64::from) >= Some(self.sweeps.count));
        let (twice, expected) = match meaning {
            Meaning::RemovedIds => (column.repeated(), "only entities from the list are removed"),
            Meaning::Survivors => (column.newcomer(), "only entities from the list are left"),
            _ => return,
        };
        if let Some(id) = twice.or(stranger).filter(|_| column.has_ids(self.sweeps)) {
            let failure = SHRINKS.broken(id.line, expected, entity(id));
            self.fail(
                *failure.because("A removed node is still linked, or the ids do not run from 0."),
            );
        } else if let Some(odd) = twice.or(stranger).or(unsorted.map(|cell| cell.figures[0])) {
            self.doubt(odd);
        }
        if meaning == Meaning::RemovedIds {
            self.removed.extend(column.figures().map(|id| id.value));
            let told: FxHashSet<i64> = column.cells.iter().map(|cell| cell.sweep + lag).collect();
            let is_untold = |sweep: &i64| {
                !told.contains(sweep) && !self.sweeps.due(meaning, *sweep).contains(&0)
            };
            if let Some(size) =
                (0..=self.sweeps.last()).find(is_untold).and_then(|it| self.sweeps.size(it))
            {
                self.doubt(&size.figure);
            }
        }
    }

    /// A column convicts once its meaning is confirmed: by the other sweeps, or by its words.
    fn belied(&mut self, column: &Column, best: Option<Fit>) {
        let (sweeps, first) = (self.sweeps, column.first());
        let is_usual = |fit: &Fit| fit.agreeing >= 3 && 3 * fit.agreeing >= 2 * column.cells.len();
        let is_single = column.cells.iter().all(|cell| cell.figures.len() == 1);
        let is_count = |least| {
            is_single
                && column
                    .figures()
                    .all(|it| (least..least + 20).contains(&it.value.unwrap_or(i32::MAX)))
        };
        let is_in_order = column.cells.iter().all(|cell| cell.values().is_sorted());
        let told = match first.label {
            Label::Visited if is_single => Some((Meaning::Size, -1)),
            _ if column.has_ids(sweeps) && column.cells[0].figures.len() > 30 => {
                Some((Meaning::Survivors, 0))
            }
            Label::Removed if column.has_ids(sweeps) => Some((Meaning::RemovedIds, 0)),
            _ if column.has_ids(sweeps)
                && is_in_order
                && column.figures().count() > 7
                && column.cells.len() > 1
                && column
                    .cells
                    .iter()
                    .any(|it| it.figures.len() != column.cells[0].figures.len()) =>
            {
                Some((Meaning::RemovedIds, 0))
            }
            Label::Removed if is_count(0) => Some((Meaning::Removals, 0)),
            _ if is_single && column.is_half_of_each_fall(sweeps) => Some((Meaning::Removals, 0)),
            _ if is_count(-19) && first.value < Some(0) => Some((Meaning::Change, 0)),
            _ => None,
        };
        let by_words = |(meaning, lag)| {
            let fit = column.fit(meaning, lag, sweeps);
            best.filter(|best| {
                best.meaning == meaning
                    && 2 * best.agreeing > column.cells.len()
                    && best.agreeing > fit.agreeing + 1
            })
            .unwrap_or(fit)
        };
        let fit = best.filter(is_usual).or(told.map(by_words));
        let Some(Fit { meaning, lag, odd: Some(cell), .. }) = fit else {
            return self.doubt(best.and_then(|best| best.odd).map_or(first, |odd| odd.figures[0]));
        };
        let (sweep, figure) = (cell.sweep + lag, cell.figures[0]);
        let (before, said) = (*sweeps.after(sweep - 1).end(), cell.values().next().unwrap_or(0));
        let due = match meaning {
            Meaning::Removals => before - said,
            Meaning::Change => before + said,
            Meaning::RemovedIds => before - cell.figures.len() as i64,
            Meaning::Survivors => cell.figures.len() as i64,
            Meaning::Size if first.label == Label::Visited && sweep + 1 >= sweeps.last() => {
                let failure = REMOVALS.broken(
                    figure.line,
                    format!("{} visits", sweeps.after(sweep).end()),
                    said,
                );
                return self.fail(*failure.because("The sweep does not come to every node once."));
            }
            Meaning::Size if lag < 0 && sweep + 1 < sweeps.last() => said,
            _ => return self.doubt(figure),
        };
        match sweeps.size(sweep) {
            Some(size) => {
                let failure = SHRINKS.broken(size.figure.line, format!("size {due}"), size.value);
                self.fail(*failure.because(MISCOUNTED));
            }
            None => self.doubt(figure),
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.odd = self.odd.into_iter().chain(failure.line).min();
        self.findings.broke(failure);
    }

    fn doubt(&mut self, figure: &Figure) {
        self.odd = self.odd.into_iter().chain([figure.line]).min();
        self.findings.doubt(figure.line, unexplained(figure));
    }
}

pub fn unexplained(figure: &Figure) -> String {
    format!(
        "{} does not go with the sizes as a count or an id would; it may show a fault, or mean \
         something else",
        figure.value.unwrap_or(0)
    )
}

fn entity(id: &Figure) -> String {
    format!("entity {}", id.value.unwrap_or(0))
}

/// In the order of each group's first figure.
fn grouped<'a>(figures: &[&'a Figure], slot: impl Fn(&Figure) -> Key) -> Vec<Vec<&'a Figure>> {
    let (mut groups, mut places) = (Vec::new(), FxHashMap::default());
    for &figure in figures {
        let place = *places.entry(slot(figure)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(figure);
    }
    groups
}
