//! Masks the players, also where they are bare numbers.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::tool::check::read::{Key, Kind, Names, Token, key, line_around};

/// Which numbers are players without a title before them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bare {
    None,
    InLists,
    /// Those too of each slot that only ever holds someone who is still in the game.
    All,
}

pub fn mask<'a>(tokens: &[Token<'a>], names: &Names, bare: Bare) -> Vec<Token<'a>> {
    let mut tokens = names.mask(tokens);
    // A sample of a run may stop in mid-line.
    tokens.extend(
        tokens.last().filter(|last| last.kind != Kind::LineEnd).map(|last| last.line_end()),
    );
    let mut add = |find: fn(&[Token]) -> Vec<usize>| {
        for at in find(&tokens) {
            tokens[at] = tokens[at].as_name(tokens[at].value);
        }
    };
    if bare != Bare::None {
        add(listed);
    }
    if bare == Bare::All {
        add(in_players_slots);
    }
    break_pasted_lines(tokens)
}

/// Where most names have a capital, a word without one is none.
pub fn in_one_case(mut names: Vec<String>) -> Vec<String> {
    let are_capital = 2 * names.iter().filter(|name| is_capital(name)).count() > names.len();
    names.retain(|name| is_capital(name) || !are_capital);
    names
}

fn is_capital(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

/// Mends a proposal by the lists of the circle. Whatever is listed like a player is one, and a word
/// that always has the same neighbours, such as a list's label or its `head`, is none.
pub fn as_listed(mut names: Vec<String>, tokens: &[Token]) -> Names {
    const SAMPLE: usize = 5_000;
    let mask =
        |names: &[String]| Names::Spelled(names.into()).mask(&tokens[..tokens.len().min(SAMPLE)]);
    let are_capital = names.iter().all(|name| is_capital(name));
    let is_alike = |word: &&Token| {
        word.text.starts_with(char::is_alphabetic) && is_capital(word.text) == are_capital
    };
    for word in
        first_list(&mask(&names)).into_iter().filter(|it| it.kind == Kind::Word).filter(is_alike)
    {
        names.push(word.text.into());
    }

    let masked = mask(&names);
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
    let colon = masked.iter().find(|token| token.is(&[":"])).map(|colon| colon.shape);
    let is_label = |id: usize| places[id].iter().all(|[_, next]| Some(*next) == colon);
    let is_likely = |&id: &usize| (is_varied(id) && !is_label(id)) || are_wrapped;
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

fn is_beside(tokens: &[Token], at: usize, kind: Kind) -> [bool; 2] {
    let is_item = |token: &&Token| !token.is(&[",", "-", "<", ">", "|", "→"]);
    [tokens[..at].iter().rfind(is_item), tokens[at + 1..].iter().find(is_item)]
        .map(|token| token.is_some_and(|token| token.kind == kind))
}

fn listed(tokens: &[Token]) -> Vec<usize> {
    let numbers = (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Number);
    let sides: Vec<_> = numbers.map(|at| (at, is_beside(tokens, at, Kind::Number))).collect();
    // Two numbers may stand together by chance, in a program that never lists three.
    let is_even =
        |at: usize| (tokens[at - 1].kind == Kind::Number) == (tokens[at + 1].kind == Kind::Number);
    let has_lists = sides.iter().any(|&(at, sides)| sides == [true; 2] && is_even(at));
    sides
        .into_iter()
        .filter(|(_, sides)| has_lists && *sides != [false; 2])
        .map(|(at, _)| at)
        .collect()
}

fn in_players_slots(tokens: &[Token]) -> Vec<usize> {
    let mut last_seen = FxHashMap::default();
    let mut slots: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
    // What labels a list also labels a list of one.
    let label = |at: usize| key(&tokens[at.saturating_sub(2)..at]);
    let starts_list = |&at: &usize| {
        tokens[at].kind == Kind::Name && is_beside(tokens, at, Kind::Name) == [false, true]
    };
    let lists: Vec<usize> = (0..tokens.len()).filter(starts_list).collect();
    let labels: FxHashSet<Key> = lists.iter().map(|&at| label(at)).collect();
    for (at, token) in tokens.iter().enumerate() {
        if token.kind == Kind::Name {
            last_seen.insert(token.value, at);
        } else if token.kind == Kind::Number {
            let line = &tokens[line_around(tokens, at).start.max(at.saturating_sub(3))..at];
            let word = line.iter().rfind(|token| token.kind == Kind::Word);
            // The plural of the exercise's own words counts, where the singular names.
            let counts = |word: &Token| {
                word.is(&["ducks", "pats", "steps", "players", "left", "size", "n", "ms", "time"])
            };
            let is_unit = counts(&tokens[at + 1]) && !tokens[at + 2].is(&["=", ":"]);

            let is_listed = tokens[at + 1].is(&["]"])
                || (tokens[at + 1].kind == Kind::LineEnd && labels.contains(&label(at)));
            let is_count = word.is_some_and(counts) && !is_listed;
            if !is_count && !is_unit {
                let slot = Key::default().and(word.map_or(0, |word| word.shape));
                slots.entry(slot.and(tokens[at + 1].shape)).or_default().push(at);
            }
        }
    }
    // One of the last two lists is the circle, if the other is the pats.
    let is_in_game = |at: &&usize| {
        let since =
            lists.partition_point(|list| list < at).checked_sub(2).map_or(0, |it| lists[it]);
        let value = tokens[**at].value;
        last_seen
            .get(&value)
            .map_or(last_seen.is_empty() && (0..=99).contains(&value), |&seen| seen >= since)
    };
    // The rounds count up, and the players who are left count down.
    let is_counter = |slot: &[usize]| {
        let steps =
            || slot.windows(2).map(|it| tokens[it[1]].value.wrapping_sub(tokens[it[0]].value));
        slot.len() > 2 && [1, 0, -1].iter().any(|by| steps().all(|step| step == *by))
    };
    let holds_players = |slot: &Vec<usize>| {
        6 * slot.iter().filter(is_in_game).count() >= 5 * slot.len() && !is_counter(slot)
    };
    slots.into_values().filter(holds_players).flatten().collect()
}

/// In a game that was pasted as one line, the last of several names starts the next sentence.
fn break_pasted_lines(tokens: Vec<Token>) -> Vec<Token> {
    if tokens.iter().filter(|token| token.kind == Kind::LineEnd).nth(1).is_some() {
        return tokens;
    }
    let starts_sentence = |at: usize| {
        at > 0
            && tokens.get(at - 1..=at + 1).is_some_and(|three| {
                three.iter().map(|token| token.kind).eq([Kind::Name, Kind::Name, Kind::Word])
            })
    };
    let mut broken = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        broken.extend(starts_sentence(at).then(|| token.line_end()));
        broken.push(*token);
    }
    broken
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::check::read::testing::{lexed, spelled};

    #[test]
    fn a_bare_number_is_a_player_in_a_list_or_in_a_slot_of_players() {
        let text = "[1, 2, 3, 4]\nit=2 ducks=1 luck=9\n[1, 3, 4]\nit=4 ducks=3 luck=1";
        let masked = |bare| spelled(&mask(&lexed(text), &Names::Numbered("player".into()), bare));
        assert!(masked(Bare::InLists).ends_with("[ @1 , @3 , @4 ]\nit = 4 ducks = 3 luck = 1\n"));
        assert!(masked(Bare::All).ends_with("[ @1 , @3 , @4 ]\nit = @4 ducks = 3 luck = 1\n"));
    }

    #[test]
    fn a_word_is_a_player_if_it_stands_where_the_others_do() {
        let text =
            "Ring: Al, Bo, Cy, Di\nAl v Bo\nRing: Bo, Di, Cy\nCy v Di\nRing: Di, Bo\nDi v Al";
        let names = |names: [&str; 4]| Vec::from(names.map(String::from));
        let mended = as_listed(names(["Ring", "Al", "Bo", "Di"]), &lexed(text));
        assert_eq!(mended, Names::Spelled(names(["Al", "Bo", "Di", "Cy"])));
    }
}
