//! `--program`. The programs here are shell lines.

use std::process::Command;

use serde_json::Value;

use crate::support::{SIM, command, run};

/// Judges a shell line in which `$SIM` is the binary, and `$SEED` differs from run to run in a
/// fixed way: each run takes the next number by making a folder of that name.
fn judge(check: &str, program: &str) -> (Value, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let program = format!(
        "SEED=$(ls | wc -l); until mkdir $((SEED += 1)) 2>/dev/null; do :; done; {program}"
    );
    let mut command = command(&format!("{check} --format json"));
    command
        .args(["--program", &program])
        .current_dir(folder.path())
        .env("SIM", SIM)
        .env("TMPDIR", folder.path());
    (run(&mut command).json()["results"][0].clone(), folder)
}

#[test]
fn we_pass_our_own_check_with_every_rule_tested() {
    for (game, play) in [
        ("entities", "--seed $SEED"),
        ("goose", "--seed $SEED"),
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

#[test]
fn a_wrong_frequency_fails() {
    let lengths = "awk -v seed=$SEED 'BEGIN { srand(seed); size = 100; while (size > 0) { hit = 0;
        for (i = 0; i < size; i++) if (rand() < 0.05) size--; else if (rand() < 0.002) hit = 1;
        if (hit) { print \"Player hit!\"; exit } print size } }'";
    let its_wins = "printf '%s\\n' '1 1 it' | $SIM goose --players 2 --script -";
    for (check, program, rule) in [
        ("entities check", "$SIM entities --seed $SEED --remove 1/25", "removal-rate"),
        ("entities check", "$SIM entities --seed $SEED --collide 1/200", "collision-rate"),
        ("entities check --runs 1000", lengths, "removal-rate"),
        ("dice check", "$SIM dice --seed 1", "fair-dice"),
        ("goose check", its_wins, "fair-election"),
    ] {
        let (result, _) = judge(check, program);
        assert!(
            result["verdict"] == "fail" && result["rule"] == rule && result["line"].is_null(),
            "{result:#}"
        );
    }
    let (result, _) =
        judge("goose check", "echo $((SEED % 2 + 1)) 1 it | $SIM goose --players 2 --script -");
    assert_eq!(result["rule"], "fair-race");
}

#[test]
fn too_few_runs_are_said_to_be_so() {
    let (result, _) = judge("dice check --runs 3", "$SIM dice --seed $SEED");
    super::assert_warns(&result, "too few runs to tell fair-dice");
}

#[test]
fn the_first_failing_transcript_is_kept() {
    let (result, _folder) = judge("dice check --runs 5", "$SIM dice --seed $SEED --two-five lucky");
    let kept = std::fs::read_to_string(result["transcript"].as_str().unwrap()).unwrap();
    assert!(
        kept.lines()
            .nth(result["line"].as_u64().unwrap() as usize - 1)
            .unwrap()
            .contains("Lucky 2")
    );
}

#[test]
fn a_hung_or_flooding_program_is_ended_with_its_children() {
    for (program, found) in [
        ("sleep 300 & echo $! >> pids; wait", "timeout"),
        ("sleep 300 & echo $! >> pids; yes", "64 MiB"),
    ] {
        let timeout = if found == "timeout" { 0.5 } else { 60.0 };
        let (result, folder) = judge(&format!("dice check --timeout {timeout}"), program);
        assert!(
            result["rule"] == "finishes" && result["found"].to_string().contains(found),
            "{result:#}"
        );
        for pid in std::fs::read_to_string(folder.path().join("pids")).unwrap().lines() {
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
            assert!(state.is_empty() || state.starts_with(b"Z"), "{pid} is still running");
        }
    }
}

#[test]
fn printing_0_for_ever_is_a_fair_reading() {
    super::assert_warns(
        &judge("entities check --runs 2 --count 1 --remove 1/2", "yes 0").0,
        "goes on printing 0",
    );
}

#[test]
fn a_program_that_prints_no_game_is_unreadable() {
    let (result, _) = judge("dice check --runs 2", "no-such-program");
    assert!(
        result["verdict"] == "unreadable" && result["hint"].to_string().contains("no-such-program"),
        "{result:#}"
    );
}

#[test]
fn a_probe_finds_a_calculator_fault() {
    let (result, _) = judge("calc check", "sed 's,/ 0,* 0,' | $SIM calc | sed 's,\\* 0,/ 0,'");
    assert!(
        result["rule"] == "division-by-zero"
            && result["failed_runs"] == 1
            && result["typed"][2] == "/ 0",
        "{result:#}"
    );
}
