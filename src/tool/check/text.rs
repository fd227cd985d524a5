//! Judgements for people. All that comes from a transcript passes through `printable`.

use std::io::{self, Write};

use super::judgement::{Evidence, Fault, Judgement, ReadLine, RunsSummary};
use super::{Stop, Verdict};
use crate::tool::text::{Pen, Tone, counted, padded, printable, shortened};

const LINE_WIDTH: usize = 100;

pub fn write_text(pen: &mut Pen, judgements: &[Judgement]) -> io::Result<()> {
    if let [only] = judgements {
        return write_one(pen, only);
    }
    // In a class, the table says all there is to say of a clean pass.
    for judgement in judgements
        .iter()
        .filter(|one| one.stop.is_some() || !one.warnings.is_empty() || one.reading.is_some())
    {
        write_one(pen, judgement)?;
        writeln!(pen)?;
    }
    write_table(pen, judgements)
}

pub fn write_one(pen: &mut Pen, judgement: &Judgement) -> io::Result<()> {
    let word = judgement.verdict().word();
    let tone = if judgement.stop.is_none() { Tone::Good } else { Tone::Bad };
    write!(
        pen,
        "{}: {}",
        pen.paint(Tone::Strong, printable(&judgement.source)),
        pen.paint(tone, word)
    )?;
    match &judgement.stop {
        None => writeln!(pen)?,
        Some(Stop::Unreadable(doubt)) => {
            writeln!(pen, "{}, {}", place(doubt.line), printable(&doubt.why))?;
            write_context(pen, doubt.line, &judgement.context)?;
            judgement.shown_run().into_iter().try_for_each(|run| write_run(pen, run))?;
        }
        Some(Stop::Broken(first)) => {
            let mut faults: Vec<_> = judgement.faults().collect();
            faults.sort_by_key(|fault| (fault.failure.rule != first.rule, fault.failure.line));
            for (index, fault) in faults.into_iter().enumerate() {
                if index > 0 {
                    write!(pen, "\n  {}", pen.paint(tone, "also fails"))?;
                }
                write_fault(pen, fault)?;
            }
        }
    }
    if let Some(runs) = &judgement.runs {
        if judgement.faults().count() > 1 {
            writeln!(pen)?;
        }
        write_runs(pen, runs)?;
        if let Some(score) = judgement.score() {
            field(pen, "score", &format!("{score} of {}", judgement.max_score()))?;
        }
    }
    judgement.warnings.iter().try_for_each(|warning| field(pen, "warning", warning))?;
    if judgement.stop.is_none() || (judgement.runs.is_some() && judgement.score().is_some()) {
        field(pen, "untested", &judgement.untested().join(", "))?;
    }
    if judgement.stop.is_none() {
        field(pen, "unseen", judgement.unseen)?;
    }
    judgement.reading.as_deref().map_or(Ok(()), |reading| write_reading(pen, reading))
}

pub fn write_reading(pen: &mut Pen, reading: &[ReadLine]) -> io::Result<()> {
    let row = |ReadLine { line, text, understood }: &ReadLine| {
        let passed_over = if text.trim().is_empty() { "" } else { "(passed over)" };
        let understood = understood.as_deref().unwrap_or(passed_over);
        let [text, understood] = [text, understood].map(printable);
        vec![line.to_string(), shortened(&text, LINE_WIDTH).into(), understood.into()]
    };
    writeln!(pen)?;
    let header = ["line", "transcript", "understood"].map(String::from);
    pen.table(&header, &reading.iter().map(row).collect::<Vec<_>>())
}

fn place(line: Option<usize>) -> String {
    line.map(|line| format!(" at line {line}")).unwrap_or_default()
}

/// Goes on from a word such as "fail".
pub fn write_fault(pen: &mut Pen, Fault { failure, context, run }: &Fault) -> io::Result<()> {
    writeln!(pen, "{}, rule {}", place(failure.line), failure.rule.name)?;
    write_context(pen, failure.line, context)?;
    field(pen, "before", &shortened(&failure.state, 3 * LINE_WIDTH))?;
    field(pen, "expected", &failure.expected)?;
    field(pen, "found", &failure.found)?;
    field(pen, "cause", &failure.hint)?;
    run.iter().try_for_each(|run| write_run(pen, run))
}

fn write_run(pen: &mut Pen, run: &Evidence) -> io::Result<()> {
    let typed: Vec<_> = run.typed.iter().filter(|line| !line.is_empty()).cloned().collect();
    field(pen, "typed", &shortened(&typed.join(", "), 3 * LINE_WIDTH))?;
    run.path.iter().try_for_each(|path| field(pen, "output", &path.display().to_string()))
}

fn write_context(
    pen: &mut Pen,
    line: Option<usize>,
    context: &[(usize, String)],
) -> io::Result<()> {
    for (number, text) in context {
        let (pointer, tone) =
            if Some(*number) == line { ('>', Tone::Bad) } else { (' ', Tone::Faint) };
        pen.line(
            tone,
            format!("  {pointer}{number:6} | {}", shortened(&printable(text), LINE_WIDTH))
                .trim_end(),
        )?;
    }
    Ok(())
}

fn write_runs(pen: &mut Pen, runs: &RunsSummary) -> io::Result<()> {
    let kept = runs.runs - runs.failed_runs - runs.doubtful_runs;
    field(pen, "runs", &format!("{kept} of {} kept to the rules", runs.runs))?;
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
            Some(Stop::Unreadable(doubt)) => (doubt.line, String::new()),
            None if !judgement.untested().is_empty() => {
                (None, format!("untested: {}", judgement.untested().join(", ")))
            }
            _ => (None, String::new()),
        };
        let line = line.map(|line| line.to_string()).unwrap_or_default();
        vec![printable(&judgement.source).into(), judgement.verdict().word().into(), line, detail]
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
