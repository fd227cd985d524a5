//! Holds what one slot says, sweep by sweep, to the sizes.

use rustc_hash::FxHashSet;

use super::figures::{Figure, Label};
use super::meanings::{Meaning, Sweeps};

/// A program may speak of a sweep before or after it gives the size.
const LAGS: [i64; 3] = [0, -1, 1];

/// What a slot holds in one sweep.
pub struct Cell<'a> {
    pub sweep: i64,
    pub figures: Vec<&'a Figure>,
}

pub struct Column<'a> {
    pub cells: Vec<Cell<'a>>,
}

/// How well a meaning fits a column.
#[derive(Clone, Copy)]
pub struct Fit<'a> {
    pub meaning: Meaning,
    pub lag: i64,
    pub agreeing: usize,
    /// The first cell that does not agree.
    pub odd: Option<&'a Cell<'a>>,
}

impl Cell<'_> {
    pub fn values(&self) -> impl Iterator<Item = i64> + Clone {
        self.figures.iter().filter_map(|figure| figure.value).map(i64::from)
    }
}

impl<'a> Column<'a> {
    pub fn new(figures: &[&'a Figure], sweeps: &Sweeps) -> Self {
        let cells = figures.chunk_by(|one, next| sweeps.of(one) == sweeps.of(next));
        Self {
            cells: cells.map(|it| Cell { sweep: sweeps.of(it[0]), figures: it.into() }).collect(),
        }
    }

    pub fn first(&self) -> &'a Figure {
        self.cells[0].figures[0]
    }

    pub fn figures(&self) -> impl Iterator<Item = &'a Figure> + Clone {
        self.cells.iter().flat_map(|cell| cell.figures.iter().copied())
    }

    /// Whether it is a clock, an average, or a fixed part of the wording.
    pub fn is_aside(&self, sweeps: &Sweeps) -> bool {
        let first = self.first();
        let is_fixed = first.label == Label::None
            && self.cells.len() > 2
            && first.value != Some(sweeps.count as i32);
        self.figures().any(|figure| figure.value.is_none())
            || self.figures().all(|figure| figure.value.map(i64::from) > Some(5 * sweeps.count))
            || (is_fixed && self.figures().all(|figure| figure.value == first.value))
    }

    /// Whether it has ids as a sweep comes to them, and lists of them too long to be counts.
    pub fn has_ids(&self, sweeps: &Sweeps) -> bool {
        let is_list = |cell: &Cell| cell.figures.len() > 1 && cell.values().any(|id| id > 20);
        let counts_up = self.cells.len() > 3 && self.figures().is_sorted_by_key(|it| it.value);
        !counts_up
            && self.cells.iter().any(is_list)
            && self
                .cells
                .iter()
                .all(|cell| cell.values().all(|id| (0..=sweeps.count).contains(&id)))
    }

    pub fn best_fit(&'a self, sweeps: &Sweeps) -> Option<Fit<'a>> {
        let first = self.first();
        // A single number for each sweep is a count, though one removal makes it look like an id.
        let is_apart =
            sweeps.size(self.cells[0].sweep).is_none_or(|it| it.figure.line != first.line);
        let may_be_ids = first.is_listed
            || self.cells.iter().any(|cell| cell.figures.len() > 1)
            || (is_apart && self.cells.len() < 3 && self.figures().any(|id| id.value > Some(15)));
        let is_possible = |&(meaning, lag): &(Meaning, i64)| match meaning {
            // Only a program that gives the size before each sweep can speak of the next.
            _ if lag > 0 && (sweeps.idle() == 0 || sweeps.last() < 2) => false,
            _ if lag > 0 && first.label == Label::Removed => false,
            Meaning::Removals | Meaning::RemovedIds if lag > 0 && is_apart => false,
            // With no size to go by, any number would fit.
            _ if !sweeps.has_any() && first.label == Label::None => meaning == Meaning::Number,
            _ if !sweeps.has_any() && first.label != Label::Removed => {
                lag < 0 && first.label == Label::Visited
            }
            // "Sweep 3 removed 5" has the word beside both numbers.
            Meaning::Number | Meaning::Flag if first.label == Label::Removed && !first.is_first => {
                false
            }
            Meaning::RemovedIds => may_be_ids,
            Meaning::Survivors => {
                lag <= 0 && (self.cells[0].figures.len() > 10 || sweeps.count <= 20)
            }
            Meaning::Size if first.label == Label::Visited => lag < 0,
            Meaning::Flag => lag == 0,
            Meaning::VisitsSoFar => true,
            _ => first.label != Label::Visited,
        };
        let ways = LAGS.into_iter().flat_map(|lag| Meaning::ALL.map(|meaning| (meaning, lag)));
        let fits = ways.filter(is_possible).map(|(meaning, lag)| self.fit(meaning, lag, sweeps));
        fits.rev().max_by_key(|fit| {
            (
                fit.odd.is_none(),
                fit.agreeing.saturating_sub(usize::from(fit.lag != 0)),
                fit.odd.map(|odd| odd.sweep),
            )
        })
    }

    pub fn fit(&'a self, meaning: Meaning, lag: i64, sweeps: &Sweeps) -> Fit<'a> {
        let agrees = |cell: &&Cell| {
            let due = sweeps.due(meaning, cell.sweep + lag);
            if meaning.is_list() {
                due.contains(&(cell.figures.len() as i64))
            } else {
                cell.values().all(|value| due.contains(&value))
            }
        };
        let odd = self.cells.iter().find(|cell| !agrees(cell));
        Fit { meaning, lag, agreeing: self.cells.iter().filter(agrees).count(), odd }
    }

    /// The first id that an earlier one repeats.
    pub fn repeated(&self) -> Option<&'a Figure> {
        let mut seen = FxHashSet::default();
        self.figures().find(|id| !seen.insert(id.value))
    }

    /// The first id that the list before it lacks.
    pub fn newcomer(&self) -> Option<&'a Figure> {
        self.cells.windows(2).find_map(|pair| {
            let before: FxHashSet<_> = pair[0].figures.iter().map(|id| id.value).collect();
            pair[1].figures.iter().copied().find(|id| !before.contains(&id.value))
        })
    }
}
