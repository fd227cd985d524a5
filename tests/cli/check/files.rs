//! A class's worth of files, and the formats of the report.

use std::fs;

use crate::support::{piped, sample, sim, sim_in};

#[test]
fn a_class_ends_in_a_table_and_one_bad_file_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (good, write) = (sample("dice.out"), |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap()
    });
    write(
        "ann.txt",
        &format!("\u{feff}{good}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    write("ben.txt", good.replace("now 10\n", "now 11\n").as_bytes());
    write("cy.txt", b"I ran out of time");
    write(".DS_Store", b"\0");

    let ran = sim_in(folder.path(), "dice check . missing.txt");
    assert!(
        ran.out.contains("ben.txt    fail        4     plain-roll")
            && ran.out.ends_with("4 files: 1 pass, 1 fail, 2 unreadable\n"),
        "{}",
        ran.out
    );
    let status = |files| sim_in(folder.path(), &format!("dice check {files}")).status;
    assert_eq!([status("ann.txt"), status("ann.txt ben.txt"), ran.status], [0, 1, 2]);
}

#[test]
fn a_file_with_no_game_in_it_is_never_a_pass() {
    let games = [
        ("dice", sample("dice.out")),
        ("goose", sample("goose-whole.out")),
        ("calc", sample("calc.out")),
        ("entities", sim("entities --seed 42").ok()),
    ];
    for (game, _) in &games {
        let others = games.iter().filter(|(other, _)| other != game).map(|(_, text)| text.as_str());
        for text in others.chain([
            "",
            "Welcome! First to 100 wins.\n",
            "Error: Could not find or load main class Main",
        ]) {
            assert_eq!(
                super::check(&format!("{game} check"), text)["verdict"],
                "unreadable",
                "{game}: {text}"
            );
        }
    }
    assert_eq!(sim_in(tempfile::tempdir().unwrap().path(), "dice check .").status, 2);
}

#[test]
fn gradescope_scores_only_what_was_seen_to_hold() {
    let first_turns: String = sample("dice.out").split_inclusive('\n').take(12).collect();
    let report =
        piped("dice check - --format gradescope", first_turns.replace("now 19", "now 20")).json();
    let test = |name: &str| {
        report["tests"].as_array().unwrap().iter().find(|test| test["name"] == name).unwrap()
    };
    for (name, score, status, output) in [
        ("lucky-two", 1, "passed", "twice"),
        ("plain-roll", 0, "failed", "line 7"),
        ("double-six", 0, "failed", "never exercised"),
    ] {
        let test = test(name);
        assert!(
            test["score"] == score
                && test["max_score"] == 1
                && test["status"] == status
                && test["output"].to_string().contains(output),
            "{test}"
        );
    }
}

#[test]
fn a_folders_clutter_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("__MACOSX")).unwrap();
    for clutter in ["__MACOSX/ann.txt", "Desktop.ini", "Thumbs.db", "index.html"] {
        fs::write(folder.path().join(clutter), "clutter").unwrap();
    }
    fs::write(folder.path().join("ann.txt"), sample("dice.out")).unwrap();
    assert!(sim_in(folder.path(), "dice check . --threads 1").ok().contains("ann.txt: pass"));
}

#[test]
#[cfg(unix)]
fn a_broken_link_gives_the_systems_reason() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("missing", folder.path().join("ann.txt")).unwrap();
    let report = sim_in(folder.path(), "dice check .").out;
    assert!(report.contains("ann.txt: unreadable, No such file"), "{report}");
}

#[test]
fn a_waived_rule_does_not_fail_a_transcript() {
    let wrong = sample("dice.out").replace("now 19", "now 20");
    assert_eq!(piped("dice check -", wrong.clone()).status, 1);
    assert_eq!(piped("dice check - --points plain-roll=0", wrong).status, 0);
}
