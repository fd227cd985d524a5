//! Pictures: the list between its sentinels, and three arrays that take the same removals.

use super::arrays::{Array, Method};
use super::{Event, Game, Sweep};
use crate::output::{counted, grouped, listed};
use crate::picture::{Figure, Item, Mark, Medium, Scene, Shape};

/// Shifting at each removal is quadratic, and a drawing really does it.
pub const MAX_DRAWN: u32 = 1_000_000;

/// A terminal shows the shifts one by one, if a sweep has no more than this many.
const MOST_SHIFTS_SHOWN: usize = 6;

/// Unlinking a node rewrites one link in each neighbour.
const WRITES_PER_REMOVAL: u64 = 2;

const LEGEND: &str = "The list lies between its header H and trailer T. Three arrays take the same \
    removals: by shifting left at each, by one compacting pass, and by a swap with the last.";

/// The arrays, before and after the latest sweep.
pub struct Arrays([Contender; 3]);

struct Contender {
    method: Method,
    before: Array,
    after: Array,
    moves: u64,
    total_moves: u64,
}

impl Arrays {
    pub fn new(count: u32) -> Self {
        Self([Method::Shift, Method::Compact, Method::Swap].map(|method| Contender {
            method,
            before: Array::new(0),
            after: Array::new(count),
            moves: 0,
            total_moves: 0,
        }))
    }

    pub fn sweep(&mut self, sweep: &Sweep) {
        for array in &mut self.0 {
            array.before.clone_from(&array.after);
            array.moves = array.after.sweep(array.method, |id| has(&sweep.removed, id));
            array.total_moves += array.moves;
        }
    }
}

pub fn scene(event: Event, game: &Game, arrays: &Arrays, medium: Medium) -> Option<Scene> {
    let (sweep, caption) = match event {
        Event::Started => (&Sweep::default(), LEGEND.to_owned()),
        Event::Swept(sweep) => (sweep, caption(sweep)),
        Event::Ended(_) => return None,
    };
    let mut figures = vec![list(game, sweep)];
    if medium == Medium::Terminal && !sweep.removed.is_empty() {
        figures.extend(shifts(&arrays.0[0].before, &sweep.removed));
    }
    figures.extend(arrays.0.iter().map(|array| {
        let title = match array.method {
            Method::Shift => "shift",
            Method::Compact => "compact",
            Method::Swap => "swap",
        };
        let figure = cells(title, &array.before, &array.after, &[]);
        figure.noting(cost(array.moves, array.total_moves, "move"))
    }));
    Some(Scene { caption, figures })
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

fn list(game: &Game, sweep: &Sweep) -> Figure {
    let count = game.rules().count();
    // The trailer is stored second, and drawn last.
    let place = |slot| match slot {
        0 => 0,
        1 => count + 1,
        _ => slot - 1,
    };
    let items = game.list().nodes().map(|node| {
        let item = match node.value {
            Some(&id) if has(&sweep.collided, id) => {
                Item::new(place(node.slot), id).marked(Mark::Hit)
            }
            Some(id) => Item::new(place(node.slot), id),
            None => Item::new(place(node.slot), if node.slot == 0 { "H" } else { "T" })
                .marked(Mark::Sentinel),
        };
        item.linked(place(node.prev), place(node.next))
    });
    let mut items: Vec<Item> = items.collect();
    if items.is_empty() {
        // A list that never held anything has yet to make its sentinels.
        items = [(0, "H"), (1, "T")]
            .map(|(key, label)| {
                Item::new(key, label).marked(Mark::Sentinel).linked(1 - key, 1 - key)
            })
            .into();
    }
    let removals = [sweep.removed.len(), count as usize - game.list().len()];
    let [writes, total_writes] = removals.map(|removals| removals as u64 * WRITES_PER_REMOVAL);
    Figure::new("list", Shape::Chain { places: count + 2 }, items).noting(cost(
        writes,
        total_writes,
        "link write",
    ))
}

/// The array before the sweep, and after each shift but the last.
fn shifts(before: &Array, removed: &[u32]) -> Vec<Figure> {
    let mut figures = vec![cells("array", before, before, removed).noting("before the sweep")];
    if removed.len() <= MOST_SHIFTS_SHOWN {
        let mut array = before.clone();
        for &id in &removed[..removed.len() - 1] {
            let previous = array.clone();
            let moves = array.sweep(Method::Shift, |other| other == id);
            figures.push(
                cells("", &previous, &array, removed)
                    .noting(format!("{id} out: {}", counted(moves, "move"))),
            );
        }
    }
    figures
}

fn cells(title: &str, before: &Array, after: &Array, dying: &[u32]) -> Figure {
    let items = after.live().iter().zip(0..).map(|(&id, cell)| {
        Item::new(cell, id).marked(match before.live().get(cell as usize) {
            _ if has(dying, id) => Mark::Removed,
            Some(&old) if old != id => Mark::Moved,
            _ => Mark::None,
        })
    });
    Figure::new(title, Shape::Array { places: after.capacity() as u32 }, items.collect())
}

fn cost(now: u64, total: u64, unit: &str) -> String {
    format!("{}, {} in all", counted(now, unit), grouped(total))
}

/// A sweep lists its ids in order.
fn has(ids: &[u32], id: u32) -> bool {
    ids.binary_search(&id).is_ok()
}
