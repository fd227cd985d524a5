//! What the runs of a program add up to.

use std::io::{self, Write};
use std::path::PathBuf;

use super::judgement::{RunsSummary, standings};
use super::{Checker, Failure, Findings, Judgement, Rule, Stop};
use crate::output::counted;

pub const FINISHES: Rule = Rule::new("finishes", "The program plays, and then ends by itself.");

/// Of each rule's failures, that of the earliest run is kept.
#[derive(Default)]
pub struct Tally {
    runs: usize,
    failed: usize,
    /// The runs that printed no game.
    silent: usize,
    findings: Findings,
    failures: Vec<Failure>,
    first_bad: Option<BadRun>,
}

pub struct BadRun {
    pub stop: Stop,
    pub context: Vec<(usize, String)>,
    pub typed: String,
    pub output: Vec<u8>,
}

impl Tally {
    pub fn of_run(mut findings: Findings, bad: Option<BadRun>) -> Self {
        let (silent, failures) = match bad.as_ref().map(|bad| &bad.stop) {
            None => (0, Vec::new()),
            Some(Stop::Broken(failure)) => (0, vec![*failure.clone()]),
            Some(Stop::Unreadable(_)) => (1, Vec::new()),
        };
        if silent == 0 {
            findings.kept(FINISHES);
        }
        Self { runs: 1, failed: bad.is_some().into(), silent, findings, failures, first_bad: bad }
    }

    pub fn note(&mut self, failure: Failure) {
        if self.failures.iter().all(|earlier| earlier.rule != failure.rule) {
            self.failures.push(failure);
        }
    }

    pub fn merged(mut self, later: Self) -> Self {
        self.runs += later.runs;
        self.failed += later.failed;
        self.silent += later.silent;
        self.findings.merge(later.findings);
        later.failures.into_iter().for_each(|failure| self.note(failure));
        Self { first_bad: self.first_bad.or(later.first_bad), ..self }
    }

    pub fn conclude<C: Checker>(mut self, command: &str) -> io::Result<Judgement> {
        let (runs, failed_runs, warnings) = (self.runs, self.failed, self.findings.warnings());
        let mut summary = RunsSummary { runs, failed_runs, ..RunsSummary::default() };
        let mut judgement = Judgement { source: command.into(), warnings, ..Judgement::default() };

        if let Some(BadRun { stop, context, typed, output }) = self.first_bad.take() {
            summary.transcript = (!output.is_empty()).then(|| keep(&output)).transpose()?;
            summary.typed = typed.lines().map(String::from).collect();
            (judgement.stop, judgement.context) = (Some(self.blame_silent_runs(stop)), context);
        } else {
            // Only now: were some runs to fail, those that pass would be no fair sample.
            self.test_frequencies::<C>(&mut judgement, &mut summary);
        }
        let rules = C::RULES.iter().chain(C::FREQUENCIES).chain([&FINISHES]);
        let rules = standings(rules, &self.findings, self.failures.iter());
        Ok(Judgement { rules, runs: Some(summary), ..judgement })
    }

    /// A program that never prints a game is unreadable. One that sometimes does has a fault.
    fn blame_silent_runs(&mut self, first: Stop) -> Stop {
        if !(1..self.runs).contains(&self.silent) {
            return first;
        }
        let found = format!("no game in {}", counted(self.silent as u64, "run"));
        let failure = FINISHES
            .broken(None, "a game in every run", found)
            .because("It crashes at the start, some of the time.");
        self.note(*failure.clone());
        if let Stop::Unreadable(_) = first { Stop::Broken(failure) } else { first }
    }

    fn test_frequencies<C: Checker>(
        &mut self,
        judgement: &mut Judgement,
        summary: &mut RunsSummary,
    ) {
        let tests = self.findings.frequencies.tests(self.runs);
        summary.frequencies = tests.iter().map(|test| test.summary.clone()).collect();
        self.failures.extend(tests.iter().filter_map(|test| test.failure.as_deref().cloned()));
        judgement.stop = self.failures.first().map(|failure| Stop::Broken(failure.clone().into()));

        let telling = tests.iter().filter(|test| test.has_enough_data || test.failure.is_some());
        for &rule in C::FREQUENCIES {
            if telling.clone().any(|test| test.rule == rule) {
                self.findings.kept(rule);
            } else {
                let warning = format!("too few runs to tell {}; give more with --runs", rule.name);
                judgement.warnings.push(warning);
            }
        }
    }
}

/// Saves a transcript for the user to look at.
fn keep(output: &[u8]) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("sim-failed-").suffix(".txt").tempfile()?;
    file.write_all(output)?;
    Ok(file.keep()?.1)
}
