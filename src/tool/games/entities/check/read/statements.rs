//! Puts the sizes, the hit and the closing words in the order in which they are said.

use rustc_hash::{FxHashMap, FxHashSet};

use super::figures::Figure;
use super::sizes::Size;
use crate::tool::check::Doubt;
use crate::tool::check::read::{Key, Kind, Token, key, line_around};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Size(i32),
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
    let mut mention = None;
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
            let is_players = sentence.iter().take(3).any(|word| word.is(&["player", "you"]))
                || (sizes.is_empty() && hits_left == 0 && has_own_words(sentence));
            if !is_in_play && !is_players {
                legends.insert(shape);
            } else if !legends.contains(&shape) {
                has_hit = is_in_play && hits_left == 0;
                mention = only_mentions_hit(sentence, sizes).then(|| sentence[0].line());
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
    let statements: Vec<_> = said
        .into_iter()
        .filter_map(|(line, said, words)| match said {
            Said::Hit if Some(words) != hit => Some((line, Said::Collision))
                .filter(|_| uses[&words] < 2 || uses[&words] + 1 < sizes.len()),
            Said::Hit if mention == Some(line) => Some((line, Said::Mention)),
            Said::Closing | Said::Unknown if hit.is_some() => None,
            said => Some((line, said)),
        })
        .collect();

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

/// The place of the word that tells of the last hit.
pub fn last_hit(tokens: &[Token]) -> Option<usize> {
    let mut end = tokens.len();
    tokens.split_inclusive(Token::ends_sentence).rev().find_map(|sentence| {
        end -= sentence.len();
        let word = sentence.iter().position(is_hit_word).filter(|_| tells_of_hit(sentence))?;
        Some(end + word)
    })
}

fn is_hit_word(word: &Token) -> bool {
    word.is(&["hit", "hitt", "hited", "hitted"])
        || ["collided", "collides"].iter().any(|it| word.resembles(it))
        || word.is(&["collision"])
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
    const NOT_SO: [&str; 17] = [
        "no",
        "any",
        "none",
        "nothing",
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
    // "Checking... Player hit!"
    let words =
        words.rsplit(|token| token.text.starts_with("..")).find(|it| it.len() > 1).unwrap_or(words);
    let Some(at) = words.iter().position(is_hit_word) else {
        return false;
    };
    let is_counted = words[at + 1..]
        .iter()
        .take(2)
        .any(|token| token.kind == Kind::Number && (token.value == 0 || !words[at].is(&["hit"])));
    let words = match words {
        [oh, no, rest @ ..] if oh.is(&["oh"]) && no.is(&["no"]) => rest,
        _ => words,
    };
    !is_counted
        && words.last().is_none_or(|end| !end.is(&["?"]))
        && !words.iter().any(|word| word.is(&NOT_SO))
}

/// A sweep's flag is no ending, and an emptied list invites any number of ways to deny a hit. In
/// those places only the exercise's own words tell of one.
fn only_mentions_hit(sentence: &[Token], sizes: &[Size]) -> bool {
    let is_flag = sentence.iter().any(is_yes);
    !has_own_words(sentence) && (is_flag || sizes.last().is_some_and(|last| last.value == 0))
}

fn has_own_words(sentence: &[Token]) -> bool {
    sentence.windows(2).any(|pair| pair[0].is(&["player"]) && pair[1].is(&["hit"]))
}

fn is_yes(token: &Token) -> bool {
    token.is(&["true", "yes"])
}

/// The line of a "true" or a "yes" before the last sweep, if it is rare or tells of a hit.
pub fn early_flag(tokens: &[Token], sizes: &[Size]) -> Option<usize> {
    let last_but_one = line_around(tokens, sizes.iter().rev().nth(1)?.figure.at);
    let play = sizes.first()?.figure.at..last_but_one.end;
    let flags: Vec<_> = play.filter(|&at| is_yes(&tokens[at])).collect();
    let is_news = |&&at: &&usize| {
        2 * flags.len() < sizes.len() || tokens[..at].iter().rev().take(2).any(is_hit_word)
    };
    flags.first().filter(is_news).map(|&at| tokens[at].line())
}

/// The first line in play that has words alone, and comes in few sweeps. It may be the hit, in
/// another language.
pub fn rare_words(tokens: &[Token], sizes: &[Size]) -> Option<usize> {
    let play = &tokens[line_around(tokens, sizes.first()?.figure.at).end..];
    let last = sizes.last()?.figure.line;
    let is_words = |line: &&[Token]| {
        line.iter().any(|it| it.kind == Kind::Word) && line.iter().all(|it| it.kind != Kind::Number)
    };
    let lines = play.split_inclusive(|it| it.kind == Kind::LineEnd);
    let mut lines = lines.take_while(|line| line[0].line() < last).filter(is_words);
    let mut uses: FxHashMap<Key, usize> = FxHashMap::default();
    lines.clone().for_each(|line| *uses.entry(key(line)).or_default() += 1);
    lines.find(|line| 4 * uses[&key(*line)] < sizes.len()).map(|line| line[0].line())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::check::read::testing::lexed;

    #[test]
    fn a_denial_a_question_or_a_rule_is_no_hit() {
        let is_hit =
            |text| tells_of_hit(lexed(text).split_inclusive(Token::ends_sentence).next().unwrap());
        assert!(["Player hit!", "Oh no... the player was HIT"].into_iter().all(is_hit));
        assert!(
            !["No collision.", "Anything hit?", "Runs until hit", "hit = 0"]
                .into_iter()
                .any(is_hit)
        );
    }
}
