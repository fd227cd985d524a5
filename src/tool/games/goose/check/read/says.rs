//! What plain English beside a name says of the race.

use super::super::facts::Says;
use crate::tool::check::read::{Kind, Token};

/// Whether the words after the subject of a sentence sound as if it has won the race.
pub fn sounds_ahead(rest: &[Token]) -> bool {
    const GAINS: [&str; 8] =
        ["caught", "catches", "tagged", "tags", "beat", "beats", "outran", "outruns"];
    const SAFE: [&str; 11] = [
        "escaped", "escapes", "stays", "safe", "safely", "survives", "faster", "first", "made",
        "makes", "sits",
    ];
    const NOT_SO: [&str; 10] =
        ["not", "t", "never", "almost", "nearly", "but", "before", "out", "didnt", "couldnt"];
    let clause = rest.iter().take(12).take_while(|it| !it.ends_sentence() && !it.is(&[",", ";"]));
    let mut own = clause.clone().take_while(|it| it.kind != Kind::Name);
    let gains =
        rest.first().is_some_and(|verb| verb.is(&GAINS)) && !own.clone().any(|it| it.is(&["by"]));
    let gets_away =
        matches!(rest, [verb, away, ..] if verb.is(&["got", "gets"]) && away.is(&["away"]));
    (gains || gets_away || own.any(|it| it.is(&SAFE))) && !clause.clone().any(|it| it.is(&NOT_SO))
}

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
    if matches!(before, [.., won, by] if won.is(&["won"]) && by.is(&["by"])) {
        return Says::Won;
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
