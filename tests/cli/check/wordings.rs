//! Wordings that have been misjudged. All are model-written and model-labelled.

use serde_json::Value;

use super::{brief, check, reworded};
use crate::support::{sample, sim, sim_in};

/// The cases of a file, each with its result.
fn judged(file: &str) -> Vec<(Value, Value)> {
    let judge = |case: Value| {
        let folder = tempfile::tempdir().unwrap();
        let words = |field: &str| -> Vec<&str> {
            case[field].as_array().into_iter().flatten().flat_map(Value::as_str).collect()
        };
        let mut flags = words("flags").join(" ");
        std::fs::write(folder.path().join("out"), words("transcript").join("\n")).unwrap();
        if case["typed"].is_array() {
            std::fs::write(folder.path().join("in"), words("typed").join("\n")).unwrap();
            flags += " --script in";
        }
        let command = format!("{} check out --format json {flags}", case["game"]);
        let result = sim_in(folder.path(), &command).json()["results"][0].clone();
        (case, result)
    };
    serde_json::from_str::<Vec<Value>>(&sample(file)).unwrap().into_iter().map(judge).collect()
}

#[test]
fn a_short_transcript_gets_its_truth_unless_it_is_too_short_to_confirm_a_reading() {
    for (case, result) in judged("short-wordings.json") {
        let is_too_short = case["about"] == "a wrong score in unknown words";
        let due = if is_too_short { "unreadable" } else { case["truth"].as_str().unwrap() };
        assert_eq!(result["verdict"], due, "{}: {}", case["about"], brief(&result));
    }
}

#[test]
fn a_whole_transcript_is_judged_rightly_or_not_at_all() {
    for (case, result) in judged("long-wordings.json") {
        let due = if case["decided"] == true { &case["truth"] } else { &"unreadable".into() };
        let is_at_line = case["line"].is_null() || case["line"] == result["line"];
        assert!(&result["verdict"] == due && is_at_line, "{}: {}", case["about"], brief(&result));
    }
}

/// Asserts that a wording passes, and fails once `right` in the original has become `wrong`.
#[track_caller]
fn assert_read(game: &str, ours: &str, (right, wrong): (&str, &str), wording: &[(&str, &str)]) {
    assert!(ours.contains(right));
    for (text, verdict) in [(ours.into(), "pass"), (ours.replacen(right, wrong, 1), "fail")] {
        let text = reworded(&text, wording);
        let result = check(&format!("{game} check"), &text);
        assert_eq!(result["verdict"], verdict, "{}\n{text}", brief(&result));
    }
}

#[test]
fn a_whole_dice_game_in_each_short_wording_is_decided() {
    let ours = sample("dice.out");
    let wordings: [&[(&str, &str)]; 7] = [
        &[(r"(\w+ rolled)", "🎲 $1"), (r"(\w+) has won the game.*", "🏆 $1 wins!")],
        &[
            (r"(\w+) rolled", "$1, press Enter to roll...You rolled"),
            (", score is now", ". Your score is"),
        ],
        &[(r"(\w+) has won the game.*", "$1 reached 100 points. Game over.")],
        &[("has won the game.*", "wns the game")],
        &[(r"score is now (\d+)", "score: $1 (winning score: 100)")],
        &[(r"rolled (\d and \d).*now (\d+)", "throws $1 = 8 -> +8 ($2 pts)")],
        &[("Harry", "Debug"), ("has won the game.*", "wins!")],
    ];
    for wording in wordings {
        assert_read("dice", &ours, ("now 45", "now 46"), wording);
    }
    let going = [(r"rolled (\d and \d).*now (\d+)", "rolls $1, going from there to $2.")];
    assert_read("dice", &ours, ("now 45", "now 46"), &going);
    let tally = check("dice check", &reworded(&ours, &[(r"score is now \d+", "tally 999")]));
    assert_eq!(tally["verdict"], "unreadable", "{}", brief(&tally));
}

#[test]
fn a_title_may_have_the_word_roll_in_it() {
    let ours = sim("dice --players 4 --seed 3").out;
    let result =
        check("dice check", &reworded(&ours, &[(r"Player (\d)", "Roller $1"), ("rolled", "got")]));
    assert_eq!(result["verdict"], "pass", "{}", brief(&result));
}

#[test]
fn a_whole_goose_game_in_each_short_wording_is_decided() {
    let events = sim("goose --seed 3 --format json").events();
    let told = |event: &Value, pat: &str, circle: fn(Vec<String>) -> String| {
        let names = |field: &str| {
            event[field].as_array().unwrap().iter().map(|id| format!("P{id}")).collect::<Vec<_>>()
        };
        match event["event"].as_str().unwrap() {
            "elect" => format!("P{} is it\n", event["it"]),
            "pat" => names("patted").join(pat) + " (GOOSE)\n",
            "race" => format!(
                "P{} wins the race. P{} leaves the game.\n{}\n",
                event["winner"],
                event["loser"],
                circle(names("circle"))
            ),
            "end" => format!("P{} wins the game!\n", event["winner"]),
            _ => String::new(),
        }
    };
    let drawn =
        |names: Vec<String>| format!("Circle: {} -> back to {}", names.join(" -> "), names[0]);
    let labelled = |names: Vec<String>| format!("Remaining players: {}", names.join(", "));
    let wordings = [(" (duck) -> ", drawn as fn(_) -> _), (": Duck\n", labelled)];
    for (pat, circle) in wordings {
        let game: String = events.iter().map(|event| told(event, pat, circle)).collect();
        let second_it = game.lines().filter(|line| line.ends_with("is it")).nth(1).unwrap();
        let first_loser = format!("P{} is it", events[3]["loser"]);
        assert_read("goose", &game, (second_it, &first_loser), &[]);
    }
}

#[test]
fn a_whole_run_or_session_in_each_short_wording_is_decided() {
    let run = "List size: 94\nList size: 90\nList size: 85\nList size: 81\nPlayer hit!\n";
    for wording in [("List size", "Mobs"), ("Player hit!", "Player hit! 78 enemies left.")] {
        assert_read("entities", run, ("85", "120"), &[wording]);
    }
    let wordings: [&[(&str, &str)]; 4] = [
        &[
            ("Enter (the first|a) number:", "start>"),
            (r"Enter the next .* (\d+):", "[$1] >"),
            ("= |..DO: ", ""),
        ],
        &[("Enter.*: ", "> "), (r"(= |..DO: )(\d+)", "> $2.0")],
        &[
            (
                r"Enter the next .*: (.) (\d+)",
                "Enter an operator: $1\nEnter the second operand: $2",
            ),
            ("Enter the next .*:", "Enter an operator:"),
            ("= ", "Result: "),
        ],
        &[
            (r"Enter the next .* (\d+): (. \d+)\n", "Operation: $2\n$1 $2 "),
            ("Enter the next .*:", "Operation:"),
        ],
    ];
    for wording in wordings {
        assert_read("calc", &sample("calc.out"), ("REDO: 24", "REDO: 25"), wording);
    }
}
