//! Reads the sizes and the ending out of a transcript.

use crate::check::{Findings, Line, Pattern, Transcript, pattern};

/// A size, the player's escape, or a hit. The order of the parts settles overlaps: "never hit" is
/// no hit, and the number of a sweep is no size.
static CUE: Pattern = pattern!(
    r"(?<escape> no _ (more _)? (entities|enemies|nodes) | (is|was|now|list) _ empty | ^\W* empty
               | all _ (the _)? ([a-z]+ _)? (were _ | are _ | have _ been _)? (removed|gone|dead|destroyed)
               | (never|n't) _ (been _ | got _ | get _)? hit | survived | without _ (a _ | any _)? (hit|collision) )
    | (sweep|round|pass|iteration|turn|frame|step|update|tick) \W* \d+
    | (no|not) _ (hit|collision|collided) | (hits?|collided|collisions?) \W* (false|no\b|0\b)
    | (hit|collision) _ (chance|probability|rate|odds|check) | until [a-z\s]* hit
    | (initial|starting|final) _ (list _)? (size|count|length|entities) \W* (is _)? \d+
    | (size|length|count|remaining|left|alive|entities|enemies) (\W|is|now|of|the|list|are)*? (?<size> -?\d+) (\.0+)?
    | (?<count> -?\d+) _ ((entities|enemies|nodes|elements|items) _ (are _ | still _)? (left|remain|alive|in) | left | remain)
    | (has|contains) _ (?<held> -?\d+) _ (entities|enemies|nodes|elements|items)
    | (?<hit> player \W* ((was|is|got|has|been) _)* (hit|dead|died|killed) | \bhit\b | collided | collision )"
);
static ONLY_NUMBERS: Pattern = pattern!(r"^ (\W* \d+)+ \W* $");
static NUMBER: Pattern = pattern!(r"(-?\d+) (\.0+\b)?");
static LOOKS_LIKE_PLAY: Pattern = pattern!(r"list _ size | size _ :");
/// A banner that explains the game may well mention a hit.
static EXPLANATION: Pattern =
    pattern!(r"\b(if|when|until|chance|will|simulation|demo|detection)\b");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Said {
    Size(i64),
    /// A number on its own, which is a size only if the program labels none.
    Bare(i64),
    Hit,
    Escaped,
}

pub fn statements(transcript: &Transcript, findings: &mut Findings) -> Vec<(usize, Said)> {
    let mut statements = Vec::new();
    let (mut previous_hit, mut previous_line) = (None, String::new());
    for line in transcript.lines() {
        let mut said = read(
            &line,
            previous_line.trim_end().ends_with(':') && LOOKS_LIKE_PLAY.is_match(&previous_line),
        );
        if said.is_empty()
            && LOOKS_LIKE_PLAY.is_match(&line.lower)
            && !CUE.is_match(&line.lower)
            && !line.lower.trim_end().ends_with(':')
        {
            findings.unread(line.number, line.text);
        }
        // "Collision!" and then "Player hit!" tell of one hit. The same words again tell of another.
        if said == [Said::Hit]
            && previous_hit.replace(line.lower.clone()).is_some_and(|words| words != line.lower)
        {
            said.clear();
        }
        statements.extend(said.into_iter().map(|said| (line.number, said)));
        previous_line = line.lower;
    }

    let is_labelled = statements.iter().any(|(_, said)| matches!(said, Said::Size(_)));
    statements.retain_mut(|(line, said)| match *said {
        Said::Bare(number) if is_labelled => {
            findings.unread(*line, &number.to_string());
            false
        }
        Said::Bare(number) => {
            *said = Said::Size(number);
            true
        }
        _ => true,
    });
    statements
}

fn read(line: &Line, follows_label: bool) -> Vec<Said> {
    let number = |digits: &str| digits.parse().unwrap_or(i64::MAX);
    let bare = |text: &str| {
        let kind = if follows_label { Said::Size } else { Said::Bare };
        let numbers = NUMBER.captures_iter(text).map(|found| kind(number(&found[1])));
        if ONLY_NUMBERS.is_match(text) { numbers.collect() } else { Vec::new() }
    };
    let (mut said, mut read_to) = (Vec::new(), 0);
    for cue in CUE.captures_iter(&line.lower) {
        said.extend(
            bare(&line.lower[read_to..cue.get_match().start()])
                .into_iter()
                .filter(|_| read_to == 0 && cue.name("size").is_none()),
        );
        read_to = cue.get_match().end();
        if let Some(size) = cue.name("size").or(cue.name("count")).or(cue.name("held")) {
            said.push(Said::Size(number(size.as_str())));
        } else if cue.name("escape").is_some() {
            said.push(Said::Escaped);
        } else if cue.name("hit").is_some() && said.last() != Some(&Said::Hit) {
            said.push(Said::Hit);
        }
    }
    if said.is_empty() {
        return bare(&line.lower[read_to..]);
    }
    let has_size = said.iter().any(|said| matches!(said, Said::Size(_) | Said::Bare(_)));
    let is_exclaimed = line.lower.trim_start().starts_with("player");
    if !has_size && !is_exclaimed && EXPLANATION.is_match(&line.lower) { Vec::new() } else { said }
}
