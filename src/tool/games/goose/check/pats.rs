//! Follows "it" round the circle.

use super::causes;
use super::facts::{Ducks, Round};
use super::rules::{DUCKS, FAIR_DUCKS, GOOSE, PAT_ORDER};
use super::state::State;
use crate::goose::Rules;
use crate::tool::check::{Doubt, Findings};

/// The front of the circle is the seat after "it".
pub fn judge(state: &mut State, round: &Round, findings: &mut Findings) -> Result<(), Doubt> {
    let Some(goose) = round.pats.last().map(|pat| pat.said) else { return Ok(()) };
    let circle: Vec<u32> = state.game.circle().iter().copied().collect();
    let is_goose_after = |ducks: &u32| circle[*ducks as usize % circle.len()] == goose.who;
    let ducks = match &round.ducks {
        Ducks::Named => {
            in_order(state, round, &circle, findings)?;
            round.pats.len() as u32 - 1
        }
        Ducks::Called(ducks) if is_goose_after(ducks) => *ducks,
        Ducks::Called(ducks) if *ducks > 0 && !state.is_guess => {
            let due = state.name(circle[*ducks as usize % circle.len()]);
            state.fail(GOOSE.broken(goose.line, due, state.name(goose.who)), findings);
            return Ok(());
        }
        Ducks::Called(_) => return Err(unseen_pats(goose.line)),
        Ducks::Counted(numbers) => {
            // The same number must fit in every round, and may count the goose too.
            let ducks = |&(place, extra): &(usize, u32)| numbers.get(place)?.checked_sub(extra);
            let most = Rules::most_ducks(circle.len() as u32) + 1;
            state.duck_counts.retain(|count| {
                ducks(count)
                    .is_some_and(|ducks| (1..=most).contains(&ducks) && is_goose_after(&ducks))
            });
            state.duck_counts.first().and_then(ducks).ok_or(unseen_pats(goose.line))?
        }
    };
    if !matches!(round.ducks, Ducks::Named) {
        state.confirm(1);
        findings.kept(PAT_ORDER);
    }
    findings.note(goose.line, format!("{} is the goose, after {ducks}", state.name(goose.who)));
    findings.kept(GOOSE);
    count(state, round, ducks, findings)
}

fn unseen_pats(line: usize) -> Doubt {
    Doubt::at(line, "the way to this goose could not be followed; name each player who is patted")
}

pub fn in_order(
    state: &mut State,
    round: &Round,
    circle: &[u32],
    findings: &mut Findings,
) -> Result<(), Doubt> {
    for (number, (pat, &due)) in round.pats.iter().zip(circle.iter().cycle()).enumerate() {
        if pat.said.who == due {
            state.confirm(1);
            state.pat_slots.insert(pat.slot);
            findings.note(pat.said.line, format!("pats {}", state.name(due)));
            continue;
        } else if state.is_guess {
            return Err(Doubt::at(
                pat.said.line,
                "the seating is never shown, and none fits these pats; list the circle, or give --names",
            ));
        } else if (!pat.is_sure && !state.pat_slots.contains(&pat.slot))
            || !state.seats.contains(&pat.said.who)
        {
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

fn count(
    state: &mut State,
    round: &Round,
    ducks: u32,
    findings: &mut Findings,
) -> Result<(), Doubt> {
    let seated = state.game.circle().len() as u32;
    let most = Rules::most_ducks(seated);
    if ducks == 0 && seated == 1 && !state.pat_slots.contains(&round.pats[0].slot) {
        return Err(unseen_pats(round.goose_line));
    } else if ducks == 0 || ducks > most + 1 {
        let failure =
            DUCKS.broken(round.goose_line, format!("1 to {most} ducks"), format!("{ducks} ducks"));
        state.fail(failure, findings);
        return Ok(());
    } else if ducks > most {
        let warning = "the ducks alone go two whole laps, which is a fair reading";
        findings.warn(round.goose_line, warning);
    }
    findings.kept(DUCKS);
    if seated > 1 {
        findings.frequencies.choice(FAIR_DUCKS, "the number of ducks", ducks.into());
    }
    Ok(())
}
