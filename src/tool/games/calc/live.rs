//! What to type into a live calculator.

use std::iter;

use crate::calc::History;
use crate::chance::Chance;
use crate::tool::check::{self, Coursework, Probe, Steps, Style, Understood};

pub const COURSEWORK: Coursework = Coursework {
    name: "calc",
    keywords: &["calc", "undo", "redo", "operand", "operator"],
    classes: &["ArrayStack"],
};

/// One for each rule, so that one fault does not hide another.
const SHORT: [&str; 15] = [
    "120,+ 15,- 27,* 4,/ 6,q",
    "120,+ 15,* 3,z,z,q",
    "120,+ 15,* 3,z,z,y,y,q",
    "120,+ 15,z,+ 47,y,q",
    "120,+ 15,y,+ 31,q",
    "120,z,73,+ 15,q",
    "120,+ 15,/ 0,+ 31,q",
    "120,q,+ 15,q",
    "120,+ 15,z,y,z,q",
    "120,+ 15,z,z,73,y,q",
    "120,+ 15,/ 0,z,q",
    "120,- 165,* 3,+ 135,+ 28,z,z,q",
    "q",
    "120,+ 15,+ q,+ 31,q",
    "q,120,+ 15,q",
];
/// The session that the exercise shows.
const SAMPLE: &str = "10,+ 2,- 3,z,z,* 10,/ 5,+ 4,z,z,y,y,y,+ 6,z,z,z,z,z,12,q";
const DEPTH: usize = 50;
const RANDOM_SESSIONS: u64 = 4;
const RANDOM_STEPS: usize = 40;
/// Whole numbers below this are exact in every type, and print in full in every language.
const LARGEST: i64 = 100_000;

/// The first number, and what is added to it and then multiplies it. No result looks like these.
const OPENING: [i64; 3] = [317, 58, 2];

pub struct Probes;

impl check::Probes for Probes {
    fn styles(&self) -> &[Style] {
        &[
            |step| vec![on_one_line(step).into()],
            |step| vec![on_one_line(step).replace(' ', "")],
            |step| step.split(' ').map(String::from).collect(),
        ]
    }

    fn opening(&self) -> Steps {
        let [first, added, factor] = OPENING;
        steps(&format!("{first},+ {added},* {factor},q"))
    }

    fn understood(&self, output: &str) -> Understood {
        let numbers: Vec<i64> =
            output.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        let [first, added, factor] = OPENING;
        let results = [first + added, (first + added) * factor];
        let slips = [first - added, first * added, first * factor];
        if results.iter().all(|result| numbers.contains(result)) {
            Understood::Wholly
        } else if results.iter().chain(&slips).any(|result| numbers.contains(result)) {
            Understood::Partly
        } else {
            Understood::Nothing
        }
    }

    fn contrast(&self) -> [String; 2] {
        ["+ 1", "q"].map(String::from)
    }

    fn probes(&self, round: u64) -> Vec<Probe> {
        let short = SHORT.map(|text| Probe { steps: steps(text), is_short: true });
        let random = (0..RANDOM_SESSIONS).map(|seed| random(round * RANDOM_SESSIONS + seed));
        let long = iter::once(steps(SAMPLE)).chain(random).chain([deep()]);
        short.into_iter().chain(long.map(|steps| Probe { steps, is_short: false })).collect()
    }

    fn is_fair(&self, steps: &[String]) -> bool {
        let mut history = History::new();
        steps
            .iter()
            .take_while(|step| on_one_line(step) != "q")
            .all(|step| take(&mut history, step).is_some())
    }
}

/// `q` quits at any time, and so at the prompt for an operand, where there is one.
fn on_one_line(step: &str) -> &str {
    if step == "+ q" { "q" } else { step }
}

fn steps(text: &str) -> Steps {
    text.split(',').map(String::from).collect()
}

/// Fills both stacks.
fn deep() -> Steps {
    let operations = (0..DEPTH).map(|step| format!("+ {}", 11 + step));
    let keys = ["z", "y"].into_iter().flat_map(|key| iter::repeat_n(key.into(), DEPTH));
    iter::once("200".into()).chain(operations).chain(keys).chain(["q".into()]).collect()
}

fn random(seed: u64) -> Steps {
    let (mut chance, mut history, mut steps) = (Chance::new(seed), History::new(), Steps::new());
    while steps.len() < RANDOM_STEPS {
        let step = match chance.below(10) {
            _ if history.present().is_none() => (100 + chance.below(900)).to_string(),
            0..=2 => "z".into(),
            3..=4 => "y".into(),
            5 => format!("* {}", 2 + chance.below(8)),
            6 => format!("/ {}", 2 + chance.below(8)),
            7 => format!("- {}", 11 + chance.below(89)),
            _ => format!("+ {}", 11 + chance.below(89)),
        };
        steps.extend(take(&mut history, &step).map(|()| step));
    }
    steps.push("q".into());
    steps
}

/// Takes a step, unless fair calculators may differ on it.
fn take(history: &mut History<i64>, step: &str) -> Option<()> {
    let Some(&value) = history.present() else {
        return step.parse().ok().map(|number| history.record(number));
    };
    let Some((operator, operand)) = step.split_once(' ') else {
        match step {
            "z" => _ = history.undo(),
            "y" => _ = history.redo(),
            _ => return None,
        }
        return Some(());
    };
    let result = match (operator, operand.parse::<i64>().ok()?) {
        ("+", operand) => value + operand,
        ("-", operand) => value - operand,
        ("*", operand) => value * operand,
        ("/", 0) => return Some(()),
        ("/", operand) if value % operand == 0 => value / operand,
        _ => return None,
    };
    (result.abs() < LARGEST).then(|| history.record(result))
}

#[cfg(test)]
mod tests {
    use super::{Probes, steps};
    use crate::tool::check::Probes as _;

    #[test]
    fn only_what_the_exercise_settles_is_typed() {
        assert!(
            (0..20).flat_map(|round| Probes.probes(round)).all(|one| Probes.is_fair(&one.steps))
        );
        for unfair in ["+ 2,q", "10,7,q", "10,z,y,q", "10,/ 4,q", "999,* 999,q"] {
            assert!(!Probes.is_fair(&steps(unfair)), "{unfair}");
        }
    }
}
