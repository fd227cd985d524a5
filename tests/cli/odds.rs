//! Exact odds against independent methods, and batches against the exact odds.

use std::collections::HashMap;

use rayon::prelude::*;
use serde_json::Value;
use sim::dice::{Effect, Roll, Rules, TwoFive};

use crate::house_rules::{every_combination, flags};
use crate::support::sim;

fn column(report: &Value, field: &str) -> Vec<f64> {
    report["measures"]
        .as_array()
        .unwrap()
        .iter()
        .map(|measure| measure[field].as_f64().unwrap())
        .collect()
}

#[track_caller]
fn assert_exact(line: &str, expected: &[f64], tolerance: f64) {
    let exact = column(&sim(&format!("{line} --format json")).json(), "exact");
    let is_near = |(got, wanted): (&f64, &f64)| (got - wanted).abs() <= tolerance * wanted.max(1.0);
    assert!(
        exact.len() == expected.len() && exact.iter().zip(expected).all(is_near),
        "{line}: {exact:?}, not {expected:?}"
    );
}

#[test]
fn the_known_values() {
    assert_exact("entities odds", &[0.975997048, 9.418790187], 1e-9);
    assert_exact("goose odds", &[[0.1; 10].as_slice(), &[54.0]].concat(), 0.0);
    assert_exact("dice odds --players 2", &[0.503892493, 0.496107507, 21.3245734], 2e-9);
    assert_exact(
        "dice odds",
        &[0.264919132, 0.254420681, 0.244786932, 0.235873256, 47.9057786],
        2e-9,
    );
}

#[test]
fn the_edges_of_the_settings() {
    assert_exact("entities odds --count 0", &[0.0, 1.0], 0.0);
    assert_exact("entities odds --remove 1 --collide 1", &[0.0, 1.0], 0.0);
    assert_exact("entities odds --remove 0 --collide 1", &[1.0, 1.0], 0.0);
    assert_exact("entities odds --count 2 --remove 1/2 --collide 0", &[0.0, 8.0 / 3.0], 1e-11);
    assert_exact("entities odds --count 1 --remove 0 --collide 1e-9", &[1.0, 1e9], 1e-9);
    assert_exact(
        "entities odds --count 1e7 --remove 0 --collide 1e-9",
        &[1.0, 100.500_833_3],
        1e-8,
    );
    assert_exact("goose odds --players 1", &[1.0, 0.0], 0.0);
    assert_exact("dice odds --players 2 --target 1e6", &[35.0 / 71.0, 36.0 / 71.0, 36.0], 1e-9);
}

#[test]
fn a_nearly_certain_removal_keeps_its_digits() {
    for (nines, hit) in [(13, 1e-11), (18, 1e-16)] {
        let line = format!("entities odds --remove 0.{} --collide 1", "9".repeat(nines));
        let exact = column(&sim(&format!("{line} --format json")).json(), "exact")[0];
        assert!((exact / hit - 1.0).abs() < 1e-10, "{line}: {exact}");
    }
}

#[test]
fn a_replay_command_has_the_quotes_that_every_shell_knows() {
    let report = sim("goose odds --names \"Mary Ann,O'Neil\" --trials 1").ok();
    assert!(report.contains("sim goose --names \"Mary Ann,O'Neil\" --seed"), "{report}");
}

/// Each player's seat and real score, in the order of play.
type Table = Vec<(usize, u32)>;

/// The table after a roll. A winner is left alone at it.
fn after(rules: &Rules, table: &Table, roll: Roll) -> Table {
    let (mover, others) = ([(table[0].0, rules.score_after(table[0].1, roll))], &table[1..]);
    match rules.effect(roll) {
        Effect::SnakeEyes => others.into(),
        Effect::DoubleSix if rules.reverse() => others.iter().copied().rev().chain(mover).collect(),
        Effect::DoubleSix => [others, &mover].concat(),
        _ if mover[0].1 >= rules.target() => mover.into(),
        _ if rules.doubles_again() && roll.first() == roll.second() => [&mover, others].concat(),
        _ => [others, &mover].concat(),
    }
}

/// Follows the probability of every table, a roll at a time, with no ages.
fn plain_iteration(rules: &Rules) -> Vec<f64> {
    let seats = rules.names().len();
    let mut tables: Vec<Table> = vec![(0..seats).map(|seat| (seat, 0)).collect()];
    let (mut numbers, mut leads_to) = (HashMap::new(), Vec::<Vec<usize>>::new());
    while let Some(table) = tables.get(leads_to.len()).cloned() {
        let number = |roll| {
            *numbers.entry(after(rules, &table, roll)).or_insert_with_key(|next| {
                tables.push(next.clone());
                tables.len() - 1
            })
        };
        leads_to.push(Roll::all().filter(|_| table.len() > 1).map(number).collect());
    }

    let (mut figures, mut chances) = (vec![0.0; seats + 1], vec![1.0]);
    while chances.iter().sum::<f64>() > 1e-12 {
        let mut next = vec![0.0; tables.len()];
        for ((chance, table), leads_to) in chances.iter().zip(&tables).zip(&leads_to) {
            figures[if let [(winner, _)] = table[..] { winner } else { seats }] += chance;
            for &to in leads_to {
                next[to] += chance / 36.0;
            }
        }
        chances = next;
    }
    figures
}

#[test]
fn dice_agrees_with_plain_iteration_on_small_targets() {
    for (players, target, two_five) in [
        (2, 25, TwoFive::Unlucky),
        (3, 12, TwoFive::Lucky),
        (4, 7, TwoFive::Unlucky),
        (6, 1, TwoFive::Unlucky),
    ] {
        let rules = Rules::new(vec![""; players])
            .unwrap()
            .with_target(target)
            .unwrap()
            .with_two_five(two_five);
        assert_exact(
            &format!("dice odds --players {players} --target {target} --two-five {two_five}"),
            &plain_iteration(&rules),
            1e-8,
        );
    }
}

#[test]
fn dice_agrees_with_plain_iteration_under_every_house_rule() {
    every_combination().into_par_iter().enumerate().for_each(|(index, rules)| {
        // Three players show the direction, and two can afford a target that takes several turns.
        let (players, target) = if index / 8 % 5 == 0 { (3, 6) } else { (2, 13) };
        let rules = rules.with_names(vec![""; players]).unwrap().with_target(target).unwrap();
        let line = format!("dice odds --players {players} {}", flags(&rules));
        assert_exact(&line, &plain_iteration(&rules), 1e-8);
    });
}

#[test]
fn batches_confirm_the_exact_odds_on_any_number_of_threads() {
    for game in [
        "entities odds --count 20",
        "goose odds --players 3",
        "dice odds --players 3 --target 30 --two-five lucky",
        "dice odds --players 3 --target 60 --lucky 4 --unlucky 8 --no-reverse --doubles-again",
    ] {
        let [one, many] = [1, 5].map(|threads| {
            sim(&format!("{game} --trials 5e4 --seed 1 --format json --threads {threads}")).json()
        });
        assert_eq!(one, many);
        let [exact, simulated, low, high] =
            ["exact", "simulated", "low", "high"].map(|field| column(&one, field));
        for at in 0..exact.len() {
            assert!(low[at] < simulated[at] && simulated[at] < high[at]);
            assert!((simulated[at] - exact[at]).abs() < high[at] - low[at], "{game}: {one}");
        }
        assert_eq!(
            one["lengths"]
                .as_array()
                .unwrap()
                .iter()
                .map(|bin| bin["games"].as_u64().unwrap())
                .sum::<u64>(),
            50_000
        );
    }
}

#[test]
fn the_replay_commands_play_the_shortest_and_longest_games() {
    for (game, unit) in [
        ("entities odds --count 30 --remove 10%", "sweeps"),
        ("goose odds --players 10001", "pats"),
        ("dice odds \"--names=-x,Mary Ann,it's $HOME\" --target 20 --two-five lucky", "rolls"),
        ("dice odds --lucky none --unlucky 9 --no-reverse --doubles-again", "rolls"),
    ] {
        let report = sim(&format!("{game} --trials 20 --format json")).json();
        for extreme in [&report["shortest"], &report["longest"]] {
            let replay = extreme["command"].as_str().unwrap().strip_prefix("sim ").unwrap();
            assert_eq!(
                sim(&format!("{replay} --format json")).events().last().unwrap()[unit],
                extreme["length"],
                "{replay}"
            );
        }
    }
}

#[test]
fn out_of_reach_says_so_and_simulates() {
    for rules in ["--players 50", "--players 8", "--target 5000"] {
        let ran = sim(&format!("dice odds {rules} --trials 100 --format json"));
        assert!(ran.err.contains("out of reach"));
        let length = ran.json()["measures"].as_array().unwrap().last().unwrap().clone();
        assert!(length["exact"].is_null() && length["simulated"].is_f64());
    }
}

#[test]
fn many_players_get_a_summary_in_text_and_every_row_in_data() {
    let text = sim("goose odds --players 5000 --trials 30").ok();
    assert!(text.contains("Seats 4,501-5,000") && text.lines().count() < 60, "{text}");
    assert_eq!(sim("goose odds --players 5000 --format csv").ok().lines().count(), 5002);
}

#[test]
fn csv_keeps_names_as_text_and_has_the_lengths_apart() {
    let table = sim("goose odds --names '=1+1,\"B\"' --trials 1 --seed 0 --format csv").ok();
    let rows: Vec<_> =
        csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!(
        rows.iter().map(|row| &row[0]).collect::<Vec<_>>(),
        ["win:=1+1", "win:\"B\"", "length"]
    );
    assert!(rows[2].iter().take(8).eq(["length", "2.0", "2.0", "", "", "1", "0", "2"]), "{table}");
    assert_eq!(
        sim("goose odds --players 2 --trials 7 --format csv --lengths").ok(),
        "from,to,games\n2,2,7\n"
    );
}
