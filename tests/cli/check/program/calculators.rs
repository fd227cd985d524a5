//! Finding out how a calculator is typed to, probing it, and shortening a failure.

use serde_json::{Value, json};

use super::{assert_full_marks, assert_loses, assert_unreadable, judge};

fn calculator(habits: &str) -> String {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/check/program/calculator.sh");
    format!("sh {} {habits}", shlex::try_quote(script).unwrap())
}

fn typed(result: &Value) -> Vec<&str> {
    result["typed"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect()
}

#[test]
fn each_way_of_taking_an_operation_is_found() {
    for habits in ["", "greedy", "joined", "two-prompts"] {
        assert_full_marks(&judge("calc check", &calculator(habits)).0);
    }
}

#[test]
fn output_that_is_held_back_is_matched_to_its_lines() {
    let held_back = |habits| format!("out=$({}); echo \"$out\"", calculator(habits));
    assert_full_marks(&judge("calc check", &held_back("")).0);
    assert_loses(&judge("calc check", &held_back("final-redo")).0, &["undo"]);
}

#[test]
fn a_redo_that_cannot_be_undone_is_found_in_the_shortest_session() {
    let (result, _) = judge("calc check", &calculator("final-redo"));
    assert_loses(&result, &["undo"]);
    assert_eq!(typed(&result), ["120", "+ 15", "z", "y", "z", "q"]);
}

#[test]
fn a_small_stack_is_found_at_its_eleventh_entry() {
    let (result, _) = judge("calc check", &calculator("small-stack"));
    assert!(result["score"] == 8 && typed(&result).len() == 12, "{result:#}");
    assert!(result["hint"].to_string().contains("the stack is full"), "{result:#}");
}

#[test]
fn a_pipeline_is_one_program() {
    let program = format!("cat | {} | cat", calculator(""));
    assert_full_marks(&judge("calc check", &program).0);
}

#[test]
fn a_menu_is_unreadable() {
    let menu = "while printf '1) Add 2) Undo 3) Quit: '; read choice; do echo Unknown.; done";
    assert_unreadable(&judge("calc check", menu).0, "--input");
}

#[test]
fn given_lines_replace_the_probes() {
    for flag in ["--input", "--script"] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("typed"), "10\r\n+ 2\r\nz\r\ny\r\nz\r\nq\r\n").unwrap();
        let check = format!("calc check {flag} typed");
        let result =
            super::result(&mut super::checking(&check, &calculator("final-redo"), &folder));
        assert_eq!((&result["runs"], &result["rule"]), (&json!(1), &json!("undo")), "{result:#}");
        assert_eq!(typed(&result)[..3], ["10", "+ 2", "z"]);
    }
}

#[test]
#[ignore = "needs a C compiler and a JDK"]
fn c_and_java_are_typed_to_as_they_wait() {
    let c = r#"#include <stdio.h>
        int main(void) { int value, operand; char sign; printf("Enter a number: ");
          if (scanf("%d", &value) == 1) for (;;) {
            printf("Enter the next operation on %d: ", value);
            if (scanf(" %c", &sign) != 1 || sign == 'q' || scanf("%d", &operand) != 1) break;
            printf("= %d\n", value += operand); }
          puts("Goodbye!"); }"#;
    let java = r#"class Main {
        static String ask(String prompt) {
          System.out.print(prompt); return new java.util.Scanner(System.in).nextLine(); }
        public static void main(String[] arguments) {
          int value = Integer.parseInt(ask("Enter a number: "));
          for (String line; !(line = ask("Enter the next operation on " + value + ": ")).equals("q");)
            System.out.println("= " + (value += Integer.parseInt(line.substring(2))));
          System.out.println("Goodbye!"); } }"#;
    for (file, source, compiler, program) in
        [("main.c", c, "cc", "./a.out"), ("Main.java", java, "javac", "java Main")]
    {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(file), source).unwrap();
        std::fs::write(folder.path().join("typed"), "10\n+ 2\n+ 35\nq\n").unwrap();
        assert_cmd::Command::new(compiler).arg(file).current_dir(folder.path()).assert().success();
        let check = "calc check --input typed --explain";
        let result = super::result(&mut super::checking(check, program, &folder));
        assert_full_marks(&result);
        assert_eq!(result["reading"][3]["text"], "Enter the next operation on 12: + 35");
    }
}
