//! Finds who a sentence is about, before anyone's name is known.

use crate::check::{Pattern, pattern};

/// Where a name cannot have begun yet: after punctuation, a score, or a word of the game.
static BOUNDARY: Pattern = pattern!(
    r"[.!?:;,()\[\]|>=*] | \s-+\s | ^\W* \d+ \s
    | (now|\bis|score|total|\bto|lucky|double|turn|round|roll|move) \W* (is \W*)? -?\d+ (\.0\b)?
    | eliminated | removed | direction | reverse[ds]? | snake _ eyes | congratulations
    | \b(game|points?|out|begins?|starts?|started|turn|seven|six|two|zero|and)\b"
);
/// Signs that there is more before the verb than a name, such as a turn's number.
static HAS_PREAMBLE: Pattern = pattern!(
    r"^\W* \d+ [.):\]|] | (turn|round|roll|move|step) \W* \d | 's _ turn | \[.*\] _ [a-z]
    | \b(game|score|turn|next|current|info|congratulations)\b .* [.:!,]"
);
static BEFORE_VERB: Pattern =
    pattern!(r"( \s (has|just|then|now) | \( [a-z:\s]* \d+ [a-z\s]* \) | [\s:,-] )+ $");
static BEFORE_NAME: Pattern = pattern!(r"^ [\s>*=-]* (player \W+ [a-z] | [^\s>*=-])");
static NO_ONE: Pattern = pattern!(r"^\W* (you|he|she|they|player|the)? \W* $");
static WHOSE_TURN: Pattern = pattern!(
    r"^ (.*[.:!]\s)? \W* (it's\s|it\sis\s)? (now\s)? (?<owner> .+?)
      ('s _ (turn|move|go)\b | \s (is _ rolling | rolls | rolled) (_ the _ dice)? \W* $)
    | (turn _ (of|for|:) | (current|next) _ player _ (is|:) | up _ (next)? _ :) _
      (?<named> [^.!(]+)"
);

/// Whether a text is a sentence of its own, or the tail of others that were run together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Alone,
    RunTogether,
}

/// Splits the text before a verb into what came earlier, and the verb's subject.
pub fn subject(text: &str, setting: Setting) -> (&str, Option<&str>) {
    let lower = text.to_ascii_lowercase();
    let end = BEFORE_VERB.find(&lower).map_or(lower.len(), |found| found.start());
    let may_cut = setting == Setting::RunTogether || HAS_PREAMBLE.is_match(&lower[..end]);
    let is_numeral = lower[..end].trim().bytes().all(|byte| byte.is_ascii_digit());
    let cut = BOUNDARY
        .find_iter(&lower[..end])
        .filter(|_| may_cut && !is_numeral)
        .last()
        .map_or(0, |found| found.end());
    if NO_ONE.is_match(&lower[cut..end]) {
        return (text, None);
    }
    // "Player Ann" is "Ann" in the final scores. The match ends with the name's first character.
    let lead =
        BEFORE_NAME.find(&lower[cut..end]).and_then(|found| found.as_str().char_indices().last());
    (&text[..cut], Some(&text[cut + lead.map_or(0, |(at, _)| at)..end]))
}

/// The name in a line such as "Ann's turn".
pub fn whose_turn(text: &str) -> Option<&str> {
    let lower = text.to_ascii_lowercase();
    let found = WHOSE_TURN.captures(&lower)?;
    subject(&text[found.name("owner").or(found.name("named"))?.range()], Setting::Alone).1
}
