//! Finds the size: the slot that starts near the count and falls by a little at a time.

use rustc_hash::FxHashMap;

use crate::tool::check::read::{Key, Kind, Token};

/// A number, with its slots from the narrowest.
#[derive(Clone, Copy)]
pub struct Figure {
    pub at: usize,
    pub line: usize,
    pub value: i32,
    pub slots: [Key; 5],
    /// The slot that it shares with the rest of a list.
    pub list: Key,
    /// The word before it is the sample's own "size", or it stands alone.
    pub is_labelled: bool,
    /// It is in brackets, or in a long row of numbers.
    pub is_listed: bool,
    /// The word after it tells of removal.
    is_of_the_removed: bool,
}

impl Figure {
    pub fn every_slot(&self) -> impl Iterator<Item = Key> {
        self.slots.into_iter().chain([self.list])
    }

    /// A list has ids.
    fn may_be_size(&self) -> bool {
        !(self.is_listed || self.is_of_the_removed) || self.is_labelled
    }
}

pub fn figures(tokens: &[Token]) -> Vec<Figure> {
    let (mut figures, mut start) = (Vec::new(), 0);
    for line in tokens.split_inclusive(|token| token.kind == Kind::LineEnd) {
        let (mut word, mut since_word, mut in_line, mut size_word) = (0, 0, 0, None);
        let (mut earlier_word, mut is_listed) = (0u32, false);
        let is_bare = line.len() == 2;
        let is_long = line.len() < tokens.len()
            && line.iter().filter(|it| it.kind == Kind::Number).count() > 12;
        for (at, token) in line.iter().enumerate() {
            is_listed = token.is(&["["]) || (is_listed && !token.is(&["]"]));
            if token.kind == Kind::Word {
                (earlier_word, word, since_word) = (word, token.shape, 0);
                size_word = token.is(&["size"]).then_some(at).or(size_word);
            } else if token.kind == Kind::Number {
                let mut beside =
                    line[at.saturating_sub(2)..at].iter().chain(line[at + 1..].iter().take(2));
                let is_listed = is_listed || (is_long && beside.any(|it| it.kind == Kind::Number));
                let next = line[at + 1..]
                    .iter()
                    .take(2)
                    .find(|token| token.kind == Kind::Word)
                    .map_or(0, |token| token.shape);
                let slots = [
                    [0, word ^ earlier_word.rotate_left(1), since_word, next],
                    [1, word, since_word, 0],
                    [2, next, 0, 0],
                    [3, word, 0, 0],
                    [4, in_line, is_listed.into(), 0],
                ];
                let slots = slots.map(|parts| parts.into_iter().fold(Key::default(), Key::and));
                let is_labelled = is_bare || size_word.take().is_some_and(|word| at - word <= 6);
                figures.push(Figure {
                    at: start + at,
                    line: token.line(),
                    value: token.value,
                    slots,
                    list: Key::default().and(earlier_word).and(word).and(is_listed.into()),
                    is_labelled,
                    is_listed,
                    is_of_the_removed: line[at + 1].is(&["removed", "died", "destroyed"]),
                });
                (since_word, in_line) = (since_word + 1, in_line + 1);
            }
        }
        start += line.len();
    }
    figures
}

/// The slot that behaves most like the size, over all the runs.
pub fn size_slot(runs: &[Vec<Figure>], count: u32, remove: f64) -> Option<Key> {
    let count = f64::from(count);
    let is_step =
        |from: f64, to: f64| (0.0..=3.0 + from * (0.15 + 2.0 * remove)).contains(&(from - to));
    let mut fits: FxHashMap<Key, (i64, usize)> = FxHashMap::default();
    for run in runs {
        let mut last: FxHashMap<Key, &Figure> = FxHashMap::default();
        let is_pasted = run.first().map(|it| it.line) == run.last().map(|it| it.line)
            && run.first().is_some_and(|it| it.line == 1);
        for figure in run.iter().filter(|figure| figure.may_be_size()) {
            for (narrowness, slot) in figure.slots.into_iter().enumerate() {
                let earlier = last.insert(slot, figure);
                let (before, value) = (earlier.map(|it| it.value), figure.value);
                let is_reworded = earlier.is_some_and(|it| it.slots[3] != figure.slots[3]);
                let from = before.map_or(count, f64::from);
                let fit = match is_step(from, value.into()) && value >= 0 {
                    // A list of ids.
                    _ if !is_pasted && earlier.is_some_and(|it| it.line == figure.line) => -3,
                    // A size that is said again in other words is no sweep.
                    true if from == f64::from(value) => match earlier {
                        None => i64::from(figure.is_labelled) - 1,
                        Some(_) if is_reworded => -2,
                        Some(_) => (from == count).into(),
                    },
                    true => 4,
                    // A label outweighs any fault.
                    false if figure.is_labelled && narrowness < 2 => 2,
                    false if before.is_none() => {
                        if (0.0..count).contains(&f64::from(value)) {
                            -2
                        } else {
                            -8
                        }
                    }
                    false if Some(value) < before && narrowness < 2 => 3,
                    // A slot that leaves out a faulty size must not fit better for it.
                    false
                        if (from..from + count / 4.0).contains(&f64::from(value))
                            && from > count / 2.0 =>
                    {
                        1
                    }
                    false => -3,
                };

                let (total, place) = fits.entry(slot).or_default();
                (*total, *place) =
                    (*total + fit + i64::from(figure.is_labelled), 5 * figure.at + 4 - narrowness);
            }
        }
    }
    fits.into_iter()
        .filter(|(_, (fit, _))| *fit > 0)
        .max_by_key(|&(_, fit)| fit)
        .map(|(slot, _)| slot)
}

/// The numbers in a slot, less any that is out of step and in words of its own, such as an id.
pub fn sizes(figures: &[Figure], slot: Option<Key>, count: u32) -> Vec<Figure> {
    let in_slot = |figure: &&Figure| {
        figure.may_be_size() && slot.is_some_and(|slot| figure.slots.contains(&slot))
    };
    let sizes: Vec<&Figure> = figures.iter().filter(in_slot).collect();
    let mut uses: FxHashMap<Key, usize> = FxHashMap::default();
    sizes.iter().for_each(|size| *uses.entry(size.slots[1]).or_default() += 1);
    let is_stray = |at: usize| {
        // "Entities 0 to 99".
        if at == 0 && sizes.len() > 1 {
            return sizes[0].value == count as i32 - 1
                && uses[&sizes[0].slots[1]] == 1
                && !sizes[0].is_labelled
                && sizes[0].slots[2] != sizes[1].slots[2];
        }
        let (Some(before), Some(after)) = (sizes[..at].last(), sizes.get(at + 1)) else {
            return false;
        };
        let is_out_of_step = !(after.value..=before.value).contains(&sizes[at].value);
        is_out_of_step
            && after.value <= before.value
            && uses[&sizes[at].slots[1]] < uses[&after.slots[1]]
    };
    (0..sizes.len()).filter(|&at| !is_stray(at)).map(|at| *sizes[at]).collect()
}

/// Whether the first rise is from a number whose words no other size has.
pub fn grows_between_wordings(sizes: &[Figure]) -> bool {
    let is_alone = |size: &Figure| {
        !size.is_labelled
            && sizes.iter().filter(|other| other.slots[3] == size.slots[3]).count() == 1
    };
    let rise = sizes.windows(2).find(|pair| pair[0].value < pair[1].value);
    rise.is_some_and(|pair| pair.iter().any(is_alone))
}

/// A number before the first sweep that reads as another count, where the right one is not given.
pub fn other_count<'a>(figures: &'a [Figure], sizes: &[Figure], count: i32) -> Option<&'a Figure> {
    let first = sizes.first().filter(|first| first.value > count / 2)?;
    let opening = &figures[..figures.partition_point(|figure| figure.line < first.line)];
    // "0 to 99" gives the count too.
    let has = |value| opening.iter().any(|figure| figure.value == value);
    let is_given = has(count) || (has(0) && has(count - 1));
    // What comes again in later sweeps is an id.
    let is_once =
        |it: &Figure| figures[opening.len()..].iter().all(|later| later.slots[0] != it.slots[0]);
    let other = opening.iter().find(|it| (first.value..=count + count / 10).contains(&it.value));
    other.filter(|other| !is_given && is_once(other))
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::tool::check::read::testing::lexed;

    /// The figures of a run under the usual rules, and its sizes.
    pub fn read(tokens: &[Token]) -> (Vec<Figure>, Vec<Figure>) {
        let runs = [figures(tokens)];
        (runs[0].clone(), sizes(&runs[0], size_slot(&runs, 100, 0.05), 100))
    }

    #[test]
    fn the_size_is_told_from_ids_counts_and_the_number_of_the_sweep() {
        for run in [
            "tour 1 : [99, 97] partis, reste 98\ntour 2 : [95, 96, 3] partis, reste 95",
            "1 | 2 | 98\n2 | 3 | 95",
            "bye 96\nbye 99\nleft 98\nbye 4\nbye 7\nbye 90\nleft 95",
        ] {
            let sizes: Vec<_> = read(&lexed(run)).1.iter().map(|size| size.value).collect();
            assert_eq!(sizes, [98, 95], "{run}");
        }
    }
}
