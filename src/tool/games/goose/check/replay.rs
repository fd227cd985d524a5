//! Follows the game round by round. After a fault it goes on from the program's own state, where
//! the transcript shows it.

use super::facts::{Reading, Remark, Role, Round, Said, Says, lap};
use super::rules::{CIRCLE, ELECTION, FAIR_ELECTION, FAIR_RACE, GOOSE, LISTING, RACE, WINNER};
use super::{
    causes, ending, pats, race,
    state::{Played, State},
};
use crate::goose::{Circle, Racer};
use crate::tool::check::{Doubt, Findings, Transcript};

/// Whether the program's circle is still known.
#[derive(PartialEq, Eq)]
enum Track {
    Kept,
    Lost,
}

pub fn replay(
    state: &mut State,
    reading: &Reading,
    transcript: &Transcript,
    findings: &mut Findings,
) -> Result<(), Doubt> {
    let has_two_lists = reading.rounds.iter().any(|round| round.listings.len() > 1);
    let (names_pats, mut from_elsewhere) = (reading.names_pats(), Vec::new());
    for (index, round) in reading.rounds.iter().enumerate() {
        let mut listed = reading.rounds[..index].last().into_iter().flat_map(Round::listing);
        if let Some(place) = listed.position(|said| said.who == round.it.who) {
            findings.frequencies.choice(
                FAIR_ELECTION,
                "the place of \"it\" in the listing",
                place as u64,
            );
        }
        if let Some(last) = reading.rounds[..index].last() {
            doubt_the_election(state, last, round.it)?;
        }
        if elect(state, round, findings) == Track::Lost {
            return Ok(());
        }
        let stayer = race::stayer(&reading.rounds[index..]);
        if stayer.is_none() && index + 1 == reading.rounds.len() {
            return unfinished_round(state, reading, round, transcript, findings);
        }
        round.doubt.clone().map_or(Ok(()), Err)?;
        doubt_the_goose(state, round)?;
        if names_pats {
            pats::judge(state, round, findings)?;
        } else if round.pats.len() > 1 {
            return Err(pats::unseen(round.goose_line));
        }
        if run_race(state, round, stayer, findings)? == Track::Lost {
            return Ok(());
        }
        if race::is_unclear(round, stayer) {
            let why = "who is said to win this race could not be told; write \"wins\" or \"is out\" after a name";
            findings.doubt(round.remarks[0].said.line, why);
        }
        for listed in &round.listings {
            let is_of_losers =
                has_two_lists && listed.iter().all(|said| !state.game.circle().contains(&said.who));
            if !is_of_losers && listing(state, listed, findings) == Track::Lost {
                return Ok(());
            }
        }
        let first = round.listing().first().filter(|first| Some(first.who) != stayer);
        from_elsewhere.extend(first.map(|first| (first.line, round, state.circle())));
    }
    // The exercise leaves open where a listing starts, so only a break with the sample's habit fails.
    match &from_elsewhere[..] {
        [(line, round, circle)]
            if reading.count.is_some()
                && reading.rounds.len() > 5
                && state.is_alone
                && !reading.lists_from_head() =>
        {
            let hint = "The order is right, but the listing should start at the winner's seat, as the others do.";
            state.fail(
                LISTING
                    .broken(*line, circle, state.list(round.listing().iter().map(|said| said.who)))
                    .because(hint),
                findings,
            );
        }
        _ => findings.kept(LISTING),
    }
    ending::judge(state, reading, transcript, findings)
}

/// A racer who cannot be "it" may only be named in the result of a race that has had none yet.
fn doubt_the_election(state: &State, last: &Round, it: Said) -> Result<(), Doubt> {
    let is_seated = !state.game.is_over() && state.game.circle().contains(&it.who);
    let has_raced = it.who == last.it.who || Some(it.who) == last.goose();
    if !is_seated && has_raced && last.listings.is_empty() && !race::is_told_in_plain_words(last) {
        let why = "this may start a round, or tell the result of the last; name \"it\" in words of its own";
        return Err(Doubt::at(it.line, why));
    }
    Ok(())
}

fn elect(state: &mut State, round: &Round, findings: &mut Findings) -> Track {
    let (it, found) = (round.it, format!("{} is \"it\"", state.name(round.it.who)));
    findings.note(it.line, &found);
    if state.game.is_over() {
        let failure = WINNER.broken(it.line, state.what_is_due(), found);
        state.fail(failure.because("Play goes on with one player left."), findings);
        return Track::Lost;
    }
    let Some(place) = state.game.circle_mut().place_of(it.who) else {
        let hint = "This player has left or was never seated; \
                    \"it\" must be drawn from the circle as it now stands.";
        state.fail(
            ELECTION.broken(it.line, "a player from the circle", found).because(hint),
            findings,
        );
        return Track::Lost;
    };
    findings.kept(ELECTION);
    let rank = state.game.circle().iter().filter(|&&who| who < it.who).count();
    findings.frequencies.choice(
        FAIR_ELECTION,
        "the seat of \"it\" after the last winner's",
        place.into(),
    );
    findings.frequencies.choice(
        FAIR_ELECTION,
        "the place of \"it\" among the players left",
        rank as u64,
    );

    // A circle that is listed after the election may or may not have "it" in it.
    let has_it = round.listing_before.iter().any(|said| said.who == it.who);
    let early = has_it.then(|| listing(state, &round.listing_before, findings));
    let Some(place) = state.game.circle_mut().place_of(it.who) else { return Track::Lost };
    state.it = Some(state.game.elect(place));
    let after_it = state.game.circle().front().copied();
    let track = early.unwrap_or_else(|| listing(state, &round.listing_before, findings));
    let place = after_it.and_then(|who| state.game.circle_mut().place_of(who));
    state.game.pat(place.unwrap_or(0));
    track
}

/// The last round has no result.
fn unfinished_round(
    state: &mut State,
    reading: &Reading,
    round: &Round,
    transcript: &Transcript,
    findings: &mut Findings,
) -> Result<(), Doubt> {
    if reading.names_pats() || (reading.count.is_some() && round.ducks() < Some(1)) {
        pats::in_order(state, round, findings)?;
    }
    let says_more =
        round.remarks.iter().any(|remark| remark.says != Says::Goose && remark.role != Role::Racer);
    if says_more || (state.confirmed == 0 && reading.count.is_none()) {
        return Err(Doubt::at(
            round.it.line,
            "this round's result could not be read; name the winner of each race",
        ));
    }
    state.fail(WINNER.cut_short(transcript.last_line(), "the rest of the round"), findings);
    Ok(())
}

/// Those who are named where only "it" and the goose should be.
fn strangers<'a>(state: &State, round: &'a Round) -> impl Iterator<Item = &'a Remark> {
    round.remarks.iter().filter(|it| {
        let is_bystander = it.role == Role::Other && state.game.circle().contains(&it.said.who);
        (it.role == Role::Racer || is_bystander)
            && it.said.who != round.it.who
            && Some(it.said.who) != round.goose()
    })
}

fn no_racer(stranger: &Remark) -> Doubt {
    let why = "this player is neither \"it\" nor the goose, and seems not to be patted or listed";
    Doubt::at(stranger.said.line, why)
}

/// A pat that was taken for a racer puts the wrong goose in the race. Only plain words for both the
/// goose and the race rule that out.
fn doubt_the_goose(state: &State, round: &Round) -> Result<(), Doubt> {
    let is_plain = round.pats.last().is_some_and(|goose| goose.is_called)
        && strangers(state, round).any(|it| matches!(it.says, Says::Won | Says::Lost));
    let first = strangers(state, round).next();
    first
        .filter(|first| matches!(first.says, Says::Nothing | Says::Ahead) && !is_plain)
        .map(no_racer)
        .map_or(Ok(()), Err)
}

fn run_race(
    state: &mut State,
    round: &Round,
    stayer: Option<u32>,
    findings: &mut Findings,
) -> Result<Track, Doubt> {
    let wrong = race::wrong_remark(round, stayer, state.game.circle().len(), state.names);
    let is_right = wrong.is_none();
    let is_race_wrong = wrong.as_ref().is_some_and(|wrong| wrong.rule == RACE);
    wrong.into_iter().for_each(|failure| state.fail(failure, findings));
    let Some((goose, stayer)) = round.goose().zip(stayer) else {
        return Err(Doubt::at(
            round.it.line,
            "this round's goose or winner could not be read; name both",
        ));
    };
    let Some(place) = state.game.circle_mut().place_of(goose).filter(|_| !is_race_wrong) else {
        if !is_race_wrong {
            let line = round.pats[round.pats.len() - 1].said.line;
            let failure = GOOSE.broken(line, "a player from the circle", state.name(goose));
            let hint = causes::wrong_pat(&[], round.it.who, goose, 0);
            state.fail(failure.because(hint), findings);
        }
        return Ok(Track::Lost);
    };
    if let Some(stranger) = strangers(state, round).next().filter(|_| is_right) {
        return Err(no_racer(stranger));
    }

    state.played.push(Played { seated: state.game.circle().len() as u32, goose: place });
    state.game.pat(place);
    let race = state
        .game
        .race(round.it.who, if stayer == round.it.who { Racer::It } else { Racer::Goose });
    let line = round
        .remarks
        .iter()
        .rfind(|remark| remark.role == Role::Racer)
        .map_or(round.goose_line, |remark| remark.said.line);
    findings.note(
        line,
        format!("{} stays, and {} leaves", state.name(race.winner), state.name(race.loser)),
    );
    findings.frequencies.choice(FAIR_RACE, "who wins the race", race.won_by as u64);
    findings.kept(RACE);
    state.it = None;
    state.confirm(1);
    Ok(Track::Kept)
}

fn listing(state: &mut State, listed: &[Said], findings: &mut Findings) -> Track {
    let mut players: Vec<u32> = listed.iter().map(|said| said.who).collect();
    if state.repeats_listings {
        players.truncate(lap(listed));
    }
    let Some(first) = listed.first() else { return Track::Kept };
    let Some(hint) = causes::wrong_listing(state.game.circle(), &players) else {
        findings.note(first.line, format!("the circle is {}", state.list(players)));
        findings.kept(CIRCLE);
        state.confirm(state.game.circle().len());
        return Track::Kept;
    };
    if players.len() > 1 && causes::wrong_listing(state.game.circle(), &players[1..]).is_none() {
        let why = "the first name may be the loser's or the winner's, and no part of the circle; put a word before the circle";
        findings.doubt(first.line, why);
        return Track::Lost;
    }
    state.fail(
        CIRCLE.broken(first.line, state.circle(), state.list(players.clone())).because(hint),
        findings,
    );
    let circle = state.game.circle_mut();
    if circle.len() != players.len() || !circle.iter().all(|who| players.contains(who)) {
        return Track::Lost;
    }
    *circle = players.into_iter().collect();
    Track::Kept
}
