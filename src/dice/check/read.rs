//! Finds the rolls in a transcript.
//!
//! Rolls are the anchors. Whatever stands between one and the next, on however many lines, is that
//! roll's aftermath.

use regex::Captures;

use super::aftermath;
use super::names::{Setting, subject, whose_turn};
use crate::check::{Cast, Findings, Line, Pattern, Transcript, integer, pattern};
use crate::dice::Roll;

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
    r"( (?<opens> \bdi(c?)e _ 1 | first _ (di(c?)e|roll)) | \bdi(c?)e _ 2 | second _ (di(c?)e|roll) )
      _ [:=] _ (?<face> \d+)"
);
/// "Ann rolled:" only says whose dice come next.
static LOOKS_LIKE_ROLL: Pattern =
    pattern!(r"(rolled|threw) _ ($ | [^:\s] | : _ [^\s]) | (rolls|throws) .* \d");

pub struct Reading {
    pub rolls: Vec<Rolled>,
    /// Every name in the final scores.
    pub board: Vec<Entry>,
}

pub struct Rolled {
    pub line: usize,
    pub who: usize,
    pub dice: [i64; 2],
    /// The new score, after its line.
    pub score: Option<(usize, i64)>,
    pub is_put_out: bool,
    pub win: Option<Claim>,
}

pub struct Claim {
    pub line: usize,
    pub who: usize,
}

pub struct Entry {
    pub line: usize,
    pub who: usize,
    pub score: Option<i64>,
}

impl Rolled {
    pub fn roll(&self) -> Option<Roll> {
        Roll::new(self.dice[0].try_into().ok()?, self.dice[1].try_into().ok()?)
    }

    fn new(line: usize, who: usize, dice: [i64; 2]) -> Self {
        Self { line, who, dice, score: None, is_put_out: false, win: None }
    }
}

pub fn read(transcript: &Transcript, cast: &mut Cast, findings: &mut Findings) -> Reading {
    let has_verbs = transcript.lines().any(|line| ROLL.is_match(&line.lower));
    let roll = if has_verbs { &ROLL } else { &TERSE_ROLL };
    let has_given_names = cast.len() > 0;
    let mut splitter =
        Splitter { cast, has_given_names, announced: None, first_die: None, turns: Vec::new() };
    for line in transcript.lines() {
        splitter.line(&line, roll, findings);
    }

    let mut turns = splitter.turns;
    for (rolled, texts) in &mut turns {
        rolled.score = aftermath::score(rolled, texts, cast);
        rolled.is_put_out = aftermath::is_put_out(&texts[0]);
        rolled.win = texts.iter().find_map(|text| aftermath::winner(text, rolled, cast));
    }
    let board = turns.last().map(|(_, texts)| aftermath::board(texts, cast)).unwrap_or_default();
    Reading { rolls: turns.into_iter().map(|(rolled, _)| rolled).collect(), board }
}

/// Cuts lines at their rolls.
struct Splitter<'a, 'c> {
    cast: &'c mut Cast,
    has_given_names: bool,
    /// Whose turn an earlier line said that it is.
    announced: Option<&'a str>,
    /// A die on an earlier line, which waits for the other.
    first_die: Option<i64>,
    /// Each roll with its aftermath, whose first piece is the rest of the roll's own line.
    turns: Vec<(Rolled, Vec<Line<'a>>)>,
}

impl<'a> Splitter<'a, '_> {
    fn line(&mut self, line: &Line<'a>, roll: &Pattern, findings: &mut Findings) {
        let rolls: Vec<Captures> = roll.captures_iter(&line.lower).collect();
        if rolls.is_empty() {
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
