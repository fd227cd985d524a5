//! Reads what follows a roll: the new score, an elimination, the win and the final scores.

use std::ops::Range;

use super::names::{Setting, subject};
use super::read::{Claim, Entry, Rolled};
use crate::check::{Cast, Line, Pattern, integer, pattern};

/// Numbers that are not the score.
static ASIDE: Pattern =
    pattern!(r"(lucky|double|player|\bby|turn|round) [\s\x23-]* \d+ | \( _ [-+] _ \d+ [a-z\s]* \)");
/// Sure ways to give the score, from the surest. "6 -> 18" gives 18.
static SCORES: [Pattern; 2] = [
    pattern!(r"(now | new _ (score|total)) [^0-9]{0,24}? (?<score> -?\d+)"),
    pattern!(
        r"score ([^sd0-9] [^0-9]{0,24}?)?? (?<score> -?\d+)
          (_ (->|=>|→|to|[-+] _ \d+ _ =) _ (?<then> -?\d+))*"
    ),
];
static LIKELY_SCORE: Pattern =
    pattern!(r"(\bhas|\bhave|total|points|->|=>|→) [^0-9]{0,8}? (?<score> -?\d+)");
static PUT_OUT: Pattern = pattern!(
    r"(player|is|was|been|are) _ (eliminated|removed|out\b) | (eliminated|removed) [^:]* $"
);

/// Words that follow the winner's name, from the surest.
static WINS: [Pattern; 3] = [
    pattern!(r"(has _ won | is _ (the _)? (winner|champion|victorious))"),
    pattern!(r"((won|wins) _ the)"),
    pattern!(r"(?: \b|\d) (won|wins)\b | ((won|wins) _ !) | (you _ win)\b"),
];
/// What may stand between the name and those words: "Ann is the last one left and has won".
static PREDICATE: Pattern = pattern!(r"\s (is|was|has|reached) \s [a-z0-9\s]* \s and _ $");
/// Words that come before the name.
static WINNER_IS: Pattern = pattern!(r"((winner | champion | won _ by) (\W|is|was)*)");
/// What heads the final scores, from the surest.
static HEADINGS: [Pattern; 2] =
    [pattern!(r"(final)"), pattern!(r"(scores | standings | scoreboard | leaderboard | results)")];
static LISTED_SCORE: Pattern = pattern!(
    r"^ ('s)? (\W|final|scored?|total|has|had|got|with|is|a|of|at|points|finished|ended)*?
      (?<score> -?\d+)"
);

/// The roller's new score, after its line.
pub fn score(rolled: &Rolled, aftermath: &[Line], cast: &Cast) -> Option<(usize, i64)> {
    let ending = aftermath.iter().skip(1).position(|text| ending_in(&text.lower).is_some());
    let mut texts =
        aftermath[..ending.map_or(aftermath.len(), |at| at + 1)].iter().filter(|text| {
            text.number == rolled.line || cast.mentions(text.text).all(|(who, _)| who == rolled.who)
        });
    let sure = |text| SCORES.iter().find_map(|pattern| last_score(pattern, text));
    let likely = |text: &Line| {
        let is_total_of_dice = |score| {
            text.lower.contains("total") && score == rolled.dice[0].saturating_add(rolled.dice[1])
        };
        last_score(&LIKELY_SCORE, text).filter(|&(_, score)| !is_total_of_dice(score))
    };
    texts.clone().find_map(sure).or_else(|| texts.find_map(likely))
}

pub fn is_put_out(text: &Line) -> bool {
    PUT_OUT.is_match(before_ending(&text.lower))
}

pub fn winner(text: &Line, rolled: &Rolled, cast: &mut Cast) -> Option<Claim> {
    let is_active = |verb: &Range<usize>| !text.lower[verb.start..].starts_with("won by");
    let who = match WINS.iter().find_map(|pattern| cue(pattern, &text.lower)).filter(is_active) {
        Some(verb) => winner_before(text, verb.start, rolled, cast),
        None => winner_after(text, cue(&WINNER_IS, &text.lower)?, cast),
    };
    Some(Claim { line: text.number, who: who? })
}

/// From the heading of the final scores or, without one, from the line after the win.
pub fn board(aftermath: &[Line], cast: &Cast) -> Vec<Entry> {
    let texts = || aftermath.iter().map(|text| &text.lower).enumerate();
    let after =
        |heading: &Pattern| texts().find_map(|(at, text)| Some((at, heading.find(text)?.end())));
    let heading = HEADINGS.iter().find_map(after);
    let after_win = || texts().find_map(|(at, text)| ending_in(text).and(Some((at + 1, 0))));
    let Some((first, mut start)) = heading.or_else(after_win) else { return Vec::new() };

    let mut entries = Vec::new();
    for text in &aftermath[first..] {
        while let Some((who, place)) = cast.mentions(&text.text[start..]).next() {
            start += place.end;
            let digits =
                LISTED_SCORE.captures(&text.lower[start..]).and_then(|found| found.name("score"));
            let score = digits.map(|digits| integer(digits.as_str()));
            entries.push(Entry { line: text.number, who, score });
            // The score is passed over, so that it is not taken for a player whose name is a
            // number.
            start += digits.map_or(0, |digits| digits.end());
        }
        start = 0;
    }
    entries
}

fn last_score(pattern: &Pattern, text: &Line) -> Option<(usize, i64)> {
    let lower = ASIDE.replace_all(before_ending(&text.lower), " ");
    let found = pattern.captures_iter(&lower).last()?;
    Some((text.number, integer(found.name("then").or(found.name("score"))?.as_str())))
}

/// "Ann has won".
fn winner_before(text: &Line, verb: usize, rolled: &Rolled, cast: &mut Cast) -> Option<usize> {
    let before = &text.text[..verb];
    if let Some((who, _)) = cast.mention_at_end(before) {
        return Some(who);
    }
    // After snake eyes the roller's name is the loser's, and the winner may never have rolled.
    let may_win = |&who: &usize| rolled.dice != [1, 1] || who != rolled.who;
    if let Some(who) = cast.mentions(before).map(|(who, _)| who).find(may_win) {
        return Some(who);
    }
    let before = &before[..PREDICATE.find(&text.lower[..verb]).map_or(verb, |found| found.start())];
    let is_on_roll_line = text.number == rolled.line;
    let setting = if is_on_roll_line { Setting::RunTogether } else { Setting::Alone };
    let is_name =
        |name: &&str| name.split(' ').count() <= 3 && !name.to_ascii_lowercase().starts_with("no ");
    let stranger = subject(before, setting).1.filter(is_name);
    stranger.map(|name| cast.add(name)).or(is_on_roll_line.then_some(rolled.who))
}

/// "The winner is Ann".
fn winner_after(text: &Line, cue: Range<usize>, cast: &mut Cast) -> Option<usize> {
    let (words, after) = (&text.lower[cue.clone()], &text.text[cue.end..]);
    if let Some((who, _)) = cast.mentions(after).next() {
        return Some(who);
    }
    let name = after.split(['!', '.', ',', '(']).next()?;
    let is_named =
        [":", "is", "by"].iter().any(|link| words.contains(link)) && !name.trim().is_empty();
    is_named.then(|| cast.add(name))
}

/// Where a pattern's first group stands.
fn cue(pattern: &Pattern, lower: &str) -> Option<Range<usize>> {
    // Nearly every line has no cue, and this is much the faster way to find that out.
    let found = pattern.is_match(lower).then(|| pattern.captures(lower))??;
    Some(found.iter().skip(1).flatten().next()?.range())
}

/// Where the first word of a win or of the final scores stands.
fn ending_in(lower: &str) -> Option<usize> {
    let patterns = WINS.iter().chain(&HEADINGS).chain([&WINNER_IS]);
    patterns.filter_map(|pattern| Some(cue(pattern, lower)?.start)).min()
}

fn before_ending(lower: &str) -> &str {
    &lower[..ending_in(lower).unwrap_or(lower.len())]
}
