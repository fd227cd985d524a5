//! Cuts a transcript at its rolls.
//!
//! Rolls are the anchors. Whatever stands between one and the next, on however many lines, is that
//! roll's aftermath.

use regex::Captures;

use super::names::{Setting, subject, whose_turn};
use super::read::Rolled;
use crate::check::{Cast, Findings, Line, Pattern, Transcript, integer, pattern};

/// "Die 1: 3, Die 2: 4", or a verb and then two numbers or the name of a roll.
static ROLL: Pattern = pattern!(
    r"(roll(ed|s) \W*)? \bdi(c?)e _ 1 _ [:=] _ (?<one> \d+) \W* di(c?)e _ 2 _ [:=] _ (?<two> \d+)
    | (roll(ed|s) | \broll | threw | throws | toss(ed|es) | \bgot | \bgets | \bdice)
      (\W|an?|the|dice|die|and|got|gets|of|are|were|shows?)*?
      (?<first> -?\d+) \W*? (,|&|\+|/|-|\s|\]\[|and|plus) ([\s,(\[]|and|an?)* (?<second> -?\d+)
    | roll(ed|s) _ (a\s)? _ ((?<ones> snake _ eyes) | (?<sixes> double _ (6s?|six(es)?)))"
);
/// For a program that has no verb for it: "Ann: 3 + 4".
static TERSE_ROLL: Pattern =
    pattern!(r"(:|->) [\s(\[]* (?<first> \d) _ (,|&|\+|and|\]_\[) _ (?<second> \d)\b");
/// For a program that gives each die a line: "Die 1: 3", and then "Second die: 4".
static ONE_DIE: Pattern = pattern!(
    r"( (?<opens> \bdi(c?)e _ 1 | first _ (di(c?)e|roll))
      | \bdi(c?)e _ 2 | second _ (di(c?)e|roll) ) _ [:=] _ (?<face> \d+)"
);
/// A banner that explains the game may well mention a roll.
static EXPLANATION: Pattern =
    pattern!(r"\b(if|when|whenever|rules?|means)\b | \broll \s \d \W* (and _)? \d \s to\b");
/// "Ann rolled a 7!" says which rule applies to the roll before it.
static REMARK: Pattern = pattern!(
    r"roll(ed|s) _ (an? \s _ ((un)?lucky _)? | (un)?lucky _) (2|7|two|seven)\b
    | roll(ed|s) _ (a\s)? _ (snake | double)"
);
/// "Ann rolled:" only says whose dice come next.
static LOOKS_LIKE_ROLL: Pattern =
    pattern!(r"(rolled|threw) _ ($ | [^:\s] | : _ [^\s]) | (rolls|throws) .* \d");

/// Each roll with its aftermath, whose first piece is the rest of the roll's own line.
type Turns<'a> = Vec<(Rolled, Vec<Line<'a>>)>;

pub fn split<'a>(
    transcript: &'a Transcript,
    cast: &mut Cast,
    findings: &mut Findings,
) -> Turns<'a> {
    let has_verbs = transcript.lines().any(|line| ROLL.is_match(&line.lower));
    let roll = if has_verbs { &ROLL } else { &TERSE_ROLL };
    let has_given_names = cast.len() > 0;
    let mut splitter =
        Splitter { cast, has_given_names, announced: None, first_die: None, turns: Vec::new() };
    for line in transcript.lines() {
        splitter.line(&line, roll, findings);
    }
    splitter.turns
}

struct Splitter<'a, 'c> {
    cast: &'c mut Cast,
    has_given_names: bool,
    /// Whose turn an earlier line said that it is.
    announced: Option<&'a str>,
    /// A die on an earlier line, which waits for the other.
    first_die: Option<i64>,
    turns: Turns<'a>,
}

impl<'a> Splitter<'a, '_> {
    fn line(&mut self, line: &Line<'a>, roll: &Pattern, findings: &mut Findings) {
        let mut rolls: Vec<Captures> = roll.captures_iter(&line.lower).collect();
        // With more rolls than a banner would mention, it is a whole game on one line.
        if self.turns.is_empty()
            && (1..=3).contains(&rolls.len())
            && EXPLANATION.is_match(&line.lower)
        {
            return;
        }
        rolls.pop_if(|roll| self.names_last_roll(line, roll));
        if rolls.is_empty() && !self.is_remark(line) {
            if let Some(die) = ONE_DIE.captures(&line.lower) {
                return self.one_die(line, &die, findings);
            }
            if LOOKS_LIKE_ROLL.is_match(&line.lower) {
                return findings.unread(line.number, line.text);
            }
            self.announced = whose_turn(line.text).or(self.announced);
        }
        let mut read_to = 0;
        for (at, found) in rolls.iter().enumerate() {
            let (earlier, who) = self.roller(line, &rolls, at);
            self.add_to_aftermath(line.piece(read_to..read_to + earlier.len()));
            read_to = found.get_match().end();
            self.announced = None;
            match who {
                Some(who) => {
                    self.turns.push((Rolled::new(line.number, who, dice(found)), Vec::new()))
                }
                None => findings.unread(line.number, line.text),
            }
        }
        self.add_to_aftermath(line.piece(read_to..line.text.len()));
    }

    /// Whether this is "Ann rolled snake eyes", right after "Ann rolled 1 and 1".
    fn names_last_roll(&self, line: &Line, roll: &Captures) -> bool {
        let Some((last, _)) = self.turns.last() else { return false };
        let roller = self.cast.mention_at_end(&line.text[..roll.get_match().start()]);
        let is_named = roll.name("ones").or(roll.name("sixes")).is_some();
        is_named && dice(roll) == last.dice && roller.is_some_and(|(who, _)| who == last.who)
    }

    fn is_remark(&self, line: &Line) -> bool {
        !self.turns.is_empty() && REMARK.is_match(&line.lower)
    }

    fn one_die(&mut self, line: &Line<'a>, die: &Captures, findings: &mut Findings) {
        let face = integer(&die["face"]);
        if die.name("opens").is_some() {
            self.first_die = Some(face);
            return;
        }
        let Some((first, name)) = self.first_die.take().zip(self.announced.take()) else {
            return findings.unread(line.number, line.text);
        };
        let rolled = Rolled::new(line.number, self.cast.add(name), [first, face]);
        self.turns.push((rolled, vec![line.piece(die.get_match().end()..line.text.len())]));
    }

    /// Splits the text before one of a line's rolls into what came earlier, and who rolls.
    fn roller(
        &mut self,
        line: &Line<'a>,
        rolls: &[Captures],
        at: usize,
    ) -> (&'a str, Option<usize>) {
        let before = |at: usize| {
            let start = at.checked_sub(1).map_or(0, |last| rolls[last].get_match().end());
            &line.text[start..rolls[at].get_match().start()]
        };
        let text = before(at);
        if self.has_given_names
            && let Some((who, place)) = self.cast.mention_at_end(text)
        {
            return (&text[..place.start], Some(who));
        }
        let setting = if rolls.len() > 1 { Setting::RunTogether } else { Setting::Alone };
        let (earlier, mut name) = subject(text, setting);
        if at == 0 {
            let later = (1..rolls.len()).filter_map(|at| subject(before(at), setting).1);
            name = name.map(|name| without_banner(name, later));
        }
        (earlier, name.or(whose_turn(text)).or(self.announced).map(|name| self.cast.add(name)))
    }

    fn add_to_aftermath(&mut self, text: Line<'a>) {
        if let Some((_, aftermath)) = self.turns.last_mut() {
            aftermath.push(text);
        }
    }
}

fn dice(roll: &Captures) -> [i64; 2] {
    let die = |name, labelled| {
        roll.name(name).or(roll.name(labelled)).map_or(0, |die| integer(die.as_str()))
    };
    match (roll.name("ones"), roll.name("sixes")) {
        (Some(_), _) => [1, 1],
        (_, Some(_)) => [6, 6],
        _ => [die("first", "one"), die("second", "two")],
    }
}

/// In a game pasted as one line, a banner can run into the first name. The later rolls show where
/// the name starts.
fn without_banner<'a>(first: &'a str, mut later: impl Iterator<Item = &'a str>) -> &'a str {
    let ends_first = |name: &&str| {
        first.strip_suffix(name).is_some_and(|banner| banner.is_empty() || banner.ends_with(' '))
    };
    later.find(ends_first).unwrap_or(first)
}
