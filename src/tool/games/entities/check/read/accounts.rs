//! Accounts for the numbers that are not sizes.
//!
//! A program may say more of a sweep: its number, how many it visited or removed, or their ids. A
//! slot that is none of these may show a fault, or be the true size, so the run is no pass.

use rustc_hash::{FxHashMap, FxHashSet};

use super::sizes::Figure;

use crate::tool::check::read::{Key, Kind, Token, line_around};

/// More would take too much memory to account for.
const MOST_FIGURES: usize = 200_000;

/// What a number may say, from the sizes before and after its sweep.
/// The sweep that hits may print no size.
const MEANINGS: [fn(&Sweep) -> Option<i32>; 8] = [
    // The flag, as C prints it.
    |sweep| Some(0).filter(|_| !sweep.is_last),
    |sweep| Some(sweep.before),
    |sweep| Some(sweep.count.saturating_sub(sweep.before)),
    |sweep| sweep.after,
    |sweep| sweep.after.map(|after| sweep.count.saturating_sub(after)),
    Sweep::removed,
    |sweep| sweep.removed().map(i32::saturating_neg),
    |sweep| Some(sweep.removed_last),
];

#[derive(Clone, Copy)]
struct Sweep {
    number: i32,
    count: i32,
    before: i32,
    after: Option<i32>,
    /// By the sweep before, for a program that says so after the size.
    removed_last: i32,
    is_last: bool,
}

impl Sweep {
    fn removed(&self) -> Option<i32> {
        self.after.map(|after| self.before.saturating_sub(after))
    }
}

/// What one slot holds, sweep by sweep.
type Column<'a> = Vec<(Sweep, Vec<&'a Figure>)>;

/// The first number before the hit that nothing explains.
pub fn unaccounted<'a>(
    tokens: &[Token],
    figures: &'a [Figure],
    sizes: &[Figure],
    count: i32,
    hit_line: usize,
) -> Option<&'a Figure> {
    let is_size = |figure: &Figure| {
        // "95 of 100".
        sizes.binary_search_by_key(&figure.at, |it| it.at).is_ok()
            || (figure.value == count
                && sizes.binary_search_by_key(&figure.line, |it| it.line).is_ok())
    };
    let play = &figures[banner(figures, sizes, count)..];
    let others = play.iter().filter(|it| it.line < hit_line && !is_size(it));
    if let Some(past_the_limit) = others.clone().nth(MOST_FIGURES) {
        return Some(past_the_limit);
    }
    let last_sweep = sizes.iter().rev().nth(1).map_or(usize::MAX, |size| size.at);
    let earlier: FxHashSet<Key> =
        figures.iter().filter(|it| it.at < last_sweep).map(|it| it.slots[0]).collect();
    // In any words, one id in the last sweep may be the one that collides.
    let is_news = |it: &Figure| sizes.len() > 2 && !earlier.contains(&it.slots[0]);
    let (collided, others): (Vec<_>, Vec<_>) =
        others.partition(|it| has_collided(tokens, it, is_news(it)));

    let mut columns: FxHashMap<Key, Column> = FxHashMap::default();
    for &figure in &others {
        let sweep = sweep_of(figure, sizes, count);
        for slot in figure.every_slot() {
            let column = columns.entry(slot).or_default();
            match column.last_mut().filter(|(last, _)| last.number == sweep.number) {
                Some((_, figures)) => figures.push(figure),
                None => column.push((sweep, vec![figure])),
            }
        }
    }
    let (mut removed, mut explained) = (FxHashSet::default(), FxHashSet::default());
    for (slot, column) in &columns {
        if column[0].1[0].list == *slot && lists_the_removed(column) {
            let ids = column.iter().flat_map(|(_, ids)| ids);
            removed.extend(ids.map(|id| id.value));
        } else if !is_meant(column) && !numbers_the_sweeps(column, &others) {
            continue;
        }
        explained.insert(slot);
    }

    let is_odd = |it: &&Figure| {
        let words = &tokens[it.at.saturating_sub(2)..it.at];
        if !it.is_listed && words.iter().any(|word| word.has("visit") && word.line() == it.line) {
            return it.value != sweep_of(it, sizes, count).before;
        }
        !it.every_slot().any(|slot| explained.contains(&slot))
    };
    // Only a survivor collides.
    let is_removed = |it: &&Figure| removed.contains(&it.value);
    // In a lone row of bare numbers, the size and the number removed could change places.
    let is_rival = |it: &&Figure| matches!(sizes, [size] if !size.is_labelled && it.at > size.at && it.list == size.list && it.value == count.saturating_sub(size.value));
    others
        .into_iter()
        .find(|it| is_odd(it) || is_rival(it))
        .or(collided.into_iter().find(is_removed))
}

/// Whether a number stands alone on a line about a collision.
fn has_collided(tokens: &[Token], figure: &Figure, is_news: bool) -> bool {
    let line = &tokens[line_around(tokens, figure.at)];
    line.len() < 20
        && line.iter().filter(|token| token.kind == Kind::Number).count() == 1
        && (is_news || line.iter().any(|word| word.has("colli") || word.is(&["hit", "hits"])))
}

/// How many figures come before the first sweep: those up to the lines that give the rules, and
/// then those in words that no later sweep has.
fn banner(figures: &[Figure], sizes: &[Figure], count: i32) -> usize {
    let is_count_first = matches!(sizes, [first, _, ..] if first.value == count);
    let sizes = &sizes[is_count_first.into()..];
    let first = sizes.first().map_or(usize::MAX, |size| size.line);
    let (opening, rest) = figures.split_at(figures.partition_point(|it| it.line < first));
    let is_range =
        |at: usize| at > 0 && [opening[at - 1].value, opening[at].value] == [0, count - 1];
    let later: FxHashSet<Key> = rest.iter().map(|figure| figure.list).collect();
    let is_count = |&at: &usize| {
        (opening[at].value == count || is_range(at)) && !later.contains(&opening[at].list)
    };
    let last =
        (0..opening.len()).find(is_count).max(opening.iter().rposition(|it| it.value == 500));
    let given = opening.partition_point(|it| Some(it.line) <= last.map(|at| opening[at].line));
    let is_once = |figure: &&Figure| sizes.len() > 1 && !later.contains(&figure.list);
    given + opening[given..].iter().take_while(is_once).count()
}

/// A sweep ends with the line of its size.
fn sweep_of(figure: &Figure, sizes: &[Figure], count: i32) -> Sweep {
    let index = sizes.partition_point(|size| size.line < figure.line);
    let size = |back: usize| index.checked_sub(back).map_or(count, |at| sizes[at].value);
    Sweep {
        number: index as i32 + i32::from(sizes.first().is_none_or(|first| first.value != count)),
        count,
        before: size(1),
        after: sizes.get(index).map(|size| size.value),
        removed_last: size(2).saturating_sub(size(1)),
        is_last: index + 1 >= sizes.len(),
    }
}

/// Whether a column has one meaning throughout, as a number or as the length of a list, or is a
/// fixed part of the wording.
fn is_meant(column: &Column) -> bool {
    let holds = |meaning: &fn(&Sweep) -> Option<i32>, is: &dyn Fn(&[&Figure], i32) -> bool| {
        let known = column.iter().filter_map(|(sweep, it)| Some(is(it, meaning(sweep)?)));
        known.clone().next().is_some() && known.clone().all(|is_so| is_so)
    };
    let is_number = |figures: &[&Figure], due| figures.iter().all(|it| it.value == due);
    let is_list = |figures: &[&Figure], due| {
        figures.len() as i32 == due
            && column[0].1.len() > 10
            && figures.iter().all(|it| it.value < column[0].0.count)
    };
    let fixed = column[0].1[0].value;
    MEANINGS.iter().any(|meaning| {
        holds(meaning, &is_number) || (holds(meaning, &is_list) && only_loses(column))
    }) || (column.len() > 2
        && fixed != column[0].0.count
        && column.iter().all(|(_, figures)| is_number(figures, fixed)))
}

/// Whether each list has no id that the one before it lacks.
fn only_loses(column: &Column) -> bool {
    column.windows(2).all(|pair| {
        let before: FxHashSet<i32> = pair[0].1.iter().map(|id| id.value).collect();
        pair[1].1.iter().all(|id| before.contains(&id.value))
    })
}

/// Whether a column counts up from 0 or 1. Of the numbers on a line that comes once, only the first can.
fn numbers_the_sweeps(column: &Column, others: &[&Figure]) -> bool {
    let (first, figures) = &column[0];
    let is_first =
        others[others.partition_point(|it| it.line < figures[0].line)].at == figures[0].at;
    let offset = figures[0].value.saturating_sub(first.number);
    (column.len() > 1 || is_first)
        && (offset == 0 || (offset.abs_diff(0) == 1 && first.number <= 1))
        && column
            .iter()
            .all(|(sweep, figures)| figures.iter().all(|it| it.value == sweep.number + offset))
}

/// Whether a column has an id for each removal, and none twice.
fn lists_the_removed(column: &Column) -> bool {
    let mut seen = FxHashSet::default();
    let mut is_new = |id: &&Figure, count| (0..count).contains(&id.value) && seen.insert(id.value);
    let fits = |removed: fn(&Sweep) -> Option<i32>| {
        column.iter().all(|(sweep, ids)| {
            removed(sweep).map_or(3 * ids.len() as i32 <= sweep.count, |it| it == ids.len() as i32)
        })
    };
    // With no size to go by, a number or two may as well be the sweep's own and a size.
    let is_lone = matches!(&column[..], [(Sweep { after: None, .. }, ids)] if ids.len() < 3 && !ids[0].is_listed);
    // A sweep that stops at its first removal would make any number look like an id.
    let is_single = column.len() > 2 && column.iter().all(|(_, ids)| ids.len() == 1);
    !is_lone
        && !is_single
        && (fits(Sweep::removed) || fits(|sweep| Some(sweep.removed_last)))
        && column.iter().all(|(sweep, ids)| ids.iter().all(|id| is_new(id, sweep.count)))
}

#[cfg(test)]
mod tests {
    use super::super::sizes::tests::read;
    use super::*;
    use crate::tool::check::read::testing::lexed;

    const RUN: &str = "100 entities\n\
        pass 1: saw 100, lost 2 [7, 30]\nsize 98\npass 2: saw 98, lost 3 [1, 8, 64]\nsize 95\n\
        pass 3: saw 95, lost 2 [9, 51]\nentity 12 collides\nsize 93";

    fn odd_line(run: &str) -> Option<usize> {
        let tokens = lexed(run);
        let (figures, sizes) = read(&tokens);
        unaccounted(&tokens, &figures, &sizes, 100, usize::MAX).map(|odd| odd.line)
    }

    #[test]
    fn counts_and_ids_that_go_with_the_sizes_are_accounted_for() {
        assert_eq!(odd_line(RUN), None);
    }

    #[test]
    fn a_column_that_breaks_once_is_odd_from_its_start() {
        for (right, wrong) in
            [("saw 95", "saw 13"), ("lost 3", "lost 6"), ("[9,", "[30,"), (", 64]", "]")]
        {
            assert_eq!(odd_line(&RUN.replace(right, wrong)), Some(2), "{wrong}");
        }
        assert_eq!(odd_line(&RUN.replace("entity 12", "entity 9")), Some(7));
    }
}
