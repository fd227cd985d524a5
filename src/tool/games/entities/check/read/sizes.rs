//! Finds the size: the slot that starts near the count and falls by a little at a time.

use rustc_hash::{FxHashMap, FxHashSet};

use super::figures::{Figure, Label};
use crate::tool::check::read::Key;

#[derive(Clone, Copy)]
pub struct Size {
    pub figure: Figure,
    pub value: i32,
}

impl Size {
    pub fn is_labelled(&self) -> bool {
        matches!(self.figure.label, Label::Size | Label::Left)
    }
}

/// The numbers that could be sizes. After the hit, those are in the words of an earlier one.
pub fn candidates(figures: &[Figure], hit: Option<usize>) -> Vec<Size> {
    let mut wordings = FxHashSet::default();
    let mut is_in_play = |figure: &Figure| match hit {
        Some(hit) if figure.at > hit => wordings.contains(&(figure.slots[0], figure.opening)),
        _ => wordings.insert((figure.slots[0], figure.opening)) | true,
    };
    let sizes =
        figures.iter().filter(|it| !it.is_listed && it.label != Label::Bound && is_in_play(it));
    sizes.filter_map(|&figure| Some(Size { figure, value: figure.value? })).collect()
}

/// The slot that behaves most like the size, over all the runs.
pub fn size_slot<'a>(
    runs: impl Iterator<Item = &'a [Size]>,
    count: i32,
    remove: f64,
) -> Option<Key> {
    let mut fits: FxHashMap<Key, (i64, usize)> = FxHashMap::default();
    for run in runs {
        let mut last: FxHashMap<Key, &Size> = FxHashMap::default();
        let is_pasted = run.last().is_some_and(|last| last.figure.line == 1);
        for size in run {
            for (width, slot) in size.figure.slots.into_iter().enumerate() {
                let earlier = last.insert(slot, size);
                // Sweeps may share a line, but then each has its label.
                let is_in_row = earlier.is_some_and(|it| {
                    it.figure.line == size.figure.line
                        && !(it.is_labelled()
                            && size.is_labelled()
                            && it.figure.slots[1] == size.figure.slots[1])
                });
                let fit =
                    if is_in_row && !is_pasted { -3 } else { fit(earlier, size, count, remove) };
                let (total, place) = fits.entry(slot).or_default();
                (*total, *place) = (*total + fit, 5 * size.figure.at + 4 - width);
            }
        }
    }
    fits.into_iter()
        .filter(|(_, (fit, _))| *fit > 0)
        .max_by_key(|&(_, fit)| fit)
        .map(|(slot, _)| slot)
}

fn fit(earlier: Option<&Size>, size: &Size, count: i32, remove: f64) -> i64 {
    let before = earlier.map_or(count, |it| it.value);
    let (from, to) = (f64::from(before), f64::from(size.value));
    let is_reworded = earlier.is_some_and(|it| it.figure.columns[1] != size.figure.columns[1]);
    let behaviour = match from - to {
        // A size that is said again in other words is no sweep.
        0.0 if is_reworded => -3,
        0.0 => (earlier.is_some() && before == count).into(),
        fall if (0.0..=3.0 + from * (0.15 + 2.0 * remove)).contains(&fall) => {
            4 - 2 * i64::from(is_reworded)
        }
        _ if is_reworded => -4,
        // The sweep's number may stand nearer to the word "size" than the size does.
        _ if size.value == earlier.map_or(1, |it| it.value.saturating_add(1))
            && size.value < count / 2 =>
        {
            -3
        }
        // A label outweighs any other fault.
        _ if size.is_labelled() => 2,
        _ if earlier.is_none() => {
            if size.value < count {
                -2
            } else {
                -8
            }
        }
        fall if fall > 0.0 => 3,
        // A slot that leaves out a faulty size must not fit better for it.
        fall if -fall < f64::from(count) / 4.0 && 2 * i64::from(before) > count.into() => 1,
        _ => -3,
    };
    behaviour
        + match size.figure.label {
            Label::Size | Label::Left => 1,
            Label::Removed | Label::Visited | Label::Collided => -3 - i64::from(earlier.is_none()),
            Label::None | Label::Bound => 0,
        }
}

/// The numbers in a slot. A first one in words of its own is the count, and no sweep's.
pub fn sizes(candidates: &[Size], slot: Option<Key>) -> Vec<Size> {
    let in_slot = |size: &&Size| slot.is_some_and(|slot| size.figure.slots.contains(&slot));
    let sizes: Vec<Size> = candidates.iter().filter(in_slot).copied().collect();
    let wording = |size: &Size| size.figure.slots[1];
    let is_count = matches!(&sizes[..], [first, second, rest @ ..]
        if wording(first) != wording(second) && rest.iter().all(|it| wording(it) == wording(second)));
    sizes[is_count.into()..].to_vec()
}

#[cfg(test)]
pub(super) mod tests {
    use super::super::figures::figures;
    use super::*;
    use crate::tool::check::read::testing::lexed;

    /// The figures of a run under the usual rules, and its sizes.
    pub fn read(run: &str) -> (Vec<Figure>, Vec<Size>) {
        let figures = figures(&lexed(run));
        let candidates = candidates(&figures, None);
        let slot = size_slot([&candidates[..]].into_iter(), 100, 0.05);
        (figures, sizes(&candidates, slot))
    }

    #[test]
    fn the_size_is_told_from_ids_counts_and_the_number_of_the_sweep() {
        for run in [
            "tour 1 : [99, 97] partis, reste 98\ntour 2 : [95, 96, 3] partis, reste 95",
            "1 | 2 | 98\n2 | 3 | 95",
            "bye 96\nbye 99\nleft 98\nbye 4\nbye 7\nbye 90\nleft 95",
        ] {
            let sizes: Vec<_> = read(run).1.iter().map(|size| size.value).collect();
            assert_eq!(sizes, [98, 95], "{run}");
        }
    }
}
