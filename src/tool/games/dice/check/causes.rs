//! Which rule a wrong roller or winner breaks, and the slip that most likely made it.

use super::facts::{Rolled, Sureness};
use super::rules::{DOUBLE_SIX, SNAKE_EYES, TURN_ORDER, WINNER};
use super::state::State;
use crate::dice::{Direction, Effect, Pass};
use crate::tool::check::Failure;

pub fn wrong_roller(state: &State, last: Option<&Rolled>, rolled: &Rolled) -> Box<Failure> {
    let found = Some(rolled.who);
    let effect = last.and_then(Rolled::roll).map(|roll| state.rules.effect(roll));
    let pass = last.and_then(Rolled::roll).map(|roll| state.rules.pass_after(roll));
    let rolls_again = last.map(|last| last.who) == found;
    let (rule, hint) = match effect {
        _ if state.eliminated.contains(&found) => (SNAKE_EYES, still_linked(state)),
        _ if state.is_over() => (WINNER, plays_on(state)),
        _ if !state.seats.contains(&found) => (TURN_ORDER, NO_SEAT),
        _ if last.is_none() => (TURN_ORDER, "The player in the first seat rolls first."),
        _ if pass == Some(Pass::Again) => {
            (TURN_ORDER, "The dice are passed after a double; the same player should roll again.")
        }
        Some(Effect::DoubleSix) if pass != Some(Pass::Back) => (DOUBLE_SIX, GOES_STRAIGHT_ON),
        Some(Effect::DoubleSix) if rolls_again => (DOUBLE_SIX, ROLLS_AGAIN),
        Some(Effect::DoubleSix) => {
            (DOUBLE_SIX, "The double six does not reverse the direction at once.")
        }
        _ if rolls_again => (TURN_ORDER, "The same player rolls twice; the list was not rotated."),
        _ => (TURN_ORDER, out_of_turn(state, effect, found)),
    };
    let found = format!("{} rolls", state.name(found));
    rule.broken(rolled.named_on.unwrap_or(rolled.line), state.what_is_due(), found).because(hint)
}

/// A player who gets no score for a roll that should have one, and is gone from then on.
pub fn put_out(state: &State, who: Option<i32>) -> Option<Box<Failure>> {
    let rolled = state.scores.unread_roll(who?)?;
    let roll = rolled.roll().filter(|&roll| state.rules.effect(roll) != Effect::DoubleSix)?;
    let expected = format!("{} stays in", state.name(who));
    rolled
        .scores()
        .all(|shown| shown.is_score < Sureness::Likely)
        .then(|| SNAKE_EYES.broken(rolled.line, expected, format!("an elimination on {roll}")))
}

/// A player who rolls when out may have been given points for the two ones.
pub fn scored_snake_eyes(state: &State, earlier: &[Rolled], who: i32) -> Option<Box<Failure>> {
    let rolled = earlier.iter().rfind(|it| it.who == who).filter(|it| it.dice == [1, 1])?;
    let before = state.score(Some(who)) as i32;
    let shown = rolled
        .numbers
        .iter()
        .find(|it| it.value > 2 && [before + 2, before + 4].contains(&it.value))?;
    let expected = format!("{} is eliminated", state.name(Some(who)));
    let failure = SNAKE_EYES.broken(shown.line, expected, format!("score {}", shown.value));
    Some(failure.because("Two ones are scored like any other roll; test for them first."))
}

const ROLLS_AGAIN: &str = "The same player rolls again after a double six; \
                           the dice should pass at once, in the reverse direction.";
const GOES_STRAIGHT_ON: &str = "After a double six the dice should pass to the next player, \
                                in the same direction.";
const NO_SEAT: &str = "This player has no seat: a turn was skipped in the first round, \
                       or the name is not among the players.";

fn plays_on(state: &State) -> &'static str {
    if state.table.seats.len() == 1 {
        "Play goes on, but the last player left wins at once."
    } else {
        "Play goes on, but reaching the target wins at once. \
         If your target is higher, give --target."
    }
}

fn still_linked(state: &State) -> &'static str {
    match state.table.direction {
        Direction::Forward => {
            "An eliminated player rolls: the node was not unlinked, or a reference to it was kept."
        }
        Direction::Backward => {
            "An eliminated player rolls as play goes backward: the node was not unlinked, or the \
             prev link of the one after it still points to it."
        }
    }
}

fn out_of_turn(state: &State, last: Option<Effect>, found: Option<i32>) -> &'static str {
    // The neighbours of the player who is due: the one after, and the one before.
    let mut neighbours = [state.table.seats.iter().nth(1), state.table.seats.back()];
    let is_backward = state.table.direction == Direction::Backward;
    if is_backward {
        neighbours.reverse();
    }
    let [skips, turns_back] = neighbours.map(|player| player == Some(&found));
    let mut seats_after = state.seats.iter().cycle().skip_while(|&&who| who != state.front());
    let passes_removed_seat =
        is_backward && seats_after.nth(1).is_some_and(|who| state.eliminated.contains(who));

    match last {
        Some(Effect::SnakeEyes) if skips && turns_back => {
            "After the elimination a turn is skipped, or snake eyes reverse the direction; \
             play should go straight on."
        }
        Some(Effect::SnakeEyes) if turns_back => {
            "Snake eyes reverse the direction here, but play should go straight on."
        }
        Some(Effect::SnakeEyes) => {
            "A turn is skipped after the elimination: removing a player already passes the dice on."
        }
        _ if passes_removed_seat => {
            "The order breaks going backward past a removed seat: unlinking must also set the \
             prev link of the node after it."
        }
        _ if skips && state.table.seats.len() > 3 => "A turn is skipped.",
        _ if !state.rules.reverse() => {
            "The wrong player rolls: a turn is skipped, or the direction changes."
        }
        _ => {
            "The wrong player rolls: a turn is skipped, \
             or the direction changes without a double six."
        }
    }
}

pub fn wrong_winner(state: &State, found: Option<i32>) -> &'static str {
    if found.is_some() && state.eliminated.contains(&found) {
        "An eliminated player wins: the winner is read from the node that was removed."
    } else if state.is_over() {
        "The wrong player is named; the list may have been rotated before the winner was read."
    } else {
        "The game ends too early. If your target is lower, give --target."
    }
}
