//! What plain English beside a name says of the race.

use super::super::facts::Says;
use crate::tool::check::read::{Kind, Token};

/// Only the plainest words count: "catches" and "fails to catch" are left to the rules.
pub fn says(before: &[Token], after: &[&Token]) -> Says {
    const HELPING: [&str; 12] =
        ["is", "was", "has", "been", "should", "must", "gets", "now", "to", "the", "our", "a"];
    const TAKES: [&str; 5] = ["takes", "took", "got", "keeps", "grabs"];
    let wins = |word: &Token| word.is(&["wins", "won", "win"]) || word.resembles("winner");
    let is_out = |word: &Token| word.has("limin") || word.is(&["removed", "loser"]);
    let mut words = after.iter().skip_while(|word| word.is(&HELPING));
    let (verb, object) = (words.next(), words.find(|word| !word.is(&["the", "of", "from"])));
    let is_whole = object.is_none_or(|object| object.is(&["game", "race", "and"]));
    match verb {
        Some(verb)
            if verb.is(&["champion", "last"]) && object.is_none_or(|it| !it.is(&["duck"])) =>
        {
            return Says::Champion;
        }
        Some(verb) if wins(verb) => {
            return if object.is_some_and(|it| it.is(&["game"])) {
                Says::Champion
            } else {
                Says::Won
            };
        }
        Some(verb)
            if verb.is(&TAKES) && object.is_some_and(|it| it.is(&["seat", "spot", "chair"])) =>
        {
            return Says::Won;
        }
        Some(verb) if is_out(verb) => return Says::Lost,
        Some(verb)
            if is_whole
                && (verb.is(&["out", "lost", "leave", "leaves"]) || verb.resembles("loses")) =>
        {
            return Says::Lost;
        }
        _ => {}
    }
    // "Ann was caught and is eliminated", but not "Ann is it and leaves the circle".
    if let Some(and) = after.iter().position(|word| word.is(&["and"]))
        && !after[..and].iter().any(|word| word.is(&["it"]))
        && says(&[], &after[and + 1..]) == Says::Lost
    {
        return Says::Lost;
    }
    // A label, as in "Winner: Ann".
    let is_link = |token: &&Token| token.is(&[":", "=", "is", "-", ">", "#"]);
    match before.iter().rev().take(4).find(|token| !is_link(token)) {
        Some(label) if label.is(&["champion", "survivor"]) => Says::Champion,
        Some(label) if label.is(&["loser"]) => Says::Lost,
        Some(label) if label.is(&["win"]) || label.resembles("winner") => Says::Won,
        Some(label)
            if before.last().is_some_and(|last| last.is(&[":", "="]))
                && (is_out(label) || label.is(&["out"]))
                && before.iter().rev().nth(2).is_none_or(|it| it.kind != Kind::Word) =>
        {
            Says::Lost
        }
        _ => Says::Nothing,
    }
}
