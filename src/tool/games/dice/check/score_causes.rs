//! Which rule a wrong score breaks, and the slip that most likely made it.

use super::rules::{FLOOR, PLAIN, SEVEN, TWO_FIVE, one_and_not_the_other, rules_shown, sentence};
use crate::dice::{Effect, Roll, Rules, TwoFive};
use crate::tool::check::Failure;

pub fn wrong_score(
    rules: &Rules,
    roll: Roll,
    before: u32,
    line: usize,
    found: i32,
) -> Box<Failure> {
    let miscount = other_two_five(rules, roll, before, found.into());
    let rule = match rules_shown(rules, roll, before)[..] {
        // A roll that is lucky and unlucky is a rule of its own only if counted the other way.
        [TWO_FIVE, _] if miscount.is_some() => TWO_FIVE,
        // An unlucky total that is added or ignored is no fault of the floor.
        [.., FLOOR] if found > before as i32 => SEVEN,
        [.., rule] => rule,
        [] => PLAIN,
    };
    let hint = miscount.or_else(|| slip(rules, roll, before.into(), found.into()));
    let expected = format!("score {}", rules.score_after(before, roll));
    rule.broken(line, expected, format!("score {found}"))
        .because(hint.or_else(|| sentence(rule, rules)).unwrap_or_default())
}

/// The hint for a score that the other value of `--two-five` would give.
fn other_two_five(rules: &Rules, roll: Roll, before: u32, found: i64) -> Option<String> {
    let (other, advice) = match rules.two_five() {
        TwoFive::Unlucky => (TwoFive::Lucky, "give"),
        TwoFive::Lucky => (TwoFive::Unlucky, "leave out"),
    };
    let fits = rules.is_lucky_and_unlucky(roll)
        && found == i64::from(rules.clone().with_two_five(other).score_after(before, roll));
    let counts = one_and_not_the_other(rules, other, roll).filter(|_| fits)?;
    let (low, high) = (roll.first().min(roll.second()), roll.first().max(roll.second()));
    Some(format!(
        "It counts {low} and {high} as {counts}. If that is your rule, {advice} --two-five lucky."
    ))
}

fn slip(rules: &Rules, roll: Roll, before: i64, found: i64) -> Option<String> {
    let total = i64::from(roll.total());
    Some(match rules.effect(roll) {
        Effect::DoubleSix => "The double six does not reset the score to 0.".into(),
        Effect::UnluckySeven if found < 0 => {
            format!("The {total} takes the score below 0, where it should stop.")
        }
        Effect::UnluckySeven if found == before && before <= total => {
            format!("The {total} leaves a low score alone; it should drop to 0.")
        }
        Effect::UnluckySeven if found == before + total => {
            format!("The {total} is added, not taken away.")
        }
        Effect::LuckyTwo if found == before + total => {
            format!("The roll is not doubled; a {} on either die counts.", rules.lucky()?)
        }
        Effect::LuckyTwo if found == 2 * (before + total) => {
            "The whole score is doubled, not just the roll.".into()
        }
        _ => return None,
    })
}
