//! Judgements for people. All that comes from a transcript passes through `printable`.

use std::io::{self, Write};

use super::judgement::RunsSummary;
use super::{Failure, Judgement, Stop, Verdict};
use crate::output::{Pen, Tone, counted, padded, printable, shortened};

const LINE_WIDTH: usize = 100;

pub fn write_text(pen: &mut Pen, judgements: &[Judgement]) -> io::Result<()> {
    if let [only] = judgements {
        return write_one(pen, only);
    }
    // In a class, the table says all there is to say of a clean pass.
    for judgement in judgements.iter().filter(|one| one.stop.is_some() || !one.warnings.is_empty())
    {
        write_one(pen, judgement)?;
        writeln!(pen)?;
    }
    write_table(pen, judgements)
}

fn write_one(pen: &mut Pen, judgement: &Judgement) -> io::Result<()> {
    let (word, tone) = word(judgement.verdict());
    write!(
        pen,
        "{}: {}",
        pen.paint(Tone::Strong, printable(&judgement.source)),
        pen.paint(tone, word)
    )?;
    match &judgement.stop {
        None => writeln!(pen),
        Some(Stop::Unreadable(why)) => writeln!(pen, ", {}", printable(why)),
        Some(Stop::Broken(failure)) => write_failure(pen, failure, &judgement.context),
    }?;
    if let Some(runs) = &judgement.runs {
        write_runs(pen, runs)?;
    }
    judgement.warnings.iter().try_for_each(|warning| field(pen, "warning", warning))?;
    if judgement.stop.is_none() {
        field(pen, "untested", &judgement.untested().join(", "))?;
    }
    Ok(())
}

fn write_failure(pen: &mut Pen, failure: &Failure, context: &[(usize, String)]) -> io::Result<()> {
    let place = failure.line.map(|line| format!(" at line {line}")).unwrap_or_default();
    writeln!(pen, "{place}, rule {}", failure.rule.name)?;
    for (number, text) in context {
        let (pointer, tone) =
            if Some(*number) == failure.line { ('>', Tone::Bad) } else { (' ', Tone::Faint) };
        pen.line(
            tone,
            format!("  {pointer}{number:6} | {}", shortened(&printable(text), LINE_WIDTH))
                .trim_end(),
        )?;
    }
    field(pen, "before", &shortened(&failure.state, 3 * LINE_WIDTH))?;
    field(pen, "expected", &failure.expected)?;
    field(pen, "found", &failure.found)?;
    field(pen, "cause", &failure.hint)
}

fn write_runs(pen: &mut Pen, runs: &RunsSummary) -> io::Result<()> {
    field(pen, "typed", &shortened(&runs.typed.join(", "), LINE_WIDTH))?;
    field(
        pen,
        "runs",
        &format!("{} of {} kept to the rules", runs.runs - runs.failed_runs, runs.runs),
    )?;
    runs.transcript
        .iter()
        .try_for_each(|path| field(pen, "output", &path.display().to_string()))?;
    runs.frequencies.iter().try_for_each(|summary| field(pen, "rate", summary))
}

fn field(pen: &mut Pen, name: &str, text: &str) -> io::Result<()> {
    if text.is_empty() {
        Ok(())
    } else {
        writeln!(pen, "  {}{}", pen.paint(Tone::Notable, padded(name, 10)), printable(text))
    }
}

fn write_table(pen: &mut Pen, judgements: &[Judgement]) -> io::Result<()> {
    let row = |judgement: &Judgement| {
        let (line, detail) = match &judgement.stop {
            Some(Stop::Broken(failure)) => (failure.line, failure.rule.name.into()),
            None if !judgement.untested().is_empty() => {
                (None, format!("untested: {}", judgement.untested().join(", ")))
            }
            _ => (None, String::new()),
        };
        let line = line.map(|line| line.to_string()).unwrap_or_default();
        vec![printable(&judgement.source).into(), word(judgement.verdict()).0.into(), line, detail]
    };
    pen.table(
        &["file", "verdict", "line", "rule"].map(String::from),
        &judgements.iter().map(row).collect::<Vec<_>>(),
    )?;
    let [passed, failed, unreadable] =
        [Verdict::Pass, Verdict::Fail, Verdict::Unreadable].map(|verdict| {
            judgements.iter().filter(|judgement| judgement.verdict() == verdict).count()
        });
    writeln!(
        pen,
        "\n{}: {passed} pass, {failed} fail, {unreadable} unreadable",
        counted(judgements.len() as u64, "file")
    )
}

fn word(verdict: Verdict) -> (&'static str, Tone) {
    match verdict {
        Verdict::Pass => ("pass", Tone::Good),
        Verdict::Fail => ("fail", Tone::Bad),
        Verdict::Unreadable => ("unreadable", Tone::Bad),
    }
}
