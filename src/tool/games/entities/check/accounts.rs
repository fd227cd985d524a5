//! Accounts for the numbers that are not sizes.
//!
//! A program may say more of a sweep: its number, how many it visited or removed, or their ids. A
//! slot that is none of these may show a fault, or be the true size, so the run is no pass.

use rustc_hash::{FxHashMap, FxHashSet};

use super::read::{Column, Figure, Fit, Label, Meaning, Sweeps};
use super::rules::{COLLISIONS, REMOVED_COLLIDES, SHRINKS, STOPS};
use super::slips;
use crate::tool::check::read::Key;
use crate::tool::check::{Failure, Findings};

/// More would take too much memory to account for.
const MOST_FIGURES: usize = 200_000;

pub struct Accounts<'a> {
    sweeps: &'a Sweeps<'a>,
    findings: &'a mut Findings,
    /// The sweep that removes each id.
    removed: FxHashMap<Option<i32>, i64>,
    /// The lines with a number that is said to be removed.
    removal_lines: FxHashSet<usize>,
    /// Each id that is listed, after its sweep.
    survivors: Vec<(i64, &'a Figure)>,
    collided: Vec<&'a Figure>,
    /// The program gives a sweep's size first, and then its ids.
    leads_with_size: bool,
    /// Some column gives each sweep's own removals.
    has_removals: bool,
    /// The last of a running total so small that it may be one sweep's removals.
    small_total: Option<&'a Figure>,
    /// The line of the first number that nothing explains.
    odd: Option<usize>,
    failures: Vec<Failure>,
}

impl<'a> Accounts<'a> {
    pub fn new(sweeps: &'a Sweeps, findings: &'a mut Findings) -> Self {
        Self {
            sweeps,
            findings,
            removed: FxHashMap::default(),
            removal_lines: FxHashSet::default(),
            survivors: Vec::new(),
            collided: Vec::new(),
            leads_with_size: false,
            has_removals: false,
            small_total: None,
            odd: None,
            failures: Vec::new(),
        }
    }

    /// Returns the line of the first number that belies the sizes, or that nothing explains.
    pub fn settle(mut self, in_play: &[&'a Figure], collided: &[&'a Figure]) -> Option<usize> {
        if let Some(past_the_limit) = in_play.get(MOST_FIGURES) {
            self.doubt(past_the_limit);
            return self.odd;
        }
        self.removal_lines
            .extend(in_play.iter().filter(|it| it.label == Label::Removed).map(|it| it.line));
        // One slot may hold a list, or a row of different numbers, or several things by its next word.
        let counts: Vec<_> =
            in_play.iter().copied().filter(|it| it.label != Label::Bound).collect();
        let mut lists = grouped(&counts, |figure| figure.columns[1]);
        lists.sort_by_key(|list| list[0].label != Label::Removed);
        for list in lists {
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
        if let Some(total) = self.small_total.filter(|_| !self.has_removals) {
            self.doubt(total);
        }
        let is_removed = |(sweep, id): &&(i64, &Figure)| {
            self.removed.get(&id.value).is_some_and(|at| at <= sweep)
        };
        if let Some(&(_, id)) = self.survivors.iter().find(is_removed) {
            self.findings
                .doubt(id.line, format!("{} seems to be removed, and still listed", entity(id)));
        }
        self.collided.extend(collided);
        let is_early =
            |id: &&&Figure| id.label == Label::Collided && self.sweeps.of(id) <= self.sweeps.last();
        let goes_on = |id: &&&Figure| {
            let is_later = |it: &&Figure| self.sweeps.of(it) > self.sweeps.of(id);
            let is_another = |it: &&Figure| it.label == Label::Collided && it.value != id.value;
            self.leads_with_size
                || (id.value > Some(1)
                    && self.collided.iter().any(|it| is_later(it) && is_another(it)))
        };
        if let Some(id) = self.collided.iter().find(is_early).filter(goes_on) {
            self.findings.doubt(id.line, "another sweep seems to follow this collision");
        }
        if let Some(id) = self.collided.iter().find(|id| self.removed.contains_key(&id.value)) {
            let failure =
                COLLISIONS.broken(id.line, "only an entity that stays collides", entity(id));
            if id.label == Label::Collided {
                self.fail(*failure.because(REMOVED_COLLIDES));
            } else {
                self.doubt(id);
            }
        }
        // A column may lack some of its numbers, if others before it are left unexplained.
        self.failures.retain(|failure| self.odd.is_none() || failure.line <= self.odd);
        let first = self.failures.iter().filter_map(|failure| failure.line).chain(self.odd).min();
        self.failures.into_iter().for_each(|failure| self.findings.broke(failure));
        first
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
        let is_flag = first.value == Some(1)
            && sweeps.last() == sweeps.idle()
            && whole.is_some_and(|fit| fit.meaning == Meaning::Flag);
        if is_news || (is_last && is_told && !is_flag) {
            self.collided.extend(column.figures());
        }
        match whole.map(|fit| fit.meaning) {
            Some(Meaning::Removals | Meaning::Change | Meaning::RemovedIds) => {
                self.has_removals = true
            }
            Some(Meaning::RemovalsSoFar) => {
                let is_small = |it: &&Figure| it.value <= Some(sweeps.count as i32 / 8);
                self.small_total = self.small_total.or(column.figures().last().filter(is_small));
            }
            _ => {}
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
        let sweeps_and_ids = || {
            let cells = column.cells.iter();
            cells.flat_map(|cell| cell.figures.iter().map(move |&id| (cell.sweep + lag, id)))
        };
        let (twice, expected) = match meaning {
            // What is said beside each removed id, such as its neighbours, may well repeat.
            Meaning::RemovedIds if !self.removed.is_empty() => return,
            Meaning::RemovedIds => (column.repeated(), "only entities from the list are removed"),
            Meaning::Survivors => (column.newcomer(), "only entities from the list are left"),
            _ => return,
        };
        self.leads_with_size |= lag < 0;
        let first = column.first();
        let may_be_neighbours = first.label != Label::Removed
            && !first.is_listed
            && self.removal_lines.contains(&first.line);
        if let Some(id) =
            twice.or(stranger).filter(|_| column.has_ids(self.sweeps) && !may_be_neighbours)
        {
            let failure = SHRINKS.broken(id.line, expected, entity(id));
            self.fail(
                *failure.because("A removed node is still linked, or the ids do not run from 0."),
            );
        } else if let Some(odd) = twice.or(stranger).or(unsorted.map(|cell| cell.figures[0])) {
            self.doubt(odd);
        }
        if meaning == Meaning::Survivors {
            return self.survivors.extend(sweeps_and_ids());
        }
        self.removed.extend(sweeps_and_ids().map(|(sweep, id)| (id.value, sweep)));
        let told: FxHashSet<i64> = column.cells.iter().map(|cell| cell.sweep + lag).collect();
        let is_untold =
            |sweep: &i64| !told.contains(sweep) && !self.sweeps.due(meaning, *sweep).contains(&0);
        if let Some(size) =
            (0..=self.sweeps.last()).find(is_untold).and_then(|it| self.sweeps.size(it))
        {
            self.doubt(&size.figure);
        }
    }

    /// A list may be cut short or wrapped, and a number may mean anything. So a column convicts only
    /// if one of the usual slips explains all of it.
    fn belied(&mut self, column: &Column, best: Option<Fit>) {
        let odd = best.and_then(|best| best.odd).map_or(column.first(), |odd| odd.figures[0]);
        match slips::miscounted(column, self.sweeps).or(slips::unvisited(column, self.sweeps)) {
            Some(failure) => self.fail(*failure),
            None => self.doubt(odd),
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.failures.push(failure);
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
