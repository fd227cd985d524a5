//! Finds the value in a reply: the slots that have held it at every step so far.

use rustc_hash::{FxHashMap, FxHashSet};

use super::rules::{ARITHMETIC, NOTHING_TO_REDO, NOTHING_TO_UNDO, REDO, REDO_EMPTIED, UNDO};
use super::shown::{Match, Shown, Value};
use crate::tool::check::Rule;
use crate::tool::check::read::{Gap, Key, Kind, Token, key};

/// A reply that lists a whole history is read from both ends.
const MOST_FIGURES: usize = 40;

/// A number in a reply.
pub struct Figure<'a> {
    pub shown: Shown<'a>,
    pub line: usize,
    pub ends_line: bool,
    /// It ends a word, as in `stack2 is empty`.
    pub is_suffix: bool,
    slot: Key,
    /// It follows the sample's own "=", "UNDO:", "REDO:" or "on".
    pub is_samples: bool,
    pub matches: Option<Match>,
}

#[derive(Clone, Copy, Default)]
struct Record {
    hits: usize,
    misses: usize,
}

/// Kept from one session of a program to the next.
#[derive(Clone, Default)]
pub struct Slots {
    /// Over all steps, and over those of each rule.
    records: FxHashMap<(Key, Option<Rule>), Record>,
    /// The rules whose steps have shown the value.
    rules: FxHashSet<Rule>,
    /// The shapes of the replies' first lines.
    openings: FxHashSet<Key>,
    /// The shapes of the replies to a redo: whole, and a first line that words the value.
    redos: FxHashSet<Key>,
}

pub fn figures<'a>(reply: &[Token<'a>], due: Option<&Value>, rule: Rule) -> Vec<Figure<'a>> {
    let places: Vec<usize> = (0..reply.len())
        .filter(|&at| reply[at].kind == Kind::Number && !is_listed(reply, at))
        .collect();
    let is_read =
        |(index, _): &(usize, &usize)| *index.min(&(places.len() - index)) < MOST_FIGURES / 2;
    let figure = |(_, &at): (usize, &usize)| {
        let before: Vec<&Token> = reply[..at]
            .iter()
            .rev()
            .take(2)
            .take_while(|token| token.kind != Kind::LineEnd)
            .collect();
        let (mut shown, next) = (Shown::new(reply[at].text), reply.get(at + 1));
        if let [currency, minus] = before[..]
            && currency.is(&["$", "€", "£"])
            && minus.is(&["-"])
            && currency.gap == Gap::None
        {
            shown.value = format!("-{}", shown.text).parse().ok();
        }
        let matches = due.and_then(|due| due.matches(&shown));
        Figure {
            shown,
            line: reply[at].line(),
            ends_line: next.is_some_and(|next| next.kind == Kind::LineEnd),
            is_suffix: reply[at].gap == Gap::None
                && [before.first().copied(), next]
                    .iter()
                    .all(|it| it.is_some_and(|it| it.kind == Kind::Word)),
            slot: key(before).and(next.map_or(0, |next| next.shape)),
            is_samples: is_samples(reply, at, rule),
            matches,
        }
    };
    places.iter().enumerate().filter(is_read).map(figure).collect()
}

/// Whether a number is in a list, such as a stack that is printed whole.
pub fn is_listed(reply: &[Token], at: usize) -> bool {
    let is_number = |token: &Token| token.kind == Kind::Number;
    let (before, after) = (&reply[..at], &reply[at + 1..]);
    matches!(before, [.., last] if is_number(last))
        || matches!(after, [next, ..] if is_number(next))
        || matches!(before, [.., last, comma] if is_number(last) && comma.is(&[","]))
        || matches!(after, [comma, next, ..] if is_number(next) && comma.is(&[","]))
        || matches!(before, [.., sign, open] if sign.is(&["=", ":"]) && open.is(&["["]))
}

/// Whether a number ends one of the sample's own answers to a step of this rule, or its prompt.
fn is_samples(reply: &[Token], at: usize, rule: Rule) -> bool {
    let mut before =
        reply[..at].iter().rev().take(4).take_while(|token| token.kind != Kind::LineEnd);
    let words: Vec<&Token> = before.clone().filter(|token| token.kind != Kind::Symbol).collect();
    let is_last =
        reply.get(at + 1).is_none_or(|next| next.kind == Kind::LineEnd || next.is(&[":", "enter"]));
    is_last
        && match words[..] {
            [] => before.next().is_some_and(|sign| sign.is(&["="])) && before.next().is_none(),
            [word] if word.is(&["undo"]) => [UNDO, NOTHING_TO_UNDO].contains(&rule),
            [word] => word.is(&["redo"]) && [REDO, NOTHING_TO_REDO, REDO_EMPTIED].contains(&rule),
            [on, operation, ..] => on.is(&["on"]) && operation.is(&["operation"]),
        }
}

impl Slots {
    /// Learns from a step that has changed the value as it should.
    pub fn learn(&mut self, reply: &[Token], figures: &[Figure], rule: Rule) {
        self.rules.insert(rule);
        self.openings.insert(opening(reply));
        if rule == REDO {
            let has_value = first_line(reply).iter().any(|token| token.kind == Kind::Word)
                && figures.iter().any(|it| it.line == first_line(reply)[0].line());
            self.redos.extend([key(reply)].into_iter().chain(has_value.then(|| opening(reply))));
        }
        for figure in figures {
            for rule in [None, Some(rule)] {
                let record = self.records.entry((figure.slot, rule)).or_default();
                *(if figure.matches.is_some() { &mut record.hits } else { &mut record.misses }) +=
                    1;
            }
        }
    }

    pub fn has_learned(&self) -> bool {
        !self.records.is_empty()
    }

    /// Whether a step of this rule has been answered with its value.
    pub fn has_shown(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    fn record(&self, figure: &Figure, rule: Option<Rule>) -> Record {
        self.records.get(&(figure.slot, rule)).copied().unwrap_or_default()
    }

    /// Whether its slot has ever held something other than the value.
    pub fn is_aside(&self, figure: &Figure) -> bool {
        self.record(figure, None).misses > 0
    }

    pub fn holds_value(&self, figure: &Figure) -> bool {
        !self.is_aside(figure) && (figure.is_samples || self.record(figure, None).hits > 0)
    }

    /// Whether its slot has held the value after an operation, as a prompt's does.
    pub fn follows_every_step(&self, figure: &Figure) -> bool {
        self.record(figure, Some(ARITHMETIC)).hits > 0
    }

    /// Whether it is the value even if the right one is printed beside it.
    pub fn surely_holds_value(&self, figure: &Figure, reply: &[Figure], rule: Rule) -> bool {
        let is_in_list =
            reply.iter().any(|other| other.slot == figure.slot && other.matches.is_some());
        self.holds_value(figure)
            && !is_in_list
            && (figure.is_samples
                || (self.record(figure, Some(rule)).hits >= 1
                    && self.record(figure, None).hits >= 2))
    }

    /// Whether a reply starts as none has that changed the value.
    pub fn is_new_opening(&self, reply: &[Token]) -> bool {
        self.has_learned() && !self.openings.contains(&opening(reply))
    }

    /// Whether a reply is shaped as one to a redo has been.
    pub fn tells_of_redo(&self, reply: &[Token]) -> bool {
        self.redos.contains(&key(reply)) || self.redos.contains(&opening(reply))
    }
}

fn opening(reply: &[Token]) -> Key {
    key(first_line(reply))
}

/// An echo of the command is passed over. The next prompt may come after it, and list its options in any words.
pub fn first_line<'a, 'b>(reply: &'a [Token<'b>]) -> &'a [Token<'b>] {
    reply
        .split(|token| token.kind == Kind::LineEnd)
        .find(|line| !line.is_empty() && !matches!(line, [echo] if echo.is(&["y", "z"])))
        .unwrap_or_default()
}
