//! Our own output and JSON under any names, `--explain`, and the limits of a reading.

use serde_json::{Value, json};

use super::{assert_all_pass, assert_fails, brief, check, own};
use crate::support::{piped, sample, sim};

#[test]
fn our_own_output_passes_under_any_names() {
    for names in [
        "Debug,Ben",
        "Won,Final scores,wins",
        "Player 01,Player 1,7",
        "Ann rolled 1 and 2,Ann,Ann: 3",
        "DUCK,GOOSE,it,A B,A,B",
        "Ａ,A,!!!,[DEBUG],Traceback (most",
    ] {
        for game in ["dice", "goose"] {
            for format in ["text", "json"] {
                let games = own(&format!("{game} --names '{names}' --format {format}"), 0..8);
                assert_all_pass(&format!("{game} check"), &games);
                assert_all_pass(&format!("{game} check --names '{names}'"), &games);
            }
        }
    }
}

#[test]
fn json_is_judged_as_text_is() {
    let calc = piped("calc --format json", sample("calc.in")).ok();
    let [dice, goose, entities] = ["dice", "goose", "entities"]
        .map(|game| sim(&format!("{game} --seed 42 --format json")).ok());
    for (game, events, line, field, wrong, rule) in [
        ("calc", calc, 2, "value", json!("13"), "arithmetic"),
        ("dice", dice, 3, "dice", json!([7, 1]), "dice"),
        ("goose", goose, 4, "circle", json!([1, 2]), "circle"),
        ("entities", entities, 2, "size", json!(3), "never-grows"),
    ] {
        let command = format!("{game} check");
        assert_all_pass(&command, std::slice::from_ref(&events));
        let mut lines: Vec<Value> = events.lines().map(|line| line.parse().unwrap()).collect();
        let text =
            |lines: &[Value]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
        assert_eq!(check(&command, &text(&lines[..lines.len() - 1]))["verdict"], "fail", "{game}");
        lines[line - 1][field] = wrong;
        assert_fails(&check(&command, &text(&lines)), line, rule, "");
        let garbled = check(&command, &events.replacen('\n', "\noops\n", 1));
        assert_eq!([&garbled["verdict"], &garbled["line"]], [&json!("unreadable"), &json!(2)]);
    }
}

#[test]
fn entities_json_is_held_to_what_sizes_cannot_show() {
    let run = |sweeps: &[(&[u32], &[u32], u32)]| {
        let sweep = |(removed, collided, size)| json!({"event": "sweep", "removed": removed, "collided": collided, "size": size});
        let sweeps: String = sweeps.iter().map(|&it| format!("{}\n", sweep(it))).collect();
        check("entities check", &(sweeps + r#"{"event":"end","hit":true}"#))
    };
    assert_eq!(run(&[(&[3], &[], 99), (&[4], &[5], 98)])["verdict"], "pass");
    assert_fails(&run(&[(&[3], &[], 99), (&[3], &[5], 98)]), 2, "never-grows", "");
    assert_fails(&run(&[(&[4, 3], &[5], 98)]), 1, "never-grows", "from the first");
    assert_fails(&run(&[(&[3], &[3, 5], 99)]), 1, "collision-rate", "survivor");
    assert_fails(&run(&[(&[], &[5], 100), (&[], &[6], 100)]), 2, "stops-at-end", "flag");
}

#[test]
fn explain_says_what_each_line_was_taken_for() {
    let game = format!("Welcome!\n{}", sample("dice.out"));
    let reading = &check("dice check --explain", &game)["reading"];
    assert_eq!(reading[0], json!({"line": 1, "text": "Welcome!", "understood": null}));
    assert_eq!(reading[1]["understood"], "Harry rolls 2 and 1; score 6");
    let text = piped("dice check - --explain", game).ok();
    assert!(text.contains("(passed over)") && text.contains("Harry wins"), "{text}");
}

#[test]
fn the_samples_exercise_what_they_show_and_a_pass_says_what_it_cannot() {
    assert_eq!(check("dice check", &sample("dice.out"))["untested"], json!([]));
    assert_eq!(check("calc check", &sample("calc.out"))["untested"], json!(["division-by-zero"]));
    let unseen = &check("entities check", "List size: 96\nPlayer hit!")["unseen"];
    assert!(unseen.to_string().contains("first collision"));
}

#[test]
fn a_game_with_other_rules_has_not_crashed() {
    let game = sim("dice --seed 3 --target 50").ok().replace("has won the game", "a gagné");
    assert_fails(&check("dice check", &game), game.lines().count() - 1, "winner", "--target");
}

#[test]
fn a_floats_drift_is_no_fault() {
    let (mut value, mut session) = (1.0f64, "Enter the first number: 1\n".to_owned());
    for _ in 0..2500 {
        value *= 1.0001;
        session += &format!("Next: * 1.0001\n= {value:.2}\n");
    }
    let result = check("calc check", &(session + "Next: q\nBye\n"));
    assert_eq!(result["verdict"], "pass", "{}", brief(&result));
}

#[test]
fn too_much_to_hold_is_refused() {
    let huge = "Enter the first number: 1e9999\n".to_owned()
        + &"Enter the next operation: * 1\n= 1e9999\n".repeat(20_000);
    let crowd: String =
        (0..20_000).map(|player| format!("P{player} rolled 1 and 3, score is now 4\n")).collect();
    for (game, transcript, limit) in [
        ("calc", huge, "128 MiB"),
        ("dice", crowd, "10,000 players"),
        ("goose", "1,1,1,1,1,\n".repeat(400_000), "4,000,000"),
    ] {
        let result = check(&format!("{game} check"), &transcript);
        assert!(
            result["verdict"] == "unreadable" && brief(&result).contains(limit),
            "{}",
            brief(&result)
        );
    }
}
