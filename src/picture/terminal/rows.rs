//! Lists and arrays, each on one line that is shortened around what changed.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::row::{Row, symbol_and_tone};
use crate::output::{Tone, shortened};
use crate::picture::{Figure, Item, Mark, Shape};

const GAP: &str = " ... ";

pub fn draw(figure: &Figure, room: usize) -> Vec<Row> {
    match &figure.shape {
        Shape::Array { places } => vec![array(&figure.items, *places as usize, room)],
        Shape::Ring { outside, .. } => {
            let mut lines = List::new(&figure.items, room).ring(room);
            let standing = outside
                .iter()
                .map(|one| format!("({}) is \"{}\"", shortened(&one.label, room / 2), one.tag));
            lines.extend(standing.map(|text| Row::of(Tone::Notable, text)));
            lines
        }
        _ => List::new(&figure.items, room)
            .chain(room)
            .into_iter()
            .filter(|row| !row.is_blank())
            .collect(),
    }
}

/// Chooses which of `count` things to show: the first focus, the `landmarks`, and then each focus
/// with ever more of its surroundings, for as long as they fit.
fn choose(
    count: usize,
    focus: &[usize],
    landmarks: &[usize],
    fits: impl Fn(&BTreeSet<usize>) -> bool,
) -> BTreeSet<usize> {
    let focus = if focus.is_empty() { &[0] } else { focus };
    let around = (0..count)
        .flat_map(|reach| focus.iter().flat_map(move |&at| [at.wrapping_sub(reach), at + reach]));
    let candidates =
        focus[..1].iter().chain(landmarks).copied().chain(around).filter(|&at| at < count);
    let (mut shown, mut misses) = (BTreeSet::new(), 0);
    for at in candidates {
        if shown.insert(at) && shown.len() > 1 && !fits(&shown) {
            shown.remove(&at);
            misses += 1;
        }
        // One that does not fit may be followed by one that does, by closing a gap.
        if misses > 20 || shown.len() == count {
            break;
        }
    }
    shown
}

/// Everything if it fits, and otherwise what [`choose`] picks.
fn fitted(
    count: usize,
    room: usize,
    focus: &[usize],
    landmarks: &[usize],
    width: impl Fn(&BTreeSet<usize>) -> usize,
) -> BTreeSet<usize> {
    let all = (0..count.min(room)).collect();
    if count < room && width(&all) <= room {
        all
    } else {
        choose(count, focus, landmarks, |shown| width(shown) <= room)
    }
}

fn array(items: &[Item], places: usize, room: usize) -> Row {
    let digits = places.saturating_sub(1).to_string().len();
    let line = |shown: &BTreeSet<usize>| {
        let (mut row, mut expected) = (Row::default(), 0);
        for &cell in shown.iter().chain([&places]) {
            row.push(Tone::Faint, if cell == expected { "" } else { GAP });
            expected = cell + 1;
            if let Some(item) = items.get(cell) {
                let (symbol, tone) = symbol_and_tone(item.mark);
                row.push(tone, format!("[{:>digits$}{symbol:1}]", item.label));
            } else if cell < places {
                row.push(Tone::Faint, format!("[{}]", ".".repeat(digits + 1)));
            }
        }
        row
    };
    let focus: Vec<usize> =
        (0..items.len()).filter(|&cell| items[cell].mark != Mark::None).take(room).collect();
    let before_change = focus.first().map_or(0, |first| first.wrapping_sub(1));
    let landmarks =
        [items.len(), items.len().wrapping_sub(1), before_change, places.wrapping_sub(1)];
    line(&fitted(places, room, &focus, &landmarks, |shown| line(shown).width()))
}

/// The nodes that are still linked, each with the removed ones that its `next` link passes over.
struct List<'a> {
    nodes: Vec<(&'a Item, Vec<&'a Item>)>,
    label_width: usize,
}

impl<'a> List<'a> {
    fn new(items: &'a [Item], room: usize) -> Self {
        let mut nodes: Vec<(&Item, Vec<&Item>)> = Vec::new();
        let first_linked = items.iter().position(|item| item.mark != Mark::Removed).unwrap_or(0);
        for item in items[first_linked..].iter().chain(&items[..first_linked]) {
            match nodes.last_mut() {
                Some((_, passed)) if item.mark == Mark::Removed => passed.push(item),
                _ => nodes.push((item, Vec::new())),
            }
        }
        Self { nodes, label_width: (room / 5).max(7) }
    }

    fn chain(&self, room: usize) -> [Row; 2] {
        let is_focus = |&at: &usize| {
            let (item, passed) = &self.nodes[at];
            let follows_removal =
                !self.nodes[at.checked_sub(1).unwrap_or(self.nodes.len() - 1)].1.is_empty();
            !matches!(item.mark, Mark::None | Mark::Sentinel)
                || !item.tag.is_empty()
                || !passed.is_empty()
                || follows_removal
        };
        let count = self.nodes.len();
        let mut focus: Vec<usize> = (0..count).filter(is_focus).collect();
        focus.sort_by_key(|&at| self.nodes[at].0.mark != Mark::Hit);
        self.lines(&fitted(count, room, &focus, &[0, count.wrapping_sub(1)], |shown| {
            self.lines(shown)[0].width()
        }))
    }

    /// The chain, with the link from its last node to its first drawn underneath.
    fn ring(&self, room: usize) -> Vec<Row> {
        let [top, under] = self.chain(room - "+-><-+".len());
        let inner = top.width() + 4;
        let (tone, stroke, names) = match self.nodes.last().map(|(_, passed)| self.removed(passed))
        {
            Some(names) if !names.is_empty() => {
                (Tone::Bad, "=", format!(" {} ", shortened(&names, inner - 2)))
            }
            _ => (Tone::Faint, "-", String::new()),
        };
        let mut under = Row::of(tone, "|  ").then(under);
        under.pad_to(inner + 1);
        vec![
            Row::of(tone, format!("+{stroke}>"))
                .then(top)
                .then(Row::of(tone, format!("<{stroke}+"))),
            under.then(Row::of(tone, "|")),
            Row::of(
                tone,
                format!("+{names}{}+", stroke.repeat(inner.saturating_sub(names.width()))),
            ),
        ]
    }

    /// The nodes and links, and under them the tags and the removed nodes.
    fn lines(&self, shown: &BTreeSet<usize>) -> [Row; 2] {
        let (mut top, mut under) = (Row::default(), Row::default());
        top.push(Tone::Faint, if shown.contains(&0) { "" } else { GAP });
        for &at in shown {
            let (item, passed) = &self.nodes[at];
            let (symbol, tone) = symbol_and_tone(item.mark);
            let label = shortened(&item.label, self.label_width);
            let score = item.score.map(|score| format!(": {score}")).unwrap_or_default();
            under.pad_to(top.width());
            under.push(
                Tone::Notable,
                if item.tag.is_empty() { String::new() } else { format!("^{}", item.tag) },
            );
            top.push(tone, format!("[{label}{score}]{symbol}"));

            let Some((following, _)) = self.nodes.get(at + 1) else { continue };
            if !shown.contains(&(at + 1)) || item.next() != Some(following.key) {
                top.push(Tone::Faint, GAP);
            } else if passed.is_empty() {
                top.push(Tone::Faint, "<->");
            } else {
                under.pad_to(top.width().max(under.width() + 1));
                under.push(Tone::Bad, self.removed(passed));
                let length =
                    (under.width() + usize::from(!following.tag.is_empty()) - top.width()).max(3);
                top.push(Tone::Bad, format!("<{}>", "=".repeat(length - 2)));
            }
        }
        top.pad_to(under.width());
        [top, under]
    }

    fn removed(&self, passed: &[&Item]) -> String {
        let names: Vec<_> =
            passed.iter().take(self.label_width).map(|item| item.label.as_str()).collect();
        if names.is_empty() {
            String::new()
        } else {
            format!("x {}", shortened(&names.join(","), self.label_width))
        }
    }
}
