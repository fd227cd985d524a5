//! The marks of a class, for a spreadsheet and for the terminal.

use std::cmp::Reverse;
use std::io::{self, Write};

use anyhow::Result;

use super::grade::Grade;
use super::roster::Student;
use crate::tool::check::Verdict;
use crate::tool::text::{Pen, Tone, counted, printable};

const MOST_BROKEN: usize = 5;

pub struct Gradebook {
    /// Each rule, with what it is worth.
    pub rules: Vec<(&'static str, u32)>,
    pub rows: Vec<(Student, Grade)>,
}

impl Gradebook {
    pub fn csv(&self) -> Result<String> {
        let number =
            |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
        let mut csv = csv::Writer::from_writer(Vec::new());
        let header = ["student", "id", "verdict", "score", "max_score", "review"];
        csv.write_record(header.into_iter().chain(self.rules.iter().map(|&(rule, _)| rule)))?;
        for (student, grade) in &self.rows {
            let cells = [
                text_cell(&student.name),
                text_cell(&student.id),
                grade.verdict.word().into(),
                number(grade.score()),
                self.max_score().to_string(),
                text_cell(&grade.review.join("; ")),
            ];
            let points =
                self.rules.iter().map(|&(rule, _)| number(grade.points.get(rule).copied()));
            csv.write_record(cells.into_iter().chain(points))?;
        }
        let csv = String::from_utf8(csv.into_inner()?)?;
        // Without the mark, Excel garbles any name that is not ASCII.
        Ok(if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") })
    }

    pub fn write_summary(&self, pen: &mut Pen) -> io::Result<()> {
        let row = |(student, grade): &(Student, Grade)| {
            let score = grade.score().map(|score| format!("{score}/{}", self.max_score()));
            vec![
                shown(student),
                grade.verdict.word().into(),
                score.unwrap_or_default(),
                grade.broken.join(", "),
            ]
        };
        let header = ["student", "verdict", "score", "broken"].map(String::from);
        pen.table(&header, &self.rows.iter().map(row).collect::<Vec<_>>())?;
        let count = |is_counted: &dyn Fn(&Grade) -> bool| {
            self.rows.iter().filter(|(_, grade)| is_counted(grade)).count() as u64
        };
        let verdicts = [Verdict::Pass, Verdict::Fail, Verdict::Unreadable].map(|verdict| {
            format!("{} {}", count(&|grade| grade.verdict == verdict), verdict.word())
        });
        writeln!(pen, "\n{}: {}", counted(self.rows.len() as u64, "student"), verdicts.join(", "))?;

        let breakers = |&(rule, _): &(&'static str, u32)| {
            (rule, count(&|grade| grade.broken.iter().any(|name| name == rule)))
        };
        let mut broken: Vec<_> =
            self.rules.iter().map(breakers).filter(|&(_, count)| count > 0).collect();
        broken.sort_by_key(|&(_, count)| Reverse(count));
        let broken = broken
            .iter()
            .take(MOST_BROKEN)
            .map(|&(rule, count)| vec![rule.into(), counted(count, "student")]);
        write_section(pen, "Broken most", broken.collect())?;

        let doubtful = self.rows.iter().filter(|(_, grade)| !grade.review.is_empty());
        let reasons = doubtful.map(|(student, grade)| {
            vec![shown(student), printable(&grade.review.join("; ")).into()]
        });
        write_section(pen, "To review", reasons.collect())
    }

    pub fn max_score(&self) -> u32 {
        self.rules.iter().map(|(_, worth)| worth).sum()
    }
}

fn write_section(pen: &mut Pen, title: &str, rows: Vec<Vec<String>>) -> io::Result<()> {
    if !rows.is_empty() {
        writeln!(pen)?;
        pen.line(Tone::Strong, title)?;
    }
    pen.table(&[], &rows)
}

fn shown(student: &Student) -> String {
    printable(&student.to_string()).into()
}

/// An apostrophe keeps a spreadsheet from taking the text for a formula.
fn text_cell(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text.into()
    }
}
