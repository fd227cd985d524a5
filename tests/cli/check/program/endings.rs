//! Programs that do not end, and checks that are ended.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output, Stdio};
use std::{fs, thread, time::Duration};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

use super::{SEED, assert_full_marks, assert_loses, assert_unreadable, judge};
use crate::check::assert_warns;
use crate::support::SIM;

#[track_caller]
fn assert_have_ended(folder: &TempDir) {
    for pid in fs::read_to_string(folder.path().join("pids")).unwrap().lines() {
        let is_gone = || {
            thread::sleep(Duration::from_millis(10));
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
            state.is_empty() || state.starts_with(b"Z")
        };
        assert!((0..100).any(|_| is_gone()), "{pid} is still running");
    }
}

#[test]
fn a_hung_or_flooding_program_is_ended_with_its_children() {
    for (program, timeout, found) in [
        ("sleep 300 & echo $! >> pids; wait", 0.5, "timeout"),
        ("sleep 300 & echo $! >> pids; yes", 60.0, "64 MiB"),
    ] {
        let (result, folder) = judge(&format!("dice check --runs 2 --timeout {timeout}"), program);
        assert!(
            result["rule"] == "finishes" && result["found"].to_string().contains(found),
            "{result:#}"
        );
        assert_have_ended(&folder);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn children_in_another_process_group_are_ended_too() {
    let child = "timeout 300 sh -c 'echo $$ >> pids; : > started; exec sleep 300'";
    let wait = "until [ -e started ]; do sleep 0.01; done";
    for rest in ["& wait".into(), format!("& {wait}"), format!("> /dev/null 2>&1 & {wait}")] {
        assert_have_ended(&judge("dice check --runs 1 --timeout 2", &format!("{child} {rest}")).1);
    }
}

#[test]
fn a_background_child_is_no_fault() {
    assert_full_marks(&judge("dice check --runs 4", "sleep 300 & $SIM dice --seed $SEED").0);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs unshare, and leave to make namespaces"]
fn nor_is_it_for_a_check_that_is_process_1() {
    let mut check = assert_cmd::Command::new("unshare");
    check.args(["--map-root-user", "--pid", "--fork", "--mount-proc", SIM, "dice", "check"]);
    check.args(["--runs", "8", "--program", "sleep 300 & true & $SIM dice"]).env("SIM", SIM);
    check.assert().success();
}

#[test]
fn a_hang_at_the_end_costs_only_that() {
    let program = "$SIM dice --seed $SEED; sleep 300";
    let (result, _) = judge("dice check --timeout 3 --threads 8", program);
    assert_loses(&result, &["finishes"]);
    assert!(!result["untested"].to_string().contains("fair-dice"), "{result:#}");
}

#[test]
fn a_slow_game_is_no_hang() {
    let program = "$SIM dice --seed 1 | while read line; do echo $line; sleep 0.1; done";
    assert_unreadable(&judge("dice check --runs 1 --timeout 3", program).0, "longer --timeout");
}

#[test]
fn printing_0_for_ever_is_a_fair_reading() {
    let (result, _) = judge("entities check --runs 1 --count 1 --remove 1/2", "yes 0");
    assert_warns(&result, "goes on printing 0");
}

#[test]
fn the_deadline_reports_what_was_seen() {
    let check = "dice check --deadline 3 --timeout 300 --threads 1";
    let then_hangs = |play| format!("[ $SEED -le 5 ] || sleep 300; $SIM dice --seed $SEED {play}");
    assert_unreadable(&judge(check, &then_hangs("")).0, "--deadline");
    let (result, _) = judge(check, &then_hangs("--two-five lucky"));
    assert!(result["rule"] == "two-and-five" && result["partial"] == true, "{result:#}");
}

/// Signals a check once its program has started. The program goes on when the signal has been sent.
fn signalled(trap: &str, signal: Signal) -> (Output, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let wait = "sleep 300 & echo $! >> pids; : > started; until [ -e sent ]; do sleep 0.05; done";
    let check = Command::new("sh")
        .args(["-c", &format!("{trap} exec \"$@\""), "sh", SIM, "dice", "check", "--runs", "2"])
        .args(["--threads", "1", "--format", "json", "--program"])
        .arg(format!("{SEED}; {wait}; $SIM dice --seed $SEED"))
        .env("SIM", SIM)
        .env("TMPDIR", folder.path())
        .current_dir(folder.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !folder.path().join("started").exists() {
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&check), signal).unwrap();
    fs::write(folder.path().join("sent"), "").unwrap();
    (check.wait_with_output().unwrap(), folder)
}

#[test]
fn a_signal_still_gets_a_report() {
    let (output, folder) = signalled("", Signal::TERM);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_unreadable(&report["results"][0], "interrupted");
    assert_eq!(output.status.signal(), Some(Signal::TERM.as_raw()));
    assert_have_ended(&folder);
}

#[test]
fn a_hangup_is_ignored_under_nohup() {
    assert!(signalled("trap '' HUP;", Signal::HUP).0.status.success());
}
