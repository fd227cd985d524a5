//! Shortens a long line of nodes or cells around what changed.

use std::collections::BTreeSet;

/// Stands for what is left out.
pub const GAP: &str = " ... ";

/// A position that does not fit may be followed by one that does, by closing a gap. After this
/// many, that is not worth waiting for.
const MAX_MISSES: usize = 20;

/// The positions that are drawn.
pub type Shown = BTreeSet<usize>;

/// What matters among `count` things in a line.
pub struct Interest<'a> {
    pub count: usize,
    /// What changed, the most important first.
    pub focus: &'a [usize],
    /// What helps to find one's way, such as the ends. Any that are out of range are ignored.
    pub landmarks: &'a [usize],
}

impl Interest<'_> {
    /// Everything if it fits in `room`, and otherwise as much as does, in order of interest.
    pub fn fit(&self, room: usize, width: impl Fn(&Shown) -> usize) -> Shown {
        if self.count < room {
            let all = (0..self.count).collect();
            if width(&all) <= room {
                return all;
            }
        }
        let (mut shown, mut misses) = (Shown::new(), 0);
        for at in self.in_order() {
            if shown.insert(at) && shown.len() > 1 && width(&shown) > room {
                shown.remove(&at);
                misses += 1;
            }
            if misses > MAX_MISSES || shown.len() == self.count {
                break;
            }
        }
        shown
    }

    /// The first focus, the landmarks, and then each focus with ever more of its surroundings.
    fn in_order(&self) -> impl Iterator<Item = usize> {
        let focus = if self.focus.is_empty() { &[0] } else { self.focus };
        let within =
            move |reach| focus.iter().flat_map(move |at| [at.wrapping_sub(reach), at + reach]);
        let first = focus[..1].iter().chain(self.landmarks).copied();
        first.chain((0..self.count).flat_map(within)).filter(|&at| at < self.count)
    }
}
