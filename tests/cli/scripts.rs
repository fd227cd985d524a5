//! Script files as people save them, and the lines that are refused.

use crate::support::{piped, sim};

const SCRIPTS: [(&str, &str); 3] = [
    ("entities --count 6", "remove 1 4\nnone\nremove 0 collide 2\n"),
    ("goose --players 3", "2 3 goose\n3 1 it\n"),
    ("dice --players 2", "2 5\n6 6\n1 1\n"),
];

#[test]
fn an_ordinary_file_plays_the_same_game_as_a_clean_one() {
    for (game, clean) in SCRIPTS {
        let command = format!("{game} --script -");
        let quoted: String =
            clean.lines().map(|line| format!("\"{}\",,\n", line.replace(' ', "\",\""))).collect();
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "  # why\n\n \n"),
            clean.replace(' ', "\u{a0} "),
            clean.replace(' ', "\t"),
            clean.replace(' ', "; "),
            clean.replace('1', "１").replace('2', "2.0"),
            clean.replace('2', "2.00E+00"),
            clean.trim_end().to_uppercase(),
            format!("\u{feff}My game, saved 2026-01-05\nfirst,second\nd1,d2\n{quoted},,\n"),
        ];
        let utf16 =
            format!("\u{feff}{}", texts[0]).encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = [b"# Zo\xEB's game\n\xA0", clean.as_bytes()].concat();
        for bytes in texts.into_iter().map(String::into_bytes).chain([utf16, windows]) {
            assert_eq!(
                piped(&command, bytes.clone()).ok(),
                piped(&command, clean).ok(),
                "{}",
                bytes.escape_ascii()
            );
        }
    }
}

#[test]
fn the_log_tells_of_titles_leftovers_and_the_seed_taking_over() {
    let log = |script| piped("dice --players 2 --script -", script).err;
    assert!(
        log("Rolls\n2 5").contains("skipped line 1") && log("2 5").contains("the seed takes over")
    );
    assert!(log("1 1\n2 2\n\n3 3").contains(
        "warning: the game ends before the script does, leaving 2 lines (2 to 4) unused"
    ));
    assert_eq!(piped("dice --seed 5 --script -", "").ok(), sim("dice --seed 5").ok());
}

#[test]
fn an_impossible_line_is_refused_by_number() {
    for (game, script, cause) in [
        ("dice", "1 2\n\n7 1", "line 3, \"7 1\": a die shows 1 to 6"),
        ("dice", "1 2\n3", "line 2, \"3\": a line is two dice"),
        ("dice", "1 2\nthe end", "line 2"),
        ("dice", "1 99999999999", "out of range"),
        ("dice", "a,b\n#DIV/0!,6", "line 2, \"#DIV/0!,6\": #DIV/0! is a spreadsheet's error"),
        ("entities", "remove,1,#N/A,3", "#N/A is a spreadsheet's error"),
        ("goose", "4 7 goose\n4 1 it", "line 2, \"4 1 it\": player 4 is not in the circle"),
        ("goose", "4 7 it\n2 1 it", "player 2 is not in the circle"),
        ("goose", "0 1 it", "player 0 is not"),
        ("goose", "11 1 it", "player 11 is not"),
        ("goose", "1 18 it", "from 1 to 17"),
        ("goose", "1 0 it", "from 1 to 17"),
        ("entities", "remove 100", "there is no entity 100"),
        ("entities", "remove 1\ncollide 1", "line 2, \"collide 1\": entity 1 is already removed"),
        ("entities", "remove 1 collide 1", "gets no collision check"),
        ("entities", "remove 1 1", "named twice"),
    ] {
        piped(&format!("{game} --script -"), script).refuses(cause);
    }
    sim("dice --script missing.txt").refuses("missing.txt");
    sim("dice --script .").refuses("folder");
}

#[test]
fn a_mistyped_first_line_is_no_title() {
    for (game, lines) in [
        ("dice", &["2 x", "25", "2-5", "2.5", "l 5", "-1 2", "2\0"][..]),
        ("goose", &["4 7 gose", "four seven goose", "4 7"]),
        ("entities", &["remov 1", "remove", "remove1", "nonw", "1 2"]),
    ] {
        for line in lines {
            piped(&format!("{game} --script -"), *line).refuses("line 1");
        }
    }
}
