//! Which rule a departure breaks, and the slip that most likely made it.

use super::rules::{
    DOUBLE_SIX, FLOOR, LUCKY_TWO, PLAIN, SEVEN, SNAKE_EYES, TURN_ORDER, TWO_FIVE, WINNER,
};
use crate::check::Rule;
use crate::dice::{Direction, Effect, Game, Roll, Rules, Turn, TwoFive};

/// The narrowest rule that decides a roll's score.
pub fn rule_for(rules: &Rules, roll: Roll, score: u32) -> Rule {
    match rules.effect(roll) {
        _ if roll.effect(TwoFive::Lucky) != roll.effect(TwoFive::Unlucky) => TWO_FIVE,
        Effect::SnakeEyes => SNAKE_EYES,
        Effect::DoubleSix => DOUBLE_SIX,
        Effect::UnluckySeven => rule_for_seven(score),
        Effect::LuckyTwo => LUCKY_TWO,
        Effect::Plain => PLAIN,
    }
}

pub fn rule_for_seven(score: u32) -> Rule {
    if (1..7).contains(&score) { FLOOR } else { SEVEN }
}

pub fn wrong_score(rules: &Rules, roll: Roll, before: u32, found: i64) -> Option<&'static str> {
    let fits = |two_five| found == i64::from(before.saturating_add_signed(roll.points(two_five)));
    let (before, total) = (i64::from(before), i64::from(roll.total()));
    Some(match rules.effect(roll) {
        _ if fits(TwoFive::Lucky) => {
            "It counts 2 and 5 as a lucky 2, not a 7. If that is your rule, give --two-five lucky."
        }
        _ if fits(TwoFive::Unlucky) => {
            "It counts 2 and 5 as an unlucky 7. If that is your rule, leave out --two-five lucky."
        }
        Effect::DoubleSix => "The double six does not reset the score to 0.",
        Effect::UnluckySeven if found < 0 => "The 7 takes the score below 0, where it should stop.",
        Effect::UnluckySeven if found == before && before <= 7 => {
            "The 7 leaves a low score alone; it should drop to 0."
        }
        Effect::UnluckySeven if found == before + total => "The 7 is added, not taken away.",
        Effect::LuckyTwo if found == before + total => {
            "The roll is not doubled; a 2 on either die counts."
        }
        Effect::LuckyTwo if found == 2 * (before + total) => {
            "The whole score is doubled, not just the roll."
        }
        _ => return None,
    })
}

pub fn wrong_roller(game: &Game, last: Option<Turn>, found: Option<usize>) -> (Rule, &'static str) {
    match last {
        _ if is_out(game, found) => (SNAKE_EYES, STILL_LINKED),
        _ if game.is_over() => (WINNER, plays_on(game)),
        _ if found.is_none() => (TURN_ORDER, NO_SEAT),
        None => (TURN_ORDER, "The first of --names rolls first."),
        Some(last) if last.effect == Effect::DoubleSix => (DOUBLE_SIX, not_reversed(last, found)),
        Some(last) => (TURN_ORDER, out_of_turn(game, last, found)),
    }
}

const STILL_LINKED: &str =
    "An eliminated player rolls: the node was not unlinked, or a reference to it was kept.";
const NO_SEAT: &str = "This player has no seat: a turn was skipped in the first round, \
                       or the name is not among the players.";

fn plays_on(game: &Game) -> &'static str {
    if game.table().len() == 1 {
        "Play goes on, but the last player left wins at once."
    } else {
        "Play goes on, but reaching the target wins at once. \
         If your target is higher, give --target."
    }
}

fn not_reversed(double_six: Turn, found: Option<usize>) -> &'static str {
    if found == Some(double_six.player.seat) {
        "The same player rolls again after a double six; \
         the dice should pass at once, in the reverse direction."
    } else {
        "The double six does not reverse the direction at once."
    }
}

fn out_of_turn(game: &Game, last: Turn, found: Option<usize>) -> &'static str {
    // The neighbours of the player who is due: the one after, and the one before.
    let mut neighbours = [game.table().iter().nth(1), game.table().back()];
    if game.direction() == Direction::Backward {
        neighbours.reverse();
    }
    let [skips, turns_back] = neighbours.map(|player| player.map(|player| player.seat) == found);

    match last.effect {
        Effect::SnakeEyes if skips && turns_back => {
            "After the elimination a turn is skipped, or snake eyes reverse the direction; \
             play should go straight on."
        }
        Effect::SnakeEyes if turns_back => {
            "Snake eyes reverse the direction here, but only a double six does."
        }
        Effect::SnakeEyes => {
            "A turn is skipped after the elimination: removing a player already passes the dice on."
        }
        _ if found == Some(last.player.seat) => {
            "The same player rolls twice; the list was not rotated."
        }
        _ if skips && game.table().len() > 3 => "A turn is skipped.",
        _ => {
            "The wrong player rolls: a turn is skipped, \
             or the direction changes without a double six."
        }
    }
}

pub fn wrong_winner(game: &Game, found: Option<usize>) -> &'static str {
    if is_out(game, found) {
        "An eliminated player wins: the winner is read from the node that was removed."
    } else if game.is_over() {
        "The wrong player is named; the list may have been rotated before the winner was read."
    } else {
        "The game ends too early. If your target is lower, give --target."
    }
}

fn is_out(game: &Game, seat: Option<usize>) -> bool {
    game.eliminated().iter().any(|player| Some(player.seat) == seat)
}
