//! What a number beside the sizes may say of its sweep.

use std::ops::RangeInclusive;

use super::figures::Figure;
use super::sizes::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Removals,
    /// The same, with a minus sign.
    Change,
    RemovedIds,
    Size,
    /// The ids of those who are left.
    Survivors,
    RemovalsSoFar,
    VisitsSoFar,
    Number,
    /// 1 for the sweep that hits, as C prints it.
    Flag,
}

impl Meaning {
    pub const ALL: [Self; 9] = [
        Self::Removals,
        Self::Change,
        Self::Size,
        Self::RemovalsSoFar,
        Self::VisitsSoFar,
        Self::Number,
        Self::Flag,
        Self::RemovedIds,
        Self::Survivors,
    ];

    pub fn is_list(self) -> bool {
        matches!(self, Self::RemovedIds | Self::Survivors)
    }
}

/// A sweep ends with the line of its size, and they are counted from 0.
pub struct Sweeps<'a> {
    pub sizes: &'a [Size],
    pub count: i64,
    /// Before each sweep.
    visits: Vec<i64>,
}

impl<'a> Sweeps<'a> {
    pub fn new(sizes: &'a [Size], count: i32) -> Self {
        let mut sweeps = Self { sizes, count: count.into(), visits: vec![0] };
        for sweep in 0..=sweeps.last() + 1 {
            let visits = if sweep < sweeps.idle() { 0 } else { *sweeps.after(sweep - 1).end() };
            sweeps.visits.push(sweeps.visits[sweep as usize] + visits);
        }
        sweeps
    }

    pub fn of(&self, figure: &Figure) -> i64 {
        self.sizes.partition_point(|size| size.figure.line < figure.line) as i64
    }

    pub fn last(&self) -> i64 {
        self.sizes.len() as i64 - 1
    }

    /// 1 if the first size is the count, which may be printed before any sweep.
    pub fn idle(&self) -> i64 {
        self.sizes.first().is_some_and(|first| i64::from(first.value) == self.count).into()
    }

    pub fn has_any(&self) -> bool {
        self.last() >= self.idle()
    }

    pub fn size(&self, sweep: i64) -> Option<&Size> {
        self.sizes.get(usize::try_from(sweep).ok()?)
    }

    /// The sweep that hits may print no size.
    pub fn after(&self, sweep: i64) -> RangeInclusive<i64> {
        let size = self.size(sweep.min(self.last())).map_or(self.count, |size| size.value.into());
        let unseen = if sweep > self.last() { 4 + size.abs() / 6 } else { 0 };
        size - unseen..=size
    }

    /// The value, or the length of the list, that a meaning has for a sweep.
    pub fn due(&self, meaning: Meaning, sweep: i64) -> RangeInclusive<i64> {
        let (before, (least, most)) =
            (*self.after(sweep - 1).end(), self.after(sweep).into_inner());
        let only = |value| value..=value;
        match meaning {
            Meaning::Removals | Meaning::RemovedIds => before - most..=before - least,
            Meaning::Change => least - before..=most - before,
            Meaning::Size | Meaning::Survivors => least..=most,
            Meaning::RemovalsSoFar => self.count - most..=self.count - least,
            Meaning::VisitsSoFar => only(*self.visits.get((sweep + 1) as usize).unwrap_or(&0)),
            Meaning::Number => sweep.min(self.last()) + 1 - self.idle()..=sweep + 1 - self.idle(),
            Meaning::Flag => 0..=(sweep >= self.last()).into(),
        }
    }
}
