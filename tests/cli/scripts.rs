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

#[test]
fn headers_and_notes_change_nothing() {
    let [entities, goose, dice] = SCRIPTS;
    for ((game, clean), saved) in [
        (dice, "Die 1,Die 2\n2,5\n6,6\n1,1"),
        (dice, "Die 1 Die 2\n2 5\n6 6\n1 1"),
        (dice, "Die 1;Die 2;Notes\n2;5;7\n6;6;resets, 0\n;;nearly over\n1;1;"),
        (dice, "2,5,Ann loses 7\n6,6,\"roll #2, \"\"high\"\"; 12\"\n1,1,\"out\n3 4\nat last\""),
        (dice, "2\t5\tfirst roll\n6\t6\t\n1\t1\tx"),
        (dice, "Notes,Die 1,Die 2\nfirst,2,5\n,6,6\n\"two\",1,1"),
        (dice, "My game, with notes\n2,5\n6,6\n1,1"),
        (goose, "It,Ducks,Winner\n2,3,goose\n3,1,it"),
        (goose, "\"It\",\"Ducks\",\"Who wins (it or goose)\"\n2,3,goose\n3,1,it"),
        (goose, "It,Ducks,Winner,Comment\n2,3,goose,it loses\n3,1,it,goose"),
        (goose, "2,3,goose,it was 2\n3,1,it,the end"),
        (entities, "Remove,Collide\nremove 1 4,\nnone,\nremove 0,collide 2"),
        (entities, "Removed,Hit\nremove,1,4,,two go\nnone,,,,quiet\nremove,0,collide,2,the end"),
        (entities, "Sweep,Notes\nremove 1 4,2 of 6 go\nnone,none go\nremove 0 collide 2,sweep 3"),
        (entities, "Action,Id 1,Id 2\nremove,1,4\nnone\nremove,0,collide,2"),
    ] {
        let command = format!("{game} --script -");
        assert_eq!(piped(&command, saved).ok(), piped(&command, clean).ok(), "{saved}");
    }
    assert!(piped("dice --script -", "2,5\n6,6,why").err.contains("skipped the notes on line 2"));
}

#[test]
fn mistyped_data_is_no_note_and_no_header() {
    for (game, header, lines) in [
        ("dice", "Die 1,Die 2,Notes", &["2,x,why", "2,,why", "two 1,five 2"][..]),
        ("dice", "Die 1,Die 2", &["2,5,6", "Roll 1,2,5", "2,5,\"never closed\n3,4"]),
        ("goose", "It,Ducks,Winner,Notes", &["4,7,gose,why", "4,7,,why", "four,seven,goose"]),
        ("entities", "Action,Ids", &["remove,1,colide 2", "remove,1,hit,2", "remove 1, and 4"]),
        ("entities", "Sweep,Notes", &["remov 1,colide 2", "remove 1,l"]),
    ] {
        for line in lines {
            let command = format!("{game} --script -");
            piped(&command, *line).refuses("line 1");
            piped(&command, format!("{header}\n{line}")).refuses("line 2");
        }
    }
    piped("dice --script -", "Die 1,Die 2,Notes\n2-5,why").refuses("line 2");
    piped("entities --script -", "Sweep,Notes\nnonw,why").refuses("line 2");
    piped("dice --script -", "Die 1,Die 2,Notes\n2,,5").refuses("line 2");
    piped("entities --script -", "Notes\nnone\ndelete 1").refuses("line 3");
    piped("goose --script -", "Ducks,It,Winner\n3,2,it").refuses("line 1");
}

#[test]
fn a_title_that_starts_like_a_slip_is_skipped_with_a_warning() {
    for (game, clean) in SCRIPTS {
        let command = format!("{game} --script -");
        for title in ["v2, my game", "12-25, class", "3b, period two", "Q1,Q2,notes"] {
            let titled = piped(&command, format!("{title}\n{clean}"));
            assert!(titled.err.contains("line 1 is skipped as a title"), "{title}");
            assert_eq!(titled.out, piped(&command, clean).ok(), "{title}");
        }
    }
}
