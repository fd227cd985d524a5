//! What a fault costs, and the evidence for it.

use std::fs;

use super::{assert_full_marks, assert_loses, assert_unreadable, checking, judge, result};
use crate::check::assert_warns;
use crate::support::run;

const PLAY: &str = "$SIM dice --seed $SEED";
const LUCKY: &str = "$SIM dice --seed $SEED --two-five lucky";

#[test]
fn each_fault_costs_one_rule_and_has_its_own_transcript() {
    let program = format!("{LUCKY} --target $((SEED % 2 ? 100 : 60))");
    let (result, _folder) = judge("dice check --runs 40", &program);
    assert_loses(&result, &["two-and-five", "winner"]);
    for (name, shown) in [("two-and-five", "Lucky 2"), ("winner", "won")] {
        let rule = result["rules"].as_array().unwrap().iter().find(|rule| rule["name"] == name);
        let (path, line) = (&rule.unwrap()["transcript"], &rule.unwrap()["line"]);
        let saved = fs::read_to_string(path.as_str().unwrap()).unwrap();
        let line = saved.lines().nth(line.as_u64().unwrap() as usize - 1).unwrap();
        assert!(line.contains(shown), "{line}");
    }
}

#[test]
fn points_weigh_and_waive() {
    let (result, _) = judge("dice check --runs 8 --points two-and-five=5,winner=3", LUCKY);
    assert!(result["score"] == 14 && result["max_score"] == 19, "{result:#}");
    let (result, _) = judge("dice check --runs 8 --points two-and-five=0", LUCKY);
    assert!(result["verdict"] == "pass" && result["max_score"] == 12, "{result:#}");

    let folder = tempfile::tempdir().unwrap();
    for (points, cause) in
        [("winer=2", "no rule \"winer\""), ("winner", "RULE=N"), ("winner=1,winner=2", "repeated")]
    {
        run(&mut checking(&format!("dice check --points {points}"), PLAY, &folder)).refuses(cause);
    }
}

#[test]
fn explain_reads_the_failing_run() {
    let (result, _) = judge("dice check --runs 8 --explain", LUCKY);
    let line = &result["reading"][result["line"].as_u64().unwrap() as usize - 1];
    assert!(line["text"].as_str().unwrap().contains("Lucky 2"), "{result:#}");
}

#[test]
fn a_few_doubtful_runs_allow_a_pass_and_many_do_not() {
    let program = |every| format!("if [ $((SEED % {every})) = 0 ]; then echo Hm; else {PLAY}; fi");
    assert_warns(&judge("dice check --runs 40", &program(30)).0, "1 run could not be judged");
    assert_eq!(judge("dice check --runs 16", &program(3)).0["verdict"], "unreadable");
}

#[test]
fn a_crash_at_the_start_of_some_runs_fails() {
    let program = format!("[ $((SEED % 4)) != 0 ] || {{ echo Error: -1 >&2; exit 1; }}; {PLAY}");
    let (result, _) = judge("dice check --runs 32", &program);
    assert_loses(&result, &["finishes"]);
    assert!(result["hint"].to_string().contains("Error: -1"), "{result:#}");
}

#[test]
fn a_program_that_prints_no_game_is_unreadable_with_its_cause() {
    assert_unreadable(&judge("dice check --runs 2", "no-such-program").0, "no-such-program");
    let python = "printf 'Traceback:\\n  File x\\nKeyError: 3\\n' >&2; exit 1";
    assert_unreadable(&judge("calc check", python).0, "\"KeyError: 3\"");
}

#[test]
fn runs_that_share_a_file_are_judged_alone() {
    let program =
        format!("if mkdir .lock; then sleep 0.3; {PLAY}; rmdir .lock; else {PLAY} | sed 9q; fi");
    let (result, _) = judge("dice check --runs 12 --threads 12", &program);
    assert_warns(&result, "share a file");
    assert_full_marks(&result);
}

#[test]
fn an_unusable_temporary_folder_loses_no_report() {
    let folder = tempfile::tempdir().unwrap();
    let result = result(checking("dice check --runs 8", LUCKY, &folder).env("TMPDIR", "missing"));
    assert_eq!(result["rule"], "two-and-five");
    assert!(result["warnings"].to_string().contains("cannot save a transcript in missing"));
}
