//! What holds for every command: the log, names, colour, help and failed output.

use std::process::{Command, Stdio};

use crate::support::{SIM, command, run, sim};

#[test]
fn the_logged_seed_repeats_the_run() {
    for game in ["entities", "goose", "dice", "dice odds --players 2 --trials 100"] {
        let first = sim(game);
        let seed = first.err.lines().find_map(|line| line.strip_prefix("info: seed ")).unwrap();
        assert!(first.err.contains("took ") && first.err.trim_end().ends_with('s'));
        assert_eq!(sim(&format!("{game} --seed {seed}")).ok(), first.out);
    }
}

#[test]
fn the_log_follows_q_v_and_rust_log() {
    assert_eq!(sim("dice -q").err, "");
    assert!(sim("-v dice").err.contains("debug: ") && !sim("dice").err.contains("debug: "));
    assert!(run(command("dice -q").env("RUST_LOG", "info")).err.contains("seed"));
    assert_eq!(run(command("dice -v").env("RUST_LOG", "off")).err, "");
}

#[test]
fn names_are_trimmed_or_refused_by_name() {
    assert_eq!(
        sim("dice --seed 1 --names ' A ,B，C,'").ok(),
        sim("dice --seed 1 --names A,B,C").ok()
    );
    for (names, cause) in [
        ("A,,B", "name 2 is empty"),
        ("Ann,Ben,ann", "\"ann\" is repeated"),
        ("Zoë,Zoe\u{308}", "is repeated"),
        ("'A,B\u{1b}[2J'", r#""B\u{1b}[2J" has a control character"#),
        ("'Harry;Ron'", "--names Harry,Ron"),
        ("Harry, Ron", "--names Harry,Ron"),
        ("Harry Ron", "--names Harry,Ron"),
        ("Harry", "at least 2 players"),
    ] {
        let ran = sim(&format!("dice --names {names}"));
        assert!(!ran.err.contains('\u{1b}'));
        ran.refuses(cause);
    }
}

#[test]
fn a_flag_that_would_have_no_effect_is_refused() {
    for (line, cause) in [
        ("dice --target 50 odds", "flags go after the last command word"),
        ("dice odds --summary", "--summary"),
        ("dice --show --summary", "--show"),
        ("dice --show --format json", "--show"),
        ("dice --players 3 --names A,B", "--names"),
        ("dice check - --runs 5", "--runs"),
        ("dice check - --timeout 5", "--timeout"),
        ("calc --seed 1", "--seed"),
        ("--generate man dice", "--generate"),
    ] {
        sim(line).refuses(cause);
    }
}

#[test]
fn colour_is_only_added_on_request_and_changes_no_word() {
    for line in [
        "dice --seed 1 --show",
        "goose --seed 1 --show",
        "entities --seed 1 --show",
        "goose odds --seed 1 --trials 9",
    ] {
        let (plain, coloured) = (sim(line).ok(), sim(&format!("{line} --color always")).ok());
        assert!(!plain.contains('\u{1b}') && coloured.contains('\u{1b}'));
        assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    }
    assert!(!sim("dice --format json --color always").ok().contains('\u{1b}'));
}

#[test]
fn every_command_has_help_with_examples() {
    let games = ["entities", "goose", "dice"]
        .into_iter()
        .flat_map(|game| ["", " odds", " check"].map(|action| format!("{game}{action}")));
    let manual = sim("--generate man").ok();
    for name in games.chain(["calc".into(), "calc check".into()]) {
        assert!(
            sim(&format!("{name} --help")).ok().contains(&format!("Examples:\n  sim {name}")),
            "{name}"
        );
        assert!(manual.contains(&format!(".SH \"SIM {}\"", name.to_uppercase())), "{name}");
    }
    assert!(manual.contains(r"[\-\-count <N>]") && manual.contains(r"[\-\-html <FILE>]"));
    assert_eq!(sim("--version").ok(), format!("sim {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(sim(&format!("--generate {shell}")).ok().contains("two-five"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for line in [
        "goose --players 999",
        "goose --players 999 --format json",
        "goose odds --players 1e5 --format csv",
    ] {
        let mut child = Command::new(SIM)
            .args(line.split(' '))
            .arg("-q")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for line in
        ["dice", "calc", "goose odds --format csv", "dice check -", "--help", "--generate bash"]
    {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = Command::new(SIM)
            .args(line.split(' '))
            .stdin(Stdio::null())
            .stdout(full)
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(2)
                && String::from_utf8_lossy(&output.stderr).contains("No space left"),
            "{line}"
        );
    }
}
