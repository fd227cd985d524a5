//! The usual slips that a program's own counts give away.

use super::read::{Cell, Column, Label, Meaning, Sweeps};
use super::rules::{MISCOUNTED, REMOVALS, SHRINKS};
use crate::tool::check::Failure;

/// How far the size falls for so many removals: not at all, twice for each, once, or the wrong way.
const FALLS: [fn(i64) -> i64; 4] = [|_| 0, |removed| 2 * removed, i64::signum, |removed| -removed];
const MOST_REMOVALS: i64 = 20;

/// The column tells of the removals, and in every sweep the size follows it in one wrong way.
pub fn miscounted(column: &Column, sweeps: &Sweeps) -> Option<Box<Failure>> {
    let first = column.first();
    let are_ids = column.has_ids(sweeps);
    let removed = |cell: &Cell| match cell.figures[..] {
        _ if are_ids => Some(cell.figures.len() as i64),
        [count] => count.value.map(|count| i64::from(count).abs()),
        _ => None,
    };
    let sweep = |cell: &Cell| {
        let removed = removed(cell).filter(|&it| it < MOST_REMOVALS)?;
        Some((cell.sweep, removed, *sweeps.due(Meaning::Removals, cell.sweep).start()))
    };
    let told = column.cells.iter().take_while(|cell| cell.sweep <= sweeps.last());
    let told: Vec<(i64, i64, i64)> = told.map(sweep).collect::<Option<_>>()?;
    let falls = (0..=sweeps.last()).filter(|&it| !sweeps.due(Meaning::Removals, it).contains(&0));
    let fewest = match first.label {
        // It may be the id of the one entity that each sweep removed.
        _ if !are_ids && told.iter().all(|&(.., fall)| fall == 1) => 3,
        Label::Removed => 1,
        Label::None => 3,
        _ => return None,
    };
    let &(sweep, removed, _) = told.iter().find(|(_, removed, fall)| removed != fall)?;
    let explains =
        |slip: &fn(i64) -> i64| told.iter().all(|&(_, removed, fall)| slip(removed) == fall);
    let is_sure = told.len() >= fewest.max(falls.count()) && FALLS.iter().any(explains);
    let size = sweeps.size(sweep).filter(|_| is_sure)?;
    let due = format!("size {}", sweeps.after(sweep - 1).end() - removed);
    Some(SHRINKS.broken(size.figure.line, due, size.value).because(MISCOUNTED))
}

/// The column counts the visits, and the last sweep is the first to make too few or too many.
pub fn unvisited(column: &Column, sweeps: &Sweeps) -> Option<Box<Failure>> {
    let odd = column.fit(Meaning::Size, -1, sweeps).odd.filter(|odd| odd.sweep >= sweeps.last())?;
    let [visits] = odd.figures[..] else { return None };
    let said = visits.value.filter(|_| visits.label == Label::Visited)?;
    let due = format!("{} visits", sweeps.after(odd.sweep - 1).end());
    let failure = REMOVALS.broken(visits.line, due, said);
    Some(failure.because("The sweep does not come to every node once."))
}
