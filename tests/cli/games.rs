//! The reference runs, and the special cases that break published solutions.

use serde_json::json;

use crate::support::{piped, sample, sim};

/// Plays a script, written with `;` between its lines.
fn scripted(command: &str, script: &str) -> String {
    piped(&format!("{command} --seed 1 --script -"), script.replace(';', "\n")).ok()
}

/// The first letters of those who roll.
fn rollers(script: &str) -> String {
    let out = scripted("dice --names A,B,C,D", script);
    out.lines().take(script.split(';').count()).map(|line| &line[..1]).collect()
}

#[test]
fn the_reference_runs_come_out_byte_for_byte() {
    assert_eq!(
        scripted("dice --names Harry,Ron,Hermione,Luna", &sample("dice.script")),
        sample("dice.out")
    );
    assert_eq!(
        scripted("goose --players 7", &sample("goose-whole.script")),
        sample("goose-whole.out")
    );
    assert!(
        scripted("goose --players 10", &sample("goose.script")).starts_with(&sample("goose.out"))
    );
    assert_eq!(piped("calc", sample("calc.in")).ok(), sample("calc.out"));
}

#[test]
fn the_sweep_goes_on_after_a_hit_and_visits_the_node_after_a_removed_one() {
    let events =
        piped("entities --count 6 --script - --format json", "remove 3 4 5 collide 0 2").events();
    assert_eq!(
        events[1],
        json!({"event": "sweep", "sweep": 1, "removed": [3, 4, 5], "collided": [0, 2], "size": 3})
    );
    assert_eq!(events[2], json!({"event": "end", "hit": true, "sweeps": 1, "size": 3}));
}

#[test]
fn a_hit_prints_no_size() {
    assert_eq!(
        scripted("entities", "remove 1 4;none;remove 5 collide 2"),
        "List size: 98\nList size: 98\nPlayer hit!\n"
    );
}

#[test]
fn the_list_may_empty_with_no_hit() {
    let ending = "List size: 0\nNo entities left; the player was never hit.\n";
    assert_eq!(
        scripted("entities --count 2", "remove 0;remove 1"),
        format!("List size: 1\n{ending}")
    );
    assert_eq!(sim("entities --count 0").ok(), ending);
    assert_eq!(
        sim("entities --remove 1 --collide 1").ok(),
        ending,
        "a removed node cannot collide"
    );
}

#[test]
fn goose_with_no_one_or_two_players() {
    sim("goose --players 0").refuses("1 to 10,000,000");
    let won = "Player 1 is the last one in the circle and wins the game!\n";
    assert_eq!(
        sim("goose --players 1").ok(),
        format!("The game has initialized with 1 player\n\n{won}")
    );
    let two = scripted("goose --players 2", "1 1 it");
    assert!(two.contains("DUCK     GOOSE\nplayer02 player02\n") && two.ends_with(won), "{two}");
}

#[test]
fn a_goose_on_the_second_lap_was_a_duck_on_the_first() {
    let out = scripted("goose --players 4", "2 4 it");
    assert!(
        out.contains("player03 player04 player01 player03 player04\nPlayer 4 was picked as goose"),
        "{out}"
    );
    assert!(out.contains("game:\nplayer2 player1 player3\n"), "{out}");
}

#[test]
fn pat_rows_line_up_by_display_width() {
    let out = scripted("goose --names 小明小明,Zoë,Ron,Al", "4 3 it");
    assert!(
        out.contains("DUCK     DUCK     DUCK     GOOSE\n小明小明 Zoë      Ron      小明小明\n"),
        "{out}"
    );
    assert!(
        out.contains("\"it\" won, Al is back in the game, 小明小明 should leave the game"),
        "{out}"
    );
    assert!(
        scripted("goose --players 100", "9 1 it")
            .contains("DUCK      GOOSE\nplayer010 player011\n")
    );
}

#[test]
fn an_elimination_skips_no_one() {
    assert_eq!(rollers("1 3;1 1;1 3;1 3;1 3;1 3"), "ABCDAC", "forward");
    assert_eq!(rollers("6 6;1 3;1 1;1 3;1 3;1 3;1 3"), "ADCBADB", "backward");
    assert_eq!(rollers("1 3;1 3;6 6;1 1;1 3;1 3;1 3;1 3"), "ABCBADCA", "right after a reversal");
}

#[test]
fn two_and_five_make_seven_unless_asked() {
    assert!(
        scripted("dice", "2 5").starts_with("Harry rolled 2 and 5. Unlucky 7, score is now 0\n")
    );
    assert!(
        scripted("dice --two-five lucky", "5 2")
            .starts_with("Harry rolled 5 and 2. Lucky 2, score is now 14\n")
    );
}

#[test]
fn a_score_of_exactly_seven_meets_a_seven() {
    let out = scripted("dice --names A,B", "5 5;1 3;3 4;1 3;1 3;1 3;3 4");
    assert!(out.contains("now 7\nB rolled 1 and 3, score is now 12\nA rolled 3 and 4. Unlucky 7, score is now 0\n"), "{out}");
}

#[test]
fn the_last_one_standing_wins_at_once() {
    let out = scripted("dice --players 3 --summary", "6 6;1 1;1 3;1 1");
    assert_eq!(
        out,
        "Player 2 has won the game! :)\nFinal scores are: Player 2: 4 (Eliminated: Player 3, Player 1)\n"
    );
}

#[test]
fn reaching_the_target_exactly_wins() {
    assert_eq!(
        scripted("dice --names A,B --target 4 --summary", "1 3"),
        "A has won the game! :)\nFinal scores are: A: 4, B: 0\n"
    );
}

#[test]
fn a_summary_is_the_end_of_the_full_run() {
    for game in ["entities", "entities --count 5", "goose", "goose --players 130", "dice"] {
        for (seed, format) in (0..10).zip(["text", "json"].into_iter().cycle()) {
            let command = format!("{game} --seed {seed} --format {format}");
            let summary = sim(&format!("{command} --summary")).ok();
            assert!(
                (1..=2).contains(&summary.lines().count())
                    && sim(&command).ok().ends_with(&summary),
                "{command}"
            );
        }
    }
}

#[test]
fn json_events_carry_the_game() {
    let dice =
        piped("dice --names A,B --seed 18446744073709551615 --script - --format json", "6 6\n1 1")
            .events();
    assert_eq!(
        dice,
        [
            json!({"event": "start", "seed": "18446744073709551615", "names": ["A", "B"], "target": 100, "two_five": "unlucky"}),
            json!({"event": "roll", "player": "A", "dice": [6, 6], "effect": "double_six", "score": 0, "direction": "backward"}),
            json!({"event": "roll", "player": "B", "dice": [1, 1], "effect": "snake_eyes", "score": 0, "direction": "backward"}),
            json!({"event": "end", "winner": "A", "rolls": 2, "scores": [{"player": "A", "score": 0}], "eliminated": ["B"]}),
        ]
    );
    assert_eq!(
        piped("goose --names A,B --seed 1 --script - --format json", "2 1 it").events(),
        [
            json!({"event": "start", "seed": "1", "players": 2, "names": ["A", "B"]}),
            json!({"event": "elect", "it": 2}),
            json!({"event": "pat", "it": 2, "ducks": 1, "goose": 1, "patted": [1, 1]}),
            json!({"event": "race", "won_by": "it", "winner": 2, "loser": 1, "circle": [2]}),
            json!({"event": "end", "winner": 2, "name": "B", "pats": 2}),
        ]
    );
}
