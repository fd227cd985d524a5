//! Judges whether the game ends when it should, and with whom.

use super::facts::{Reading, Remark, Role, Round, Said, Says};
use super::rules::{CIRCLE, WINNER};
use super::state::State;
use crate::tool::check::{Doubt, Failure, Findings, Transcript};

pub fn judge(
    state: &State,
    reading: &Reading,
    run: &Transcript,
    findings: &mut Findings,
) -> Result<(), Doubt> {
    let remarks = reading.rounds.last().map_or(&[][..], |last| &last.remarks);
    if !state.game.is_over() {
        state.fail(ends_early(state, remarks, run), findings);
        return Ok(());
    }
    let is_winner = |said: &Said| state.game.circle().front() == Some(&said.who);
    let unclear = |line| {
        Doubt::at(
            line,
            format!("{}, but who is said to win could not be told", state.what_is_due()),
        )
    };
    let lone = reading.opening.last().copied().filter(|_| reading.rounds.is_empty());
    match champion(remarks).or(lone) {
        Some(said) if is_winner(&said) => findings.note(said.line, state.what_is_due()),
        Some(said) => return Err(unclear(said.line)),
        None if run.has_stack_trace()
            || (reading.count.is_some() && !reading.has_closing_words) =>
        {
            state.fail(WINNER.cut_short(run.last_line(), state.what_is_due()), findings);
            return Ok(());
        }
        None if reading.has_nameless_win
            || says_more_at_last(&reading.rounds)
            || reading.rounds.last().is_some_and(names_one_past_its_listing) =>
        {
            return Err(unclear(run.last_line()));
        }
        None => {
            findings
                .warn(run.last_line(), "one player is left, but is not announced as the winner");
        }
    }
    let mut summary = remarks.iter().filter(|it| it.role == Role::Summary).map(|it| it.said);
    if summary.clone().count() + 1 == state.seats.len()
        && let Some(winner) = summary.find(is_winner)
    {
        return Err(Doubt::at(winner.line, "this seems to list the losers, but has the winner"));
    }
    findings.kept(WINNER);
    if reading.names_pats() && reading.rounds.len() > 2 {
        // The later pats have shown where each winner sat.
        findings.kept(CIRCLE);
    }
    reading.doubt.clone().map_or(Ok(()), Err)
}

/// A program that says something new of a player has ended on purpose, and not crashed.
fn ends_early(state: &State, remarks: &[Remark], run: &Transcript) -> Box<Failure> {
    // A wording of the race may be new too, and comes first.
    let race_end = remarks.iter().rposition(|remark| remark.role == Role::Racer);
    let after_race = &remarks[race_end.map_or(remarks.len(), |last| last + 1)..];
    let news = after_race.iter().find(|remark| remark.role == Role::New);
    match news.or(remarks.iter().find(|remark| remark.says == Says::Champion)) {
        Some(new) if !run.has_stack_trace() => {
            WINNER.broken(new.said.line, state.what_is_due(), "the ending")
        }
        _ => WINNER.cut_short(run.last_line(), state.what_is_due()),
    }
}

/// Who is said to win the game: in plain words, in any new ones, or by a second win.
fn champion(remarks: &[Remark]) -> Option<Said> {
    let is_claim =
        |it: &&Remark| it.says == Says::Champion || (it.says == Says::Won && it.role == Role::New);
    let new = || remarks.iter().rfind(|remark| remark.role == Role::New);
    let wins_again = || {
        let mut wins = remarks.iter().filter(|remark| remark.says == Says::Won);
        wins.next_back().filter(|last| wins.any(|it| it.said.line < last.said.line))
    };
    remarks.iter().rfind(is_claim).or_else(new).or_else(wins_again).map(|remark| remark.said)
}

fn names_one_past_its_listing(round: &Round) -> bool {
    round.listing().last().is_some_and(|listed| round.named.last() != Some(&listed.who))
}

/// Whether the last round names its racers more often than any other, perhaps to crown one.
fn says_more_at_last(rounds: &[Round]) -> bool {
    let racers = |round: &Round| round.remarks.iter().filter(|it| it.role != Role::Other).count();
    let Some((last, earlier)) = rounds.split_last() else { return false };
    earlier.iter().map(racers).max().is_some_and(|most| racers(last) > most)
}
