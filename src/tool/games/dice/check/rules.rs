//! The rules that a game is held to, and what they say under the flags.

use crate::dice::{Effect, Roll, Rules, TwoFive};
use crate::tool::check::Rule;

pub const DICE: Rule = Rule::new("dice", "Each die shows 1 to 6.");
pub const TURN_ORDER: Rule =
    Rule::new("turn-order", "Play passes to the next player in its direction, skipping no one.");
pub const PLAIN: Rule = Rule::new("plain-roll", "A plain roll adds its total.");
pub const LUCKY_TWO: Rule = Rule::new("lucky-two", "A lucky roll adds twice its total.");
pub const SEVEN: Rule = Rule::new("unlucky-seven", "An unlucky total is taken away.");
pub const FLOOR: Rule = Rule::new("score-floor", "No score goes below 0.");
pub const TWO_FIVE: Rule =
    Rule::new("two-and-five", "A roll that is both lucky and unlucky counts as only one.");
pub const SNAKE_EYES: Rule =
    Rule::new("snake-eyes", "Snake eyes, and nothing else, put a player out for good.");
pub const DOUBLE_SIX: Rule = Rule::new("double-six", "A double six resets the score to 0.");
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

/// What a rule says under the flags, or `None` if no roll falls under it.
pub fn sentence(rule: Rule, rules: &Rules) -> Option<String> {
    let example = || {
        let falls_under = |roll, before| rules_shown(rules, roll, before).contains(&rule);
        Roll::all().find(|&roll| falls_under(roll, 0) || falls_under(roll, Rules::MAX_TARGET))
    };
    let says = rule.says;
    Some(match rule {
        LUCKY_TWO => format!("A roll with a {} adds twice its total.", rules.lucky()?),
        SEVEN => format!("A total of {0} takes {0} points away.", example()?.total()),
        FLOOR => {
            let total = example()?.total();
            format!("A total of {total} takes a score below {total} down to 0, and no further.")
        }
        TWO_FIVE => {
            let roll = example()?;
            format!("{roll} count as {}.", one_and_not_the_other(rules, rules.two_five(), roll)?)
        }
        DOUBLE_SIX if rules.reverse() => {
            "A double six resets the score to 0, and reverses the direction at once.".into()
        }
        DOUBLE_SIX => format!("{says} Play goes on in the same direction."),
        TURN_ORDER if rules.doubles_again() => {
            format!("{says} But after 2-2, 3-3, 4-4 or 5-5, a player who has not won rolls again.")
        }
        _ => says.into(),
    })
}

/// The rules as a student needs them, with those for a roll in the order that they apply.
pub fn in_a_handout(rules: &Rules) -> Vec<String> {
    [SNAKE_EYES, DOUBLE_SIX, SEVEN, FLOOR, LUCKY_TWO, TWO_FIVE, PLAIN, TURN_ORDER, WINNER]
        .into_iter()
        .filter_map(|rule| sentence(rule, rules))
        .collect()
}

/// `a lucky 2, not an unlucky 7`.
pub fn one_and_not_the_other(rules: &Rules, counts: TwoFive, roll: Roll) -> Option<String> {
    let (face, total) = (rules.lucky()?, roll.total());
    Some(match counts {
        TwoFive::Lucky => format!("a lucky {face}, not an unlucky {total}"),
        TwoFive::Unlucky => format!("an unlucky {total}, not a lucky {face}"),
    })
}

/// The rules that a roll's score bears out, from the narrowest.
pub fn rules_shown(rules: &Rules, roll: Roll, before: u32) -> Vec<Rule> {
    let by_effect = match rules.effect(roll) {
        Effect::SnakeEyes => SNAKE_EYES,
        Effect::DoubleSix => DOUBLE_SIX,
        Effect::UnluckySeven if before < roll.total().into() => FLOOR,
        Effect::UnluckySeven => SEVEN,
        Effect::LuckyTwo => LUCKY_TWO,
        Effect::Plain => PLAIN,
    };
    rules.is_lucky_and_unlucky(roll).then_some(TWO_FIVE).into_iter().chain([by_effect]).collect()
}
