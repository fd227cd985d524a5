//! Goose transcripts.

use super::{assert_all_pass, assert_fails, assert_warns, check, check_all, layouts, own, retold};
use crate::support::{piped, sample};

#[test]
fn our_own_output_passes() {
    assert_all_pass("goose check", &own("goose", 0..1000));
    for rules in [
        "--players 1",
        "--players 2",
        "--players 101",
        "--show",
        "--names Solo",
        "--names A,B",
        "--names 'Mary Ann,小明,Zoë,R2D2,Goose,Darwin,</script><b>,🎲'",
    ] {
        let games = own(&format!("goose {rules}"), 0..15);
        assert_all_pass("goose check", &games);
        assert_all_pass(&format!("goose check {}", rules.replace("--show", "")), &games);
    }
}

#[test]
fn the_wording_is_free() {
    let ours = sample("goose-whole.out");
    let wordings: [&[(&str, &str)]; 18] = [
        &[("\"it\" won, player (\\d+) is back in the game", "Player $1 got away")],
        &[("Player 3 is the last.*", "Only player03 remains. Game over.")],
        &[("is back in the game,", "takes the seat and")],
        &[("Player 3 is the last.*", "Game over! Player 3 won the game")],
        &[("Player 3 is the last.*", "Only one player left. player3 wins")],
        &[("elected|picked", "selected"), ("should leave", "is removed from")],
        &[("player0", "player"), ("DUCK\n(.*)\n(DUCK +GOOSE)\n", "DUCK $2\n$1 ")],
        &[("player0?(\\d)", "$1")],
        &[(" ", "")],
        &[
            ("The game has initialized.*", "Duck, Duck, Goose!"),
            ("\nPlayer (\\d) was elected", "\nRound 3: Player $1 was chosen"),
        ],
        &[
            ("Player (\\d) was elected as \"it\"", "IT is Player $1"),
            ("Player (\\d) was picked as goose", "The goose is player $1"),
        ],
        &[
            ("Player (\\d) was picked as goose", "\"It\" picked player $1 as the goose"),
            ("RUN!\n", ""),
        ],
        &[("game:\n(.*)", "game: [$1]"), ("player(\\d) ", "Player $1, ")],
        &[
            (
                "\"it\" won, player (\\d) is back in the game|player (\\d) won and back in the game",
                "Winner: player $1$2",
            ),
            (", player (\\d) should.*", "\nLoser: player $1"),
        ],
        &[
            ("\"it\" won, player \\d.*", "The goose lost the race"),
            ("player \\d won and.*", "The goose won the race"),
        ],
        &[("Player 3 is the last.*", "Game over. The winner is player 3")],
        &[
            ("Current players in the game:\n", "Players left:\nCircle: "),
            ("is the last.*", "wins!"),
        ],
        &[("(?m)^(DUCK.*)\n(.*)", "$2\n$1")],
    ];
    assert_all_pass("goose check", &retold(&ours, &wordings));
    let wrong = ours.replace("player3 player2 player4 player6", "player3 player4 player2 player6");
    for result in check_all("goose check", retold(&wrong, &wordings)) {
        assert_eq!(
            [&result["expected"], &result["found"]],
            ["3 2 4 6", "3 4 2 6"],
            "{}",
            super::brief(&result)
        );
    }
    for seed in 1..=6 {
        let names = piped(&format!("goose --names Ann,Ben,Cy,Dee,Eli --seed {seed}"), "").ok();
        assert_all_pass("goose check", &layouts(&names));
    }
}

#[test]
fn a_pat_may_have_a_line_of_its_own_and_numbers_may_start_at_0() {
    let game = "Player 2 is it\nPlayer 2 pats Player 0: duck\nPlayer 2 pats Player 1: goose!\nPlayer 1 wins the race. Player 2 is out.\n\
        Player 0 is it\nPlayer 1 is a duck\nPlayer 1 is the goose\nPlayer 1 was caught by it and is out\nPlayer 0 wins the game";
    assert_all_pass("goose check", &[game.into()]);
}

#[test]
fn each_rule_is_held_to() {
    let ours = sample("goose-whole.out");
    for (from, to, line, rule, cause) in [
        ("Player 1 was elected", "Player 5 was elected", 14, "election", "has left"),
        (
            "player02 player03 player04\nPlayer 4",
            "player03 player04 player06\nPlayer 6",
            16,
            "pat-order",
            "seat after",
        ),
        ("player05 player07 player01", "player05 player06 player07", 5, "pat-order", "stepped out"),
        ("player04 player06 player07", "player04 player05 player06", 25, "pat-order", "has left"),
        (
            "DUCK     DUCK     GOOSE\nplayer02 player03 player04\nPlayer 4",
            "GOOSE\nplayer02\nPlayer 2",
            15,
            "duck-count",
            "at least one",
        ),
        (
            "GOOSE\nplayer03 player03",
            "DUCK DUCK GOOSE\nplayer03 player03 player03 player03",
            51,
            "duck-count",
            "two laps",
        ),
        ("Player 4 was picked", "Player 3 was picked", 17, "goose", "last duck"),
        ("player 1 should", "player 2 should", 19, "race", "race"),
        ("player 1 should", "player 4 should", 19, "race", "race"),
        (
            "player 6 is back in the game, player 5",
            "player 5 is back in the game, player 6",
            10,
            "race",
            "race",
        ),
        (
            "player3 player4\n\nPlayer 1",
            "player3 player4 player5\n\nPlayer 1",
            12,
            "circle",
            "too many",
        ),
        (
            "player6 player7 player1 player2 player3 player4",
            "player6 player1 player2 player3 player4 player7",
            12,
            "circle",
            "goose's seat",
        ),
        (
            "player6 player7 player1 player2 player3 player4",
            "player1 player2 player3 player4 player6 player7",
            12,
            "listing",
            "winner's seat",
        ),
        ("Player 3 is the last", "Player 4 is the last", 59, "winner", "one player"),
        (
            "\nPlayer 4 was elected",
            "Player 3 wins the game\nPlayer 4 was elected",
            49,
            "winner",
            "one player",
        ),
        (
            "Player 3 is the last one in the circle and wins the game!",
            "Player 3 was elected as \"it\"",
            59,
            "winner",
            "goes on",
        ),
    ] {
        assert!(ours.contains(from), "{from}");
        assert_fails(&check("goose check", &ours.replacen(from, to, 1)), line, rule, cause);
    }
    assert_fails(&check("goose check --players 8", &ours), 1, "circle", "number of players");
}

#[test]
fn a_game_cut_short_anywhere_fails() {
    let ours = sample("goose-whole.out");
    let lines: Vec<_> = ours.lines().collect();
    for result in check_all("goose check", (1..lines.len()).map(|count| lines[..count].join("\n")))
    {
        assert!(result["hint"].to_string().contains("cut short"), "{}", super::brief(&result));
    }
}

#[test]
fn two_whole_laps_of_ducks_are_a_fair_reading() {
    let game = sample("goose-whole.out")
        .replace("GOOSE\nplayer03 player03", "DUCK GOOSE\nplayer03 player03 player03");
    assert_warns(&check("goose check", &game), "fair reading");
}
