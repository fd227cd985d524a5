//! Judges a program by many runs of it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::judgement::{Checked, RunsSummary, standings};
use super::process::{Ending, Program, Run};
use super::{Checker, Failure, Findings, Judgement, Rule, Stop};
use crate::output::{counted, quoted};

const FINISHES: Rule = Rule::new("finishes", "The program plays, and then ends by itself.");

/// Of a run that had to be stopped, this much is read and kept.
const SAMPLE: usize = 1 << 19;

pub struct Runs<'a> {
    pub program: Program<'a>,
    /// How often to run each probe.
    pub rounds: u32,
}

/// What some runs came to. Of each kind of failure, that of the earliest run is kept.
#[derive(Default)]
struct Tally {
    runs: usize,
    failed: usize,
    silent: usize,
    findings: Findings,
    failures: Vec<Failure>,
    first_bad: Option<BadRun>,
}

struct BadRun {
    stop: Stop,
    context: Vec<(usize, String)>,
    typed: String,
    output: Vec<u8>,
}

impl Runs<'_> {
    /// Runs the program in parallel, telling `progress` of each run. After one that hangs it starts
    /// no further round, since each might wait as long.
    pub fn judge<C: Checker>(
        &self,
        checker: &C,
        progress: impl Fn() + Sync,
    ) -> io::Result<Judgement> {
        let (probes, has_hung) = (checker.probes(), AtomicBool::new(false));
        let run = |number: usize| {
            if number >= probes.len() && has_hung.load(Ordering::Relaxed) {
                return Ok(Tally::default());
            }
            let typed = &probes[number % probes.len()];
            let tally = self.tally(checker, self.program.run(typed)?, typed, &has_hung);
            progress();
            io::Result::Ok(tally)
        };
        let numbers = (0..probes.len() * self.rounds as usize).into_par_iter();
        numbers
            .map(run)
            .try_reduce(Tally::default, |a, b| Ok(a.merged(b)))?
            .conclude::<C>(self.program.command)
    }

    fn tally(
        &self,
        checker: &impl Checker,
        Run { mut output, errors, ending }: Run,
        typed: &str,
        has_hung: &AtomicBool,
    ) -> Tally {
        if ending != Ending::Exited {
            trim_to_sample(&mut output);
        }
        let Checked { mut stop, mut context, mut findings } =
            Checked::new(checker, &output, Some(typed));
        let mut tally = Tally { runs: 1, ..Tally::default() };
        if ending != Ending::Exited && !(stop.is_none() && findings.may_go_on) {
            has_hung.store(true, Ordering::Relaxed);
            let endless = self.endless(ending);
            tally.failures.push(*endless.clone());
            // A rule that broke before the hang comes first. Being cut short is only the hang itself.
            if !matches!(&stop, Some(Stop::Broken(failure)) if !failure.is_cut_short()) {
                (stop, context) = (Some(Stop::Broken(endless)), Vec::new());
            }
        }
        match &mut stop {
            None => {}
            Some(Stop::Broken(failure)) => tally.failures.push(*failure.clone()),
            Some(Stop::Unreadable(why)) => {
                *why = if output.is_empty() { "it printed nothing".into() } else { why.clone() };
                why.extend(
                    errors
                        .lines()
                        .next()
                        .map(|line| format!("; its standard error begins {}", quoted(line))),
                );
                tally.silent = 1;
            }
        }
        if tally.silent == 0 {
            findings.kept(FINISHES);
        }
        tally.failed = stop.is_some().into();
        tally.first_bad = stop.map(|stop| BadRun { stop, context, typed: typed.into(), output });
        Tally { findings, ..tally }
    }

    fn endless(&self, ending: Ending) -> Box<Failure> {
        let found = match ending {
            Ending::Flooded => "it printed more than the limit of 64 MiB, and was stopped".into(),
            _ => format!(
                "it was still running at the timeout of {} s, and was stopped",
                self.program.timeout.as_secs_f64()
            ),
        };
        FINISHES
            .broken(None, "the program ends", found)
            .because("It loops for ever, waits for something, or needs a longer --timeout.")
    }
}

impl Tally {
    fn merged(mut self, later: Self) -> Self {
        self.runs += later.runs;
        self.failed += later.failed;
        self.silent += later.silent;
        self.findings.merge(later.findings);
        for failure in later.failures {
            if self.failures.iter().all(|earlier| earlier.rule != failure.rule) {
                self.failures.push(failure);
            }
        }
        Self { first_bad: self.first_bad.or(later.first_bad), ..self }
    }

    fn conclude<C: Checker>(mut self, command: &str) -> io::Result<Judgement> {
        let mut summary =
            RunsSummary { runs: self.runs, failed_runs: self.failed, ..RunsSummary::default() };
        let mut judgement = Judgement {
            source: command.into(),
            warnings: self.findings.warnings(),
            ..Judgement::default()
        };
        if let Some(BadRun { mut stop, context, typed, output }) = self.first_bad.take() {
            if (1..self.runs).contains(&self.silent) {
                let found = format!("no game in {}", counted(self.silent as u64, "run"));
                let failure = FINISHES
                    .broken(None, "a game in every run", found)
                    .because("It crashes at the start, some of the time.");
                self.failures.push(*failure.clone());
                stop = if let Stop::Unreadable(_) = stop { Stop::Broken(failure) } else { stop };
            }
            summary.transcript = (!output.is_empty()).then(|| keep(&output)).transpose()?;
            summary.typed = typed.lines().map(String::from).collect();
            (judgement.stop, judgement.context) = (Some(stop), context);
        } else {
            self.test_frequencies::<C>(&mut judgement, &mut summary);
        }
        let rules = C::RULES.iter().chain(C::FREQUENCIES).chain([&FINISHES]);
        Ok(Judgement {
            rules: standings(rules, &self.findings, self.failures.iter()),
            runs: Some(summary),
            ..judgement
        })
    }

    /// Only when every run has passed, since the runs that pass are otherwise no fair sample.
    fn test_frequencies<C: Checker>(
        &mut self,
        judgement: &mut Judgement,
        summary: &mut RunsSummary,
    ) {
        let tests = self.findings.frequencies.tests(self.runs);
        summary.frequencies = tests.iter().map(|test| test.summary.clone()).collect();
        self.failures.extend(tests.iter().filter_map(|test| test.failure.as_deref().cloned()));
        judgement.stop = self.failures.first().map(|failure| Stop::Broken(failure.clone().into()));
        for &rule in C::FREQUENCIES {
            if tests
                .iter()
                .any(|test| test.rule == rule && (test.has_enough_data || test.failure.is_some()))
            {
                self.findings.kept(rule);
            } else {
                judgement
                    .warnings
                    .push(format!("too few runs to tell {}; give more with --runs", rule.name));
            }
        }
    }
}

/// Cuts output to its first whole lines.
fn trim_to_sample(output: &mut Vec<u8>) {
    output.truncate(SAMPLE);
    if let Some(end) = output.iter().rposition(|&byte| byte == b'\n') {
        output.truncate(end + 1);
    }
}

fn keep(output: &[u8]) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("sim-failed-").suffix(".txt").tempfile()?;
    file.write_all(output)?;
    Ok(file.keep()?.1)
}
