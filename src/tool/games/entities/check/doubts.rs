//! The signs that other numbers are the sizes, or that the list starts at another count. Either
//! would make a faulty run look fair.

use rustc_hash::{FxHashMap, FxHashSet};

use super::read::Figure;
use crate::entities::Rules;
use crate::tool::check::read::Key;
use crate::tool::check::{Doubt, tail_chance};

/// `hit` is the line of the hit.
pub fn about_sizes(
    figures: &[Figure],
    sizes: &[Figure],
    rules: Rules,
    hit: Option<usize>,
) -> Option<Doubt> {
    let count = rules.count();
    let lone = || hit.and_then(|hit| in_only_sweep(figures, sizes, count as i32, hit));
    if let Some(line) = rival(figures, sizes, count).or_else(lone) {
        return Some(Doubt::at(
            line,
            "this may be the size, though it does not fall as one would; write \"size\" before it",
        ));
    }
    let is_too_low = |first: &&Figure| {
        let removed = u64::from(count).saturating_sub(first.value.max(0) as u64);
        hit.is_some()
            && count >= 50
            && tail_chance(removed, count.into(), rules.remove().to_f64()) < 1e-7
            && removed > 0
    };
    let first = sizes.iter().find(|size| size.value != count as i32).filter(is_too_low);
    let other = other_count(figures, sizes, count).or(first)?;
    Some(Doubt::at(
        other.line,
        format!(
            "{} does not fit a list that starts with {count}; if yours starts with another, give --count",
            other.value
        ),
    ))
}

/// Whether the first rise is from a number whose words no other size has.
pub fn grows_between_wordings(sizes: &[Figure]) -> bool {
    let is_alone = |size: &Figure| {
        !size.is_labelled
            && sizes.iter().filter(|other| other.slots[3] == size.slots[3]).count() == 1
    };
    sizes
        .windows(2)
        .find(|pair| pair[0].value < pair[1].value)
        .is_some_and(|pair| pair.iter().any(is_alone))
}

/// One sweep shows no trend, so another number on its line may as well be the size.
fn in_only_sweep(figures: &[Figure], sizes: &[Figure], count: i32, hit: usize) -> Option<usize> {
    let last_line = figures.iter().rfind(|figure| figure.line < hit)?.line;
    let mut on_line =
        figures.iter().filter(|figure| figure.line == last_line && !figure.is_in_brackets);
    let other = match sizes.iter().filter(|size| size.value != count).collect::<Vec<_>>()[..] {
        [] => on_line.find(|figure| {
            let is_grown = (count + 1..count * 3).contains(&figure.value);
            is_grown || (count / 4..count * 3 / 4).contains(&figure.value)
        }),
        // A row gives the size after what was removed.
        [size] if !size.is_labelled => on_line.find(|figure| {
            figure.slots[3] == size.slots[3]
                && figure.at > size.at
                && figure.value == count.saturating_sub(size.value)
        }),
        _ => None,
    };
    other.map(|figure| figure.line)
}

/// The line of a number that may be the size, in a slot other than the one that was taken for it.
fn rival(figures: &[Figure], sizes: &[Figure], count: u32) -> Option<usize> {
    let count = count as i32;
    let known: FxHashSet<i32> = sizes.iter().map(|size| size.value).chain([count]).collect();
    let mut slots: FxHashMap<Key, Vec<&Figure>> = FxHashMap::default();
    figures.iter().for_each(|figure| slots.entry(figure.slots[0]).or_default().push(figure));
    let is_rival = |slot: &Vec<&Figure>| {
        let is_gradual =
            slot.windows(2).all(|pair| pair[0].value.abs_diff(pair[1].value) <= count as u32 / 4);
        slot.len() > sizes.len().max(1)
            && is_gradual
            && (count / 2..count * 2).contains(&slot[0].value)
            && slot.iter().all(|figure| !known.contains(&figure.value))
    };
    slots.into_values().filter(is_rival).map(|slot| slot[0].line).min()
}

/// A number before the first sweep that reads as another count, where the right one is not given.
fn other_count<'a>(figures: &'a [Figure], sizes: &[Figure], count: u32) -> Option<&'a Figure> {
    let (first, count) = (sizes.first()?, count as i32);
    let opening = &figures[..figures.partition_point(|figure| figure.line < first.line)];
    // "0 to 99" gives the count too.
    let is_given = |(at, figure): (usize, &Figure)| {
        figure.value == count || (figure.value == count - 1 && at > 0 && opening[at - 1].value == 0)
    };
    let other =
        opening.iter().find(|figure| (first.value..=count + count / 10).contains(&figure.value));
    other.filter(|_| first.value > count / 2 && !opening.iter().enumerate().any(is_given))
}
