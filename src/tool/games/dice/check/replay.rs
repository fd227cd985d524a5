//! Makes each roll at our table, and compares what the transcript says came of it.

use super::facts::{Reading, Rolled};
use super::rules::{DICE, FAIR_DICE, SNAKE_EYES, TURN_ORDER};
use super::state::State;
use super::{causes, ending, scores::Scores, seating::Seats};
use crate::dice::{Effect, Pass, Roll, Rules, Table};
use crate::tool::check::{Doubt, Failure, Findings};

const FACES: [&str; 6] = [
    "dice that show 1",
    "dice that show 2",
    "dice that show 3",
    "dice that show 4",
    "dice that show 5",
    "dice that show 6",
];

/// `other_rules` is a sentence to add to each hint.
pub fn replay(
    reading: &Reading,
    seats: &Seats,
    rules: &Rules,
    last_line: usize,
    other_rules: Option<&str>,
    findings: &mut Findings,
) -> Result<(), Doubt> {
    let advised = |failure: Box<Failure>| match other_rules {
        Some(advice) => Failure { hint: format!("{} {advice}", failure.hint), ..*failure },
        None => *failure,
    };
    let mut table = Table::new();
    table.seat(seats.iter().copied());
    let scores = Scores::new(rules, &reading.rolls);
    let mut state =
        State { rules, names: &reading.names, seats, table, scores, eliminated: Vec::new() };
    // Once the wrong player has rolled, the program's table is unknown, and only scores are judged.
    let mut is_in_order = true;

    for (index, rolled) in reading.rolls.iter().enumerate() {
        let [first, second] = rolled.dice;
        findings.note(
            rolled.line,
            format!("{} rolls {first} and {second}", state.name(Some(rolled.who))),
        );
        if is_in_order && let Some(failure) = roller(&state, reading, index, findings)? {
            findings.broke(advised(failure.in_state(&state)));
            is_in_order = false;
        }
        let roll = dice(rolled, findings)
            .map_err(|failure| findings.broke(advised(failure.in_state(&state))))
            .ok();
        let before = state.scores.of(rolled.who).first().copied();
        if let Some(failure) = state.scores.update(index, findings)? {
            findings.broke(advised(failure.in_state(state.with_score(rolled.who, before))));
        }
        if is_in_order && !state.is_over() {
            let pass = roll.map_or(Pass::Onward, |roll| rules.pass_after(roll));
            state.eliminated.extend(state.table.pass_dice(pass));
        }
    }

    for &line in &reading.unread {
        findings
            .warn(line, "this looks like a roll, but could not be read; the scores do not miss it");
    }
    let scoring = reading
        .rolls
        .iter()
        .find(|rolled| rolled.roll().is_some_and(|roll| rules.score_after(0, roll) > 0));
    if let Some(rolled) = scoring.filter(|_| !state.scores.any_was_read) {
        let why = "no number follows the rules as a score would; each turn should print the new \
                   score, and a game with other rules needs their flags";
        return Err(Doubt::at(rolled.line, why));
    }
    if is_in_order && let Some(failure) = ending::judge(&state, reading, last_line, findings)? {
        findings.broke(advised(failure.in_state(&state)));
    }
    Ok(())
}

fn roller(
    state: &State,
    reading: &Reading,
    index: usize,
    findings: &mut Findings,
) -> Result<Option<Box<Failure>>, Doubt> {
    let (rolled, last) =
        (&reading.rolls[index], index.checked_sub(1).map(|last| &reading.rolls[last]));
    if !state.is_over() && state.front() == Some(rolled.who) {
        if let Some(roll) = last.and_then(Rolled::roll) {
            findings.kept(TURN_ORDER);
            if state.rules.effect(roll) == Effect::SnakeEyes {
                findings.kept(SNAKE_EYES);
            }
        }
        return Ok(None);
    }
    let earns_another = |rolled: &Rolled| {
        rolled.roll().is_some_and(|roll| state.rules.pass_after(roll) == Pass::Again)
    };
    // The first round decides the seating, so a roll that is missed there shows at any later turn.
    let turns = reading.rolls[..=index].split_inclusive(|rolled| !earns_another(rolled));
    let mut first_round = turns.take(state.seats.len() + 1).flatten();
    // The further numbers after a double may be the dice and the score of a second roll.
    let is_hidden = state.front().is_some_and(|due| rolled.may_have_rolled.contains(&due))
        || first_round.any(|rolled| !rolled.may_have_rolled.is_empty())
        || last.is_some_and(|last| earns_another(last) && last.numbers.len() > 2);
    let is_explained = [Pass::Onward, Pass::Back, Pass::Leave].into_iter().any(|pass| {
        let mut table = state.table.clone();
        table.pass_dice(pass);
        table.seats.front() == Some(&Some(rolled.who))
    });
    if is_hidden && is_explained && !state.is_over() && !goes_on_unharmed(state, reading, index) {
        let why = format!(
            "{} is due, and may have rolled in words that could not be read; each turn should print both dice in the same way",
            state.name(state.front())
        );
        return Err(Doubt::at(rolled.line, why));
    }
    let rolls_again = reading.rolls[index..].iter().any(|later| Some(later.who) == state.front());
    if let Some(failure) = causes::put_out(state, state.front()).filter(|_| !rolls_again) {
        return Ok(Some(failure));
    }
    // A roll that was taken for a double six shows first in its score.
    let reset = last
        .filter(|last| state.score(Some(last.who)) > 0)
        .and_then(|last| state.scores.blame_last_roll(last.who, 0));
    let scored =
        reset.or_else(|| causes::scored_snake_eyes(state, &reading.rolls[..index], rolled.who));
    Ok(Some(scored.unwrap_or_else(|| causes::wrong_roller(state, last, rolled))))
}

/// Whether the next score of the player who is due shows that no roll came before it.
fn goes_on_unharmed(state: &State, reading: &Reading, index: usize) -> bool {
    reading.rolls[index..].iter().find(|later| Some(later.who) == state.front()).is_some_and(
        |next| {
            let score =
                state.scores.of(next.who).first().filter(|&&score| score > 0).zip(next.roll());
            score.is_some_and(|(&score, roll)| {
                // Any score can drop to 0.
                let due = state.rules.score_after(score, roll) as i32;
                due > 0 && next.scores().any(|shown| shown.value == due)
            })
        },
    )
}

fn dice(rolled: &Rolled, findings: &mut Findings) -> Result<Roll, Box<Failure>> {
    let Some(roll) = rolled.roll() else {
        let found = format!("{} and {}", rolled.dice[0], rolled.dice[1]);
        let hint = "The random range is off by one, or is not that of a die.";
        return Err(DICE.broken(rolled.line, "dice from 1 to 6", found).because(hint));
    };
    findings.kept(DICE);

    let (frequencies, sixth) = (&mut findings.frequencies, 1.0 / 6.0);
    for (event, face) in FACES.into_iter().zip(1..) {
        frequencies.observe(FAIR_DICE, event, roll.first() == face, sixth);
        frequencies.observe(FAIR_DICE, event, roll.second() == face, sixth);
    }
    let is_double = roll.first() == roll.second();
    frequencies.observe(FAIR_DICE, "rolls that are doubles", is_double, sixth);
    Ok(roll)
}
