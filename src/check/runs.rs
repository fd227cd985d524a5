//! Runs a program many times, and checks each run.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::judgement::Checked;
use super::process::{Ending, Program, Run};
use super::tally::{BadRun, FINISHES, Tally};
use super::{Checker, Failure, Judgement, Stop};
use crate::output::quoted;

/// Of a run that had to be stopped, this much is read and kept.
const SAMPLE: usize = 1 << 19;

pub struct Runs<'a> {
    pub program: Program<'a>,
    /// How often to run each probe.
    pub rounds: u32,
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
            let tally = self.run_once(checker, &probes[number % probes.len()], &has_hung);
            progress();
            tally
        };
        let tallies = (0..probes.len() * self.rounds as usize).into_par_iter().map(run);
        let total =
            tallies.try_reduce(Tally::default, |earlier, later| Ok(earlier.merged(later)))?;
        total.conclude::<C>(self.program.command)
    }

    fn run_once(
        &self,
        checker: &impl Checker,
        typed: &str,
        has_hung: &AtomicBool,
    ) -> io::Result<Tally> {
        let Run { mut output, errors, ending } = self.program.run(typed)?;
        let was_stopped = ending != Ending::Exited;
        if was_stopped {
            trim_to_sample(&mut output);
        }
        let mut checked = Checked::new(checker, &output, Some(typed));

        let may_go_on = checked.stop.is_none() && checked.findings.may_go_on;
        let hang = (was_stopped && !may_go_on).then(|| self.endless(ending));
        if let Some(hang) = &hang {
            has_hung.store(true, Ordering::Relaxed);
            // A rule that broke before the hang comes first. Being cut short is the hang itself.
            if checked.failure().is_none_or(Failure::is_cut_short) {
                (checked.stop, checked.context) = (Some(Stop::Broken(hang.clone())), Vec::new());
            }
        }
        if let Some(Stop::Unreadable(why)) = &mut checked.stop {
            *why = explain_silence(why, &output, &errors);
        }

        let Checked { stop, context, findings } = checked;
        let bad = stop.map(|stop| BadRun { stop, context, typed: typed.into(), output });
        let mut tally = Tally::of_run(findings, bad);
        hang.into_iter().for_each(|hang| tally.note(*hang));
        Ok(tally)
    }

    fn endless(&self, ending: Ending) -> Box<Failure> {
        let timeout = self.program.timeout.as_secs_f64();
        let found = match ending {
            Ending::Flooded => "it printed more than the limit of 64 MiB, and was stopped".into(),
            _ => format!("it was still running at the timeout of {timeout} s, and was stopped"),
        };
        FINISHES
            .broken(None, "the program ends", found)
            .because("It loops for ever, waits for something, or needs a longer --timeout.")
    }
}

/// Standard error is never judged, but it often says why a program did not start.
fn explain_silence(why: &str, output: &[u8], errors: &str) -> String {
    let why = if output.is_empty() { "it printed nothing" } else { why };
    match errors.lines().next() {
        Some(line) => format!("{why}; its standard error begins {}", quoted(line)),
        None => why.into(),
    }
}

/// Cuts output to its first whole lines.
fn trim_to_sample(output: &mut Vec<u8>) {
    output.truncate(SAMPLE);
    if let Some(end) = output.iter().rposition(|&byte| byte == b'\n') {
        output.truncate(end + 1);
    }
}
