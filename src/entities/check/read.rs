//! Reads the sizes and the ending out of a transcript.

use crate::check::{Findings, Line, Pattern, Transcript, integer, pattern};

/// A size, the player's escape, or a hit. The order of the parts settles overlaps: "never hit" is
/// no hit, and the number of a sweep is no size.
static CUE: Pattern = pattern!(
    r"(?<escape> no _ (more _)? (entities|enemies|nodes) | (is|was|now|list) _ empty | ^\W* empty
               | all _ (the _)? ([a-z]+ _)? (were _ | are _ | have _ been _)?
                 (removed|gone|dead|destroyed)
               | (never|n't) _ (been _ | got _ | get _)? hit
               | survived | without _ (a _ | any _)? (hit|collision) )
    | (^ | (sweep|round|pass|iteration|turn|frame|step|update|tick) \W* \d+ \W+)
      (?<counted> -?\d+) _ (entities|enemies|nodes) \W* $
    | (sweep|round|pass|iteration|turn|frame|step|update|tick) \W* \d+
    | (no|not) _ (hit|collision|collided) | (hits?|collided|collisions?) \W* (false|no\b|0\b)
    | (hit|collision) _ (chance|probability|rate|odds|check) | until [a-z\s]* hit
    | (initial|starting|final) _ (list _)? (size|count|length|entities) \W* (is _)? \d+
    | (size|length|count|remaining|left|alive|entities|enemies) (\W|is|now|of|the|list|are)*?
      (?<size> -?\d+) (\.0+)?
    | (size|length|remaining|alive) \s [a-z\s()']{0,40}? (\d+ _)? [:=] _ (?<labelled> -?\d+) (\.0+)?
    | (?<count> -?\d+) _ (left | remain | (entities|enemies|nodes|elements|items) _
                                          (are _ | still _)? (left|remain|alive|in))
    | (has | contains | there _ are (_ now)?) _ (?<held> -?\d+) _
      (entities|enemies|nodes|elements|items)
    | (?<hit> player \W* ((was|is|got|has|been) _)* (hit|dead|died|killed)
            | \bhit\b | collided | collision )"
);
/// The groups of [`CUE`] that hold a size.
const SIZES: [&str; 5] = ["counted", "size", "labelled", "count", "held"];
static ONLY_NUMBERS: Pattern = pattern!(r"^ ([\s,;.>()\[\]-]* \d+)+ \W* $");
static NUMBER: Pattern = pattern!(r"(-?\d+) (\.0+\b)?");
static LOOKS_LIKE_PLAY: Pattern = pattern!(r"list _ size | size _ :");
/// A banner that explains the game may well mention a hit.
static EXPLANATION: Pattern =
    pattern!(r"\b(if|when|until|chance|will|simulation|demo|detection)\b");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Said {
    Size(i64),
    Hit,
    Escaped,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heard {
    Surely(Said),
    /// A number on its own, which is a size only if the program labels none.
    Bare(i64),
}

impl Heard {
    fn is_size(&self) -> bool {
        matches!(self, Self::Surely(Said::Size(_)) | Self::Bare(_))
    }
}

const HIT: Heard = Heard::Surely(Said::Hit);

/// What is said, after the number of its line.
pub fn statements(transcript: &Transcript, findings: &mut Findings) -> Vec<(usize, Said)> {
    let (mut heard, mut last_hit, mut follows_label) = (Vec::new(), None, false);
    for line in transcript.lines() {
        let mut in_line = hear(&line);
        let looks_like_play = LOOKS_LIKE_PLAY.is_match(&line.lower);
        let is_label = looks_like_play && line.lower.trim_end().ends_with(':');
        if in_line.is_empty() && looks_like_play && !is_label && !CUE.is_match(&line.lower) {
            findings.unread(line.number, line.text);
        }
        if follows_label && let [Heard::Bare(size), ..] = in_line[..] {
            in_line[0] = Heard::Surely(Said::Size(size));
        }
        follows_label = is_label;
        // "Collision!" and then "Player hit!" tell of one hit. The same words again tell of
        // another.
        if in_line == [HIT] && last_hit.replace(line.text).is_some_and(|words| words != line.text) {
            continue;
        }
        heard.extend(in_line.into_iter().map(|heard| (line.number, heard)));
    }

    // Without this, a program whose sizes cannot be read would pass in silence.
    if !heard.iter().any(|(_, heard)| heard.is_size()) {
        let has_number = |line: &Line| NUMBER.is_match(&line.lower) && hear(line).is_empty();
        let numbered: Vec<Line> = transcript.lines().filter(has_number).take(2).collect();
        if let [_, second] = &numbered[..] {
            findings.unread(second.number, second.text);
        }
    }
    settled(heard, findings)
}

fn settled(heard: Vec<(usize, Heard)>, findings: &mut Findings) -> Vec<(usize, Said)> {
    let has_labels = heard.iter().any(|(_, heard)| matches!(heard, Heard::Surely(Said::Size(_))));
    let mut statements = Vec::new();
    for (line, heard) in heard {
        match heard {
            Heard::Surely(said) => statements.push((line, said)),
            Heard::Bare(number) if has_labels => findings.unread(line, &number.to_string()),
            Heard::Bare(number) => statements.push((line, Said::Size(number))),
        }
    }
    statements
}

fn hear(line: &Line) -> Vec<Heard> {
    let (mut heard, mut read_to) = (Vec::new(), 0);
    for cue in CUE.captures_iter(&line.lower) {
        // Bare sizes that are pasted as one line run into the ending.
        if read_to == 0 && cue.name("size").is_none() {
            heard = bare_numbers(&line.lower[..cue.get_match().start()]);
        }
        read_to = cue.get_match().end();
        if let Some(size) = SIZES.iter().find_map(|name| cue.name(name)) {
            heard.push(Heard::Surely(Said::Size(integer(size.as_str()))));
        } else if cue.name("escape").is_some() {
            heard.push(Heard::Surely(Said::Escaped));
        } else if cue.name("hit").is_some() && heard.last() != Some(&HIT) {
            heard.push(HIT);
        }
    }
    if heard.is_empty() {
        return bare_numbers(&line.lower[read_to..]);
    }
    let is_play = heard.iter().any(Heard::is_size) || line.lower.trim_start().starts_with("player");
    if is_play || !EXPLANATION.is_match(&line.lower) { heard } else { Vec::new() }
}

fn bare_numbers(text: &str) -> Vec<Heard> {
    if !ONLY_NUMBERS.is_match(text) {
        return Vec::new();
    }
    NUMBER.captures_iter(text).map(|found| Heard::Bare(integer(&found[1]))).collect()
}
