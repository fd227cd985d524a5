//! Parts a name from the word after it, where a program forgets the space: `Annrolled`, `Benis it`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::{Kind, Token};

const COMMON_ENDS: [&str; 8] = ["is", "has", "was", "and", "wins", "won", "rolled", "score"];
const LONGEST_WORD: usize = 30;
/// The words of a program are learned from this many tokens.
const SAMPLE: usize = 20_000;

pub fn respaced<'a>(tokens: Vec<Token<'a>>) -> Vec<Token<'a>> {
    let cuts = cuts(&tokens[..tokens.len().min(SAMPLE)]);
    if cuts.is_empty() {
        return tokens;
    }
    let parts = |token: Token<'a>| match cuts.get(token.text) {
        Some(&at) => token.split(at).map(Some),
        None => [Some(token), None],
    };
    tokens.into_iter().flat_map(parts).flatten().collect()
}

/// Where to cut each word that is another with an end on it: a common end, or one that several have.
fn cuts<'a>(tokens: &[Token<'a>]) -> FxHashMap<&'a str, usize> {
    let mut followers: FxHashMap<&str, FxHashSet<u32>> = FxHashMap::default();
    for pair in tokens.windows(2).filter(|pair| pair[0].kind == Kind::Word) {
        followers.entry(pair[0].text).or_default().insert(pair[1].shape);
    }
    let ways = |word: &'a str| {
        word.char_indices().take(LONGEST_WORD).skip(1).map(|(at, _)| word.split_at(at))
    };
    // Alex and Alexis are two names if the same thing follows both.
    let is_glued = |word: &str, start: &str| {
        start.len() > 1 && followers.get(start).is_some_and(|it| it.is_disjoint(&followers[word]))
    };
    let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
    for &word in followers.keys() {
        for (_, end) in ways(word).filter(|(start, _)| is_glued(word, start)) {
            *uses.entry(end).or_default() += 1;
        }
    }
    let owners: FxHashSet<&str> = (tokens.windows(2))
        .filter(|pair| pair[1].is(&["turn", "seat", "spot", "score"]))
        .map(|pair| pair[0].text)
        .collect();
    let is_cut = |word: &str, (start, end): (&str, &str)| {
        let is_name = start.starts_with(char::is_uppercase);
        let is_end = COMMON_ENDS.contains(&end)
            || (end == "s" && owners.contains(word) && uses.get(end) > Some(&2))
            || (is_name && end.len() > 3 && uses.get(end).is_some_and(|&uses| uses > 1));
        // The samples' own words need no name to be known.
        ["rolled", "player"].contains(&end) || (is_end && is_glued(word, start))
    };
    let cut = |&word: &&'a str| Some((word, ways(word).find(|&way| is_cut(word, way))?.0.len()));
    followers.keys().filter_map(cut).collect()
}

#[cfg(test)]
mod tests {
    use super::super::tokens::testing::{lexed, spelled};
    use super::*;

    #[test]
    fn a_name_that_also_stands_alone_is_parted_from_its_word() {
        let text = "Alex, Alexis, Bo, Cy,\nBois it. Cykeeps it. Bokeeps it. This isCy";
        assert_eq!(
            spelled(&respaced(lexed(text))),
            "Alex , Alexis , Bo , Cy ,\nBo is it . Cy keeps it . Bo keeps it . This is Cy\n"
        );
    }
}
