//! Finds out whether the players have names, and what they are.

use super::words::{Kind, lex};
use crate::check::{Cast, Pattern, Transcript, pattern};

static CHOSEN: Pattern = pattern!(
    r"(was|is|has _ been) _ (s?elected|picked|chosen) | \bis _ (now _)? (the _)? \W? (it|goose)\b"
);
static NUMBERED: Pattern = pattern!(r"(^|\W|player|\bp) \d+ \W* $ | (^|player) \W* \d+ \W* $");
static NO_ONE: Pattern =
    pattern!(r"(^|\s) (player|one|who|that|the _ goose|\Wit\W) \W* $ | ^\W* $");
static PREAMBLE: Pattern = pattern!(r"^\W* ((round|turn) \W* \d+ \W*)? (player \s+)?");

/// The names, unless the players are numbered.
///
/// Everyone is "it" or the goose at some time in a whole game, and those sentences show where a
/// name ends. Rows of players add the rest.
pub fn discover(transcript: &Transcript) -> Option<Cast> {
    let (mut cast, mut named, mut numbered) = (Cast::default(), 0, 0);
    for line in transcript.lines() {
        let verbs: Vec<_> = CHOSEN.find_iter(&line.lower).collect();
        let mut start = 0;
        for verb in &verbs {
            let before = line.lower[start..verb.start()].trim_end();
            // In sentences that are run together, only the last word can be told to be the name.
            let lead = if verbs.len() > 1 {
                before.rfind(' ').map(|space| space + 1)
            } else {
                PREAMBLE.find(before).map(|lead| lead.end())
            };
            if NUMBERED.is_match(before) {
                numbered += 1;
            } else if !NO_ONE.is_match(before) {
                named += 1;
                cast.add(&line.text[start + lead.unwrap_or(0)..start + before.len()]);
            }
            start = verb.end();
        }
    }
    (named > numbered).then(|| with_rows(cast, transcript))
}

/// Adds the other words of each row of players that stands under a heading.
fn with_rows(mut cast: Cast, transcript: &Transcript) -> Cast {
    let mut row_is_due = false;
    for line in transcript.lines() {
        let (tokens, has_other_words) = lex(&line, Some(&cast));
        let mut kinds = tokens.iter().map(|token| token.kind);
        let is_row = kinds.clone().all(|kind| matches!(kind, Kind::Player | Kind::Number));
        if row_is_due && is_row && has_other_words {
            add_unknown_words(&mut cast, line.text);
        }
        let is_heading = kinds.clone().all(|kind| kind != Kind::Player)
            && matches!(kinds.next_back(), Some(Kind::Duck | Kind::Goose | Kind::Circle));
        // On the first line it is a title instead: "Duck, duck, goose".
        row_is_due = is_heading && cast.len() > 0 && line.number > 1;
    }
    cast
}

fn add_unknown_words(cast: &mut Cast, row: &str) {
    let mut rest = row.to_owned();
    for (_, place) in cast.mentions(row) {
        rest.replace_range(place.clone(), &" ".repeat(place.len()));
    }
    for word in rest.split([' ', ',', '[', ']']) {
        if word.contains(char::is_alphanumeric) {
            cast.add(word);
        }
    }
}
