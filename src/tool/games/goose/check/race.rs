//! Works out who has won a race, and holds what is said of it to that.

use super::facts::{Remark, Role, Round, Says};
use super::rules::{GOOSE, RACE, WINNER};
use crate::tool::check::Failure;
use crate::tool::check::read::Names;

/// Who stays after the first of these rounds: by its words, its listing, or who plays on.
pub fn stayer(rounds: &[Round]) -> Option<u32> {
    let (round, later) = rounds.split_first()?;
    let (it, goose) = (round.it.who, round.goose()?);
    let other = |who| if who == it { goose } else { it };
    let is_racer = |who: &u32| [it, goose].contains(who);
    let racers = || round.remarks.iter().filter(|remark| is_racer(&remark.said.who));

    let said = racers().find_map(|remark| match remark.says {
        Says::Won | Says::Champion if remark.role != Role::New || round.listing().is_empty() => {
            Some(remark.said.who)
        }
        Says::Lost => Some(other(remark.said.who)),
        _ => None,
    });
    let listed = || {
        let mut racers = round.listing().iter().map(|said| said.who).filter(is_racer);
        racers.next().filter(|&first| racers.all(|who| who == first))
    };
    let plays_on = || later.iter().flat_map(Round::players).find(is_racer);
    let named_last = || last_racer(round).filter(is_racer).map(other);
    said.or_else(listed).or_else(plays_on).or_else(named_last)
}

/// Nearly every program names the loser last.
fn last_racer(round: &Round) -> Option<u32> {
    round
        .remarks
        .iter()
        .rfind(|remark| remark.role == Role::Racer && remark.says != Says::Goose)
        .map(|remark| remark.said.who)
}

/// Whether the loser sounds like the winner. Or, where the words say nothing, whether the loser is
/// not named last, or is named twice and so perhaps as the winner too.
pub fn is_unclear(round: &Round, stayer: Option<u32>) -> bool {
    let racers = || round.remarks.iter().filter(|it| it.role == Role::Racer);
    let ahead = round.remarks.iter().rfind(|it| it.says == Says::Ahead && it.role != Role::New);
    let is_odd = |last| {
        Some(last) == stayer || (racers().count() == 2 && racers().all(|it| it.said.who == last))
    };
    match ahead {
        Some(ahead) => Some(ahead.said.who) != stayer,
        None => !is_told_in_plain_words(round) && last_racer(round).is_some_and(is_odd),
    }
}

pub fn is_told_in_plain_words(round: &Round) -> bool {
    round
        .remarks
        .iter()
        .any(|remark| remark.role != Role::New && matches!(remark.says, Says::Won | Says::Lost))
}

/// `left` is how many stay in the game.
pub fn wrong_remark(
    round: &Round,
    stayer: Option<u32>,
    left: usize,
    names: &Names,
) -> Option<Box<Failure>> {
    let (it, goose) = (round.it.who, round.goose()?);
    let name = |who: u32| names.name(who as i32);
    round.remarks.iter().find_map(|&Remark { said, says, role }| {
        let (who, is_racer) = (name(said.who), [it, goose].contains(&said.who));
        let racers = format!("{} or {}", name(it), name(goose));
        let is_ending =
            says == Says::Champion || (says == Says::Won && role == Role::New && left == 1);
        match (says, stayer) {
            _ if is_ending && left > 1 && (role == Role::New || says == Says::Champion) => {
                Some(WINNER.broken(said.line, "another round", format!("{who} wins the game")))
            }
            (_, Some(stayer)) if is_ending && said.who != stayer => Some(WINNER.broken(
                said.line,
                format!("{} wins the game", name(stayer)),
                format!("{who} wins the game"),
            )),
            _ if role != Role::Racer => None,
            (Says::Goose, _) if said.line == round.remarks[0].said.line && !is_racer => {
                Some(GOOSE.broken(said.line, name(goose), who))
            }
            (Says::Won | Says::Lost, _) if !is_racer => Some(RACE.broken(said.line, racers, who)),
            (Says::Won, Some(stayer)) if said.who != stayer => {
                Some(RACE.broken(said.line, format!("{who} leaves"), format!("{who} wins")))
            }
            (Says::Lost, Some(stayer)) if said.who == stayer => {
                Some(RACE.broken(said.line, format!("{who} stays"), format!("{who} leaves")))
            }
            _ => None,
        }
    })
}
