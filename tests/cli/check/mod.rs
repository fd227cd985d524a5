//! `check`: our own output and fair variations pass, and each known fault is caught on its line.

mod calc;
#[cfg(unix)]
mod class;
mod dice;
mod entities;
mod files;
mod goose;
mod mangled;
mod own;
#[cfg(unix)]
mod program;
mod wordings;

use serde_json::{Value, json};

use crate::support::{piped, sim_in};

/// Checks many transcripts in one run of the binary.
fn check_all(command: &str, transcripts: impl IntoIterator<Item: AsRef<[u8]>>) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    for (number, transcript) in transcripts.into_iter().enumerate() {
        std::fs::write(folder.path().join(format!("{number:06}")), transcript).unwrap();
    }
    sim_in(folder.path(), &format!("{command} . --format json")).json()["results"]
        .as_array()
        .unwrap()
        .clone()
}

fn check(command: &str, transcript: &str) -> Value {
    piped(&format!("{command} - --format json"), transcript).json()["results"][0].clone()
}

#[track_caller]
fn assert_all_pass(command: &str, transcripts: &[String]) {
    let results = check_all(command, transcripts);
    let is_clean = |result: &Value| result["verdict"] == "pass" && result["warnings"] == json!([]);
    let others = results.iter().zip(transcripts).filter(|(result, _)| !is_clean(result));
    let others = others.map(|(result, transcript)| format!("{}\n{transcript:?}", brief(result)));
    let others: Vec<_> = others.take(10).collect();
    assert!(results.len() == transcripts.len() && others.is_empty(), "{}", others.join("\n"));
}

/// The fields that say why a verdict is what it is.
fn brief(result: &Value) -> String {
    let fields = ["source", "verdict", "line", "rule", "expected", "found", "hint", "warnings"];
    fields.map(|field| result[field].to_string()).join(" ")
}

#[track_caller]
fn assert_warns(result: &Value, warning: &str) {
    assert!(
        result["verdict"] == "pass" && result["warnings"].to_string().contains(warning),
        "{}",
        brief(result)
    );
}

#[track_caller]
fn assert_fails(result: &Value, line: usize, rule: &str, cause: &str) {
    let is_as_expected =
        result["verdict"] == "fail" && result["line"] == line && result["rule"] == rule;
    assert!(
        is_as_expected && result["hint"].as_str().unwrap().contains(cause),
        "wanted line {line}, {rule}, {cause:?}: {}",
        brief(result)
    );
}

/// A transcript with each pair's first text replaced by its second.
fn reworded(transcript: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(transcript.into(), |text, (from, to)| {
        regex_lite::Regex::new(&from.replace(r"\d", "[0-9]").replace(r"\w", "[[:word:]]"))
            .unwrap()
            .replace_all(&text, *to)
            .into()
    })
}

/// A transcript in every layout, and in each of these wordings.
fn retold(transcript: &str, wordings: &[&[(&str, &str)]]) -> Vec<String> {
    let reworded = wordings.iter().map(|changes| reworded(transcript, changes));
    layouts(transcript).into_iter().chain(reworded).collect()
}

/// The changes of layout that any program may make.
fn layouts(transcript: &str) -> Vec<String> {
    vec![
        transcript.to_uppercase(),
        transcript.to_lowercase(),
        transcript.replace(' ', "  "),
        transcript.replace(' ', "\u{a0}"),
        transcript.replace(". ", ".").replace(", ", ",").replace(": ", ":"),
        transcript.replace(['!', ',', '"'], "").replace(". ", " ").replace(":\n", "\n"),
        transcript.replace('\n', "\r\n\r\n-----\r\n"),
        transcript.replace('\n', "\u{1b}[0m\n\u{1b}[31m"),
        transcript.replace('\n', "\n[DEBUG] size=3 score=99 it=1\n"),
        transcript.replace('\n', " "),
        format!(
            "=== Assignment 2 by Sam Lee ===\nWelcome to the game!\n{transcript}Time taken: 12 ms\n"
        ),
        format!("Welcome to Part A by Sam Lee {}", transcript.replace('\n', " ")),
        format!(
            "{transcript}Exception in thread \"main\" java.lang.NullPointerException\n\tat Main.main(Main.java:12)\n"
        ),
    ]
}

/// Our own output for many seeds.
fn own(command: &str, seeds: std::ops::Range<u64>) -> Vec<String> {
    use rayon::prelude::*;
    seeds
        .into_par_iter()
        .map(|seed| crate::support::sim(&format!("{command} --seed {seed}")).ok())
        .collect()
}
