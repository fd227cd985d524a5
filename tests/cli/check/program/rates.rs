//! Rates, and which runs count towards them.

use super::{assert_full_marks, assert_loses, assert_unreadable, judge};
use crate::check::assert_warns;

#[test]
fn a_wrong_rate_fails() {
    let skips = "awk -v seed=$SEED 'BEGIN { srand(seed); size = 100; while (size > 0) { hit = 0;
        for (i = 0; i < size; i++) if (rand() < 0.05) size--; else if (rand() < 0.002) hit = 1;
        if (hit) { print \"Player hit!\"; exit } print size } }'";
    for (program, rule) in [
        ("$SIM entities --seed $SEED --remove 1/25", "removal-rate"),
        ("$SIM entities --seed $SEED --collide 1/200", "collision-rate"),
        (skips, "removal-rate"),
    ] {
        let (result, _) = judge("entities check", program);
        assert_loses(&result, &[rule]);
        assert!(result["line"].is_null() && result["runs"].as_u64() < Some(1500), "{result:#}");
    }
}

#[test]
fn a_choice_that_never_varies_fails() {
    // Player 1 is "it" and wins every race; only the ducks vary.
    let rounds = "printf '1 %s it\\n' $((SEED % 7 + 1)) $((SEED % 5 + 1)) $((SEED % 3 + 1)) 1";
    let (result, _) =
        judge("goose check", &format!("{rounds} | $SIM goose --players 5 --script -"));
    assert_loses(&result, &["fair-election", "fair-race"]);
}

#[test]
fn too_few_runs_are_said_to_be_so_and_cost_nothing() {
    let (result, _) = judge("dice check --runs 3", "$SIM dice --seed $SEED");
    assert_warns(&result, "too few runs to tell fair-dice");
    assert_full_marks(&result);
}

#[test]
fn a_repeated_game_counts_once() {
    let (result, _) = judge("dice check", "$SIM dice --seed $((SEED % 20))");
    assert_full_marks(&result);
    assert!(result["untested"].to_string().contains("fair-dice"), "{result:#}");
}

#[test]
fn a_program_seeded_by_the_clock_passes_with_a_warning() {
    for game in ["dice", "entities"] {
        let program = format!("$SIM {game} --seed $(date +%s)");
        let (result, _) = judge(&format!("{game} check --runs 4"), &program);
        assert_warns(&result, "a second apart");
        assert_full_marks(&result);
    }
}

#[test]
fn the_same_game_every_time_is_unreadable_whatever_time_it_logs() {
    let (result, _) = judge("goose check", "$SIM goose --seed 1; echo Time taken: $SEED ms");
    assert_unreadable(&result, "the same game every time");
    assert_eq!(result["same_game"], true);
}
