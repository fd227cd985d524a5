//! The rules that a game is held to.

use crate::check::Rule;

pub const DICE: Rule = Rule::new("dice", "Each die shows 1 to 6.");
pub const TURN_ORDER: Rule =
    Rule::new("turn-order", "Play passes to the next player in its direction, skipping no one.");
pub const PLAIN: Rule = Rule::new("plain-roll", "A plain roll adds its total.");
pub const LUCKY_TWO: Rule = Rule::new("lucky-two", "A roll with a 2 adds twice its total.");
pub const SEVEN: Rule = Rule::new("unlucky-seven", "A total of 7 takes 7 points away.");
pub const FLOOR: Rule =
    Rule::new("score-floor", "A 7 takes a score below 7 down to 0, and no further.");
pub const TWO_FIVE: Rule = Rule::new(
    "two-and-five",
    "2 and 5 count as a 7, unless --two-five lucky makes them a lucky 2.",
);
pub const SNAKE_EYES: Rule =
    Rule::new("snake-eyes", "Snake eyes, and nothing else, put a player out for good.");
pub const DOUBLE_SIX: Rule = Rule::new(
    "double-six",
    "A double six resets the score to 0, and reverses the direction at once.",
);
pub const WINNER: Rule =
    Rule::new("winner", "Reaching the target, or being the last one left, wins at once.");
pub const FINAL_SCORES: Rule =
    Rule::new("final-scores", "The game ends with the score of everyone who is left.");
pub const FAIR_DICE: Rule =
    Rule::new("fair-dice", "Each die shows each face 1 time in 6, whatever the other shows.");

pub const IN_ONE_GAME: &[Rule] = &[
    DICE,
    TURN_ORDER,
    PLAIN,
    LUCKY_TWO,
    SEVEN,
    FLOOR,
    TWO_FIVE,
    SNAKE_EYES,
    DOUBLE_SIX,
    WINNER,
    FINAL_SCORES,
];
