//! From what a program's runs add up to, its verdict and each rule's standing.

use super::runner::{Halt, Runner};
use super::tally::{Doubtful, Tally};
use crate::tool::check::frequency::Test;
use crate::tool::check::judgement::{Fault, Judgement, Mark, RunsSummary, Standing};
use crate::tool::check::points::all_rules;
use crate::tool::check::{Checker, Rule, Stop};
use crate::tool::text::counted;

pub const SHARED: &str = "its runs spoil each other, as when they share a file, so they were \
                          judged one at a time";

/// What is known of a program when its runs are over.
#[derive(Default)]
pub struct Conclusion {
    pub tally: Tally,
    /// Why no run may count for a pass, whatever the tally says.
    pub doubt: Option<String>,
    pub warnings: Vec<String>,
    pub is_same_game: bool,
    /// Enough was seen for a pass, should the check have been ended early.
    pub has_seen_enough: bool,
}

impl Conclusion {
    pub fn into_judgement<C: Checker>(mut self, checker: &C, runner: &Runner) -> Judgement {
        let points = &runner.options.points;
        let (games, frequencies) = self.tally.variety.sample();
        let mut tests = frequencies.tests(games);
        tests.retain(|test| !points.waives(test.rule) && !self.is_same_game);
        let of_rates = tests.iter().filter_map(|test| test.failure.as_deref().cloned());
        let of_rates = of_rates.map(|failure| Fault { failure, context: Vec::new(), run: None });
        let of_runs = self.tally.faults().map(|broken| broken.fault.clone());
        let faults: Vec<_> =
            of_runs.filter(|fault| !points.waives(fault.failure.rule)).chain(of_rates).collect();

        self.note_halt(runner);
        let mut judgement = Judgement {
            source: runner.program.command.into(),
            unseen: self.tally.findings.unseen,
            ..Judgement::default()
        };
        let mut shown = None;
        let doubtful = self.tally.first_doubt.take();
        match (faults.first(), self.doubt.take(), doubtful) {
            (Some(Fault { failure, context, run }), ..) => {
                judgement.stop = Some(Stop::Broken(failure.clone().into()));
                (judgement.context, shown) = (context.clone(), run.clone());
            }
            (None, Some(why), _) => judgement.stop = Some(Stop::unreadable(why)),
            (None, None, Some(Doubtful { doubt, context, run, .. })) => {
                if self.tally.has_too_many_doubts() {
                    judgement.stop = Some(Stop::Unreadable(doubt));
                    (judgement.context, shown) = (context, Some(run));
                } else {
                    let runs = counted(self.tally.doubtful as u64, "run");
                    self.warnings.push(format!("{runs} could not be judged: {}", doubt.why));
                }
            }
            (None, None, None) => {}
        }

        let mark = |rule: Rule| {
            let fault = faults.iter().find(|fault| fault.failure.rule == rule).cloned();
            Mark::new(
                checker,
                rule,
                fault,
                self.standing::<C>(rule, &tests, faults.is_empty()),
                points,
            )
        };
        judgement.rules = all_rules::<C>().filter_map(mark).collect();
        judgement.warnings = self.tally.findings.warnings();
        judgement.warnings.append(&mut self.warnings);
        if judgement.score().is_some() {
            let untested = judgement.untested();
            let is_counted = |name: &&str| tests.iter().any(|test| test.rule.name == *name);
            let warn = |name| format!("too few runs to tell {name}; give more with --runs");
            judgement.warnings.extend(untested.into_iter().filter(is_counted).map(warn));
        }
        judgement.runs = Some(RunsSummary {
            runs: self.tally.runs,
            failed_runs: self.tally.failed,
            doubtful_runs: self.tally.doubtful,
            is_same_game: self.is_same_game,
            is_partial: runner.halt().is_some(),
            shown: shown.or(self.tally.first_run),
            frequencies: tests.into_iter().map(|test| test.summary).collect(),
        });
        judgement
    }

    fn note_halt(&mut self, runner: &Runner) {
        let runs = counted(self.tally.runs as u64, "run");
        let why = match runner.halt() {
            None => return,
            Some(Halt::Signal) => format!("the check was interrupted after {runs}"),
            Some(Halt::Deadline) => format!("the check reached its --deadline after {runs}"),
            Some(Halt::CannotRun(error)) => format!("the program could not be run: {error}"),
        };
        if !self.has_seen_enough && !self.tally.has_too_many_doubts() {
            self.doubt = Some(format!("too little was seen, since {why}"));
        }
        self.warnings.push(why);
    }

    /// The standing of a rule that is not broken.
    fn standing<C: Checker>(&self, rule: Rule, tests: &[Test], is_faultless: bool) -> Standing {
        let is_kept = if C::FREQUENCIES.contains(&rule) {
            tests.iter().any(|test| test.rule == rule && test.has_enough_data)
        } else {
            self.tally.findings.kept.contains(&rule)
        };
        // A program gains nothing by stopping before a rule can come up, or by never varying.
        let Tally { runs, unfinished, doubtful, .. } = self.tally;
        let had_its_chance = !self.is_same_game && unfinished == 0 && doubtful < runs;
        let is_a_rate_in_play = !self.is_same_game && tests.iter().any(|test| test.rule == rule);
        if is_kept {
            Standing::Kept
        } else if is_faultless || had_its_chance || is_a_rate_in_play {
            Standing::Excused
        } else {
            Standing::Untested
        }
    }
}
