//! Mends a guess at the players' names.

use rustc_hash::FxHashSet;

use crate::tool::check::read::{Kind, Names, Token, is_capital, key};

/// Names are mended on this many tokens.
const SAMPLE: usize = 5_000;

/// A word that only ever labels something is no name, unless all do.
pub fn plausible(names: Vec<String>, tokens: &[Token]) -> Vec<String> {
    let masked = mask(&names, tokens);
    let unlabelled: FxHashSet<i32> = (masked.windows(2))
        .filter(|pair| pair[0].kind == Kind::Name && !pair[1].is(&[":"]))
        .map(|pair| pair[0].value)
        .collect();
    let is_label = |id: i32| !unlabelled.contains(&id) && 2 * unlabelled.len() > names.len();
    names.iter().zip(0..).filter(|(_, id)| !is_label(*id)).map(|(name, _)| name.clone()).collect()
}

/// Whether the words mostly head their lines, as the labels of a round do. Players seldom can.
pub fn are_headings(names: &Names, tokens: &[Token]) -> bool {
    let Names::Spelled(names) = names else { return false };
    let masked = mask(names, tokens);
    let mentions = masked.windows(3).filter(|near| near[1].kind == Kind::Name);
    let heads = |near: &&[Token]| near[0].kind == Kind::LineEnd && near[2].is(&[":", "|", "="]);
    4 * mentions.clone().filter(heads).count() > 3 * mentions.count()
}

fn mask<'a>(names: &[String], tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    Names::Spelled(names.into()).mask(&tokens[..tokens.len().min(SAMPLE)])
}

/// Mends a proposal by the lists of the circle. Whatever is listed like a player is one, and a word
/// that always has the same neighbours, such as a list's label or its `head`, is none.
pub fn as_listed(mut names: Vec<String>, tokens: &[Token]) -> Names {
    let are_capital = names.iter().all(|name| is_capital(name));
    let is_alike = |word: &&Token| {
        word.text.starts_with(char::is_alphabetic) && is_capital(word.text) == are_capital
    };
    for word in first_list(&mask(&names, tokens))
        .into_iter()
        .filter(|it| it.kind == Kind::Word)
        .filter(is_alike)
    {
        names.push(word.text.into());
    }

    let masked = mask(&names, tokens);
    let list = first_list(&masked);
    let mut places = vec![Vec::new(); names.len()];
    for (at, name) in masked.iter().enumerate().filter(|(_, token)| token.kind == Kind::Name) {
        let shape = |at: usize| masked.get(at).unwrap_or(&name.line_end()).shape;
        let beside = [at.wrapping_sub(1), at + 1].map(shape);
        places[name.value as usize].push(beside);
    }
    let is_varied = |id: usize| places[id].iter().any(|it| *it != places[id][0]);
    // A program may wrap every name alike, as in `[name=Ann]`.
    let are_wrapped = 2 * (0..names.len()).filter(|&id| is_varied(id)).count() < names.len();
    let is_likely = |&id: &usize| is_varied(id) || are_wrapped;
    let mut mentions =
        masked.iter().filter(|it| it.kind == Kind::Name && is_likely(&(it.value as usize)));
    let is_opening = 3 * list.len() > 2 * (0..names.len()).filter(is_likely).count().max(3)
        && mentions.nth(2).is_some_and(|third| third.line() == list[0].line());
    let is_player = |&id: &usize| match list
        .iter()
        .position(|it| it.kind == Kind::Name && it.value == id as i32)
    {
        Some(place) if place > 0 && place + 1 < list.len() => true,
        Some(_) => {
            is_likely(&id)
                || (places[id].len() == 1 && list[1..].iter().all(|it| it.gap == list[0].gap))
        }
        None => is_likely(&id) && !is_opening,
    };
    Names::Spelled((0..names.len()).filter(is_player).map(|id| names[id].clone()).collect())
}

/// The words and names that are joined as two players are, on the first line that has three.
fn first_list<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<&'b Token<'a>> {
    let is_name = |token: &&Token| token.kind == Kind::Name;
    let mut lines = tokens.split(|token| token.kind == Kind::LineEnd);
    let Some(line) = lines.find(|line| line.iter().filter(is_name).count() > 2) else {
        return Vec::new();
    };
    let items: Vec<usize> = (0..line.len())
        .filter(|&at| line[at].kind != Kind::Symbol && !line[at].is(&["and"]))
        .collect();
    let joint = |one: usize, next: usize| key(&line[one + 1..next]);
    let pair = items.windows(2).rfind(|pair| pair.iter().all(|&at| line[at].kind == Kind::Name));
    let usual = pair.map(|pair| joint(pair[0], pair[1]));
    let runs = items
        .chunk_by(|&one, &next| Some(joint(one, next)) == usual || line[next - 1].is(&["and"]));
    runs.max_by_key(|run| run.len()).unwrap_or_default().iter().map(|&at| &line[at]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::check::read::testing::lexed;

    #[test]
    fn a_word_is_a_player_if_it_stands_where_the_others_do() {
        let text =
            "Ring: Al, Bo, Cy, Di\nAl v Bo\nRing: Bo, Di, Cy\nCy v Di\nRing: Di, Bo\nDi v Al";
        let names = |names: [&str; 4]| Vec::from(names.map(String::from));
        let mended = as_listed(names(["Ring", "Al", "Bo", "Di"]), &lexed(text));
        assert_eq!(mended, Names::Spelled(names(["Al", "Bo", "Di", "Cy"])));
    }
}
