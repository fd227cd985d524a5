//! Holds what each round counts to the game: its ducks, and the players who are left.

use rustc_hash::FxHashMap;

use super::facts::{About, Phase, Reading, Round, Tally};
use super::rules::{CIRCLE, GOOSE, PAT_ORDER};
use super::state::{Played, State};
use super::{causes, pats};
use crate::goose::Rules;
use crate::tool::check::read::Key;
use crate::tool::check::{Doubt, Findings, Transcript};

/// A tally, with its round and the round's number.
#[derive(Clone, Copy)]
struct Cell<'a> {
    tally: &'a Tally,
    round: &'a Round,
    played: Played,
    number: i32,
}

impl Cell<'_> {
    /// Whether the tally counts the ducks, and `more` besides.
    fn has_ducks(&self, more: i32) -> bool {
        let ducks = self.tally.value.saturating_sub(more);
        match self.round.pats.len() {
            0 | 1 => ducks >= 0 && ducks as u32 % self.played.seated == self.played.goose,
            named => ducks == named as i32 - 1,
        }
    }

    /// "It" may or may not be counted until the race is over.
    fn has_heads(&self) -> bool {
        let more = i64::from(self.tally.value) - i64::from(self.played.seated);
        more == 0 || (more == 1 && self.tally.phase != Phase::After)
    }
}

pub fn judge(
    state: &mut State,
    reading: &Reading,
    run: &Transcript,
    findings: &mut Findings,
) -> Result<(), Doubt> {
    let (mut columns, mut places) = (Vec::<Vec<Cell>>::new(), FxHashMap::<Key, usize>::default());
    for ((round, &played), number) in reading.rounds.iter().zip(&state.played).zip(1..) {
        for tally in round.tallies.iter().filter(|tally| tally.about != About::Other) {
            let place = *places.entry(tally.slot).or_insert(columns.len());
            columns.resize_with(columns.len().max(place + 1), Vec::new);
            columns[place].push(Cell { tally, round, played, number });
        }
    }
    let (mut has_ducks, mut unexplained) = (reading.names_pats(), run.debug_line());
    for column in &columns {
        let is_list = column.windows(2).any(|pair| pair[0].number == pair[1].number);
        if is_list || !is_aside(column, state, reading) {
            if !is_list && heads(column, state, findings) {
                continue;
            } else if !is_list && ducks(column, state, reading, findings)? {
                has_ducks = true;
            } else if column.len() > 1
                && column.iter().any(|it| it.tally.value < 4 * state.seats.len() as i32)
            {
                unexplained = unexplained.or(Some(column[0].round.goose_line));
            }
        }
    }
    // A program need not show its pats. If it has no ducks, though, the goose is always the next seat.
    let telling = || state.played.iter().filter(|played| played.seated > 1);
    let is_next = telling().count() > 1 && telling().all(|played| played.goose == 0);
    match unexplained.or(is_next.then(|| reading.rounds[0].goose_line)).filter(|_| !has_ducks) {
        Some(line) => Err(pats::unseen(line)),
        None => Ok(()),
    }
}

/// Whether it numbers the rounds, or is a fixed part of the wording.
fn is_aside(column: &[Cell], state: &State, reading: &Reading) -> bool {
    let first = column[0];
    let counts_up = (-1..=1).any(|more| column.iter().all(|it| it.tally.value == it.number + more));
    let is_fixed = column.iter().all(|it| it.tally.value == first.tally.value);
    match first.tally.about {
        About::Heads if counts_up && column.len() > 2 => true,
        About::Ducks => is_fixed && column.len() > 2 && first.tally.phase == Phase::Call,
        About::Heads => column.len() == 1 && first.tally.value == state.seats.len() as i32,
        About::Rounds => column.iter().all(|it| it.tally.value == it.number),
        About::Unknown | About::Other => {
            counts_up && (column.len() > 1 || reading.rounds.len() < 3)
                || (is_fixed
                    && column.len() > 2
                    && first.tally.value < state.seats.len() as i32 - 1)
        }
    }
}

/// Whether the column counts the players, rightly or not.
fn heads(column: &[Cell], state: &State, findings: &mut Findings) -> bool {
    let Some(wrong) = column.iter().find(|cell| !cell.has_heads()) else {
        return column[0].tally.about != About::Ducks && column[0].tally.phase != Phase::Call;
    };
    let first = column[0].tally;
    let right = column.iter().filter(|cell| cell.has_heads()).count();
    let is_usual = right >= 3 && 3 * right >= 2 * column.len() && first.phase == Phase::After;
    let falls = column.len() > 3
        && first.value.abs_diff(column[0].played.seated as i32) <= 1
        && column.is_sorted_by(|one, next| one.tally.value >= next.tally.value)
        && (first.phase == Phase::After
            || column.iter().all(|it| it.tally.value as i64 >= it.played.seated.into()));
    let (Tally { line, value, .. }, left) = (*wrong.tally, wrong.played.seated);
    if first.about == About::Ducks || first.phase == Phase::Call {
        return false;
    } else if is_usual
        || (first.about == About::Heads && (falls || right > 0) && first.phase == Phase::After)
    {
        let failure = CIRCLE.broken(line, format!("{left} left"), format!("{value} left"));
        state.fail(failure.because(causes::WRONG_SIZE), findings);
    } else if falls || [About::Heads, About::Rounds].contains(&first.about) {
        findings
            .doubt(line, format!("{value} does not go with the game so far, and may be meant to"));
    } else {
        return false;
    }
    true
}

/// Whether the column counts the ducks, rightly or not.
fn ducks(
    column: &[Cell],
    state: &mut State,
    reading: &Reading,
    findings: &mut Findings,
) -> Result<bool, Doubt> {
    let first = column[0].tally;
    let is_told = first.about == About::Ducks;
    let right = |more| column.iter().filter(|cell| cell.has_ducks(more)).count();
    // In other words a number may count the goose too.
    let more = i32::from((!is_told || reading.names_pats()) && right(1) > right(0));
    let is_in_range = |it: &Cell| {
        (1..=Rules::most_ducks(it.played.seated) as i32 + 1).contains(&(it.tally.value - more))
    };
    let telling = column.iter().filter(|it| it.has_ducks(more) && it.played.seated > 2).count();
    let is_usual = 3 * right(more) >= 2 * column.len()
        && (telling >= 3
            || (telling > 0 && right(more) == column.len() && column.iter().all(is_in_range)));
    let is_spare = reading.names_pats()
        || column[0]
            .round
            .tallies
            .iter()
            .any(|it| it.about == About::Ducks && it.phase != Phase::After);
    // Other words may break up a row of calls.
    let is_broken_up = first.phase == Phase::Call
        && reading.names_pats()
        && !is_usual
        && 2 * right(-1) < column.len();
    if first.phase == Phase::After
        || is_broken_up
        || (!is_told && (!is_usual || is_spare || 2 * column.len() < state.played.len()))
    {
        return Ok(false);
    }
    for cell in column {
        let (round, ducks) = (cell.round, cell.tally.value.saturating_sub(more));
        let goose = state.name(round.goose().unwrap_or(0));
        if !reading.names_pats() && cell.tally.may_be_short && (ducks == 0 || !cell.has_ducks(more))
        {
            return Err(pats::unseen(round.goose_line));
        } else if cell.has_ducks(more) && !reading.names_pats() {
            state.confirmed += usize::from(cell.played.seated > 2);
            findings.kept(PAT_ORDER);
            pats::count(state, round, cell.played.seated, ducks as u32, findings);
        } else if reading.names_pats() && !cell.has_ducks(more) {
            return Err(Doubt::at(
                cell.tally.line,
                "the ducks that are counted seem not to be those that are patted",
            ));
        } else if state.is_guess && !cell.has_ducks(more) {
            return Err(pats::unseen(round.goose_line));
        } else if !cell.has_ducks(more) {
            let seat = cell.played.goose + 1;
            let found =
                format!("{goose}, who is at seat {seat} of {} from \"it\"", cell.played.seated);
            let failure = GOOSE.broken(
                round.pats[0].said.line,
                format!("the player after {ducks} ducks"),
                found,
            );
            findings.broke(*failure);
        }
    }
    Ok(true)
}
