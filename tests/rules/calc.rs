//! Numbers, spellings and the laws of the history.

use proptest::prelude::*;
use sim::calc::{Calculator, Event, Number};
use sim::chance::Probability;

use crate::seeded::seeded;

/// The value after some lines, written with `;` between them, or the first refusal.
fn result(lines: &str) -> String {
    let mut calculator = Calculator::new();
    match lines.split(';').try_for_each(|line| calculator.enter(line).map(drop)) {
        Ok(()) => calculator.value().unwrap().to_string(),
        Err(refusal) => refusal.to_string(),
    }
}

#[track_caller]
fn assert_results(cases: &[(&str, &str)]) {
    for (lines, expected) in cases {
        assert_eq!(result(lines), *expected, "{lines}");
    }
}

#[test]
fn arithmetic_is_exact() {
    assert_results(&[
        ("0.1;+ 0.1;+ 0.1", "0.3"),
        ("1e100;+ 1;- 1e100", "1"),
        ("10;/ 3;* 3", "10"),
        ("-9;* 0", "0"),
        ("-0.0", "0"),
        ("0;/ -5", "0"),
        ("-.25;* .25", "-0.0625"),
        ("9007199254740993;+ 0", "9007199254740993"),
        ("5;* 0;z", "5"),
    ]);
}

#[test]
fn values_print_exactly_or_say_that_they_do_not() {
    let (forty, forty_one) = ("1234567890".repeat(4), "1234567890".repeat(4) + "1");
    assert_results(&[
        ("0.00000000001", "0.00000000001"),
        ("1e-20", "0.00000000000000000001"),
        ("9.9e-21", "9.9e-21"),
        ("9e39", "9000000000000000000000000000000000000000"),
        ("1e40", "1e40"),
        ("-15e99", "-1.5e100"),
        (&forty, &forty),
        (&format!("0.{forty_one}"), "~0.1234567890123457"),
        (&forty_one, "~1.234567890123457e40"),
        ("10;/ 3", "~3.333333333333333"),
        ("-2;/ 3", "~-0.6666666666666667"),
        ("1e16;/ 3", "~3333333333333333"),
        ("1e17;/ 3", "~3.333333333333333e16"),
        ("1e-30;/ 3", "~3.333333333333333e-31"),
        ("1;- 1e-50", "~1"),
        ("1e16;- 1e-50", "~1e16"),
        ("1e9999", "1e9999"),
        ("1e-9999", "1e-9999"),
    ]);
}

#[test]
fn every_spelling_reads_as_it_looks() {
    assert_results(&[
        ("1;+2", "3"),
        ("1;- -3", "4"),
        ("1;--3", "4"),
        ("-3;-3", "-6"),
        ("+ 3;* .5", "1.5"),
        ("1;+ 5.", "6"),
        ("1;/ 1E3", "0.001"),
        ("10;− 3;× 2;÷ 7", "2"),
        ("−2;X 3;x−1e−1", "0.6"),
        ("1;+ 1;Z;REDO;Undo", "1"),
        ("１２", "12"),
        ("1,5", "1.5"),
        ("1,23", "1.23"),
        ("0,125", "0.125"),
        ("1234,567", "1234.567"),
        ("1.000", "1"),
        ("1,234.5", "1234.5"),
        ("1.234,5", "1234.5"),
        ("1,234,567", "1234567"),
        ("1.234.567", "1234567"),
        ("1 000", "1000"),
        ("1\u{202f}000,125", "1000.125"),
        ("1_000", "1000"),
        ("1'000", "1000"),
        ("0.000_001", "0.000001"),
        ("0e999999999", "0"),
    ]);
}

#[test]
fn a_refusal_names_its_cause() {
    for (lines, cause) in [
        ("1,000", "1000 or 1.000"),
        ("1;* -12,500", "-12500 or -12.500"),
        ("1,1.1", "separators"),
        ("1.2.3", "separators"),
        ("1 2", "separators"),
        ("12,34,567", "separators"),
        ("1,234.567,8", "separators"),
        ("NaN", "finite"),
        ("1;* -inf", "finite"),
        ("~3.3", "rounded"),
        ("10²", "not a number"),
        ("1e", "not a number"),
        (".", "not a number"),
        ("1;/ 0", "zero"),
        ("1;/ -0,0", "zero"),
        ("1;+", "needs a number"),
        ("1;5", "needs an operator"),
        ("1;+ 2 * 3", "one operation at a time"),
        ("1/3", "one operation at a time"),
        ("* 2", "no value yet"),
        ("1;sqrt", "? for help"),
        ("1;* 1e999999999", "10,000 digits"),
        ("1;* 1e-99999999999999999999999", "10,000 digits"),
        ("1e10000", "10,000 digits"),
        ("1e9999;* 10", "10,000 digits"),
        ("1e-9999;/ 10", "10,000 digits"),
    ] {
        assert!(result(lines).contains(cause), "{lines}: {}", result(lines));
    }
}

fn line() -> impl Strategy<Value = String> {
    prop_oneof![
        "[-+*/]? ?-?[0-9]{1,3}([.,][0-9]{1,3})?(e-?[0-9]{1,5})?",
        "[zyh]",
        "/ 0",
        "\\PC{0,4}"
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_then_redo_is_the_identity_and_a_refusal_changes_nothing(lines in prop::collection::vec(line(), 0..30)) {
        let mut calculator = Calculator::new();
        for line in lines {
            let before = calculator.clone();
            if calculator.enter(&line).is_err() {
                prop_assert_eq!(&calculator, &before);
            } else if calculator.value().is_some() {
                let mut there_and_back = calculator.clone();
                there_and_back.enter("z")?;
                prop_assert_eq!(there_and_back.enter("y"), Ok(Event::Redone));
                prop_assert_eq!(&there_and_back, &calculator);
            }
        }
    }

    #[test]
    fn an_exact_printed_value_reads_back_the_same(text in "-?[0-9]{1,25}\\.[0-9]{0,25}e-?[0-9]{1,2}") {
        let number: Number = text.parse()?;
        let printed = number.to_string();
        match printed.strip_prefix('~') {
            None => prop_assert_eq!(printed.parse(), Ok(number)),
            Some(rounded) => prop_assert!((rounded.parse::<f64>()? / number.to_f64() - 1.0).abs() < 1e-15),
        }
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_reason(text in "[-+0-9e.,_ /%in'~]{0,12}|\\PC{0,12}") {
        let errors = [text.parse::<Number>().err().map(|e| e.to_string()), text.parse::<Probability>().err().map(|e| e.to_string())];
        prop_assert!(errors.iter().flatten().all(|reason| !reason.is_empty()));
    }
}
