//! Our own lines and our JSON, in which any name can be told from the words around it.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::super::facts::{About, Pat, Phase, Reading, Remark, Role, Round, Said, Says, Tally};
use crate::goose::Racer;
use crate::tool::check::read::{Key, Names, records};
use crate::tool::check::{Doubt, Transcript};

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Record {
    Start { players: u32 },
    Elect { it: u32 },
    Pat { ducks: u32, goose: u32, patted: Vec<u32> },
    Race { won_by: String, winner: u32, loser: u32, circle: Vec<u32> },
    End { winner: u32 },
}

pub fn json(transcript: &Transcript) -> Option<Result<Reading, Doubt>> {
    let mut reading = empty(Names::Numbered("player".into()));
    let read = |(line, record)| {
        let said = |who| Said { who, line };
        let remark = |who, says| Remark { said: said(who), says, role: Role::Racer };
        match (record, reading.rounds.last_mut()) {
            (Record::Start { players }, _) => reading.count = Some((line, players)),
            (Record::Elect { it }, _) => reading.rounds.push(Round::new(said(it))),
            (Record::End { winner }, None) => reading.opening.push(said(winner)),
            (_, None) => return Err(Doubt::at(line, "this event comes before any election")),
            (Record::Pat { ducks, patted, .. }, _) if patted.len() != ducks as usize + 1 => {
                return Err(Doubt::at(line, "`patted` should have the ducks and then the goose"));
            }
            (Record::Pat { goose, patted, .. }, Some(round)) => {
                round.pats = patted.into_iter().map(|who| pat(said(who))).collect();
                round.remarks.push(remark(goose, Says::Goose));
                round.goose_line = line;
            }
            (Record::Race { won_by, winner, loser, circle }, Some(round)) => {
                let by_role = if won_by == "it" { Some(round.it.who) } else { round.goose() };
                round
                    .remarks
                    .extend(by_role.into_iter().chain([winner]).map(|who| remark(who, Says::Won)));
                round.remarks.push(remark(loser, Says::Lost));
                round.listings = vec![circle.into_iter().map(said).collect()];
            }
            (Record::End { winner }, Some(round)) => {
                round.remarks.push(remark(winner, Says::Champion))
            }
        }
        Ok(())
    };
    let read = records(transcript)?.and_then(|records| records.into_iter().try_for_each(read));
    Some(read.map(|()| reading))
}

/// The choices in a game that is laid out as ours is. The rows of names are not read, for a name
/// may have spaces in it: the caller prints the game again, and compares.
pub fn text(transcript: &Transcript) -> Option<Reading> {
    let mut lines = transcript.without_drawings();
    let (opening, line) = lines.next()?;
    let (count, _) = opening.strip_prefix("The game has initialized with ")?.split_once(' ')?;
    let (mut names, mut ids, mut rounds) = (Vec::new(), FxHashMap::default(), Vec::new());
    let mut said = |name: &str, line| {
        let who = *ids.entry(name.to_owned()).or_insert(names.len() as u32);
        names.extend((who as usize == names.len()).then(|| name.to_owned()));
        Said { who, line }
    };
    let champion = loop {
        let (text, line) = lines.next()?;
        let Some(it) = text.strip_suffix(" was elected as \"it\"") else {
            break said(
                text.strip_suffix(" is the last one in the circle and wins the game!")?,
                line,
            );
        };
        let (mut round, mut pats) = (Round::new(said(it, line)), 0);
        while let Some(((calls, _), _)) = lines.next().zip(lines.next()) {
            pats += calls.split_whitespace().count() as u32;
            if calls.ends_with("GOOSE") {
                break;
            }
        }
        let (goose, line) = lines.next()?;
        let goose = said(goose.strip_suffix(" was picked as goose")?, line);
        let (race, line) = lines.nth(1)?;
        let winner = if race.starts_with("\"it\" won, ") { Racer::It } else { Racer::Goose };
        let who = if winner == Racer::It { round.it.who } else { goose.who };
        round.goose_line = goose.line;
        round.tallies.push(Tally {
            may_be_short: false,
            slot: Key::default(),
            value: pats as i32 - 1,
            line: goose.line,
            about: About::Ducks,
            phase: Phase::Pats,
        });
        round.pats.push(pat(goose));
        round.remarks.push(Remark { said: Said { who, line }, says: Says::Won, role: Role::Racer });
        rounds.push(round);
        lines.nth(1)?;
    };
    let mut reading = Reading {
        count: Some((line, count.parse().ok()?)),
        rounds,
        ..empty(Names::Spelled(names))
    };
    match reading.rounds.last_mut() {
        Some(last) => {
            last.remarks.push(Remark { said: champion, says: Says::Champion, role: Role::New })
        }
        None => reading.opening.push(champion),
    }
    Some(reading)
}

fn empty(names: Names) -> Reading {
    Reading {
        names,

        opening: Vec::new(),
        may_be_miscut: false,
        count: None,
        doubt: None,
        rounds: Vec::new(),
        has_closing_words: false,
        has_nameless_win: false,
    }
}

fn pat(said: Said) -> Pat {
    Pat { said, is_sure: true, is_called: false }
}
