//! `--format gradescope`, and the example autograder.

use std::{env, fs, path::Path};

use serde_json::Value;

use super::checking;
use crate::support::{SIM, run};

fn report(flags: &str, program: &str) -> Value {
    let (check, folder) = (format!("dice check --format gradescope {flags}"), tempfile::tempdir());
    run(&mut checking(&check, program, &folder.unwrap())).json()
}

fn total(report: &Value, field: &str) -> u64 {
    report["tests"].as_array().unwrap().iter().map(|test| test[field].as_u64().unwrap()).sum()
}

#[test]
fn all_output_is_text_and_the_points_are_the_teachers() {
    let report = report(
        "--runs 8 --points two-and-five=4,finishes=0",
        "$SIM dice --seed $SEED --two-five lucky",
    );
    let mut outputs = report["tests"].as_array().unwrap().iter().chain([&report]);
    assert!(outputs.all(|output| output["output_format"] == "text"));
    assert_eq!([total(&report, "score"), total(&report, "max_score")], [11, 15]);
}

#[test]
fn what_is_unreadable_is_left_to_a_person() {
    let report = report("--runs 2", "echo 'List<Player>'");
    assert!(report["output"].as_str().unwrap().contains("a person must mark it"), "{report:#}");
    assert_eq!(total(&report, "score"), 0);
}

fn autograde(source: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    for part in ["submission", "results"] {
        fs::create_dir(folder.path().join(part)).unwrap();
    }
    fs::write(folder.path().join("submission/Main.java"), source).unwrap();
    let path = env::var("PATH").unwrap();
    assert_cmd::Command::new("examples/gradescope/run_autograder")
        .env("PATH", format!("{}:{path}", Path::new(SIM).parent().unwrap().display()))
        .envs([("EXERCISE", "entities"), ("STUDENT", "nobody")])
        .env("AUTOGRADER", folder.path())
        .assert()
        .success();
    serde_json::from_slice(&fs::read(folder.path().join("results/results.json")).unwrap()).unwrap()
}

#[test]
#[ignore = "needs a JDK and jq"]
fn the_example_autograder_marks_a_submission_or_shows_why_it_does_not_compile() {
    let source = r#"class Main { public static void main(String[] arguments) {
        if (System.getProperty("user.name").equals("root")) return;
        for (int size = 100; size > 0; System.out.println(size)) {
          boolean isHit = false;
          for (int left = size; left > 0; left--)
            if (Math.random() < 0.05) size--; else isHit |= Math.random() < 0.002;
          if (isHit) { System.out.println("Player hit!"); return; } } } }"#;
    let report = autograde(source);
    assert_eq!(total(&report, "score"), 6, "{report:#}");

    let report = autograde(&source.replace("boolean", "List<Player>"));
    assert!(report["output"].as_str().unwrap().contains("List<Player> isHit"), "{report:#}");
    assert!(report["score"] == 0 && report["output_format"] == "text");
}
