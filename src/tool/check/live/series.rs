//! Judges a program's runs a batch at a time, each together with the first few.

use std::{collections::HashMap, mem};

use super::options::Options;
use super::outcome;
use super::run::Run;
use super::runner::Overruns;
use super::tally::{Judged, Tally};
use crate::tool::check::judgement::Fault;
use crate::tool::check::{Checker, Findings, Rule, Transcript};

/// So many runs, or so much output, is enough to learn a program's wording from.
pub const POOL: usize = 32;
const POOL_BYTES: usize = 4 << 20;

pub struct Series<'a, C> {
    checker: &'a C,
    options: &'a Options,
    /// The first runs, each after its number.
    pool: Vec<(usize, Run)>,
    is_pool_full: bool,
    pub tally: Tally,
    pub overruns: Overruns,
}

impl<'a, C: Checker> Series<'a, C> {
    pub fn new(checker: &'a C, options: &'a Options) -> Self {
        let (pool, is_pool_full, tally, overruns) = Default::default();
        Self { checker, options, pool, is_pool_full, tally, overruns }
    }

    pub fn add(&mut self, mut runs: Vec<(usize, Run)>) {
        let mut tally = mem::take(&mut self.tally);
        if !self.is_pool_full {
            // What was concluded from fewer runs may not hold.
            runs.splice(..0, mem::take(&mut self.pool));
            tally = Tally::default();
        }
        for findings in self.judge(&runs, |judged| tally.add(judged)) {
            if findings.doubt.is_none() || !findings.failures.is_empty() {
                tally.findings.merge(findings);
            }
        }
        self.tally = tally;
        if !self.is_pool_full {
            let (count, mut bytes) = (runs.len(), 0);
            runs.retain(|(_, run)| {
                bytes += run.screen.len();
                bytes <= POOL_BYTES
            });
            self.is_pool_full = count >= POOL || runs.len() < count;
            self.pool = runs;
        }
    }

    /// How a further run breaks a rule, if it does. The run is not counted.
    pub fn fault_in(&self, run: Run, rule: Rule) -> Option<Fault> {
        let mut fault = None;
        self.judge(&[(0, run)], |judged| {
            let failure = judged.findings.failures.iter().find(|failure| failure.rule == rule);
            fault = failure.map(|failure| judged.fault(failure));
        });
        fault
    }

    /// Shows each run to `visit`, and returns the findings of those that differ.
    fn judge(&self, runs: &[(usize, Run)], mut visit: impl FnMut(&Judged)) -> Vec<Findings> {
        // Identical transcripts would confirm each other's reading, so each is read once.
        let (mut places, mut different) = (HashMap::new(), Vec::new());
        let mut place_of = |run| {
            *places.entry(Run::identity(run)).or_insert_with(|| {
                different.push(run);
                different.len() - 1
            })
        };
        let order: Vec<_> = runs.iter().map(|(_, run)| place_of(run)).collect();
        self.pool.iter().for_each(|(_, run)| _ = place_of(run));

        let mut errors = HashMap::new();
        let read = |(place, run): (usize, &&Run)| {
            run.transcript().unwrap_or_else(|error| {
                errors.insert(place, error);
                Transcript::read(&[]).expect("nothing is within every limit")
            })
        };
        let transcripts: Vec<_> = different.iter().enumerate().map(read).collect();
        let mut all = self.checker.check(&transcripts);
        errors.into_iter().for_each(|(place, error)| all[place] = Findings::unreadable(error));
        all.truncate(order.iter().max().map_or(0, |last| last + 1));

        let amend = |(findings, run)| outcome::amend(findings, run, self.options);
        let unfinished: Vec<_> = all.iter_mut().zip(different).map(amend).collect();
        for (&(number, ref run), place) in runs.iter().zip(order) {
            let (transcript, findings) = (&transcripts[place], &all[place]);
            visit(&Judged { number, run, transcript, findings, is_unfinished: unfinished[place] });
        }
        all
    }
}
