//! Reads the sizes and the ending out of a transcript.
//!
//! The size is the slot that starts near the count and falls by a little at a time.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::tool::check::Doubt;
use crate::tool::check::read::{Key, Kind, Token, key};

/// A number, with its slots from the narrowest.
#[derive(Clone, Copy)]
pub struct Figure {
    pub at: usize,
    pub line: usize,
    pub value: i32,
    pub slots: [Key; 5],
    /// The word before it is the sample's own "size", or it stands alone.
    pub is_labelled: bool,
    pub is_in_brackets: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Size(i32),
    Hit,
    /// A hit in other words than the last one's.
    Collision,
    /// The list is said to be empty.
    Empty,
    /// English words that end the run, and tell of no hit.
    Closing,
    /// Words that could be the hit.
    Unknown,
}

impl Figure {
    /// A list in brackets has ids.
    fn may_be_size(&self) -> bool {
        !self.is_in_brackets || self.is_labelled
    }
}

pub fn figures(tokens: &[Token]) -> Vec<Figure> {
    let (mut figures, mut start) = (Vec::new(), 0);
    for line in tokens.split_inclusive(|token| token.kind == Kind::LineEnd) {
        let (mut word, mut since_word, mut in_line, mut size_word) = (0, 0, 0, None);
        let (mut earlier_word, mut is_in_brackets) = (0u32, false);
        let is_bare = line.len() == 2;
        for (at, token) in line.iter().enumerate() {
            is_in_brackets = token.is(&["["]) || (is_in_brackets && !token.is(&["]"]));
            if token.kind == Kind::Word {
                (earlier_word, word, since_word) = (word, token.shape, 0);
                size_word = token.is(&["size"]).then_some(at).or(size_word);
            } else if token.kind == Kind::Number {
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
                    [4, in_line, is_in_brackets.into(), 0],
                ];
                let slots = slots.map(|parts| parts.into_iter().fold(Key::default(), Key::and));
                let is_labelled = is_bare || size_word.take().is_some_and(|word| at - word <= 6);
                figures.push(Figure {
                    at: start + at,
                    line: token.line(),
                    value: token.value,
                    slots,
                    is_labelled,
                    is_in_brackets,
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
        let mut last: FxHashMap<Key, i32> = FxHashMap::default();
        for figure in run.iter().filter(|figure| figure.may_be_size()) {
            for (narrowness, slot) in figure.slots.into_iter().enumerate() {
                let (before, value) = (last.get(&slot).copied(), figure.value);
                let from = before.map_or(count, f64::from);
                let fit = match is_step(from, value.into()) && value >= 0 {
                    true if from == f64::from(value) => 1,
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
                    false if (0..before.unwrap_or(0)).contains(&value) && narrowness < 2 => 3,
                    // A slot that leaves out a faulty size must not fit better for it.
                    false
                        if (from..from + count / 4.0).contains(&f64::from(value))
                            && from > count / 2.0 =>
                    {
                        1
                    }
                    false => -3,
                };
                last.insert(slot, value);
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

/// What is said, after the number of its line.
pub fn statements(
    tokens: &[Token],
    figures: &[Figure],
    sizes: &[Figure],
) -> Result<Vec<(usize, Said)>, Doubt> {
    let (mut said, mut start, mut rest) = (Vec::<(usize, Said, Key)>::new(), 0, sizes);
    let (mut sweeps_print, mut has_hit) = (FxHashSet::default(), false);
    let mut hits_left =
        tokens.split_inclusive(Token::ends_sentence).filter(|it| tells_of_hit(it)).count();
    for sentence in tokens.split_inclusive(Token::ends_sentence) {
        let own;
        (own, rest) = rest.split_at(rest.partition_point(|size| size.at < start + sentence.len()));
        // After the last hit, a number is a size only on a later line and in the words of a sweep.
        let hit_line = said.last().filter(|_| has_hit).map(|(line, ..)| *line);
        for size in own {
            if !has_hit || (sweeps_print.contains(&size.slots[1]) && hit_line != Some(size.line)) {
                sweeps_print.insert(size.slots[1]);
                said.push((size.line, Said::Size(size.value), Key::default()));
            }
        }
        let words = own.last().map_or(sentence, |last| &sentence[last.at + 1 - start..]);
        let shape = key(words.iter().filter(|token| token.kind == Kind::Word));
        let is_in_play = rest.len() < sizes.len();
        if tells_of_hit(words) || (own.len() == 1 && tells_of_hit(sentence)) {
            hits_left = hits_left.saturating_sub(1);
            has_hit = is_in_play && hits_left == 0;
            said.extend(
                (is_in_play || sentence.iter().take(3).any(|word| word.is(&["player", "you"])))
                    .then_some((sentence[0].line(), Said::Hit, shape)),
            );
        } else if own.is_empty() && rest.is_empty() && !sizes.is_empty() {
            let is_routine = tokens[..sizes[sizes.len() - 1].at]
                .split_inclusive(Token::ends_sentence)
                .take(200)
                .any(|earlier| key(earlier) == key(sentence));
            said.extend(
                closing(sentence)
                    .filter(|_| !is_routine)
                    .map(|closing| (sentence[0].line(), closing, shape)),
            );
        }
        start += sentence.len();
    }

    // The words of the last hit are the hit.
    let hit = said.iter().rfind(|(_, said, _)| *said == Said::Hit).map(|(.., words)| *words);
    let statements: Vec<_> = said
        .into_iter()
        .filter_map(|(line, said, words)| match said {
            Said::Hit if Some(words) != hit => Some((line, Said::Collision)),
            Said::Closing | Said::Unknown if hit.is_some() => None,
            said => Some((line, said)),
        })
        .collect();

    // Without a hit, any program's numbers might fall a little by chance.
    let falls = sizes.windows(2).filter(|pair| pair[0].value > pair[1].value).count();
    let is_list = sizes.iter().any(|size| size.is_labelled)
        || (falls >= 2 && 4 * falls >= 3 * (sizes.len() - 1));
    let has_label = |pair: &[Token]| pair[0].is(&["size"]) && pair[1].is(&[":"]);
    let mut seen = FxHashSet::default();
    let unread = figures
        .iter()
        .find(|figure| !seen.insert(figure.slots[0]) && figure.value > 1)
        .map(|figure| figure.line);
    match unread.or(tokens.windows(2).find(|pair| has_label(pair)).map(|pair| pair[0].line())) {
        _ if hit.is_none() && !is_list => Err(Doubt::at(None, "no list size and no hit was found")),
        Some(line) if sizes.is_empty() => Err(Doubt::at(
            line,
            "no number here behaves as the list's size; if the list starts at another, give --count",
        )),
        _ => Ok(statements),
    }
}

/// What a sentence after the last size says, if it has words and no number.
fn closing(sentence: &[Token]) -> Option<Said> {
    let has = |words: &[&str]| sentence.iter().any(|token| token.is(words));
    if has(&["empty"]) {
        Some(Said::Empty)
    } else if sentence.iter().any(|token| token.kind == Kind::Number)
        || sentence.iter().all(|token| token.kind != Kind::Word)
    {
        None
    } else if has(&[
        "done", "finished", "complete", "ended", "thanks", "bye", "goodbye", "survived",
    ]) {
        Some(Said::Closing)
    } else {
        Some(Said::Unknown)
    }
}

/// The exercise's own word for it, unless the sentence denies it or only explains the game.
fn tells_of_hit(words: &[Token]) -> bool {
    const NOT_SO: [&str; 14] = [
        "no",
        "not",
        "never",
        "t",
        "without",
        "false",
        "if",
        "when",
        "until",
        "chance",
        "will",
        "checking",
        "detection",
        "avoided",
    ];
    let Some(at) =
        words.iter().position(|word| word.is(&["hit", "collided", "collision", "collides"]))
    else {
        return false;
    };
    let is_counted = words[at + 1..]
        .iter()
        .take(2)
        .any(|token| token.kind == Kind::Number && (token.value == 0 || !words[at].is(&["hit"])));
    !is_counted && !words.iter().any(|word| word.is(&NOT_SO))
}
