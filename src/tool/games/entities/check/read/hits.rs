//! Finds the words that tell of a hit, and those that may.

use rustc_hash::{FxHashMap, FxHashSet};

use super::sizes::Size;
use crate::tool::check::read::{Key, Kind, Token, key, line_around};

/// The exercise's own word for it, unless the sentence denies it or only explains the game.
pub fn tells_of_hit(words: &[Token]) -> bool {
    const NOT_SO: [&str; 18] = [
        "no",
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
        "probability",
        "odds",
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
    // "Before any collision", but not "press any key".
    let is_any = words[..at].last().is_some_and(|word| word.is(&["any"]));
    let words = match words {
        [oh, no, rest @ ..] if oh.is(&["oh"]) && no.is(&["no"]) => rest,
        _ => words,
    };
    !is_counted
        && !is_any
        && words.last().is_none_or(|end| !end.is(&["?"]))
        && !words.iter().any(|word| word.is(&NOT_SO))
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

/// A sweep's flag is no ending, and an emptied list invites any number of ways to deny a hit. In
/// those places only the exercise's own words tell of one.
pub fn only_mentions_hit(sentence: &[Token], sizes: &[Size]) -> bool {
    let is_flag = sentence.iter().any(is_yes);
    !has_own_words(sentence) && (is_flag || sizes.last().is_some_and(|last| last.value == 0))
}

pub fn has_own_words(sentence: &[Token]) -> bool {
    sentence.windows(2).any(|pair| pair[0].is(&["player"]) && pair[1].is(&["hit"]))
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

/// Whether the last sweep has a word that none before it has.
pub fn last_sweep_has_news(tokens: &[Token], sizes: &[Size]) -> bool {
    let [.., last_but_one, _] = sizes else { return false };
    let (earlier, last) = tokens.split_at(line_around(tokens, last_but_one.figure.at).end);
    let known: FxHashSet<u32> = earlier.iter().map(Token::stem).collect();
    last.iter().any(|word| word.kind == Kind::Word && !known.contains(&word.stem()))
}

fn is_hit_word(word: &Token) -> bool {
    word.is(&["hit", "hitt", "hited", "hitted"])
        // The bare verb names a chance, as in `P(collide)`.
        || (["collided", "collides"].iter().any(|it| word.resembles(it)) && !word.is(&["collide"]))
        || word.is(&["collision"])
}

fn is_yes(token: &Token) -> bool {
    token.is(&["true", "yes"])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::check::read::testing::lexed;

    #[test]
    fn a_denial_a_question_or_a_rule_is_no_hit() {
        let is_hit =
            |text| tells_of_hit(lexed(text).split_inclusive(Token::ends_sentence).next().unwrap());
        assert!(
            ["Player hit!", "Oh no... the player was HIT", "Player hit, press any key"]
                .into_iter()
                .all(is_hit)
        );
        assert!(
            !["No collision.", "Anything hit?", "Runs until hit", "hit = 0", "Gone before any hit"]
                .into_iter()
                .any(is_hit)
        );
    }
}
