//! Follows "it" round the circle.

use super::causes;
use super::facts::{Phase, Round, Tally};
use super::rules::{DUCKS, FAIR_DUCKS, GOOSE, PAT_ORDER};
use super::state::State;
use crate::goose::Rules;
use crate::tool::check::{Doubt, Findings};

/// The front of the circle is the seat after "it".
pub fn judge(state: &mut State, round: &Round, findings: &mut Findings) -> Result<(), Doubt> {
    in_order(state, round, findings)?;
    let seated = state.game.circle().len() as u32;
    // With one player seated, the duck and the goose are hard to tell apart.
    let ducks = match round.pats.len().saturating_sub(1) as u32 {
        0 if state.seats.len() == 2 => round.ducks().ok_or(unseen(round.goose_line))?,
        ducks => ducks,
    };
    count(state, round, seated, ducks, findings);
    Ok(())
}

pub fn unseen(line: usize) -> Doubt {
    Doubt::at(line, "the way to this goose could not be followed; name each player who is patted")
}

pub fn in_order(state: &mut State, round: &Round, findings: &mut Findings) -> Result<(), Doubt> {
    let circle: &[u32] = &state.game.circle().iter().copied().collect::<Vec<_>>();
    // A player's bare number may have been taken for a count.
    let may_be_bare = |who: u32| {
        let is_own = |it: &Tally| it.phase == Phase::Pats && it.line > round.it.line;
        round.pats.len() == 1 && round.tallies.iter().any(|it| is_own(it) && it.value == who as i32)
    };
    for (number, (pat, &due)) in round.pats.iter().zip(circle.iter().cycle()).enumerate() {
        if pat.said.who == due {
            state.confirm(1);

            findings.note(pat.said.line, format!("pats {}", state.name(due)));
            continue;
        } else if state.is_guess {
            return Err(Doubt::at(
                pat.said.line,
                "the seating is never shown, and none fits these pats; list the circle, or give --names",
            ));
        } else if !pat.is_sure || !state.seats.contains(&pat.said.who) || may_be_bare(due) {
            let why = format!(
                "{} is due a pat, and this line may be about something else",
                state.name(due)
            );
            return Err(Doubt::at(pat.said.line, why));
        }
        let hint = causes::wrong_pat(circle, round.it.who, pat.said.who, number);
        let failure = PAT_ORDER.broken(pat.said.line, state.name(due), state.name(pat.said.who));
        state.fail(failure.because(hint), findings);
        return Ok(());
    }
    findings.kept(PAT_ORDER);
    Ok(())
}

pub fn count(state: &State, round: &Round, seated: u32, ducks: u32, findings: &mut Findings) {
    if let Some(goose) = round.pats.last().map(|pat| pat.said) {
        findings.note(goose.line, format!("{} is the goose, after {ducks}", state.name(goose.who)));
        findings.kept(GOOSE);
    }
    let most = Rules::most_ducks(seated);
    if ducks == 0 || ducks > most + 1 {
        // The first duck too many shows the fault, unless the calls have rows of their own.
        let line = match round.pats.get(most as usize + 1..) {
            Some([extra, .., goose]) if goose.said.line == round.goose_line => extra.said.line,
            _ => round.goose_line,
        };
        let failure = DUCKS.broken(line, format!("1 to {most} ducks"), format!("{ducks} ducks"));
        return state.fail(failure, findings);
    } else if ducks > most {
        let warning = "the ducks alone go two whole laps, which is a fair reading";
        findings.warn(round.goose_line, warning);
    }
    findings.kept(DUCKS);
    if seated > 1 {
        findings.frequencies.choice(FAIR_DUCKS, "the number of ducks", ducks.into());
    }
}
