//! Pictures: the list between its sentinels, and three arrays that take the same removals.

use super::arrays::{Array, Arrays, Method};
use super::figures::{self, Extent};
use crate::collections::DoublyLinkedList;
use crate::entities::{Ending, Event, Game, Outcome, Sweep};
use crate::tool::picture::{Figure, Medium, Removal, Scene, Shape};
use crate::tool::text::{counted, grouped, listed};

/// A drawing keeps three arrays beside the list, each as it is and as it was.
pub const MAX_DRAWN: u32 = 1_000_000;

/// A terminal shows the shifts one by one, if a sweep has no more than this many.
const MOST_SHIFTS_SHOWN: usize = 6;

/// Unlinking a node rewrites one link in each neighbour.
const WRITES_PER_REMOVAL: u64 = 2;

/// What a page needs of a list that it has seen before.
const CHANGES: Extent = Extent { changes: usize::MAX, reach: 1 };

const LEGEND: &str = "The list lies between its header H and trailer T. Three arrays take the same \
    removals: by shifting left at each, by one compacting pass, and by a swap with the last.";

pub fn scene(event: Event, game: &Game, arrays: &Arrays, medium: Medium) -> Option<Scene> {
    let none = &Sweep::default();
    let (caption, figures) = match (event, medium) {
        (Event::Started, Medium::Terminal { width }) => {
            (LEGEND.into(), swept(none, game, arrays, width))
        }
        (Event::Swept(sweep), Medium::Terminal { width }) => {
            (caption(sweep), swept(sweep, game, arrays, width))
        }
        (Event::Ended(_), Medium::Terminal { .. }) => return None,
        (Event::Started, Medium::Page) => {
            (LEGEND.into(), at_rest(&[], game, arrays, Extent::WHOLE))
        }
        (Event::Swept(sweep), Medium::Page) => {
            (summary(sweep, arrays), at_rest(&sweep.collided, game, arrays, CHANGES))
        }
        (Event::Ended(outcome), Medium::Page) => {
            (result(outcome, game), at_rest(&[], game, arrays, CHANGES))
        }
    };
    Some(Scene { caption, figures })
}

/// The sweep again, one removal at a time, on a copy of the list as it was.
pub fn removals(sweep: &Sweep, game: &Game, arrays: &Arrays) -> Vec<Scene> {
    if sweep.removed.is_empty() {
        return Vec::new();
    }
    let count = game.rules().count();
    let mut list: DoublyLinkedList<u32> = (0..count).collect();
    list.retain(|id| arrays.shift.before.binary_search(id).is_ok());
    let mut totals = arrays.all().map(|array| array.total_moves - array.moves());

    let stage = |(nth, &id): (usize, &u32)| {
        list.retain(|&other| other != id);
        let note = format!(
            "{id} out: {}",
            cost(writes(1), writes(count as usize - list.len()), "link write")
        );
        let mut figures = vec![figures::list(&list, count, &[id], &[], CHANGES).noting(note)];
        for (array, total) in arrays.all().into_iter().zip(&mut totals) {
            let removal @ Removal { id, moves, .. } = array.removals[nth];
            *total += u64::from(moves);
            let shape =
                Shape::Array { places: count, len: list.len() as u32, removal: Some(removal) };
            let note = format!("{id} out: {}", cost(moves.into(), *total, "move"));
            figures.push(Figure::new(title(array), shape, Vec::new()).noting(note));
        }
        Scene { caption: removal_caption(sweep, nth, arrays), figures }
    };
    sweep.removed.iter().enumerate().map(stage).collect()
}

/// For a terminal: a whole sweep in one picture.
fn swept(sweep: &Sweep, game: &Game, arrays: &Arrays, width: usize) -> Vec<Figure> {
    let (count, removed) = (game.rules().count(), &sweep.removed[..]);
    let extent = Extent { changes: width, reach: width };
    let note = cost(writes(removed.len()), total_writes(game), "link write");
    let list = figures::list(game.list(), count, removed, &sweep.collided, extent);
    let mut figures = vec![list.noting(note)];
    if !removed.is_empty() {
        figures.extend(shifts(&arrays.shift, count, removed, extent));
    }
    figures.extend(arrays.all().map(|array| {
        figures::array(title(array), count, [&array.before, &array.live], &[], extent).noting(cost(
            array.moves(),
            array.total_moves,
            "move",
        ))
    }));
    figures
}

/// The array before the sweep, and after each shift but the last.
fn shifts(array: &Array, count: u32, removed: &[u32], extent: Extent) -> Vec<Figure> {
    let before = figures::array("array", count, [&[], &array.before], removed, extent);
    let mut figures = vec![before.noting("before the sweep")];
    if removed.len() <= MOST_SHIFTS_SHOWN {
        let mut live = array.before.clone();
        for &Removal { id, cell, moves, .. } in &array.removals[..removed.len() - 1] {
            let previous = live.clone();
            live.remove(cell as usize);
            let note = format!("{id} out: {}", counted(moves.into(), "move"));
            figures
                .push(figures::array("", count, [&previous, &live], removed, extent).noting(note));
        }
    }
    figures
}

/// For a page: the structures between sweeps. It fills its arrays itself, and makes their moves.
fn at_rest(hit: &[u32], game: &Game, arrays: &Arrays, extent: Extent) -> Vec<Figure> {
    let (places, len) = (game.rules().count(), game.list().len() as u32);
    let in_all = |total, unit| format!("{} in all", counted(total, unit));
    let list = figures::list(game.list(), places, &[], hit, extent);
    let mut figures = vec![list.noting(in_all(total_writes(game), "link write"))];
    figures.extend(arrays.all().map(|array| {
        Figure::new(title(array), Shape::Array { places, len, removal: None }, Vec::new())
            .noting(in_all(array.total_moves, "move"))
    }));
    figures
}

fn caption(sweep: &Sweep) -> String {
    let removal = match sweep.removed[..] {
        [] => "removed nothing, so no link changed".into(),
        [id] => format!("unlinked {id}: its two neighbours now point at each other"),
        _ => format!("unlinked {}: the neighbours of each were joined", listed(&sweep.removed)),
    };
    let hit = match sweep.collided[..] {
        [] => String::new(),
        _ => format!(
            " The player was hit by {}, and the sweep went on to the end.",
            listed(&sweep.collided)
        ),
    };
    format!("Sweep {} {removal}.{hit}", sweep.number)
}

fn removal_caption(sweep: &Sweep, nth: usize, arrays: &Arrays) -> String {
    let (id, swapped) = (sweep.removed[nth], arrays.swap.removals[nth].id);
    let aside = if swapped == id {
        String::new()
    } else {
        format!(" Swapping has changed that array's order, so it meets {swapped}.")
    };
    format!(
        "Sweep {}, removal {} of {}: the cursor is at {id}, whose neighbours are joined.{aside}",
        sweep.number,
        nth + 1,
        sweep.removed.len()
    )
}

fn summary(sweep: &Sweep, arrays: &Arrays) -> String {
    if sweep.removed.is_empty() {
        return caption(sweep);
    }
    let hit = match sweep.collided[..] {
        [] => String::new(),
        [id] => format!(" The player was hit by {id}."),
        _ => format!(" The player was hit {}.", counted(sweep.collided.len() as u64, "time")),
    };
    format!(
        "Sweep {} made {}: {}, against {} by shifting, {} by compacting and {} by swapping.{hit}",
        sweep.number,
        counted(sweep.removed.len() as u64, "removal"),
        counted(writes(sweep.removed.len()), "link write"),
        counted(arrays.shift.moves(), "move"),
        grouped(arrays.compact.moves()),
        grouped(arrays.swap.moves()),
    )
}

fn result(Outcome { ending, sweeps }: Outcome, game: &Game) -> String {
    let (left, count) = (game.list().len(), game.rules().count());
    match ending {
        Ending::Hit => format!(
            "The player was hit in sweep {sweeps}, with {left} of {count} left in the list."
        ),
        Ending::Emptied => format!(
            "The list is empty after {}, and the player was never hit.",
            counted(sweeps, "sweep")
        ),
    }
}

fn title(array: &Array) -> &'static str {
    match array.method {
        Method::Shift => "shift",
        Method::Compact => "compact",
        Method::Swap => "swap",
    }
}

fn writes(removals: usize) -> u64 {
    removals as u64 * WRITES_PER_REMOVAL
}

fn total_writes(game: &Game) -> u64 {
    writes(game.rules().count() as usize - game.list().len())
}

fn cost(now: u64, total: u64, unit: &str) -> String {
    format!("{}, {} in all", counted(now, unit), grouped(total))
}
