//! Reads the rolls, the win and the final scores out of a transcript.
//!
//! Rolls are the anchors. Whatever stands between one and the next, on however many lines, is that
//! roll's aftermath.

use super::names::{Setting, subject, whose_turn};
use crate::check::{Cast, Findings, Line, Pattern, Transcript, pattern};
use crate::dice::Roll;

static ROLL: Pattern = pattern!(
    r"(roll(ed|s) | \broll | threw | throws | toss(ed|es) | \bgot | \bgets | \bdice) (\W|an?|the|dice|die|and|got|gets|of|are|were|shows?)*?
      (?<first> -?\d+) \W*? (,|&|\+|/|-|\s|\]\[|and|plus) ([\s,(\[]|and|an?)* (?<second> -?\d+)
    | (roll(ed|s) \W*)? \bdi(c?)e _ 1 _ [:=] _ (?<one> \d+) \W* di(c?)e _ 2 _ [:=] _ (?<two> \d+)"
);
/// For a program that has no verb for it: "Ann: 3 + 4".
static TERSE_ROLL: Pattern =
    pattern!(r"(:|->) [\s(\[]* (?<first> \d) _ (,|&|\+|and|\]_\[) _ (?<second> \d)\b");
static LOOKS_LIKE_ROLL: Pattern = pattern!(r"rolled | threw | (rolls|throws) .* \d");

/// Numbers that are not the score.
static ASIDE: Pattern =
    pattern!(r"(lucky|double|player|\bby|turn|round) [\s\x23-]* \d+ | \( _ [-+] _ \d+ [a-z\s]* \)");
/// Ways to give the score, from the surest to the least sure. "6 -> 18" gives 18.
static SCORES: [Pattern; 3] = [
    pattern!(r"(now | new _ (score|total)) [^0-9]{0,24}? (?<score> -?\d+)"),
    pattern!(
        r"score ([^sd0-9] [^0-9]{0,24}?)?? (?<score> -?\d+) (_ (->|=>|→|to|[-+] _ \d+ _ =) _ (?<then> -?\d+))*"
    ),
    pattern!(r"(\bhas|\bhave|total|points|->|=>|→) [^0-9]{0,8}? (?<score> -?\d+)"),
];
static PUT_OUT: Pattern = pattern!(
    r"(player|is|was|been|are) _ (eliminated|removed|out\b) | (eliminated|removed) [^:]* $"
);

/// Ways to name the winner, from the surest. The name comes before all but the last.
static WINS: [Pattern; 4] = [
    pattern!(r"has _ won | is _ (the _)? (winner|champion|victorious)"),
    pattern!(r"(won|wins) _ the"),
    pattern!(r"(\b|\d)(won|wins)\b | (won|wins) _ !"),
    pattern!(r"(winner|champion) (\W|is|was)*"),
];
static BOARD: Pattern =
    pattern!(r"final | scores | standings | scoreboard | leaderboard | results");
static LISTED_SCORE: Pattern =
    pattern!(r"^ ('s)? (\W|final|scored?|has|had|with|is|of|points|finished|ended)*? (-?\d+)");

pub struct Reading {
    pub rolls: Vec<Rolled>,
    /// Every name in the final scores.
    pub board: Vec<Entry>,
}

pub struct Rolled {
    pub line: usize,
    pub who: usize,
    pub dice: [i64; 2],
    /// The new score, and its line.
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
}

pub fn read(transcript: &Transcript, cast: &mut Cast, findings: &mut Findings) -> Reading {
    let has_verbs = transcript.lines().any(|line| ROLL.is_match(&line.lower));
    let mut turns = split(transcript, if has_verbs { &ROLL } else { &TERSE_ROLL }, cast, findings);
    for (rolled, aftermath) in &mut turns {
        rolled.score = score(rolled, aftermath, cast);
        rolled.is_put_out = PUT_OUT.is_match(before_ending(&aftermath[0].lower));
        rolled.win = aftermath.iter().find_map(|text| winner(text, rolled, cast));
    }
    let board = turns.last().map(|(_, aftermath)| board(aftermath, cast)).unwrap_or_default();
    Reading { rolls: turns.into_iter().map(|(rolled, _)| rolled).collect(), board }
}

/// Each roll with its aftermath, whose first piece is the rest of the roll's own line.
fn split<'a>(
    transcript: &'a Transcript,
    roll: &Pattern,
    cast: &mut Cast,
    findings: &mut Findings,
) -> Vec<(Rolled, Vec<Line<'a>>)> {
    let (given, mut turns) = (cast.len(), Vec::<(Rolled, Vec<Line>)>::new());
    let mut announced = None;
    for line in transcript.lines() {
        let found: Vec<_> = roll.captures_iter(&line.lower).collect();
        let setting = if found.len() > 1 { Setting::RunTogether } else { Setting::Alone };
        if found.is_empty() && LOOKS_LIKE_ROLL.is_match(&line.lower) {
            findings.unread(line.number, line.text);
            continue;
        }
        let mut read_to = 0;
        for (at, dice) in found.iter().enumerate() {
            let start = std::mem::replace(&mut read_to, dice.get_match().end());
            let before = &line.text[start..dice.get_match().start()];
            let (earlier, who) = match (given > 0).then(|| cast.mention_at_end(before)).flatten() {
                Some((who, place)) => (&before[..place.start], Some(who)),
                None => {
                    let (earlier, name) = subject(before, setting);
                    let name = if at == 0 { first_name(name, &found, &line) } else { name };
                    (earlier, name.or(whose_turn(before)).or(announced).map(|name| cast.add(name)))
                }
            };
            turns.last_mut().into_iter().for_each(|(_, aftermath)| {
                aftermath.push(line.piece(start..start + earlier.len()))
            });
            let Some(who) = who else {
                findings.unread(line.number, line.text);
                continue;
            };
            let die = |name, other| {
                dice.name(name).or(dice.name(other)).map_or(0, |die| number(die.as_str()))
            };
            let dice = [die("first", "one"), die("second", "two")];
            turns.push((
                Rolled { line: line.number, who, dice, score: None, is_put_out: false, win: None },
                Vec::new(),
            ));
            announced = None;
        }
        announced = found.is_empty().then(|| whose_turn(line.text)).flatten().or(announced);
        turns
            .last_mut()
            .into_iter()
            .for_each(|(_, aftermath)| aftermath.push(line.piece(read_to..line.text.len())));
    }
    turns
}

/// In a game pasted as one line, a banner can run into the first name. The later rolls show where
/// the name starts.
fn first_name<'a>(
    name: Option<&'a str>,
    found: &[regex::Captures],
    line: &Line<'a>,
) -> Option<&'a str> {
    let name = name?;
    let gaps = found
        .iter()
        .zip(&found[1..])
        .map(|(one, next)| &line.text[one.get_match().end()..next.get_match().start()]);
    let mut later = gaps.filter_map(|gap| subject(gap, Setting::RunTogether).1);
    later
        .find(|later| {
            name.strip_suffix(later)
                .is_some_and(|banner| banner.is_empty() || banner.ends_with(' '))
        })
        .or(Some(name))
}

fn score(rolled: &Rolled, aftermath: &[Line], cast: &Cast) -> Option<(usize, i64)> {
    let is_about_roller = |text: &&Line| {
        text.number == rolled.line || cast.mentions(text.text).all(|(who, _)| who == rolled.who)
    };
    let find = |pattern: &Pattern, text: &Line| {
        let text_before = ASIDE.replace_all(before_ending(&text.lower), " ");
        let found = pattern.captures_iter(&text_before).last()?;
        Some((text.number, number(found.name("then").or(found.name("score"))?.as_str())))
    };
    let before_win = aftermath
        .iter()
        .enumerate()
        .take_while(|(at, text)| *at == 0 || before_ending(&text.lower).len() == text.lower.len());
    let mut texts = before_win.map(|(_, text)| text).filter(is_about_roller);
    let [sure @ .., unsure] = &SCORES;
    texts.clone().find_map(|text| sure.iter().find_map(|pattern| find(pattern, text))).or_else(
        || {
            // A "total" may be that of the dice.
            let total = rolled.dice[0].saturating_add(rolled.dice[1]);
            texts.find_map(|text| {
                find(unsure, text)
                    .filter(|&(_, score)| score != total || !text.lower.contains("total"))
            })
        },
    )
}

fn before_ending(lower: &str) -> &str {
    let cues = WINS.iter().chain([&BOARD]).filter_map(|pattern| pattern.find(lower));
    &lower[..cues
        .map(|cue| cue.start() + usize::from(cue.as_str().starts_with(char::is_numeric)))
        .min()
        .unwrap_or(lower.len())]
}

fn winner(text: &Line, rolled: &Rolled, cast: &mut Cast) -> Option<Claim> {
    let (form, cue) = WINS
        .iter()
        .enumerate()
        .find_map(|(form, pattern)| Some((form, pattern.find(&text.lower)?)))?;
    let start = cue.start() + usize::from(cue.as_str().starts_with(char::is_numeric));
    let (before, after) = (&text.text[..start], &text.text[cue.end()..]);
    let is_on_roll_line = text.number == rolled.line;
    let who = if form == WINS.len() - 1 {
        let known =
            cast.mentions(after).next().filter(|(_, place)| place.start == 0).map(|(who, _)| who);
        let is_named = cue.as_str().contains(':') || cue.as_str().contains("is");
        let name = after
            .split(['!', '.', ',', '('])
            .next()
            .filter(|name| is_named && !name.trim().is_empty());
        known
            .or_else(|| cast.mentions(after).next().map(|(who, _)| who))
            .or_else(|| name.map(|name| cast.add(name)))
    } else if let Some((who, _)) = cast.mention_at_end(before) {
        Some(who)
    } else {
        // Someone who never rolled wins if everyone before them is eliminated.
        let stranger =
            subject(before, if is_on_roll_line { Setting::RunTogether } else { Setting::Alone }).1;
        let is_short = |name: &&str| {
            name.split(' ').count() <= 3 && !name.to_ascii_lowercase().starts_with("no ")
        };
        let known =
            cast.mentions(before).next().map(|(who, _)| who).filter(|_| rolled.dice != [1, 1]);
        known
            .or_else(|| stranger.filter(is_short).map(|name| cast.add(name)))
            .or(is_on_roll_line.then_some(rolled.who))
    };
    Some(Claim { line: text.number, who: who? })
}

/// From the heading of the final scores or, without one, from the line after the win.
fn board(aftermath: &[Line], cast: &Cast) -> Vec<Entry> {
    let heading = aftermath
        .iter()
        .enumerate()
        .find_map(|(at, text)| Some((at, BOARD.find(&text.lower)?.end())));
    let win = || {
        aftermath
            .iter()
            .position(|text| WINS.iter().any(|pattern| pattern.is_match(&text.lower)))
            .map(|at| (at + 1, 0))
    };
    let Some((first, mut start)) = heading.or_else(win) else { return Vec::new() };

    let mut entries = Vec::new();
    for text in &aftermath[first..] {
        // A score is passed over, so that it is not taken for a player whose name is a number.
        while let Some((who, place)) = cast.mentions(&text.text[start..]).next() {
            start += place.end;
            let score = LISTED_SCORE.captures(&text.lower[start..]).and_then(|found| found.get(3));
            entries.push(Entry {
                line: text.number,
                who,
                score: score.map(|score| number(score.as_str())),
            });
            start += score.map_or(0, |score| score.end());
        }
        start = 0;
    }
    entries
}

fn number(digits: &str) -> i64 {
    digits.parse().unwrap_or(i64::MAX)
}
