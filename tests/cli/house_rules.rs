//! The dice game's house rules, under play and `check`. Their odds are tested with the others.

use rayon::prelude::*;
use serde_json::{Value, json};
use sim::dice::{Rules, RulesError, TwoFive};

use crate::support::{piped, sim, sim_in};

pub fn every_combination() -> Vec<Rules> {
    let mut all = Vec::new();
    for lucky in (1..=6).map(Some).chain([None]) {
        for unlucky in (3..=11).map(Some).chain([None]) {
            let rules = Rules::default().with_lucky(lucky).unwrap().with_unlucky(unlucky).unwrap();
            all.extend((0..8).map(|bits| {
                let two_five = if bits & 1 == 0 { TwoFive::Unlucky } else { TwoFive::Lucky };
                let rules = rules.clone().with_two_five(two_five);
                rules.with_reverse(bits & 2 == 0).with_doubles_again(bits & 4 != 0)
            }));
        }
    }
    all
}

pub fn flags(rules: &Rules) -> String {
    let [lucky, unlucky] = [rules.lucky(), rules.unlucky()]
        .map(|number| number.map_or("none".into(), |number| number.to_string()));
    format!(
        "--target {} --lucky {lucky} --unlucky {unlucky} --overlap {}{}{}",
        rules.target(),
        rules.two_five(),
        if rules.reverse() { "" } else { " --no-reverse" },
        if rules.doubles_again() { " --doubles-again" } else { "" },
    )
}

fn games(flags: &str, count: u64) -> Vec<String> {
    (0..count).map(|seed| sim(&format!("dice {flags} --seed {seed}")).ok()).collect()
}

fn check(flags: &str, transcripts: &[String]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    for (number, transcript) in transcripts.iter().enumerate() {
        std::fs::write(folder.path().join(format!("{number:04}")), transcript).unwrap();
    }
    let report = sim_in(folder.path(), &format!("dice check {flags} . --format json")).json();
    report["results"].as_array().unwrap().clone()
}

#[track_caller]
fn assert_all_pass(flags: &str, transcripts: &[String]) {
    for (result, transcript) in check(flags, transcripts).iter().zip(transcripts) {
        assert_eq!(result["verdict"], "pass", "{flags}\n{transcript}{result}");
    }
}

fn scripted(flags: &str, rolls: &str) -> String {
    piped(&format!("dice --names A,B,C --script - --seed 1 {flags}"), rolls).ok()
}

/// Words that are not ours, so that the reading has to be fitted.
fn reworded(game: &str) -> String {
    game.replace(" rolled ", " throws ").replace(", score is now ", " -> total ")
}

#[test]
fn the_lines_follow_the_rules() {
    let flags = "--lucky 3 --unlucky 8 --no-reverse --doubles-again --target 30";
    assert_eq!(
        scripted(flags, "2 5\n3 3\n4 4\n3 5\n6 6\n1 1\n5 5\n5 5\n5 5\n"),
        "A rolled 2 and 5, score is now 7\n\
         B rolled 3 and 3. Lucky 3, score is now 12\n\
         B rolled 4 and 4. Unlucky 8, score is now 4\n\
         B rolled 3 and 5. Unlucky 8, score is now 0\n\
         C rolled 6 and 6. Double 6, score is now 0\n\
         A rolled 1 and 1. Snake eyes! Player eliminated :(\n\
         B rolled 5 and 5, score is now 10\n\
         B rolled 5 and 5, score is now 20\n\
         B rolled 5 and 5, score is now 30\n\
         B has won the game! :)\n\
         Final scores are: B: 30, C: 0 (Eliminated: A)\n"
    );
    let both = scripted("--lucky 3 --unlucky 8 --overlap lucky", "3 5\n");
    assert!(both.starts_with("A rolled 3 and 5. Lucky 3, score is now 16\n"), "{both}");
    assert!(scripted("--lucky 6", "4 5\n6 6\n").contains("B rolled 6 and 6. Double 6"));
    assert!(scripted("--lucky 1", "1 1\n").starts_with("A rolled 1 and 1. Snake eyes!"));
}

#[test]
fn json_and_pictures_give_the_rules_that_are_not_the_default() {
    let flags = "--lucky none --unlucky 8 --no-reverse --doubles-again";
    let start = sim(&format!("dice --names A,B --seed 1 --format json {flags}")).events().remove(0);
    let expected = json!({
        "event": "start", "seed": "1", "names": ["A", "B"], "target": 100, "two_five": "unlucky",
        "lucky": null, "unlucky": 8, "reverse": false, "doubles_again": true,
    });
    assert_eq!(start, expected);

    let shown = scripted(&format!("{flags} --show"), "3 3\n").replace('\n', " ");
    let shown = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(shown.contains("lucky none, unlucky 8, no reversal, doubles roll again."), "{shown}");
    assert!(shown.contains("A has 6 and rolls again"), "{shown}");
}

#[test]
fn a_face_or_total_out_of_range_is_refused() {
    for value in ["0", "7", "-1", "two"] {
        sim(&format!("dice --lucky {value}")).refuses("1 to 6, or none");
    }
    for value in ["2", "12"] {
        sim(&format!("dice odds --unlucky {value}")).refuses("3 to 11, or none");
    }
    assert_eq!(Rules::default().with_lucky(Some(7)), Err(RulesError::LuckyOutOfRange));
    assert_eq!(Rules::default().with_unlucky(Some(12)), Err(RulesError::UnluckyOutOfRange));
}

#[test]
fn our_own_text_and_json_pass_under_every_combination() {
    every_combination().par_iter().enumerate().for_each(|(seed, rules)| {
        let flags = flags(rules);
        let [text, json] = ["text", "json"]
            .map(|format| sim(&format!("dice {flags} --seed {seed} --format {format}")).ok());
        assert_all_pass(&flags, &[reworded(&text), text, json]);
    });
}

/// A game whose rolls after a double are told as `again` tells them, given the name and the rest.
fn with_second_rolls(game: &str, again: impl Fn(&str, &str) -> String) -> String {
    let mut is_again = false;
    let retold = game.lines().map(|line| {
        let Some((name, rest)) = line.split_once(" rolled ") else { return line.into() };
        let told = if is_again { again(name, rest) } else { line.into() };
        is_again = (2..=5).any(|face| rest.starts_with(&format!("{face} and {face}")));
        told
    });
    retold.map(|line| line + "\n").collect()
}

#[test]
fn a_second_roll_is_read_in_words_of_its_own() {
    let mut games = games("--doubles-again", 40);
    games.push(scripted("--doubles-again", "1 3\n4 5\n3 3\n3 3\n3 3\n1 4\n4 4\n4 4\n1 1\n"));
    let retold = |again: fn(&str, &str) -> String| -> Vec<_> {
        games.iter().map(|game| reworded(&with_second_rolls(game, again))).collect()
    };
    assert_all_pass("--doubles-again", &retold(|name, rest| format!("{name} goes again: {rest}")));
    assert_all_pass("--doubles-again", &retold(|_, rest| format!("  and again: {rest}")));

    let unread = retold(|name, rest| format!("{name} adds {}", rest.replacen(" and ", "+", 1)));
    for (result, game) in check("--doubles-again", &unread).iter().zip(&unread) {
        assert_ne!(result["verdict"], "fail", "{game}{result}");
    }
}

#[test]
fn a_remark_on_the_dice_is_no_second_roll() {
    let remarked = |line: &str| match line.split_once(" rolled ") {
        Some((_, rest)) => format!("{}\nThe dice show {}\n", reworded(line), &rest[..7]),
        None => format!("{line}\n"),
    };
    let games = games("--doubles-again", 20);
    let games: Vec<String> =
        games.iter().map(|game| game.lines().map(remarked).collect()).collect();
    assert_all_pass("--doubles-again", &games);
}

#[test]
fn a_failure_names_the_flags_under_which_it_would_pass() {
    for flags in [
        "--lucky none",
        "--unlucky 8",
        "--no-reverse",
        "--doubles-again",
        "--no-reverse --doubles-again --target 50 --lucky 3 --unlucky none",
    ] {
        let games: Vec<_> = games(flags, 12).iter().map(|game| reworded(game)).collect();
        let mut named = 0;
        for (result, game) in check("", &games).iter().zip(games) {
            if result["verdict"] != "pass" {
                let hint = result["hint"].as_str().unwrap();
                let (_, other) = hint.split_once("sim dice check").expect(hint);
                assert_all_pass(other, &[game]);
                named += usize::from(other.trim() == flags);
            }
        }
        assert!(named >= 3, "{flags} was named {named} times");
    }
    let hint = check("--lucky 5", &games("", 1))[0]["hint"].to_string();
    assert!(hint.ends_with("other rules: sim dice check\""), "{hint}");
}

#[test]
fn no_flags_are_named_for_a_game_that_has_a_fault_besides() {
    let game = games("--lucky none", 1)[0]
        .replace("Final scores are: Harry: ", "Final scores are: Harry: 1");
    let result = &check("", &[game])[0];
    assert!(result["verdict"] == "fail" && !result.to_string().contains("--lucky"), "{result}");
}

#[test]
fn sentences_and_hints_follow_the_flags() {
    let flags = "--lucky 3 --unlucky 8 --no-reverse --doubles-again";
    for (rolls, right, wrong, rule, hint) in [
        ("3 1\n", "now 8", "now 4", "lucky-two", "a 3 on either die"),
        ("2 6\n", "now 0", "now 8", "unlucky-seven", "The 8 is added"),
        ("5 3\n", "now 0", "now 16", "two-and-five", "3 and 5 as a lucky 3, not an unlucky 8"),
        ("5 5\n1 4\n", "A rolled 1", "B rolled 1", "turn-order", "should roll again"),
        ("6 6\n1 4\n", "B rolled 1", "C rolled 1", "double-six", "in the same direction"),
    ] {
        let game = scripted(flags, rolls).replacen(right, wrong, 1);
        let result = &check(&format!("{flags} --names A,B,C"), &[game])[0];
        assert!(result["rule"] == rule && result["hint"].to_string().contains(hint), "{result}");
    }
    let report =
        piped(&format!("dice check {flags} - --format gradescope"), scripted(flags, "")).ok();
    assert!(report.contains("A roll with a 3 adds") && report.contains("A total of 8"), "{report}");
}

#[test]
fn a_rule_that_is_switched_off_is_not_marked() {
    for (flags, off) in [
        ("--lucky none", &["lucky-two", "two-and-five"][..]),
        ("--unlucky none", &["unlucky-seven", "score-floor", "two-and-five"]),
        ("--unlucky 11", &["two-and-five"]),
        ("--unlucky 3 --two-five lucky", &["unlucky-seven", "score-floor"]),
    ] {
        let result = &check(flags, &games(flags, 1))[0];
        assert_eq!(result["max_score"], 11 - off.len(), "{result}");
        assert!(off.iter().all(|rule| !result.to_string().contains(rule)), "{result}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_is_told_its_flags_and_earns_full_marks_under_them() {
    let flags = "--no-reverse --doubles-again --lucky none";
    let program = format!("--program '\"{}\" dice {flags}' --runs 32", crate::support::SIM);
    let folder = tempfile::tempdir().unwrap();
    let [usual, own] = ["", flags].map(|flags| {
        let line = format!("dice check {flags} {program} --format json");
        sim_in(folder.path(), &line).json()["results"][0].clone()
    });
    let hint = usual["hint"].as_str().unwrap();
    assert!(usual["verdict"] == "fail" && hint.ends_with(flags), "{usual}");
    assert!(own["verdict"] == "pass" && own["score"] == own["max_score"], "{own}");
}
