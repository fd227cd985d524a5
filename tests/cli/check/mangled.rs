//! No text panics a reader, or reaches the terminal as anything but text.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::{sample, sim, sim_in};

#[path = "../../support/seeded.rs"]
mod seeded;

/// Cuts, repeats and inserts pieces of a transcript.
fn mangled(transcript: String) -> impl Strategy<Value = Vec<u8>> {
    let words = [
        "\n",
        " ",
        "0",
        "99999999999999999999999",
        "-",
        "1e999",
        "İ",
        "小",
        "\u{1b}[2J",
        "\u{1b}]0;x\u{7}",
        "\u{9b}",
        "\u{202e}",
        "\0",
        "won",
        "it",
        ":",
        ">",
        "/0",
    ];
    let edit =
        (any::<prop::sample::Index>(), 0..120usize, 0..3, prop::sample::select(words.to_vec()));
    prop::collection::vec(edit, 1..12).prop_map(move |edits| {
        let mut bytes = transcript.clone().into_bytes();
        for (place, length, kind, word) in edits {
            let start = place.index(bytes.len() + 1);
            let range = start..bytes.len().min(start + length);
            match kind {
                0 => drop(bytes.drain(range)),
                1 => drop(bytes.splice(start..start, bytes[range].to_vec())),
                _ => drop(bytes.splice(start..start, word.bytes())),
            }
        }
        bytes
    })
}

#[test]
fn mangled_transcripts_get_a_verdict() {
    let runner = &mut TestRunner::new(seeded::seeded(1));
    for (game, transcript) in [
        ("dice", sample("dice.out")),
        ("dice", sim("dice --seed 1 --target 15").ok().replace('\n', " ")),
        ("goose", sample("goose-whole.out")),
        ("goose", sim("goose --seed 1 --names Zoë,Ben,小明").ok()),
        ("calc", sample("calc.out")),
        ("entities", sim("entities --seed 42").ok()),
    ] {
        let (folder, strategy) = (tempfile::tempdir().unwrap(), mangled(transcript));
        for number in 0..600 {
            std::fs::write(
                folder.path().join(number.to_string()),
                strategy.new_tree(runner).unwrap().current(),
            )
            .unwrap();
        }
        let ran = sim_in(folder.path(), &format!("{game} check ."));
        assert!(ran.out.contains("600 files"), "{game}: {}", ran.err);
        assert!(
            !ran.out.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202e}'),
            "{game}"
        );
    }
}
