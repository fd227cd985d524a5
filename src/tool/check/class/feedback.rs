//! The file that a student gets back.

use std::collections::HashSet;
use std::io::{self, Write};

use super::grade::{Grade, Outcome, Reached};
use super::roster::Student;
use crate::tool::check::judgement::{Evidence, Judgement, Standing};
use crate::tool::check::text;
use crate::tool::text::{Colours, Pen, printable, shortened};

/// Of a compiler's errors, and of a transcript before and after the line that it is shown for.
const MOST_LINES: usize = 300;

/// A name that is safe on any system, and differs from those `taken` by more than its case.
pub fn file_name(student: &Student, taken: &mut HashSet<String>) -> String {
    let name = student.to_string();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(56).collect();
    let stem = if stem.is_empty() { "student" } else { &stem };
    let names = (1..)
        .map(|copy| if copy == 1 { format!("{stem}.txt") } else { format!("{stem}_{copy}.txt") });
    names.into_iter().find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}

pub fn feedback(
    title: &str,
    outcome: &Outcome,
    grade: &Grade,
    max_score: u32,
) -> io::Result<String> {
    let mut bytes = Vec::new();
    let pen = &mut Pen::new(&mut bytes, Colours::Off);
    let score = grade.score().map(|score| format!("{score} of {max_score}"));
    writeln!(
        pen,
        "{}: {}\n",
        printable(title),
        score.as_deref().unwrap_or("a person must mark this")
    )?;
    match &outcome.result {
        Reached::Nothing(why) => writeln!(pen, "Nothing could be judged: {}", printable(why))?,
        Reached::Build(errors) => {
            writeln!(pen, "{} does not compile:\n", printable(&outcome.program))?;
            for line in errors.lines().take(MOST_LINES) {
                writeln!(pen, "{}", printable(&shortened(line, 300)))?;
            }
        }
        Reached::Judgement(judgement) => write_judgement(pen, judgement)?,
    }
    String::from_utf8(bytes).map_err(io::Error::other)
}

fn write_judgement(pen: &mut Pen, judgement: &Judgement) -> io::Result<()> {
    text::write_one(pen, judgement)?;
    if judgement.score().is_some() {
        let rows = judgement.rules.iter().map(|mark| {
            let standing = match mark.standing {
                Standing::Kept => "kept",
                Standing::Broken(_) => "broken",
                Standing::Untested => "never reached",
                Standing::Excused => "never came up",
                Standing::Waived => "waived",
            };
            let points = format!("{} of {}", mark.earned(), mark.points);
            vec![mark.rule.name.into(), points, standing.into(), mark.says.clone()]
        });
        writeln!(pen)?;
        pen.table(&[], &rows.collect::<Vec<_>>())?;
    } else if let (Some(run), Some(stop)) = (judgement.shown_run(), &judgement.stop) {
        write_run(pen, "The run that could not be judged", run, stop.line())?;
    }
    for fault in judgement.faults() {
        let title = format!("The run that breaks {}", fault.failure.rule.name);
        fault.run.iter().try_for_each(|run| write_run(pen, &title, run, fault.failure.line))?;
    }
    Ok(())
}

fn write_run(pen: &mut Pen, title: &str, run: &Evidence, line: Option<usize>) -> io::Result<()> {
    let (all, line) = (run.reading.len(), line.unwrap_or(0).min(run.reading.len()));
    let shown = &run.reading[line.saturating_sub(MOST_LINES)..all.min(line + MOST_LINES)];
    if !shown.is_empty() {
        let part = if shown.len() < all {
            format!(" ({} of its {all} lines)", shown.len())
        } else {
            String::new()
        };
        writeln!(pen, "\n{title}, and how it was read{part}:")?;
        text::write_reading(pen, shown)?;
    }
    Ok(())
}
