//! Puts the sizes, the hit and the closing words in the order in which they are said.

use rustc_hash::{FxHashMap, FxHashSet};

use super::figures::Figure;
use super::hits::{has_own_words, only_mentions_hit, tells_of_hit};
use super::sizes::Size;
use crate::tool::check::Doubt;
use crate::tool::check::read::{Key, Kind, Token, key, line_around};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Size(i32),
    /// The one size after the hit. A sweep may tell of its hit at once, and of its size when it ends.
    LateSize,
    Hit,
    /// A hit in other words than the last one's.
    Collision,
    /// Words about a hit that may be no announcement of one.
    Mention,
    /// The list is said to be empty.
    Empty,
    /// English words that end the run, and tell of no hit.
    Closing,
    /// Words that could be the hit.
    Unknown,
}

/// What is said, after the number of its line.
pub fn statements(
    tokens: &[Token],
    figures: &[Figure],
    sizes: &[Size],
) -> Result<Vec<(usize, Said)>, Doubt> {
    let (mut said, mut start, mut rest) = (Vec::<(usize, Said, Key)>::new(), 0, sizes);
    let (mut sweeps_print, mut has_hit) = (FxHashSet::default(), false);
    // What is said of hits before the first size may explain the output.
    let mut legends = FxHashSet::default();
    let (mut mention, mut own_words) = (None, FxHashSet::default());
    let mut hits_left =
        tokens.split_inclusive(Token::ends_sentence).filter(|it| tells_of_hit(it)).count();
    for sentence in tokens.split_inclusive(Token::ends_sentence) {
        let own;
        (own, rest) =
            rest.split_at(rest.partition_point(|size| size.figure.at < start + sentence.len()));
        // After the last hit, a number is a size only on a later line and in the words of a sweep.
        let hit_line = said.last().filter(|_| has_hit).map(|(line, ..)| *line);
        for size in own {
            if !has_hit
                || (sweeps_print.contains(&size.figure.slots[1])
                    && hit_line != Some(size.figure.line))
            {
                sweeps_print.insert(size.figure.slots[1]);
                said.push((size.figure.line, Said::Size(size.value), Key::default()));
            }
        }
        let words = own.last().map_or(sentence, |last| &sentence[last.figure.at + 1 - start..]);
        let shape = key(words.iter().filter(|token| token.kind == Kind::Word).take(6));
        let is_in_play = rest.len() < sizes.len();
        if tells_of_hit(words) || (own.len() == 1 && tells_of_hit(sentence)) {
            hits_left = hits_left.saturating_sub(1);
            let is_players = sentence
                .iter()
                .skip_while(|it| it.is(&["oh", "no", ","]))
                .take(3)
                .any(|word| word.is(&["player", "you"]))
                || (sizes.is_empty() && hits_left == 0 && has_own_words(sentence));
            if !is_in_play && !is_players {
                legends.insert(shape);
            } else if !legends.contains(&shape) {
                has_hit = is_in_play && hits_left == 0;
                mention = only_mentions_hit(sentence, sizes).then(|| sentence[0].line());
                own_words.extend(has_own_words(sentence).then_some(shape));
                said.push((sentence[0].line(), Said::Hit, shape));
            }
        } else if own.is_empty() && rest.is_empty() && !sizes.is_empty() {
            let is_routine = tokens[..sizes[sizes.len() - 1].figure.at]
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
    // What most sweeps say, such as a question or a key to their marks, is no news.
    let mut uses: FxHashMap<Key, usize> = FxHashMap::default();
    said.iter().for_each(|(.., words)| *uses.entry(*words).or_default() += 1);
    let mut statements: Vec<_> = said
        .into_iter()
        .filter_map(|(line, said, words)| match said {
            Said::Hit if Some(words) != hit => Some((line, Said::Collision)).filter(|_| {
                own_words.contains(&words) || uses[&words] < 2 || uses[&words] + 1 < sizes.len()
            }),
            Said::Hit if mention == Some(line) => Some((line, Said::Mention)),
            Said::Closing | Said::Unknown if hit.is_some() => None,
            said => Some((line, said)),
        })
        .collect();

    if let [.., (_, Said::Hit), (_, last @ Said::Size(_))] = &mut statements[..]
        && !sizes.last().is_some_and(|size| is_worded_as_ours(tokens, size))
    {
        *last = Said::LateSize;
    }
    // Without a hit, any program's numbers might fall a little by chance.
    let falls = sizes.windows(2).filter(|pair| pair[0].value > pair[1].value).count();
    let is_list = sizes.iter().any(|size| size.is_labelled())
        || (falls >= 2 && 4 * falls >= 3 * (sizes.len() - 1))
        || falls >= 10;
    let has_label = |pair: &[Token]| pair[0].is(&["size"]) && pair[1].is(&[":"]);
    let mut seen = FxHashSet::default();
    let unread = figures
        .iter()
        .find(|figure| !seen.insert(figure.slots[0]) && figure.value > Some(1))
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

/// A program that copies our lines is held to their order.
fn is_worded_as_ours(tokens: &[Token], size: &Size) -> bool {
    let line = &tokens[line_around(tokens, size.figure.at)];
    matches!(line, [list, size, _, _, _] if list.is(&["list"]) && size.is(&["size"]))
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
