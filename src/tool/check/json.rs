//! Judgements for programs, in JSON.

use std::{borrow::Cow, io};

use serde::Serialize;

use super::judgement::{Evidence, Judgement, Mark, ReadLine, RunsSummary, Standing};
use super::{Failure, Stop, Verdict};
use crate::tool::text::Pen;

#[derive(Serialize)]
struct Record<'a> {
    source: &'a str,
    verdict: Verdict,
    #[serde(flatten)]
    trouble: Trouble<'a>,
    warnings: &'a [String],
    untested: Vec<&'a str>,
    unseen: &'a str,
    score: Option<u32>,
    max_score: u32,
    rules: Vec<RuleRecord<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<&'a [ReadLine]>,
    #[serde(flatten)]
    runs: Option<Runs<'a>>,
}

#[derive(Default, Serialize)]
struct Trouble<'a> {
    line: Option<usize>,
    rule: Option<&'a str>,
    state: Option<&'a str>,
    expected: Option<&'a str>,
    found: Option<&'a str>,
    hint: Option<&'a str>,
}

#[derive(Serialize)]
struct RuleRecord<'a> {
    name: &'a str,
    standing: &'a str,
    score: Option<u32>,
    max_score: u32,
    #[serde(flatten)]
    trouble: Option<Trouble<'a>>,
    #[serde(flatten)]
    run: Option<Run<'a>>,
}

#[derive(Serialize)]
struct Runs<'a> {
    runs: usize,
    failed_runs: usize,
    doubtful_runs: usize,
    same_game: bool,
    partial: bool,
    #[serde(flatten)]
    run: Run<'a>,
    frequencies: &'a [String],
}

#[derive(Default, Serialize)]
struct Run<'a> {
    transcript: Option<Cow<'a, str>>,
    typed: &'a [String],
}

pub fn write_json(pen: &mut Pen, judgements: &[Judgement]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Results<'a> {
        results: Vec<Record<'a>>,
    }
    pen.json(&Results { results: judgements.iter().map(record).collect() })
}

fn record(judgement: &Judgement) -> Record<'_> {
    let score = judgement.score();
    Record {
        source: &judgement.source,
        verdict: judgement.verdict(),
        trouble: match &judgement.stop {
            None => Trouble::default(),
            Some(Stop::Broken(failure)) => trouble(failure),
            Some(Stop::Unreadable(doubt)) => {
                Trouble { line: doubt.line, hint: Some(&doubt.why), ..Trouble::default() }
            }
        },
        warnings: &judgement.warnings,
        untested: judgement.untested(),
        unseen: judgement.unseen,
        score,
        max_score: judgement.max_score(),
        rules: judgement
            .rules
            .iter()
            .map(|mark| rule(mark, score.map(|_| mark.earned())))
            .collect(),
        reading: judgement.reading.as_deref(),
        runs: judgement.runs.as_ref().map(|summary| runs(summary, judgement.verdict())),
    }
}

fn trouble(failure: &Failure) -> Trouble<'_> {
    Trouble {
        line: failure.line,
        rule: Some(failure.rule.name),
        state: Some(&failure.state),
        expected: Some(&failure.expected),
        found: Some(&failure.found),
        hint: Some(&failure.hint),
    }
}

fn rule(mark: &Mark, score: Option<u32>) -> RuleRecord<'_> {
    RuleRecord {
        name: mark.rule.name,
        standing: match mark.standing {
            Standing::Kept => "kept",
            Standing::Broken(_) => "broken",
            Standing::Untested | Standing::Excused => "untested",
            Standing::Waived => "waived",
        },
        score,
        max_score: mark.points,
        trouble: mark.fault().map(|fault| trouble(&fault.failure)),
        run: mark.fault().and_then(|fault| fault.run.as_ref()).map(run),
    }
}

fn runs(summary: &RunsSummary, verdict: Verdict) -> Runs<'_> {
    let shown = summary.shown.as_ref().filter(|_| verdict != Verdict::Pass);
    Runs {
        runs: summary.runs,
        failed_runs: summary.failed_runs,
        doubtful_runs: summary.doubtful_runs,
        same_game: summary.is_same_game,
        partial: summary.is_partial,
        run: shown.map(run).unwrap_or_default(),
        frequencies: &summary.frequencies,
    }
}

fn run(run: &Evidence) -> Run<'_> {
    Run { transcript: run.path.as_ref().map(|path| path.to_string_lossy()), typed: &run.typed }
}
