//! Judgements for programs: our own JSON, and Gradescope's `results.json`.

use std::io;

use serde::Serialize;

use super::judgement::{RunsSummary, Standing};
use super::{Judgement, Stop, Verdict};
use crate::output::{Colours, Pen, printable};

#[derive(Serialize)]
struct Record<'a> {
    source: &'a str,
    verdict: Verdict,
    line: Option<usize>,
    rule: Option<&'a str>,
    state: Option<&'a str>,
    expected: Option<&'a str>,
    found: Option<&'a str>,
    hint: Option<&'a str>,
    warnings: &'a [String],
    untested: Vec<&'a str>,
    #[serde(flatten)]
    runs: Option<&'a RunsSummary>,
}

pub fn write_json(pen: &mut Pen, judgements: &[Judgement]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Results<'a> {
        results: Vec<Record<'a>>,
    }
    pen.json(&Results { results: judgements.iter().map(record).collect() })
}

fn record(judgement: &Judgement) -> Record<'_> {
    let (failure, hint) = match &judgement.stop {
        None => (None, None),
        Some(Stop::Broken(failure)) => (Some(failure), Some(&*failure.hint)),
        Some(Stop::Unreadable(why)) => (None, Some(&**why)),
    };
    Record {
        source: &judgement.source,
        verdict: judgement.verdict(),
        line: failure.and_then(|failure| failure.line),
        rule: failure.map(|failure| failure.rule.name),
        state: failure.map(|failure| &*failure.state),
        expected: failure.map(|failure| &*failure.expected),
        found: failure.map(|failure| &*failure.found),
        hint,
        warnings: &judgement.warnings,
        untested: judgement.untested(),
        runs: judgement.runs.as_ref(),
    }
}

#[derive(Serialize)]
struct Test {
    name: &'static str,
    score: u8,
    max_score: u8,
    status: &'static str,
    output: String,
}

/// All the sources count as one submission. A rule passes if one kept it and none broke it.
pub fn write_gradescope(pen: &mut Pen, judgements: &[Judgement]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Results {
        output: String,
        tests: Vec<Test>,
    }
    let mut report = Vec::new();
    super::write_text(&mut Pen::new(&mut report, Colours::Off), judgements)?;
    let rules = judgements.first().map_or(0, |judgement| judgement.rules.len());
    let tests = (0..rules).map(|rule| test(judgements, rule)).collect();
    pen.json(&Results { output: String::from_utf8_lossy(&report).into(), tests })
}

fn test(judgements: &[Judgement], index: usize) -> Test {
    let rule = judgements[0].rules[index].0;
    let standings =
        || judgements.iter().map(|judgement| (&judgement.source, &judgement.rules[index].1));
    let broken = standings().find_map(|(source, standing)| {
        let Standing::Broken(failure) = standing else { return None };
        let place = failure.line.map(|line| format!(", line {line}")).unwrap_or_default();
        Some(format!(
            "{source}{place}: expected {}, found {}. {}",
            failure.expected, failure.found, failure.hint
        ))
    });
    let passed =
        broken.is_none() && standings().any(|(_, standing)| matches!(standing, Standing::Kept));
    let output = match broken {
        Some(failure) => printable(&failure).into(),
        None if passed => rule.says.into(),
        None => format!("Not tested: this rule was never exercised or reached. {}", rule.says),
    };
    Test {
        name: rule.name,
        score: passed.into(),
        max_score: 1,
        status: if passed { "passed" } else { "failed" },
        output,
    }
}
