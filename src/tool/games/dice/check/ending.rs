//! Judges the winner and the final scores.

use std::collections::{HashMap, HashSet};

use super::facts::{Mention, Reading, Wins};
use super::rules::{FINAL_SCORES, SNAKE_EYES, WINNER};
use super::{causes, state::State};
use crate::dice::Roll;
use crate::tool::check::{Doubt, Failure, Findings};

const OTHER_FIGURES: &str = "these may be wrong final scores, or other figures";

type Judged = Result<Option<Box<Failure>>, Doubt>;

pub fn judge(
    state: &State,
    reading: &Reading,
    last_line: usize,
    findings: &mut Findings,
) -> Judged {
    let sure =
        |failure: Box<Failure>| match reading.closing_words.filter(|_| failure.is_cut_short()) {
            Some(line) => Err(Doubt::at(
                line,
                "the ending could not be read; name the winner, and then each player with a score",
            )),
            None => Ok(failure),
        };
    if !state.is_over() {
        return ends_early(state, reading, last_line).and_then(sure).map(Some);
    }
    if state.table.seats.len() == 1 {
        findings.kept(SNAKE_EYES);
    }
    if let Some(failure) = winner(state, reading, last_line, findings)? {
        findings.broke(*sure(failure)?.in_state(state));
    }
    let failure = final_scores(state, reading, last_line, findings)?;
    if failure.is_none() {
        eliminated(state, reading, last_line, findings)?;
    }
    Ok(failure)
}

/// A program that says something new of its players has ended on purpose, and not crashed.
fn ends_early(state: &State, reading: &Reading, last_line: usize) -> Result<Box<Failure>, Doubt> {
    let mut news = reading.ending.iter().filter(|mention| mention.is_new);
    let claim = news.clone().find(|mention| mention.wins == Wins::Yes);
    let last_roller = reading.rolls.last().map(|last| last.who);
    let is_ending = |mention: &&Mention| Some(mention.who) != last_roller;
    let Some(line) = claim
        .or(news.clone().find(is_ending).and(news.clone().next()))
        .map(|mention| mention.line)
        .or(reading.strangers_win)
    else {
        return Ok(WINNER.cut_short(last_line, state.what_is_due()));
    };

    let (due, left) = (state.front(), state.table.seats.len());
    let score = state.score(due);
    let could_end = left == 2
        || Roll::all().any(|roll| state.rules.wins(state.rules.score_after(score, roll), left));
    let is_as_before =
        |mention: &Mention| Some(mention.who) == due && mention.numbers.contains(&(score as i32));
    let plays_on = news.clone().count() > 4 * state.seats.len();
    if plays_on
        || (could_end
            && news.clone().any(|mention| Some(mention.who) == due)
            && !news.any(is_as_before))
    {
        let why = format!(
            "the game is not over, unless {} rolls here in words that could not be read; each turn should print both dice in the same way",
            state.name(due)
        );
        return Err(Doubt::at(line, why));
    }
    let put_out = state.standings().find_map(|who| {
        causes::put_out(state, who).filter(|_| {
            !reading.ending.iter().any(|it| Some(it.who) == who && !it.numbers.is_empty())
        })
    });
    let found =
        claim.map_or("the ending".into(), |claim| format!("{} wins", state.name(Some(claim.who))));
    let hint = causes::wrong_winner(state, claim.map(|claim| claim.who));
    Ok(put_out
        .filter(|_| reading.ending.iter().any(|it| !it.numbers.is_empty()))
        .unwrap_or_else(|| WINNER.broken(line, state.what_is_due(), found).because(hint)))
}

fn winner(state: &State, reading: &Reading, last_line: usize, findings: &mut Findings) -> Judged {
    let news = || reading.ending.iter().filter(|mention| mention.is_new);
    let is_winner = |mention: &&Mention| match state.front() {
        Some(winner) => mention.who == winner,
        None => !state.seats.contains(&Some(mention.who)),
    };
    let mut claims = news().filter(|mention| mention.wins == Wins::Yes);
    // In any language, the winner is the one player left who is named apart from the others.
    let stands_alone = |mention: &&Mention| {
        let is_listed = |other: &Mention| {
            other.who != mention.who && other.slot == mention.slot && !other.numbers.is_empty()
        };
        state.table.seats.contains(&Some(mention.who))
            && (mention.numbers.is_empty()
                || (state.table.seats.len() > 1 && !news().any(is_listed)))
    };
    let again = most_named(news().filter(|it| state.table.seats.contains(&Some(it.who))));
    let mut named =
        news().filter(|it| stands_alone(it) || (Some(it.who) == again && !is_winner(it)));
    let line = match (claims.clone().find(is_winner), claims.next()) {
        (Some(right), _) => Some(right.line),
        // The name may be part of the winner's, or one of two in the sentence.
        (None, Some(other))
            if !state.seats.contains(&Some(other.who))
                && news().filter(is_winner).any(|it| it.line == other.line) =>
        {
            None
        }
        (None, Some(_))
            if news().filter(is_winner).any(|mention| mention.wins == Wins::Perhaps) =>
        {
            None
        }
        (None, Some(wrong)) => {
            let found = format!("{} wins", state.name(Some(wrong.who)));
            let hint = causes::wrong_winner(state, Some(wrong.who));
            return Ok(Some(WINNER.broken(wrong.line, state.what_is_due(), found).because(hint)));
        }
        (None, None) if state.front().is_none() && reading.strangers_win.is_some() => {
            reading.strangers_win
        }
        (None, None) if news().next().is_none() && reading.strangers_win.is_none() => {
            return Ok(Some(WINNER.cut_short(last_line, state.what_is_due())));
        }
        (None, None) => named
            .clone()
            .all(|mention| is_winner(&mention))
            .then(|| named.next())
            .flatten()
            .map(|mention| mention.line),
    };
    let Some(line) = line else {
        let why = format!(
            "{}, but who is said to win could not be told; name the winner on a line of its own",
            state.what_is_due()
        );
        return Err(Doubt::at(news().next().map_or(last_line, |mention| mention.line), why));
    };
    findings.note(line, state.what_is_due());
    findings.kept(WINNER);
    Ok(None)
}

/// The one who is named more often than any other.
fn most_named<'a>(mentions: impl Iterator<Item = &'a Mention>) -> Option<i32> {
    let mut times: HashMap<i32, usize> = HashMap::new();
    mentions.for_each(|mention| *times.entry(mention.who).or_default() += 1);
    let (&who, most) = times.iter().max_by_key(|(_, times)| **times)?;
    (times.values().filter(|times| *times == most).count() == 1).then_some(who)
}

fn final_scores(
    state: &State,
    reading: &Reading,
    last_line: usize,
    findings: &mut Findings,
) -> Judged {
    let ending = &reading.ending;
    let players: Vec<i32> = state.standings().flatten().collect();
    let scores: HashSet<i32> =
        players.iter().flat_map(|&who| state.scores.of(who)).map(|&score| score as i32).collect();
    // A slot holds scores if it has anyone's, for then a wrong one is another's or a slip.
    let has_a_score = |mention: &&Mention| {
        mention.numbers.iter().any(|number| {
            scores.contains(number) && (*number > 0 || state.score(Some(mention.who)) == 0)
        })
    };
    let slots: HashSet<_> = ending.iter().filter(has_a_score).map(|mention| mention.slot).collect();
    let numbered = || ending.iter().filter(|mention| !mention.numbers.is_empty());
    let is_entry = |mention: &&Mention| slots.contains(&mention.slot);
    let entry = |who| {
        numbered()
            .filter(is_entry)
            .rfind(|it| it.who == who)
            .or_else(|| numbered().find(|it| it.who == who && it.is_under_heading))
    };
    let board_end = numbered().filter(is_entry).map(|entry| entry.line).max();

    // The winner's line is no list, but may give the winner's score.
    let has_final_list = |who| {
        let mut news = numbered().filter(|it| it.is_new && it.wins != Wins::Yes);
        match state.front() {
            Some(winner) if who == winner => news.any(|it| is_entry(&it) && it.who != who),
            _ => news.any(|it| it.is_under_heading || is_entry(&it)),
        }
    };
    let mut others = numbered().filter(|it| {
        it.is_new
            && Some(it.line) > board_end
            && players.contains(&it.who)
            && Some(it.who) != state.front()
    });
    if let Some(other) = others.find(|other| entry(other.who).is_some_and(|entry| !entry.is_new)) {
        return Err(Doubt::at(other.line, OTHER_FIGURES));
    }
    for &who in &players {
        let (name, due) = (state.name(Some(who)), state.scores.of(who));
        let expected = format!("{name}: {}", state.score(Some(who)));
        let is_due = |number: &i32| due.iter().any(|&due| due as i32 == *number);
        // The ending may spell the name in another way, or run it into a word.
        let is_named = || {
            let others = ending.iter().filter(|it| it.is_new && board_end.is_some());
            let claimed = others.flat_map(|it| it.numbers.first()).filter(|it| is_due(it)).count();
            ending.iter().any(|mention| mention.who == who && mention.is_new)
                || reading.closing_numbers.iter().filter(|it| is_due(it)).count() > claimed
        };
        let (line, found) = match entry(who) {
            // The scoreboard of the last turn is no part of a list that comes after it.
            Some(entry) if !entry.is_new && has_final_list(who) => {
                let why = format!("the final scores seem to leave out {name}");
                return Err(Doubt::at(board_end, why));
            }
            Some(entry) if due.is_empty() || entry.numbers.iter().any(is_due) => {
                findings.note(entry.line, format!("final score {expected}"));
                continue;
            }
            Some(entry) if numbered().any(|it| is_right_twin(it, entry, due)) => {
                return Err(Doubt::at(entry.line, OTHER_FIGURES));
            }
            Some(entry) => match state.scores.blame_last_roll(who, entry.numbers[0]) {
                Some(earlier) => return Ok(Some(earlier)),
                None => (entry.line, entry.numbers[0].to_string()),
            },
            // The last roll has shown the winner's score, but a list of the rest may be meant to as well.
            None if Some(who) == state.front() => {
                let is_given = |it: &Mention| it.who == who && it.numbers.iter().any(is_due);
                if !ending.iter().any(is_given) && (board_end.is_some() || players.len() == 1) {
                    findings.doubt(
                        board_end.unwrap_or(last_line),
                        format!("the final scores seem to leave out {name}, who wins"),
                    );
                }
                continue;
            }
            None if is_named() => {
                return Err(Doubt::at(
                    last_line,
                    format!("{name}'s final score could not be found; print it after the name"),
                ));
            }
            None if numbered().all(|entry| Some(entry.who) == state.front())
                && ending.iter().all(|it| it.line < last_line || it.wins == Wins::Yes) =>
            {
                return Ok(Some(FINAL_SCORES.cut_short(last_line, "the final scores")));
            }
            None => (board_end.unwrap_or(last_line), "no score".into()),
        };
        return Ok(Some(FINAL_SCORES.broken(line, expected, format!("{name}: {found}"))));
    }
    findings.kept(FINAL_SCORES);
    Ok(None)
}

/// Whether the ending has given this player's right score too, and in the same way.
fn is_right_twin(twin: &Mention, entry: &Mention, due: &[u32]) -> bool {
    (twin.who, twin.slot) == (entry.who, entry.slot)
        && twin.is_new
        && due.iter().any(|&due| twin.numbers.contains(&(due as i32)))
}

/// An ending need not list the eliminated, but one that does should list them all.
fn eliminated(
    state: &State,
    reading: &Reading,
    last_line: usize,
    findings: &mut Findings,
) -> Result<(), Doubt> {
    let mentions = |who: Option<i32>| reading.ending.iter().filter(move |it| Some(it.who) == who);
    // A list of no one belies even a mention among the scores.
    if let Some(line) = reading.empty_list
        && let Some(&who) =
            state.eliminated.iter().find(|&&who| mentions(who).all(|it| !it.numbers.is_empty()))
    {
        return Err(Doubt::at(
            line,
            format!("{} was eliminated, and seems not to be listed so", state.name(who)),
        ));
    }
    let listed = state.eliminated.iter().flat_map(|&who| mentions(who)).find(|it| it.is_new);
    let unlisted = |who| format!("the ending does not say that {} was eliminated", state.name(who));
    // Statistics may name everyone, and are no such list.
    let is_bare = |it: &&Mention| it.is_new && it.numbers.is_empty();
    let mut bare = state.eliminated.iter().map(|&who| (who, mentions(who).find(is_bare)));
    if let Some(list) = bare.clone().find_map(|(_, mention)| mention)
        && let Some((who, _)) = bare.find(|(_, mention)| mention.is_none())
    {
        return Err(Doubt::at(list.line, unlisted(who)));
    }
    for &who in state
        .eliminated
        .iter()
        .filter(|&&who| mentions(who).all(|it| listed.is_some() && !it.is_new))
    {
        let why = unlisted(who);
        match listed.map(|it| it.line).or(reading.spare_line) {
            Some(line) => return Err(Doubt::at(line, why)),
            None => findings.warn(last_line, why),
        }
    }
    Ok(())
}
