//! Masks the players, also where they are bare numbers.

use rustc_hash::FxHashMap;

use crate::tool::check::read::{Key, Kind, Names, Token, line_around};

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

/// Mends a proposal by the first line that lists the circle: a player is listed there, and a word
/// that only ever heads or ends a list, such as `head`, is none.
pub fn as_listed(names: Vec<String>, tokens: &[Token]) -> Names {
    let masked = Names::Spelled(names.clone()).mask(tokens);
    let is_name = |token: &&Token| token.kind == Kind::Name;
    let lines = || masked.split(|token| token.kind == Kind::LineEnd);
    let mut places = vec![Vec::new(); names.len()];
    for line in lines() {
        let listed: Vec<_> = line.iter().filter(is_name).collect();
        for (at, name) in listed.iter().enumerate() {
            places[name.value as usize].push((at, listed.len() - 1 - at));
        }
    }
    let is_label = |places: &[(usize, usize)]| {
        let is_at_an_end = places.iter().all(|&(before, after)| before == 0 && after > 0)
            || places.iter().all(|&(before, after)| before > 0 && after == 0);
        let in_pairs = places.iter().filter(|(before, after)| before + after < 2).count();
        is_at_an_end && (places.len() == 1 || (in_pairs < 2 && places.len() > in_pairs + 2))
    };
    let opening = lines().find(|line| line.iter().any(|token| is_name(&token)));
    let listing =
        opening.filter(|line| 3 * line.iter().filter(is_name).count() > 2 * names.len().max(3));
    // What comes before a colon may be the list's own name.
    let items = listing.map(|line| {
        line.rsplit(|token| token.is(&[":"]))
            .find(|part| part.iter().filter(is_name).count() > 2)
            .unwrap_or(line)
    });
    let is_listed =
        |id| items.is_none_or(|items| items.iter().filter(is_name).any(|it| it.value == id));
    let is_small = |name: &String| name.starts_with(char::is_lowercase);
    let are_small = 2 * names.iter().filter(|name| is_small(name)).count() >= names.len();
    let kept = names.iter().zip(0..).filter(|(name, id)| {
        (are_small || !is_small(name)) && is_listed(*id) && !is_label(&places[*id as usize])
    });
    // Someone who is hardly mentioned again is still listed like the rest.
    let missed = listing.unwrap_or_default().windows(3).filter_map(|three| {
        let is_item = three[0].is(&[",", "and", ">", "-", "|", "→"]) && !three[2].is(&[":"]);
        let is_alike = three[1].kind == Kind::Word && three[1].text.starts_with(char::is_uppercase);
        (is_item && is_alike).then(|| three[1].text.to_owned())
    });
    Names::Spelled(kept.map(|(name, _)| name.clone()).chain(missed).collect())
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
    let (mut lists, mut last_seen) = (Vec::new(), FxHashMap::default());
    let mut slots: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
    for (at, token) in tokens.iter().enumerate() {
        if token.kind == Kind::Name {
            last_seen.insert(token.value, at);
            lists.extend((is_beside(tokens, at, Kind::Name) == [false, true]).then_some(at));
        } else if token.kind == Kind::Number {
            let line = &tokens[line_around(tokens, at).start.max(at.saturating_sub(3))..at];
            let word = line.iter().rfind(|token| token.kind == Kind::Word);
            // The plural of the exercise's own words counts, where the singular names.
            let counts = |word: &Token| word.is(&["ducks", "pats", "steps", "players"]);
            let is_unit = counts(&tokens[at + 1]) && !tokens[at + 2].is(&["=", ":"]);
            let is_decimal = |point: usize| {
                tokens[point].is(&["."]) && is_beside(tokens, point, Kind::Number) == [true; 2]
            };
            let is_time = is_decimal(at + 1) || is_decimal(at.saturating_sub(1));
            let is_count = word.is_some_and(counts) && !tokens[at + 1].is(&["]"]);
            if !is_count && !is_unit && !is_time {
                let slot = Key::default().and(word.map_or(0, |word| word.shape));
                slots.entry(slot.and(tokens[at + 1].shape)).or_default().push(at);
            }
        }
    }
    // One of the last two lists is the circle, if the other is the pats.
    let is_in_game = |at: &&usize| {
        let since =
            lists.partition_point(|list| list < at).checked_sub(2).map_or(0, |it| lists[it]);
        last_seen.get(&tokens[**at].value).is_some_and(|&seen| seen >= since)
    };
    // The rounds count up, and the players who are left count down.
    let is_counter = |slot: &[usize]| {
        let steps =
            || slot.windows(2).map(|it| tokens[it[1]].value.wrapping_sub(tokens[it[0]].value));
        slot.len() > 2 && [1, -1].iter().any(|by| steps().all(|step| step == *by))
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
    fn the_first_listing_adds_a_quiet_player_and_drops_a_label() {
        let text = "Ring: Al, Bo, Cy, Di, Ed\nAl v Bo\nRing: Bo, Di, Ed\nEd v Di\nRing: Di, Bo, Ed";
        let names = |names: [&str; 5]| Vec::from(names.map(String::from));
        let mended = as_listed(names(["Ring", "Al", "Bo", "Di", "Ed"]), &lexed(text));
        assert_eq!(mended, Names::Spelled(names(["Al", "Bo", "Di", "Ed", "Cy"])));
    }
}
