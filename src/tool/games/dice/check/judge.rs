//! Reads a program's runs, seats their players and replays each.

use super::facts::Reading;
use super::read::Reader;
use super::seating::{self, Seats};
use super::{other_rules, read, replay::replay};
use crate::dice::{Rules, RulesError};
use crate::tool::check::{Doubt, Findings, Transcript};
use crate::tool::games::dice::setup::command_line;
use crate::tool::text::Players;

const TOO_SHORT: &str = "this may break a rule, but too few scores confirm how the lines were read; \
 print both dice in each turn, or give a longer game or --program";
const TOO_FEW: &str = "too few scores follow from one another to confirm how the lines were read";
const WHO_PLAYS: &str = "who the players are could not be told for sure; give --names";
const NOT_AS_LISTED: &str = "the players do not roll in the order in which they are listed, which may be \
 a skip or a shuffle; give --names in the order of the seats";
const FIRST_TURN: &str =
    "who should follow this roll could not be told; give --names in the order of the seats";
const UNSEEN: &str = "whether the players really sit in a circular doubly linked list";

/// As many as the exercise asks for.
const PLAYERS: usize = 4;

type Game = Result<(Reading, Seats), Doubt>;

/// `given` is what the flags say of the players. The rest is inferred.
pub fn judge(runs: &[Transcript], rules: &Rules, given: Option<&Players>) -> Vec<Findings> {
    let reader = &Reader::new(runs, given);
    let games = seated_games(reader, rules);
    let mut findings = replay_all(&games, reader, rules, None);
    if findings.iter().all(passes) {
        if let [Ok((reading @ Reading { seating: None, .. }, seats))] = &games[..]
            && reader.names().is_none()
            && seating::hides_a_slip(seats, reading, rules)
        {
            findings[0].doubt(reading.rolls[0].line, FIRST_TURN);
        }
        return findings;
    }
    let Some(other) = rules_that_pass(&games, reader, rules) else { return findings };
    let subject = match runs.len() {
        1 => "It".into(),
        count => format!("All {count} runs that were read together"),
    };
    let command = command_line("dice check", &other, given);
    let advice = format!("{subject} would pass under other rules: {command}");
    replay_all(&games, reader, rules, Some(&advice))
}

/// Other rules under which every run passes. `games` is how the given rules read them.
fn rules_that_pass(games: &[Game], reader: &Reader, rules: &Rules) -> Option<Rules> {
    let all_pass = |other: &Rules| {
        other != rules
            && replay_all(&seated_games(reader, other), reader, other, None).iter().all(passes)
    };
    let guess = |games: &[Game]| {
        let readings: Vec<_> = games.iter().flatten().map(|(reading, _)| reading).collect();
        other_rules::best_fit(&readings, rules).filter(all_pass)
    };
    // The wrong luck can leave too few plain rolls to find the dice by. With none, all are plain.
    let without_luck = rules.clone().with_lucky(None).ok()?.with_unlucky(None).ok()?;
    let is_misread = games.iter().flatten().any(|(reading, _)| !reading.is_confirmed());
    guess(games).or_else(|| is_misread.then(|| guess(&seated_games(reader, &without_luck)))?)
}

fn passes(findings: &Findings) -> bool {
    findings.stop().is_none()
}

fn seated_games(reader: &Reader, rules: &Rules) -> Vec<Game> {
    let Reader { runs, given, .. } = *reader;
    let seated = |reading: Reading| {
        let seats: Seats = match (reader.names(), &reading.seating) {
            (Some(names), _) => (0..names.len() as i32).map(Some).collect(),
            (None, Some(seating)) => seating.iter().copied().map(Some).collect(),
            (None, None) => seating::infer(&reading, rules, given.map(Players::count)),
        };
        match seats.len() {
            0 | 1 => Err(Doubt::at(None, RulesError::TooFewPlayers)),
            2..=Rules::MAX_PLAYERS => Ok((reading, seats)),
            _ => Err(Doubt::at(None, RulesError::TooManyPlayers)),
        }
    };
    let seat = |readings: read::Readings| {
        let mut games: Vec<_> =
            readings.into_iter().map(|reading| reading.and_then(seated)).collect();
        seating::use_the_usual(games.iter_mut().flatten().collect());
        games
    };
    // No one fails whom another fair reading passes.
    let all_pass = |games: &Vec<Game>| replay_all(games, reader, rules, None).iter().all(passes);
    reader.read(rules, |likeliest, rivals| {
        let games = seat(likeliest);
        let names = |games: &[Game]| games.iter().flatten().next().map(|(it, _)| it.names.clone());
        let rolls =
            |games: &[Game]| games.iter().flatten().map(|(it, _)| it.rolls.len()).sum::<usize>();
        let is_fair =
            |rival: &Vec<Game>| rolls(rival) + runs.len() >= rolls(&games) && all_pass(rival);
        match (!all_pass(&games)).then(|| rivals.map(seat).find(is_fair)).flatten() {
            None => games,
            Some(rival) if names(&rival) == names(&games) => rival,
            // It may also pass by overlooking a player.
            Some(_) => runs.iter().map(|_| Err(Doubt::at(None, WHO_PLAYS))).collect(),
        }
    })
}

/// `advice` is added to each hint and each doubt.
fn replay_all(
    games: &[Game],
    reader: &Reader,
    rules: &Rules,
    advice: Option<&str>,
) -> Vec<Findings> {
    let advised = |why: &str| advice.map_or(why.into(), |advice| format!("{why}. {advice}"));
    let findings = |(game, run): (&Game, &Transcript)| {
        Findings::of(UNSEEN, |findings| {
            let (reading, seats) = game.as_ref().map_err(Doubt::clone)?;
            let replayed = replay(reading, seats, rules, run.last_line(), advice, findings);
            if let Some(line) = reading.missed_roll
                && findings.stop().and_then(|stop| stop.line()) >= Some(line)
            {
                let why = format!(
                    "line {line} may be a roll that was not read; each turn should print both dice in the same way"
                );
                findings.withdraw_failures(&advised(&why));
            }
            if replayed.is_ok() && seating::is_not_as_listed(seats, reading, rules) {
                findings.doubt(reading.rolls.first().map(|first| first.line), NOT_AS_LISTED);
            }
            // A player who rolls two ones at once may be named only there, and so be missed.
            let are_few = reader.given.is_none()
                && seats.iter().flatten().count() < PLAYERS
                && reading.listed.len() < 2;
            if let Some(line) = reading.spare_line.filter(|_| are_few) {
                findings.doubt(line, WHO_PLAYS);
            }
            let is_misnamed = || {
                reading.has_a_stranger()
                    || (reading.may_be_misnamed && reader.runs.len() == 1)
                    || reader.has_misfit(&reading.names)
            };
            if findings.first_failure().is_some() && is_misnamed() {
                findings.withdraw_failures(&advised(WHO_PLAYS));
            }
            if !reading.is_confirmed() {
                findings.withdraw_failures(&advised(TOO_SHORT));
                if replayed.is_ok() && (!reading.is_borne_out || seats.contains(&None)) {
                    findings.doubt(None, advised(TOO_FEW));
                }
            }
            replayed.map_err(|doubt| Doubt::at(doubt.line, advised(&doubt.why)))
        })
    };
    games.iter().zip(reader.runs).map(findings).collect()
}
