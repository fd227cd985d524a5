//! Our own lines and our JSON, in which any name can be told from the words around it.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::super::facts::{Mention, Reading, Rolled, Shown, Sureness, Wins};
use crate::dice::{Rules, RulesError};
use crate::tool::check::read::{Names, records};
use crate::tool::check::{Doubt, Transcript};

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Record {
    Start { names: Vec<String> },
    Roll { player: String, dice: [i32; 2], score: Option<i32> },
    End { winner: Option<String>, scores: Vec<Score>, eliminated: Vec<String> },
}

#[derive(Deserialize)]
struct Score {
    player: String,
    score: i32,
}

/// `None` if the transcript is in neither format, or has other players than the `given` ones.
pub fn read(transcript: &Transcript, given: Option<&[String]>) -> Option<Result<Reading, Doubt>> {
    let records: Box<dyn Iterator<Item = _>> = match records(transcript) {
        Some(Ok(records)) => Box::new(records.into_iter().map(Some)),
        Some(Err(doubt)) => return Some(Err(doubt)),
        None => {
            Box::new(transcript.without_drawings().map(|(text, line)| Some((line, record(text)?))))
        }
    };
    let mut names = given.unwrap_or_default().to_vec();
    let mut ids: FxHashMap<String, i32> = names.iter().cloned().zip(0..).collect();
    let (mut seating, mut rolls, mut ending) = (None, Vec::new(), Vec::new());
    for record in records {
        let (line, record) = record?;
        if names.len() > Rules::MAX_PLAYERS {
            return Some(Err(Doubt::at(line, RulesError::TooManyPlayers)));
        }
        let mut id = |name: String| {
            *ids.entry(name).or_insert_with_key(|name| {
                names.push(name.clone());
                names.len() as i32 - 1
            })
        };
        let mut mention = |name, numbers, wins| Mention {
            line,
            who: id(name),
            numbers,
            is_under_heading: true,
            is_new: true,
            wins,
            ..Mention::default()
        };
        match record {
            Record::Start { names } => seating = Some(names.into_iter().map(&mut id).collect()),
            Record::Roll { player, dice, score } => {
                let numbers = score.map(|value| Shown { line, value, is_score: Sureness::Sure });
                let numbers = numbers.into_iter().collect();
                rolls.push(Rolled { line, who: id(player), dice, numbers, ..Rolled::default() });
                ending.clear();
            }
            Record::End { winner, scores, eliminated } => {
                ending.extend(winner.map(|name| mention(name, Vec::new(), Wins::Yes)));
                ending.extend(
                    scores.into_iter().map(|it| mention(it.player, vec![it.score], Wins::NotSaid)),
                );
                ending.extend(
                    eliminated.into_iter().map(|name| mention(name, Vec::new(), Wins::NotSaid)),
                );
            }
        }
    }
    // With a turn's number before each name, these are not the names that the ending has.
    let listed: FxHashSet<i32> = ending.iter().map(|mention| mention.who).collect();
    let is_whole = seating.is_some() || rolls.iter().all(|rolled| listed.contains(&rolled.who));
    let is_known =
        !rolls.is_empty() && is_whole && given.is_none_or(|given| given.len() == names.len());
    let names = Names::Spelled(names);
    is_known.then_some(Ok(Reading {
        names,
        seating,
        closing_numbers: Vec::new(),
        rolls,
        ending,
        strangers_win: None,
        is_borne_out: true,
        may_be_misnamed: false,
        listed: Vec::new(),
        closing_words: None,
        missed_roll: None,
        spare_line: None,
        unread: Vec::new(),
        empty_list: None,
    }))
}

/// One of our lines, as its JSON would give it. A name has no comma, but may have anything else.
fn record(text: &str) -> Option<Record> {
    let end = |winner, scores, eliminated| Some(Record::End { winner, scores, eliminated });
    if let Some(winner) = text.strip_suffix(" has won the game! :)") {
        return end(Some(winner.into()), Vec::new(), Vec::new());
    }
    roll(text).or_else(|| {
        let board = text.strip_prefix("Final scores are: ")?;
        let with_eliminated =
            board.strip_suffix(')').and_then(|it| it.split_once(" (Eliminated: "));
        let (scores, eliminated) = with_eliminated.unwrap_or((board, ""));
        let score = |entry: &str| {
            let (player, score) = entry.rsplit_once(": ")?;
            Some(Score { player: player.into(), score: score.parse().ok()? })
        };
        let eliminated = eliminated.split_terminator(", ").map(String::from).collect();
        end(None, scores.split(", ").map(score).collect::<Option<_>>()?, eliminated)
    })
}

fn roll(text: &str) -> Option<Record> {
    let (player, rest) = text.rsplit_once(" rolled ")?;
    let (first, second) = rest[..rest.find([',', '.'])?].split_once(" and ")?;
    let score = match rest.split_once(", score is now ") {
        Some((_, score)) => Some(score.trim_end_matches(". Reverse direction.").parse().ok()?),
        None => rest.ends_with("Player eliminated :(").then_some(None)?,
    };
    let dice = [first.parse().ok()?, second.parse().ok()?];
    Some(Record::Roll { player: player.into(), dice, score })
}
