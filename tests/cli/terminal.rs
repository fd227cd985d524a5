//! On a real pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::support::{SIM, piped};

/// Runs a shell line, in which `$SIM` is the binary.
fn terminal(line: &str) -> PtySession {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", line])
        .env("SIM", SIM)
        .env("TERM", "xterm")
        .env_remove("NO_COLOR")
        .env_remove("RUST_LOG");
    spawn_command(shell, Some(60_000)).unwrap()
}

/// Waits for the prompt, so that the terminal is in raw mode, and then types.
fn answer(session: &mut PtySession, prompt: &str, keys: &str) {
    session.exp_string(prompt).unwrap();
    session.send(keys).unwrap();
    session.flush().unwrap();
}

#[test]
fn lines_can_be_edited_recalled_and_dropped() {
    let session = &mut terminal(
        "before=$(stty -g); $SIM calc --color never; echo status $?; [ $before = $(stty -g) ] && echo restored",
    );
    session.exp_string("z undo, y redo").unwrap();
    answer(session, "first number: ", "19\x7f0\r");
    answer(session, "on 10: ", "* 3\x1b[D2\r");
    session.exp_string("= 230").unwrap();
    answer(session, "on 230: ", "\x1b[A\r");
    session.exp_string("= 5290").unwrap();
    answer(session, "on 5290: ", "+ 999\x03");
    session.exp_string("\n").unwrap();
    answer(session, "on 5290: ", "/ 0\r");
    session.exp_string("error: cannot divide by zero").unwrap();
    answer(session, "on 5290: ", "\x04");
    for expected in ["Goodbye!", "status 0", "restored"] {
        session.exp_string(expected).unwrap();
    }
}

#[test]
fn the_stacks_are_drawn_live() {
    let session = &mut terminal("$SIM calc --show --color never");
    answer(session, "first number: ", "7\r");
    session.exp_string("[ 7*").unwrap();
    answer(session, "on 7: ", "q\r");
    session.exp_string("Goodbye!").unwrap();
}

#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    assert!(terminal("$SIM dice").exp_eof().unwrap().contains('\x1b'));
    assert!(!terminal("NO_COLOR=1 $SIM dice").exp_eof().unwrap().contains('\x1b'));
}

#[test]
fn drawings_follow_the_terminal_width() {
    for columns in [40, 140] {
        let out = terminal(&format!(
            "stty cols {columns} rows 24; $SIM entities --seed 1 --show -q --color never"
        ))
        .exp_eof()
        .unwrap();
        let widest = out.lines().map(str::len).max().unwrap();
        assert!((columns - 10..=columns).contains(&widest), "{widest} in {columns}");
    }
}

#[test]
fn a_batch_shows_progress() {
    assert!(
        terminal("stty cols 80 rows 24; $SIM goose odds --trials 200000")
            .exp_eof()
            .unwrap()
            .contains("/200,000")
    );
}

#[test]
fn lines_typed_ahead_or_pasted_all_count() {
    for keys in ["10\r+ 2\r* 3\r", "\x1b[200~10\r\n+ 2\r\n* 3\r\n\x1b[201~\r"] {
        let session = &mut terminal("$SIM calc --color never");
        answer(session, "first number: ", keys);
        session.exp_string("= 36").unwrap();
        answer(session, "on 36: ", "q\r");
        session.exp_string("Goodbye!").unwrap();
    }
}

#[test]
fn prompts_stay_out_of_redirected_output_and_ctrl_c_drops_a_line() {
    for term in ["dumb", "xterm"] {
        for flags in ["", "--format json"] {
            let file = tempfile::NamedTempFile::new().unwrap();
            let path = file.path().display();
            let session = &mut terminal(&format!("TERM={term} exec $SIM calc {flags} > '{path}'"));
            answer(session, "first number: ", "10\r");
            answer(session, "on 10: ", "+ 999\x03");
            session.exp_string("\n").unwrap();
            answer(session, "on 10: ", "+ 2\r");
            answer(session, "on 12: ", "\x04");
            session.exp_eof().unwrap();
            let expected = piped(&format!("calc {flags}"), "10\n+ 2\n").ok();
            assert_eq!(std::fs::read_to_string(file.path()).unwrap(), expected, "{term}");
        }
    }
}
