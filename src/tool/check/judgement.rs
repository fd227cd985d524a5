//! The result for one file, or for one program.

use std::{collections::HashMap, path::PathBuf, slice};

use serde::Serialize;

use super::{Checker, Doubt, Failure, Findings, Points, Rule, Stop, Transcript, Verdict};
use crate::tool::text::ReadError;

#[derive(Default)]
pub struct Judgement {
    pub source: String,
    /// The first thing that went wrong.
    pub stop: Option<Stop>,
    /// The lines around it.
    pub context: Vec<(usize, String)>,
    pub warnings: Vec<String>,
    pub rules: Vec<Mark>,
    pub unseen: &'static str,
    /// Set by [`Judgement::explain`], or for a file by [`Explain::Yes`].
    pub reading: Option<Vec<ReadLine>>,
    pub runs: Option<RunsSummary>,
}

pub struct Mark {
    pub rule: Rule,
    /// What the rule says under the flags.
    pub says: String,
    pub standing: Standing,
    /// What the rule is worth.
    pub points: u32,
}

pub enum Standing {
    Kept,
    Broken(Box<Fault>),
    /// It never came up, and earns nothing.
    Untested,
    /// It never came up, though the program played to the end, so it costs nothing.
    Excused,
    Waived,
}

#[derive(Clone)]
pub struct Fault {
    pub failure: Failure,
    /// The lines around it.
    pub context: Vec<(usize, String)>,
    /// The run that shows it. A file is its own evidence, and no one run shows a rate.
    pub run: Option<Evidence>,
}

/// One run of a program.
#[derive(Clone)]
pub struct Evidence {
    pub reading: Vec<ReadLine>,
    pub typed: Vec<String>,
    /// Where its text has been saved, if it has.
    pub path: Option<PathBuf>,
}

/// What is known of a program besides.
#[derive(Default)]
pub struct RunsSummary {
    pub runs: usize,
    pub failed_runs: usize,
    pub doubtful_runs: usize,
    /// The program printed the same game in every run.
    pub is_same_game: bool,
    /// A signal or the deadline ended the check early.
    pub is_partial: bool,
    /// The run that the verdict speaks of, or else the first.
    pub shown: Option<Evidence>,
    pub frequencies: Vec<String>,
}

/// A line of a transcript, with what was understood of it unless it was passed over.
#[derive(Clone, Serialize)]
pub struct ReadLine {
    pub line: usize,
    pub text: String,
    pub understood: Option<String>,
}

/// Whether a report shows how each line was read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Explain {
    Yes,
    No,
}

impl Judgement {
    pub fn of_file<C: Checker>(
        checker: &C,
        source: String,
        transcript: Result<Transcript, ReadError>,
        points: &Points,
        explain: Explain,
    ) -> Self {
        let transcript = transcript.as_ref();
        let mut findings = transcript.map_or_else(Findings::unreadable, |transcript| {
            let mut findings = checker.check(slice::from_ref(transcript)).remove(0);
            explain_emptiness(transcript, &mut findings);
            findings
        });
        findings.failures.retain(|failure| !points.waives(failure.rule));

        let context = |line: Option<usize>| {
            transcript.ok().zip(line).map_or(Vec::new(), |(text, line)| text.context(line))
        };
        let fault = |rule: Rule| {
            let failure = findings.failures.iter().find(|failure| failure.rule == rule)?;
            Some(Fault { failure: failure.clone(), context: context(failure.line), run: None })
        };
        // One run can show a rate to be wrong, but never to be right.
        let rates = C::FREQUENCIES.iter().filter(|&&rule| fault(rule).is_some());
        let mark = |&rule: &Rule| {
            let unbroken =
                if findings.kept.contains(&rule) { Standing::Kept } else { Standing::Untested };
            Mark::new(checker, rule, fault(rule), unbroken, points)
        };
        let (stop, explained) =
            (findings.stop(), transcript.ok().filter(|_| explain == Explain::Yes));
        Self {
            source,
            context: context(stop.as_ref().and_then(Stop::line)),
            stop,
            warnings: findings.warnings(),
            rules: C::RULES.iter().chain(rates).filter_map(mark).collect(),
            unseen: findings.unseen,
            reading: explained.map(|transcript| reading(transcript, &findings)),
            runs: None,
        }
    }

    /// Makes a program's report show the reading of its failing run, or else of its first.
    pub fn explain(&mut self) {
        self.reading = self.shown_run().map(|run| run.reading.clone());
    }

    pub fn shown_run(&self) -> Option<&Evidence> {
        self.runs.as_ref()?.shown.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        match self.stop {
            None => Verdict::Pass,
            Some(Stop::Broken(_)) => Verdict::Fail,
            Some(Stop::Unreadable(_)) => Verdict::Unreadable,
        }
    }

    /// `None` if a person must mark it.
    pub fn score(&self) -> Option<u32> {
        (self.verdict() != Verdict::Unreadable).then(|| self.rules.iter().map(Mark::earned).sum())
    }

    pub fn max_score(&self) -> u32 {
        self.rules.iter().map(|mark| mark.points).sum()
    }

    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.rules.iter().filter_map(Mark::fault)
    }

    /// The rules that never came up.
    pub fn untested(&self) -> Vec<&'static str> {
        self.rules
            .iter()
            .filter(|mark| matches!(mark.standing, Standing::Untested | Standing::Excused))
            .map(|mark| mark.rule.name)
            .collect()
    }
}

impl Mark {
    /// `None` for a rule that the flags switch off.
    pub(super) fn new(
        checker: &impl Checker,
        rule: Rule,
        fault: Option<Fault>,
        unbroken: Standing,
        all: &Points,
    ) -> Option<Self> {
        let standing = match fault {
            _ if all.waives(rule) => Standing::Waived,
            Some(fault) => Standing::Broken(fault.into()),
            None => unbroken,
        };
        Some(Self { rule, says: checker.sentence(rule)?, standing, points: all.of(rule) })
    }

    pub fn earned(&self) -> u32 {
        match self.standing {
            Standing::Kept | Standing::Excused => self.points,
            Standing::Broken(_) | Standing::Untested | Standing::Waived => 0,
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Standing::Broken(fault) = &self.standing { Some(fault) } else { None }
    }
}

impl Evidence {
    pub(super) fn new(transcript: &Transcript, findings: &Findings) -> Self {
        let typed = transcript.typed.iter().map(|typed| typed.text.clone()).collect();
        Self { reading: reading(transcript, findings), typed, path: None }
    }

    /// The transcript, as a terminal would have shown it.
    pub fn text(&self) -> String {
        self.reading.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}

/// Says so if a transcript could not be read for being empty, or no text.
fn explain_emptiness(transcript: &Transcript, findings: &mut Findings) {
    let lines = || transcript.numbered().map(|(text, _)| text);
    if let Some(Doubt { line: None, why }) = &mut findings.doubt {
        if lines().all(|text| text.trim().is_empty()) {
            *why = "it is empty".into();
        } else if lines().any(|text| text.contains('\0')) {
            *why += "; it is not text, or is UTF-16 without a byte-order mark";
        }
    }
}

/// Every line of a transcript, beside what the findings note of it.
fn reading(transcript: &Transcript, findings: &Findings) -> Vec<ReadLine> {
    let mut notes: HashMap<usize, Vec<&str>> = HashMap::new();
    findings.notes.iter().for_each(|(line, note)| notes.entry(*line).or_default().push(note));
    let read = |(text, line): (&str, usize)| ReadLine {
        line,
        text: text.into(),
        understood: notes.get(&line).map(|notes| notes.join("; ")),
    };
    transcript.numbered().map(read).collect()
}
