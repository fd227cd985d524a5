//! Dice transcripts.

use sim::chance::Chance;

use super::{assert_all_pass, assert_fails, assert_warns, check, check_all, own, retold, reworded};
use crate::support::sample;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    SkipsAfterElimination,
    EliminatedRolls,
    EliminatedWins,
    NoReset,
    NoReversal,
    RollsAgain,
    SnakeEyesReverse,
    LowScoreStays,
    TwoFiveLucky,
}

/// A student's solution on a plain vector, with at most one fault.
fn play(seed: u64, fault: Fault) -> String {
    let (mut chance, mut lines) = (Chance::new(seed), Vec::new());
    let mut players = vec![("Ann", 0), ("Ben", 0), ("Cy", 0), ("Dee", 0), ("Eve", 0)];
    let (mut at, mut step, mut out) = (0isize, 1, Vec::new());
    let winner = loop {
        let (a, b) = (1 + chance.below(6) as i32, 1 + chance.below(6) as i32);
        let (name, score) = &mut players[at as usize];
        let name = *name;
        if a + b == 2 {
            lines.push(format!("{name} rolled 1 and 1. Player removed"));
            out.push(name);
            if fault != Fault::EliminatedRolls {
                players.remove(at as usize);
                step *= if fault == Fault::SnakeEyesReverse { -1 } else { 1 };
                at += if step == 1 { -1 } else { 0 }
                    + if fault == Fault::SkipsAfterElimination { step } else { 0 };
            }
            if players.len() == 1 {
                break if fault == Fault::EliminatedWins { name } else { players[0].0 };
            }
        } else {
            *score = match a + b {
                12 if fault == Fault::NoReset => *score,
                12 => 0,
                7 if fault == Fault::LowScoreStays && *score < 7 => *score,
                7 if fault != Fault::TwoFiveLucky || a.min(b) != 2 => (*score - 7).max(0),
                total => *score + total * if a == 2 || b == 2 { 2 } else { 1 },
            };
            lines.push(format!("{name} rolled {a} and {b}. Score is {score}."));
            if *score >= 100 {
                break name;
            } else if a + b == 12 {
                step *= if fault == Fault::NoReversal { 1 } else { -1 };
                at -= if fault == Fault::RollsAgain { step } else { 0 };
            }
        }
        at = (at + step).rem_euclid(players.len() as isize);
    };
    let scores: Vec<_> =
        players.iter().rev().map(|(name, score)| format!("{name}: {score}")).collect();
    format!(
        "{}\n{winner} won\nFinal scores:\n{}\nEliminated: [{}]\n",
        lines.join("\n"),
        scores.join(", "),
        out.join(", ")
    )
}

#[test]
fn our_own_output_passes() {
    assert_all_pass("dice check", &own("dice", 0..1500));
    for (rules, target) in [
        ("--players 2", 100),
        ("--players 12", 30),
        ("--show", 100),
        ("--players 3", 1),
        ("--names 'Mary Ann,小明,Zoë,R2D2,Dr. Who,Darwin,Carroll,</script><b>,A,🎲'", 50),
        ("--names 1,2,3", 20),
    ] {
        let games = own(&format!("dice {rules} --target {target}"), 0..60);
        assert_all_pass(&format!("dice check --target {target}"), &games);
        assert_all_pass(
            &format!("dice check --target {target} {}", rules.replace("--show", "")),
            &games,
        );
    }
}

#[test]
fn each_fault_is_caught_on_the_first_line_that_differs() {
    let fair: Vec<_> = (0..400).map(|seed| play(seed, Fault::None)).collect();
    assert_all_pass("dice check", &fair);
    for (fault, rule, cause) in [
        (Fault::SkipsAfterElimination, "turn-order", "skipped"),
        (Fault::EliminatedRolls, "snake-eyes", "An eliminated player rolls"),
        (Fault::EliminatedWins, "winner", "An eliminated player wins"),
        (Fault::NoReset, "double-six", "does not reset"),
        (Fault::NoReversal, "double-six", "does not reverse"),
        (Fault::RollsAgain, "double-six", "rolls again"),
        (Fault::SnakeEyesReverse, "turn-order", "reverse the direction"),
        (Fault::LowScoreStays, "score-floor", "low score alone"),
        (Fault::TwoFiveLucky, "two-and-five", "--two-five lucky"),
    ] {
        let games: Vec<_> = (0..400).map(|seed| play(seed, fault)).collect();
        let (seated, inferred) = (
            check_all("dice check --names Ann,Ben,Cy,Dee,Eve", &games),
            check_all("dice check", &games),
        );
        let mut caught = 0;
        for (seed, game) in games.iter().enumerate() {
            let Some(at) =
                game.lines().zip(fair[seed].lines()).position(|(faulty, fair)| faulty != fair)
            else {
                continue;
            };
            // Where an eliminated player is not removed, the game may end before that player's turn.
            // The final scores then list one too many, which is no proof.
            if fault == Fault::EliminatedRolls && game.lines().nth(at).unwrap().contains(':') {
                assert_eq!(seated[seed]["verdict"], "pass", "{game}");
                continue;
            }
            assert_fails(&seated[seed], at + 1, rule, cause);
            // Until everyone has rolled, another seating may explain the same lines.
            if ["Ann", "Ben", "Cy", "Dee", "Eve"]
                .iter()
                .all(|name| game.lines().take(at).any(|line| line.starts_with(name)))
            {
                assert_eq!(inferred[seed]["line"], at + 1, "{game}");
            }
            caught += 1;
        }
        assert!(caught >= 5, "{fault:?} showed in {caught} games");
    }
    assert_all_pass("dice check --two-five lucky", &[play(1, Fault::TwoFiveLucky)]);
}

#[test]
fn a_skip_in_the_first_round_is_caught_without_names() {
    let game = "A rolled 1 and 3, score 4\nB rolled 1 and 3, score 4\nC rolled 1 and 1\nA rolled 1 and 3, score 8\nB rolled 1 and 3, score 8\nD rolled 1 and 3, score 4";
    assert_fails(&check("dice check", game), 4, "turn-order", "skipped");
}

#[test]
fn the_wording_is_free() {
    let ours = sample("dice.out");
    let wordings: [&[(&str, &str)]; 22] = [
        &[("\\A", "Roll 1 and 1 to be out.\nIf a player rolls 6 and 6, play turns round.\n")],
        &[("(\\w+) (rolled . and .)\\. (Snake|Double|Lucky|Unlucky)", "$1 $2\n$1 rolled a $3")],
        &[(": (\\d+)", " has a score of $1")],
        &[("(\\w+) rolled (\\d) and (\\d)[.,] ", "-- $1's turn --\nDie 1: $2\nDie 2: $3\n")],
        &[("(\\w+) rolled (\\d) and (\\d)", "$1 rolled:\nFirst die = $2\nSecond die = $3")],
        &[("(\\w+) has won the game", "Congratulations $1, you win")],
        &[("1 and 1. Snake eyes", "snake eyes"), ("6 and 6. Double", "double")],
        &[("(\\w+) has won the game", "The game is won by $1")],
        &[("(now 103)", "$1\nCurrent scores: Harry 103, Luna 0")],
        &[(", score is now (\\d+)", ". Score is now $1."), ("has won the game! :\\)", "won")],
        &[
            ("\\. (Lucky 2|Unlucky 7|Double 6)", ""),
            (" Reverse direction.", ""),
            (" Snake eyes! Player eliminated :\\(", ""),
        ],
        &[(" rolled (\\d) and ", "rolled${1}and"), ("now ", "now"), (" has won", "has won")],
        &[
            ("rolled (\\d) and (\\d)", "rolls a $1 and a $2 (total: ?)"),
            ("score is now", "new total:"),
        ],
        &[
            ("(\\w+) rolled (\\d) and (\\d)", "Turn 7: Player $1 threw [$2, $3]"),
            ("score is now", "->"),
        ],
        &[
            ("(\\w+) rolled (\\d) and (\\d)[.,] ", "It's $1's turn.\nDice: $2 $3\n"),
            ("score is now", "Current score:"),
        ],
        &[
            ("(\\w+) rolled (\\d) and (\\d)", "$1: $2 + $3"),
            ("score is now (\\d+)", "score: 999 -> $1"),
        ],
        &[("(\\w+) rolled(.*), score is now (\\d+)", "$1 rolled$2\n$1 now has $3 points")],
        &[
            ("rolled (\\d) and (\\d)", "rolled Die 1: $1, Die 2: $2"),
            ("(\\w+) has won the game", "The winner is $1"),
        ],
        &[
            ("Player eliminated", "Luna has been removed from the game"),
            ("Eliminated: Luna", "Eliminated: [Luna]"),
        ],
        &[(
            "Final scores are: .*",
            "Final Scores\nHermione - 93\nHarry - 103 points\nRon - 42\nLuna (eliminated)",
        )],
        &[
            ("Harry", "Player 1"),
            ("Ron", "Player 2"),
            ("Hermione", "Player 3"),
            ("Luna", "Player 4"),
        ],
        &[
            ("(Harry has won.*)\n(.*)", "$2\nCongratulations, Harry wins with 103 points!"),
            ("now (\\d+)", "now $1.0"),
        ],
    ];
    assert_all_pass("dice check", &retold(&ours, &wordings));
    // In each of them a wrong score is still seen.
    let wrong = ours.replace("now 45", "now 46");
    for result in check_all("dice check", retold(&wrong, &wordings)) {
        assert_eq!(
            [&result["expected"], &result["found"]],
            ["score 45", "score 46"],
            "{}",
            super::brief(&result)
        );
    }
}

#[test]
fn the_ending_is_judged() {
    let ours = sample("dice.out");
    let with = |from, to| check("dice check", &reworded(&ours, &[(from, to)]));
    assert_fails(&with("Harry has won.*\n.*\n", ""), 52, "winner", "cut short");
    assert_fails(&with("Final.*\n", ""), 53, "final-scores", "cut short");
    assert_fails(&with("Harry has", "Ron has"), 53, "winner", "wrong player");
    assert_fails(&with("Harry has", "Luna has"), 53, "winner", "eliminated");
    assert_fails(&with("Ron: 42", "Ron: 43"), 54, "final-scores", "score");
    assert_fails(&with("Ron: 42, ", ""), 54, "final-scores", "score");
    assert_fails(&with("5 and 4, score is now 9", "7 and 2, score is now 9"), 3, "dice", "range");
    assert_fails(&check("dice check --target 104", &ours), 53, "winner", "too early");
    assert_fails(&check("dice check --target 90", &ours), 50, "winner", "--target");
    assert_fails(&check("dice check --players 3", &ours), 4, "turn-order", "no seat");
    assert_warns(&with(" \\(Eliminated: Luna\\)", ""), "Luna was eliminated");
    assert_warns(&with("^", "Harry rolled badly\n"), "could not be read");
}

#[test]
fn the_same_named_roll_by_another_player_is_no_repeat() {
    let game = "Ann rolled snake eyes\nBen rolled snake eyes\nCy has won\n\
                Final scores: Cy: 0 (Eliminated: Ann, Ben)";
    assert_all_pass("dice check --names Ann,Ben,Cy", &[game.into()]);
    assert_all_pass("dice check", &[game.into()]);
}

#[test]
fn a_winner_who_never_rolled_is_found_in_a_long_sentence() {
    let game = "Ann rolled 1 and 1\nBen is the last player left and has won\n\
                Final scores: Ben: 0 (Eliminated: Ann)";
    assert_all_pass("dice check", &[game.into()]);
}

#[test]
fn a_pass_names_what_never_came_up() {
    let result = check(
        "dice check",
        "Ann rolled 1 and 1\nBen has won\nFinal scores: Ben: 0 (Eliminated: Ann)",
    );
    assert_eq!(result["verdict"], "pass");
    assert!(
        result["untested"].as_array().unwrap().contains(&"double-six".into())
            && !result["untested"].to_string().contains("snake-eyes")
    );
}

#[test]
fn a_name_that_is_also_a_word_may_be_printed_small_throughout() {
    let game = own("dice --names Will,May,Ann,Bo", 1..2).remove(0).to_lowercase();
    assert_all_pass("dice check --names Will,May,Ann,Bo", &[game]);
}

#[test]
fn no_player_is_missed_in_a_small_game_whose_players_are_given() {
    let game = [own("dice --names Ann,Ben,Cy", 4..5).remove(0) + "Thanks for playing\n"];
    assert_all_pass("dice check --names Ann,Ben,Cy", &game);
    assert_all_pass("dice check --players 3", &game);
}
