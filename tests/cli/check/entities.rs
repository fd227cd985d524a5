//! Entities transcripts.

use super::{assert_all_pass, assert_fails, assert_warns, check, check_all, own, retold};

const RUN: &str = "List size: 94\nList size: 90\nList size: 90\nList size: 81\nPlayer hit!\n";

#[test]
fn our_own_output_passes() {
    assert_all_pass("entities check", &own("entities", 0..1000));
    assert_all_pass(
        "entities check --count 8",
        &own("entities --count 8 --remove 1/3 --show", 0..20),
    );
    assert_all_pass("entities check --count 0", &own("entities --count 0", 0..1));
}

#[test]
fn the_wording_is_free() {
    let wordings: [&[(&str, &str)]; 13] = [
        &[("List size: (\\d+)", "$1 entities")],
        &[("List size: (\\d+)", "Frame 3: $1 entities")],
        &[("List size", "Current size of the entity list")],
        &[("List size", "Entities remaining after update 3")],
        &[("List size: (\\d+)", "There are $1 enemies")],
        &[("List size: ", "")],
        &[("List size: ", ""), ("\n", " ")],
        &[
            ("List size: (\\d+)", "Sweep 3: $1 entities remaining"),
            ("Player hit!", "The player was hit. Game over"),
        ],
        &[("List size: (\\d+)", "Updating 1 list\nThe size of the list is now $1. No collision.")],
        &[("List size: ", "List size:\n"), ("Player hit!", "Collision detected!\nPlayer hit!")],
        &[("^", "Sweeping until the player is hit\nInitial list size: 100\n")],
        &[("List size: (\\d+)", "Entities left = $1.0, hit = false")],
        &[("List size: (\\d+)", "Round 2 - $1")],
    ];
    assert_all_pass("entities check", &retold(RUN, &wordings));
    let grown = RUN.replace("81", "91");
    for result in check_all("entities check", retold(&grown, &wordings)) {
        assert_eq!(
            [&result["rule"], &result["found"]],
            ["never-grows", "91"],
            "{}",
            super::brief(&result)
        );
    }
}

#[test]
fn growth_output_after_the_hit_and_a_missing_ending_fail() {
    let check = |transcript: &str| check("entities check", transcript);
    assert_fails(&check("List size: 102\nPlayer hit!"), 1, "never-grows", "sentinels");
    let few = |transcript: &str| super::check("entities check --count 2", transcript);
    assert_fails(&few("List size: 1\nList size: -1"), 2, "never-grows", "sentinel");
    assert_fails(&check(&format!("{RUN}List size: 80")), 6, "stops-at-end", "flag");
    assert_fails(&check(&format!("{RUN}Player hit!")), 6, "stops-at-end", "flag");
    assert_fails(&few("List size: 0\nPlayer hit!"), 2, "stops-at-end", "empty");
    assert_fails(&check(&RUN.replace("Player hit!", "")), 4, "ending", "cut short");
}

#[test]
fn fair_readings_pass_with_a_warning() {
    assert_warns(&check("entities check --count 6", "5\n0\n0\n0\n"), "goes on printing 0");
    assert_warns(
        &check("entities check --count 3", "List size: 2\nThe list is empty"),
        "no size of 0",
    );
}

#[test]
fn sizes_that_cannot_be_read_are_no_pass() {
    for transcript in [
        "List size: lots
Player hit!",
        "Mobs: 940
Mobs: 12
Player hit!",
    ] {
        assert_eq!(check("entities check", transcript)["verdict"], "unreadable", "{transcript}");
    }
}

#[test]
fn a_lone_sweep_that_may_have_grown_is_no_pass() {
    let run = "Lista creada con 100 entidades\nRonda 1: quedan 195 entidades\nPlayer hit!\n";
    assert_eq!(check_all("entities check", vec![run.to_owned()])[0]["verdict"], "unreadable");
}
