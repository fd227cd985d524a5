//! Judgements as Gradescope's `results.json`.

use std::io::{self, Write};

use serde::Serialize;

use super::judgement::{Judgement, Mark, Standing};
use super::{Verdict, text};
use crate::tool::text::{Colours, Pen, printable};

const BY_HAND: &str = "This could not be judged automatically, so a person must mark it. \
                       The score of 0 is not a mark.";

#[derive(Serialize)]
struct Results {
    #[serde(flatten)]
    output: Output,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: &'static str,
    score: u32,
    max_score: u32,
    status: &'static str,
    #[serde(flatten)]
    output: Output,
}

/// Gradescope takes output for HTML unless it is told otherwise.
#[derive(Serialize)]
struct Output {
    output: String,
    output_format: &'static str,
}

impl From<String> for Output {
    fn from(output: String) -> Self {
        Self { output, output_format: "text" }
    }
}

/// All the sources count as one submission. A rule passes if one kept it and none broke it.
pub fn write_gradescope(pen: &mut Pen, judgements: &[Judgement]) -> io::Result<()> {
    let is_unreadable = |judgement: &Judgement| judgement.verdict() == Verdict::Unreadable;
    let mut report = plain(|pen| text::write_text(pen, judgements))?;
    if judgements.iter().all(is_unreadable) {
        report = format!("{BY_HAND}\n\n{report}");
    } else if judgements.iter().any(is_unreadable) {
        report = format!("A person must mark what is unreadable here.\n\n{report}");
    }
    let mut tests: Vec<Test> = Vec::new();
    for mark in judgements.iter().flat_map(|judgement| &judgement.rules) {
        if mark.points > 0 && tests.iter().all(|test| test.name != mark.rule.name) {
            tests.push(test(mark, judgements.iter().filter(|one| !is_unreadable(one)))?);
        }
    }
    pen.json(&Results { output: report.into(), tests })
}

fn test<'a>(
    &Mark { rule, ref says, points, .. }: &Mark,
    judgements: impl Iterator<Item = &'a Judgement>,
) -> io::Result<Test> {
    let marks = judgements.flat_map(|one| one.rules.iter().map(|mark| (&one.source, mark)));
    let telling = marks
        .filter(|(_, mark)| mark.rule == rule)
        .min_by_key(|(_, mark)| (mark.fault().is_none(), mark.earned() == 0));
    let output = match telling.map(|(source, mark)| (source, &mark.standing)) {
        None => BY_HAND.into(),
        Some((_, Standing::Kept | Standing::Waived)) => says.clone(),
        Some((_, Standing::Excused)) => {
            format!("This rule never came up, which costs nothing. {says}")
        }
        Some((_, Standing::Untested)) => {
            format!("Not tested: this rule was never exercised or reached. {says}")
        }
        Some((source, Standing::Broken(fault))) => plain(|pen| {
            write!(pen, "{}: fail", printable(source))?;
            text::write_fault(pen, fault)
        })?,
    };
    let score = telling.map_or(0, |(_, mark)| mark.earned());
    let status = if score > 0 { "passed" } else { "failed" };
    Ok(Test { name: rule.name, score, max_score: points, status, output: output.into() })
}

fn plain(write: impl FnOnce(&mut Pen) -> io::Result<()>) -> io::Result<String> {
    let mut text = Vec::new();
    write(&mut Pen::new(&mut text, Colours::Off))?;
    Ok(String::from_utf8_lossy(&text).into())
}
