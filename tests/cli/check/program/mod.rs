//! `--program`. The programs here are shell lines.

mod calculators;
mod conversation;
mod endings;
mod gradescope;
mod marks;
mod rates;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{SIM, command, run};

/// Sets `$SEED` to differ from run to run in a fixed way: each run takes the next number by making
/// a folder of that name.
const SEED: &str = "set -- *; SEED=$#; until mkdir $((SEED += 1)) 2>/dev/null; do :; done";

/// The check of a shell line in which `$SIM` is the binary, in a folder of its own.
fn checking(check: &str, program: &str, folder: &TempDir) -> assert_cmd::Command {
    let program = if program.contains("SEED") { &format!("{SEED}; {program}") } else { program };
    let mut command = command(check);
    command.args(["--program", program]).current_dir(folder.path());
    command.env("SIM", SIM).env("TMPDIR", folder.path());
    command
}

fn judge(check: &str, program: &str) -> (Value, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (result(&mut checking(check, program, &folder)), folder)
}

fn result(check: &mut assert_cmd::Command) -> Value {
    run(check.args(["--format", "json"])).json()["results"][0].clone()
}

/// The rules that cost points.
fn lost(result: &Value) -> Vec<&str> {
    let rules = result["rules"].as_array().unwrap().iter();
    let lost = rules.filter(|rule| rule["score"] != rule["max_score"]);
    lost.map(|rule| rule["name"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_full_marks(result: &Value) {
    assert!(result["verdict"] == "pass" && lost(result).is_empty(), "{result:#}");
}

#[track_caller]
fn assert_loses(result: &Value, rules: &[&str]) {
    assert!(result["verdict"] == "fail" && lost(result) == rules, "{result:#}");
}

#[track_caller]
fn assert_unreadable(result: &Value, why: &str) {
    let says_why = result["hint"].as_str().is_some_and(|hint| hint.contains(why));
    assert!(
        result["verdict"] == "unreadable" && result["score"].is_null() && says_why,
        "{result:#}"
    );
}

#[test]
fn we_pass_our_own_check_with_every_rule_tested() {
    for (game, play) in [
        ("entities", "--seed $SEED"),
        ("goose", "--seed $SEED"),
        ("goose", "--seed $SEED --names Ann,Ben,Cy,Di,Ed"),
        ("dice", "--seed $SEED"),
        ("calc", ""),
    ] {
        let (result, _) =
            judge(&format!("{game} check"), &format!("$SIM {game} {play}; echo noise >&2; exit 3"));
        assert!(
            result["verdict"] == "pass" && result["untested"] == Value::Array(vec![]),
            "{result:#}"
        );
    }
}
