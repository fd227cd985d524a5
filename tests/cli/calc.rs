//! The calculator in a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{SIM, piped};

#[test]
fn q_and_the_end_of_input_say_goodbye_at_each_prompt() {
    for (before, prompt) in
        [("", "Enter the first number: "), ("5\n", "on 5: "), ("5\nz\n", "Enter a number: ")]
    {
        for (ending, echo) in [("q\n", "q"), ("QUIT", "QUIT"), ("", "")] {
            let out = piped("calc", format!("{before}{ending}")).ok();
            assert!(out.ends_with(&format!("{prompt}{echo}\nGoodbye!\n")), "{out}");
        }
    }
}

#[test]
fn a_new_operation_or_number_empties_redo() {
    for input in ["1\n+ 1\nz\n+ 5\ny", "1\nz\n6\ny"] {
        assert!(piped("calc", input).ok().contains("on 6: y\nNothing to redo.\n"));
    }
}

#[test]
fn a_stray_z_on_the_first_number_loses_nothing() {
    let out = piped("calc", "10\n+ 1\nz\nz\nz\ny\ny").ok();
    assert!(
        out.contains("Enter a number: z\nNothing to undo.\nEnter a number: y\nREDO: 10\n")
            && out.contains("REDO: 11"),
        "{out}"
    );
}

#[test]
fn a_refused_line_is_reported_and_the_run_goes_on() {
    let ran = piped("calc -q", "8\n\n/ 0\n/ 2\n");
    assert_eq!((ran.status, &*ran.err), (2, "error: line 3, \"/ 0\": cannot divide by zero\n"));
    assert!(
        ran.out.contains("on 8: / 0\nEnter the next operation on 8: / 2\n= 4\n"),
        "{}",
        ran.out
    );
}

#[test]
fn blank_lines_comments_and_stray_spaces_change_nothing() {
    assert_eq!(
        piped("calc", "\u{feff}# sums\r\n\r\n 10\u{a0}\r\n\t+ 2 # two\r\n").ok(),
        piped("calc", "10\n+ 2").ok()
    );
}

#[test]
fn the_history_marks_the_current_place() {
    let out = piped("calc", "10\n* 1.5\n- 1\nz\nh").ok();
    assert!(
        out.contains("h\n  start = 10\n* * 1.5 = 15  (current)\n  - 1   = 14  (undone)\n"),
        "{out}"
    );
    assert!(
        piped("calc", "h\n?").ok().contains("No history yet.\nEnter the first number: ?\n+ 2,")
    );
}

#[test]
fn a_summary_is_the_final_value_or_nothing() {
    assert_eq!(piped("calc --summary", "10\n− 3\n× 2\n÷ 7\nq").ok(), "2\n");
    assert_eq!(piped("calc --summary", "10\nz").ok(), "");
}

#[test]
fn lines_after_q_get_a_warning() {
    assert!(piped("calc --script -", "1\nq\n+ 1\n").err.contains("leaving line 3 unused"));
}

#[test]
fn json_has_an_event_for_each_line() {
    let events = piped("calc --format json", "1\n/ 3\n/ 0\nz").events();
    assert_eq!(
        events.iter().map(|event| event["event"].clone()).collect::<Vec<_>>(),
        ["number", "operation", "refused", "undo", "end"]
    );
    assert_eq!(
        events[1],
        json!({"event": "operation", "operation": "/ 3", "value": "~0.3333333333333333", "undo_depth": 1, "redo_depth": 0})
    );
}

#[test]
fn typed_control_characters_are_shown_not_obeyed() {
    let ran = piped("calc", "1\n\u{1b}[2J\u{202e}\n");
    assert!(
        ran.out.contains(r"\u{1b}[2J\u{202e}")
            && !(ran.out + &ran.err).contains(['\u{1b}', '\u{202e}'])
    );
}

#[test]
fn a_program_can_wait_for_each_answer() {
    let mut child = Command::new(SIM)
        .args(["calc", "-q"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    child.stdin.as_ref().unwrap().write_all(b"1\r\n+ 1\r\n").unwrap();
    assert_eq!(answers.nth(2).unwrap().unwrap(), "= 2");
    assert!(child.wait().unwrap().success());
}
