//! Each number of a transcript, with its slots and what the words beside it say.

use crate::tool::check::read::{Gap, Key, Kind, Token};

#[derive(Clone, Copy)]
pub struct Figure {
    pub at: usize,
    pub line: usize,
    /// `None` for a time or a fraction.
    pub value: Option<i32>,
    /// By the words on both sides, before it, and after it; then by its place in the line, or its list.
    pub slots: [Key; 5],
    /// The first two of those, as it shares them with the rest of a list.
    pub columns: [Key; 2],
    /// The shape that its line starts with.
    pub opening: u32,
    pub label: Label,
    pub is_listed: bool,
    pub is_alone: bool,
    pub is_first: bool,
}

/// Plain English beside a number confirms what its behaviour suggests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    None,
    /// The sample's own word, or no word at all.
    Size,
    Left,
    Removed,
    Visited,
    Collided,
    /// As in "95 of 100" and "0 to 99".
    Bound,
}

const LABELS: [(Label, &[&str]); 5] = [
    (Label::Collided, &["olli", "olis", "olid"]),
    (Label::Visited, &["visited", "checked"]),
    (Label::Removed, &["remov", "unlink", "died", "dead", "destroy", "despawn", "lost", "gone"]),
    (Label::Size, &["size", "length"]),
    (Label::Left, &["left", "remain", "alive"]),
];

pub fn figures(tokens: &[Token]) -> Vec<Figure> {
    let (mut figures, mut start) = (Vec::new(), 0);
    for line in tokens.split_inclusive(|token| token.kind == Kind::LineEnd) {
        add_line(line, start, line.len() == tokens.len(), &mut figures);
        start += line.len();
    }
    figures
}

/// A run of numbers is those that no word or bracket parts.
fn add_line(line: &[Token], start: usize, is_pasted: bool, figures: &mut Vec<Figure>) {
    let places: Vec<usize> = (0..line.len()).filter(|&at| is_figure(&line[at])).collect();
    let is_joint = |token: &Token| {
        token.kind == Kind::Symbol && !token.is(&["[", "]", "(", "/"]) && !token.ends_sentence()
    };
    let (mut from, mut before, mut in_line) = (0, [None; 2], 0);
    for run in places.chunk_by(|&one, &next| line[one + 1..next].iter().all(is_joint)) {
        let (first, end) = (run[0], run[run.len() - 1] + 1);
        if is_abridged(line, run) {
            from = end;
            continue;
        }
        let (lead, after) = (&line[from..first], words_after(&line[end..]));
        let words = words_before(lead);
        // Each id may have a title, as in `e4 e7`.
        let is_titled = shapes(words) == [0, shapes(before)[1]] && words[1].is_some();
        let goes_on = figures.last().copied().filter(|_| is_titled && lead.len() <= 3);
        before = if words[1].is_some() { words } else { before };
        let after = after.map(|word| word.filter(|_| shapes(after)[0] != shapes(before)[1]));

        let is_bracketed = first > 1 && line[first - 1].is(&["["]) && line[end].is(&["]", ","]);
        let joint = &line[first + 1];
        let is_row = (run.len() > 1 && joint.is(&[">"]))
            || (run.len() > 2 && joint.is(&[","]) && line[run[1]].gap != Gap::None);
        let is_wrapped = first == 0
            && run.len() > 1
            && figures.last().is_some_and(|last| last.is_listed && last.at + 3 >= start);
        let is_listed = is_bracketed || is_wrapped || ((is_row || run.len() > 8) && !is_pasted);
        let label = label(line, lead, before, end);
        let kind = u32::from(is_bracketed) + 2 * u32::from(label == Label::Collided);
        let wide = stems(&before).and(kind).and(has_own_words(lead).into());
        let columns = goes_on.map_or([after.iter().fold(wide, with_stem), wide], |it| it.columns);
        for (&at, place) in run.iter().zip(1..) {
            let [around, wide] = columns.map(|key| key.and(place));
            let next = stems(&after[..1]).and(0);
            figures.push(Figure {
                at: start + at,
                line: line[at].line(),
                value: (line[at].kind == Kind::Number).then_some(line[at].value),
                slots: [around, wide.and(0), next, Key::default().and(in_line), columns[1]],
                columns,
                opening: line[0].shape,
                label: match goes_on {
                    _ if is_bound(&line[..at]) => Label::Bound,
                    // The size comes last in "size 100 -> 95" and "size after update 2: 95".
                    _ if matches!(label, Label::Size | Label::Left)
                        && at + 1 < end
                        && !is_pasted =>
                    {
                        Label::None
                    }
                    Some(first) => first.label,
                    None => label,
                },
                is_listed,
                is_alone: places.len() == 1,
                is_first: in_line == 0,
            });
            in_line += 1;
        }
        from = end;
    }
}

type Words<'a> = [Option<&'a Token<'a>>; 2];

fn is_figure(token: &Token) -> bool {
    matches!(token.kind, Kind::Number | Kind::Measure)
}

/// Whether a run is part of a list such as `0, 1, 2 ... and 92 more`, which adds up to nothing.
fn is_abridged(line: &[Token], run: &[usize]) -> bool {
    let is_ellipsis = |token: &Token| token.is(&["...", "…"]);
    let (first, last) = (run[0], run[run.len() - 1]);
    let mut joints =
        line[first..].iter().take(last - first + 5).take_while(|it| it.kind != Kind::Word);
    (run.len() > 2 && joints.any(is_ellipsis))
        || (line[last + 1].is(&["more"]) && line[..first].iter().rev().take(3).any(is_ellipsis))
}

/// The last two different words, unless a comma or a bracket parts them.
fn words_before<'a>(lead: &'a [Token]) -> Words<'a> {
    let Some(last) = lead.iter().rposition(|token| token.kind == Kind::Word) else {
        return [None; 2];
    };
    let mut earlier = lead[..last].iter().rev().take_while(|token| !token.is(&["]", ",", "|"]));
    [earlier.find(|it| it.kind == Kind::Word && it.shape != lead[last].shape), Some(&lead[last])]
}

/// Words before an empty list are that list's.
fn has_own_words(lead: &[Token]) -> bool {
    lead.iter().rev().take_while(|token| !token.is(&["]"])).any(|token| token.kind == Kind::Word)
}

fn words_after<'a>(rest: &'a [Token]) -> Words<'a> {
    let rest = rest.split_first().filter(|(first, _)| first.is(&[")"])).map_or(rest, |it| it.1);
    let mut words = rest.iter().take_while(|token| token.kind == Kind::Word);
    [words.next(), words.next()]
}

fn shapes(words: Words) -> [u32; 2] {
    words.map(|word| word.map_or(0, |word| word.shape))
}

fn stems(words: &[Option<&Token>]) -> Key {
    words.iter().fold(Key::default(), with_stem)
}

fn with_stem(key: Key, word: &Option<&Token>) -> Key {
    key.and(word.map_or(0, Token::stem))
}

/// As in "Player hit by enemy #2".
fn is_hit_by(line: &[Token], lead: &[Token]) -> bool {
    let mut words = lead.iter().rev().filter(|token| token.kind == Kind::Word);
    words.nth(1).is_some_and(|word| word.is(&["by"]))
        && line.iter().take(8).any(|it| it.is(&["hit"]))
}

fn is_bound(before: &[Token]) -> bool {
    match before {
        [.., from, to] if from.text == "0" => to.is(&["..", "...", "to", "-", "/"]),
        [.., number, of] => number.kind == Kind::Number && of.is(&["/", "of"]),
        _ => false,
    }
}

/// The words after a number are about it unless they label the next, as in `a=1 b=2`.
fn label(line: &[Token], lead: &[Token], before: Words, end: usize) -> Label {
    let of = |word: &Token| {
        LABELS.iter().find(|(_, stems)| stems.iter().any(|it| word.has(it))).map(|(it, _)| *it)
    };
    let is_own = line.get(end + 1).is_none_or(|sign| !sign.is(&[":", "="]));
    let says = |label, words: &[Token]| words.iter().rev().take(8).any(|it| of(it) == Some(label));

    let before = [before[1], before[0]].map(|word| word.filter(|_| has_own_words(lead)));
    let after =
        line[end..].iter().skip_while(|it| it.is(&[")"])).take_while(|it| it.kind == Kind::Word);
    let (next, later) =
        (after.clone().take(2).filter(|_| is_own), after.take(3).filter(|_| is_own));
    let near = next.chain(before.into_iter().flatten()).chain(later).find_map(of);
    if line.len() == 2 || says(Label::Size, lead) {
        Label::Size
    } else if near.is_none() && (says(Label::Collided, lead) || is_hit_by(line, lead)) {
        Label::Collided
    } else {
        near.unwrap_or(Label::None)
    }
}
