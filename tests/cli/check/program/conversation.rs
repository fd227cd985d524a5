//! Answering a game that asks questions.

use serde_json::Value;

use super::{assert_full_marks, assert_unreadable, checking, judge, result};

const PLAY: &str = "$SIM dice --seed $SEED";

fn lines(result: &Value) -> Vec<&str> {
    let reading = result["reading"].as_array().unwrap();
    reading.iter().map(|line| line["text"].as_str().unwrap()).collect()
}

#[test]
fn players_names_and_enter_are_given_when_asked_for() {
    let program = format!(
        "printf 'How many players? '; read count; names=
         while [ $((count -= 1)) -ge 0 ]; do printf 'Name: '; read name; names=$names,$name; done
         printf 'Press Enter to start'; read go || exit; {PLAY} --names ${{names#,}}
         printf 'Play again? (y/n) '; read again; [ $again = n ] || sleep 300"
    );
    let (result, _) = judge("dice check --runs 4 --explain", &program);
    assert_full_marks(&result);
    assert_eq!(lines(&result)[..3], ["How many players? 4", "Name: Alice", "Name: Bruno"]);

    let (result, _) = judge("dice check --runs 4 --explain --names Ann,Ben", &program);
    assert_full_marks(&result);
    assert_eq!(lines(&result)[..3], ["How many players? 2", "Name: Ann", "Name: Ben"]);
}

#[test]
fn a_question_in_another_language_is_tried_with_a_number() {
    let program = format!("printf 'Combien de joueurs ? '; read n; {PLAY} --players \"$n\"");
    assert_full_marks(&judge("dice check --runs 4", &program).0);
}

#[test]
fn a_game_that_only_pauses_is_typed_nothing() {
    let program = format!("printf 'Players: '; sleep 0.3; echo four; {PLAY}");
    assert_eq!(lines(&judge("dice check --runs 1 --explain", &program).0)[0], "Players: four");
}

#[test]
fn what_cannot_be_worked_out_is_unreadable_until_it_is_given() {
    let program =
        format!("until [ \"$word\" = sesame ]; do printf 'Password: '; read word; done; {PLAY}");
    let folder = tempfile::tempdir().unwrap();
    let check = |flags: &str| checking(&format!("dice check --runs 2 {flags}"), &program, &folder);
    assert_unreadable(&result(&mut check("")), "it asks \"Password:\"");

    std::fs::write(folder.path().join("typed"), "\u{feff}sesame\r\n").unwrap();
    assert_full_marks(&result(&mut check("--input typed")));
    crate::support::run(&mut check("--input missing")).refuses("input missing");
}
