//! A list on one line, with the removed nodes under the links that pass over them.

use unicode_width::UnicodeWidthStr;

use super::fit::{GAP, Interest, Shown};
use super::row::{Row, symbol_and_tone};
use crate::tool::picture::{Item, Mark, Outsider};
use crate::tool::text::{Tone, shortened};

pub fn chain(items: &[Item], room: usize) -> Vec<Row> {
    let lines = List::new(items, room).fitted(room);
    lines.into_iter().filter(|line| !line.is_blank()).collect()
}

/// The chain, with the link from its last node to its first drawn underneath.
pub fn ring(items: &[Item], outside: Option<&Outsider>, room: usize) -> Vec<Row> {
    let list = List::new(items, room);
    let [nodes, notes] = list.fitted(room - "+-><-+".len());
    let inner = nodes.width() + "-><-".len();

    let passed = list.nodes.last().and_then(|last| list.passed_by(last));
    let (tone, stroke) = if passed.is_some() { (Tone::Bad, "=") } else { (Tone::Faint, "-") };
    let passed =
        passed.map_or_else(String::new, |names| format!(" {} ", shortened(&names, inner - 2)));
    let frame = |text: &str| Row::of(tone, text.replace('-', stroke));

    let top = frame("+->").then(nodes).then(frame("<-+"));
    let mut middle = frame("|  ").then(notes);
    middle.pad_to(inner + 1);
    let strokes = stroke.repeat(inner.saturating_sub(passed.width()));
    let mut lines =
        vec![top, middle.then(frame("|")), Row::of(tone, format!("+{passed}{strokes}+"))];

    if let Some(Outsider { label, tag, .. }) = outside {
        lines
            .push(Row::of(Tone::Notable, format!("({}) is \"{tag}\"", shortened(label, room / 2))));
    }
    lines
}

struct List<'a> {
    nodes: Vec<Node<'a>>,
    label_width: usize,
}

/// An item that is still linked.
struct Node<'a> {
    item: &'a Item,
    /// The removed items that its `next` link passes over.
    passed: Vec<&'a Item>,
}

impl<'a> List<'a> {
    fn new(items: &'a [Item], room: usize) -> Self {
        // In a ring, the last node's link passes over any removed items at the start.
        let first_linked = items.iter().position(|item| item.mark != Mark::Removed).unwrap_or(0);
        let mut nodes: Vec<Node> = Vec::new();
        for item in items[first_linked..].iter().chain(&items[..first_linked]) {
            match nodes.last_mut() {
                Some(node) if item.mark == Mark::Removed => node.passed.push(item),
                _ => nodes.push(Node { item, passed: Vec::new() }),
            }
        }
        Self { nodes, label_width: (room / 5).max(7) }
    }

    fn fitted(&self, room: usize) -> [Row; 2] {
        let count = self.nodes.len();
        let mut focus: Vec<usize> = (0..count).filter(|&at| self.is_focus(at)).collect();
        focus.sort_by_key(|&at| self.nodes[at].item.mark != Mark::Hit);
        let interest = Interest { count, focus: &focus, landmarks: &[0, count.wrapping_sub(1)] };
        self.lines(&interest.fit(room, |shown| self.lines(shown)[0].width()))
    }

    fn is_focus(&self, at: usize) -> bool {
        let Node { item, passed } = &self.nodes[at];
        let before = &self.nodes[at.checked_sub(1).unwrap_or(self.nodes.len() - 1)];
        let is_marked = !matches!(item.mark, Mark::None | Mark::Sentinel) || !item.tag.is_empty();
        is_marked || !passed.is_empty() || !before.passed.is_empty()
    }

    /// The nodes and links, and under them the tags and the removed nodes.
    fn lines(&self, shown: &Shown) -> [Row; 2] {
        let (mut top, mut under) = (Row::default(), Row::default());
        top.push_if(!shown.contains(&0), Tone::Faint, GAP);
        for &at in shown {
            let node @ Node { item, .. } = &self.nodes[at];
            under.pad_to(top.width());
            under.push_if(!item.tag.is_empty(), Tone::Notable, format!("^{}", item.tag));

            let (symbol, tone) = symbol_and_tone(item.mark);
            let score = item.score.map(|score| format!(": {score}")).unwrap_or_default();
            top.push(
                tone,
                format!("[{}{score}]{symbol}", shortened(&item.label, self.label_width)),
            );

            let Some(Node { item: following, .. }) = self.nodes.get(at + 1) else { continue };
            if !shown.contains(&(at + 1)) || item.next() != Some(following.key) {
                top.push(Tone::Faint, GAP);
            } else if let Some(passed) = self.passed_by(node) {
                under.pad_to(top.width().max(under.width() + 1));
                under.push(Tone::Bad, passed);
                // The link stretches until the next node's tag has room.
                let end = under.width() + usize::from(!following.tag.is_empty());
                let strokes = (end - top.width()).saturating_sub("<>".len()).max(1);
                top.push(Tone::Bad, format!("<{}>", "=".repeat(strokes)));
            } else {
                top.push(Tone::Faint, "<->");
            }
        }
        top.pad_to(under.width());
        [top, under]
    }

    /// `x 3,4`.
    fn passed_by(&self, node: &Node) -> Option<String> {
        let labels = node.passed.iter().map(|item| item.label.as_str());
        let labels: Vec<_> = labels.take(self.label_width).collect();
        (!labels.is_empty())
            .then(|| format!("x {}", shortened(&labels.join(","), self.label_width)))
    }
}
