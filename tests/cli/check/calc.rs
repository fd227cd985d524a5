//! Calculator transcripts.

use serde_json::Value;
use sim::chance::Chance;

use super::{assert_all_pass, assert_fails, assert_warns, check, check_all, retold, reworded};
use crate::support::{piped, sample, sim_in};

#[derive(Clone, Copy, PartialEq)]
enum Quirk {
    None,
    KeepsRedo,
    FirstUndoIdles,
    DividesByZero,
    DiesOnZero,
    Integers,
    TwoDecimals,
    Singles,
}

/// A student's solution on doubles. It does not echo, as in a pipe.
fn session(typed: &str, quirk: Quirk) -> String {
    let show = |value: f64| match quirk {
        Quirk::TwoDecimals => format!("{value:.2}"),
        Quirk::Singles => format!("{:?}", value as f32),
        _ => format!("{value:?}"),
    };
    let mut lines = typed.split(',');
    let (mut value, mut undo, mut redo) =
        (lines.next().unwrap().parse::<f64>().unwrap(), vec![], vec![]);
    let mut out = String::from("Enter the first number: ");
    for line in lines {
        out += &format!("Enter the next operation on {}: ", show(value));
        let (from, to) = if line == "z" { (&mut undo, &mut redo) } else { (&mut redo, &mut undo) };
        out += &match line
            .split_once(' ')
            .map(|(operator, number)| (operator, number.parse::<f64>().unwrap()))
        {
            None if line == "q" => "Goodbye!".into(),
            None if from.is_empty() => "Nothing to redo.".into(),
            None => {
                to.push(std::mem::replace(&mut value, from.pop().unwrap()));
                format!("{}: {}", if line == "z" { "UNDO" } else { "REDO" }, show(value))
            }
            Some(("/", 0.0)) if quirk == Quirk::DiesOnZero => {
                return out
                    + "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n";
            }
            Some(("/", 0.0)) if quirk != Quirk::DividesByZero => "Cannot divide by 0".into(),
            Some((operator, number)) => {
                let result = [value + number, value - number, value * number, value / number]
                    ["+-*/".find(operator).unwrap()];
                undo.push(if quirk == Quirk::FirstUndoIdles { result } else { value });
                redo.retain(|_| quirk == Quirk::KeepsRedo);
                value = match quirk {
                    Quirk::Integers => result.trunc(),
                    Quirk::Singles => (result as f32).into(),
                    _ => result,
                };
                format!("= {}", show(value))
            }
        };
        out += "\n";
    }
    out
}

fn check_with_script(transcript: &str, typed: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("typed"), typed.replace(',', "\n")).unwrap();
    std::fs::write(folder.path().join("out"), transcript).unwrap();
    sim_in(folder.path(), "calc check out --script typed --format json").json()["results"][0]
        .clone()
}

fn judged(typed: &str, quirk: Quirk) -> Value {
    check_with_script(&session(typed, quirk), typed)
}

#[test]
fn our_own_output_passes() {
    let lines = [
        "+ 2", "-3.5", "× 7", "/ 3", "/ 0", "* 1e30", "/ 1e25", "z", "z", "undo", "y", "Y", "h",
        "?", "12", "what", "1,000", "* 0", "= 5",
    ];
    let own = |seed| {
        let mut chance = Chance::new(seed);
        let typed: Vec<_> = (0..chance.below(25))
            .map(|_| lines[chance.below(lines.len() as u32) as usize])
            .collect();
        piped(
            if seed % 5 == 0 { "calc --show" } else { "calc" },
            format!("10\n{}\n{}", typed.join("\n"), ["q", ""][seed as usize % 2]),
        )
        .out
    };
    assert_all_pass("calc check", &(0..500).map(own).collect::<Vec<_>>());
}

#[test]
fn each_fault_is_caught() {
    assert_eq!(judged("10,+ 2,z,+ 5,y,/ 0,+ 1,q", Quirk::None)["verdict"], "pass");
    assert_fails(&judged("10,+ 2,z,+ 5,y,q", Quirk::KeepsRedo), 4, "redo-emptied", "not emptied");
    assert_fails(
        &judged("10,+ 2,* 3,z,q", Quirk::FirstUndoIdles),
        3,
        "undo",
        "first undo does nothing",
    );
    assert_fails(
        &judged("10,+ 2,/ 0,q", Quirk::DividesByZero),
        2,
        "division-by-zero",
        "changes the value",
    );
    assert_fails(
        &judged("10,+ 2,/ 0,+ 1,q", Quirk::DiesOnZero),
        2,
        "division-by-zero",
        "no answer",
    );

    let ours = sample("calc.out");
    assert_fails(
        &check("calc check", &ours.replace("= 100", "= 101")),
        11,
        "arithmetic",
        "running value",
    );
    assert_fails(
        &check("calc check", &ours.replace("on 9:", "on 8:")),
        6,
        "arithmetic",
        "running value",
    );
    assert_fails(
        &check("calc check", &ours.replace("REDO: 24", "Nothing to redo.")),
        23,
        "redo",
        "undone",
    );
    assert_fails(
        &check("calc check", &ours.replace("Nothing to undo.", "UNDO: 0")),
        37,
        "nothing-to-undo",
        "first number",
    );
    assert_fails(&check("calc check", &ours.replace("q\nGoodbye!", "")), 39, "quit", "cut short");
    assert_fails(
        &check("calc check", &format!("{ours}Enter the next operation on 12: ")),
        41,
        "quit",
        "none after",
    );
}

#[test]
fn rounding_and_integer_division_are_fair_readings() {
    assert_warns(&judged("7,/ 2,* 2,z,z,y,y,q", Quirk::Integers), "drops the fraction");
    for quirk in [Quirk::None, Quirk::TwoDecimals, Quirk::Singles] {
        assert_warns(
            &judged("0.1,+ 0.2,- 0.3,+ 10,/ 3,* 3000,z,y,+ 1e30,- 1e30,q", quirk),
            "rounded",
        );
    }
    assert_eq!(
        check_with_script(&session("7,/ 2,q", Quirk::None).replace("3.5", "3.6"), "7,/ 2,q")["verdict"],
        "fail"
    );
}

#[test]
fn the_wording_is_free() {
    let (ours, typed) = (sample("calc.out"), sample("calc.in"));
    let wordings: [&[(&str, &str)]; 12] = [
        &[
            ("Enter (the first|a) number:", "Number?"),
            ("Enter the next operation (.*):", "Next op $1?"),
        ],
        &[("Enter (the first|a) number: ", "Please enter a number\n")],
        &[("(Enter.*): ", "$1\n")],
        &[("Enter the first number:", "Start value>"), ("Enter the next .* (\\d+):", "[$1] >")],
        &[("Enter the next operation on \\d+", "Operation")],
        &[("(on |= |DO: )(\\d+)", "$1$2.0")],
        &[("(Enter.*:) ", "$1\n")],
        &[("(Enter.*:) ", "$1\n> ")],
        &[
            ("Enter the next operation on \\d+", "Please enter an operation (+, -, *, /, z: undo)"),
            ("= ", "Result: "),
        ],
        &[
            ("Enter the next operation on (\\d+):", "Current value: $1\nEnter operation:"),
            ("UNDO: ", "Undone. Value is now "),
        ],
        &[("(Enter.*): ", "$1 "), ("DO:", "DO")],
        &[("Enter.*: ", "> ")],
    ];
    assert_all_pass("calc check", &retold(&ours, &wordings));
    let wrong = ours.replace("REDO: 24", "REDO: 25");
    for result in check_all("calc check", retold(&wrong, &wordings)) {
        assert!(
            result["rule"] == "redo" && result["found"].to_string().contains("25"),
            "{}",
            super::brief(&result)
        );
    }

    let silent = reworded(&ours, &[("(Enter.*: ).*\n", "$1")]);
    assert!(check("calc check", &silent)["hint"].to_string().contains("--script"));
    for transcript in [
        &ours,
        &silent,
        &reworded(&ours, &[("(Enter.*:).*", "$1")]),
        &reworded(&ours, &[("Enter.*\n", "")]),
    ] {
        assert_eq!(check_with_script(transcript, &typed)["verdict"], "pass", "{transcript}");
        assert_eq!(
            check_with_script(&transcript.replace("REDO: 24", "REDO: 25"), &typed)["found"],
            "25",
            "{transcript}"
        );
    }
}
