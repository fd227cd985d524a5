//! Runs a program several times at once, until the deadline or a signal.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::{ops::Range, thread, time::Instant};

use super::conversation::{Limits, Speaker, converse};
use super::options::{Options, Program, Progress};
use super::process::Marker;
use super::run::{Ending, Run};
use crate::tool::system::signals;

/// A batch ends early once it holds so much output.
const BATCH_BYTES: usize = 16 << 20;
/// After so many runs that could not be spared the whole timeout, no more are started.
const MOST_TIMEOUTS: usize = 3;

/// Why a check cannot go on.
pub enum Halt {
    Signal,
    Deadline,
    CannotRun(String),
}

pub struct Runner<'a> {
    pub program: Program<'a>,
    pub options: &'a Options,
    progress: &'a (dyn Fn(Progress) + Sync),
    started: Instant,
    marker: Marker,
    done: AtomicUsize,
    planned: AtomicUsize,
    halt: OnceLock<Halt>,
}

/// What earlier runs have shown of a program that does not end, so that later ones cost less.
#[derive(Default)]
pub struct Overruns {
    has_hung: AtomicBool,
    has_flooded: AtomicBool,
    timeouts: AtomicUsize,
}

impl Overruns {
    /// For runs that may well be given input that they cannot take.
    pub fn expecting_floods() -> Self {
        Self { has_flooded: true.into(), ..Self::default() }
    }

    pub fn are_too_many(&self) -> bool {
        self.timeouts.load(Relaxed) >= MOST_TIMEOUTS
    }

    fn note(&self, run: &Run) {
        match run.ending {
            Ending::Exited(_) | Ending::Abandoned => {}
            Ending::Flooded => self.has_flooded.store(true, Relaxed),
            Ending::TimedOut if !run.screen.is_empty() => self.has_hung.store(true, Relaxed),
            Ending::TimedOut | Ending::Slow => _ = self.timeouts.fetch_add(1, Relaxed),
        }
    }
}

impl<'a> Runner<'a> {
    pub fn new(
        program: Program<'a>,
        options: &'a Options,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Self {
        let (started, marker) = (Instant::now(), Marker::of_check());
        let (done, planned, halt) = Default::default();
        Self { program, options, progress, started, marker, done, planned, halt }
    }

    /// Says how many runs are still to come, as far as is known.
    pub fn expect(&self, runs: usize) {
        self.planned.store(self.done.load(Relaxed) + runs, Relaxed);
    }

    /// Why the check has stopped, if it has.
    pub fn halt(&self) -> Option<&Halt> {
        self.halt.get()
    }

    pub fn must_stop(&self) -> bool {
        if signals::received() {
            self.halt.get_or_init(|| Halt::Signal);
        } else if self.options.deadline.is_some_and(|deadline| self.started.elapsed() > deadline) {
            self.halt.get_or_init(|| Halt::Deadline);
        }
        self.halt().is_some()
    }

    /// The runs with these numbers, in order, or the first few of them.
    pub fn batch<'s>(
        &self,
        numbers: Range<usize>,
        threads: usize,
        overruns: &Overruns,
        speaker: impl Fn(usize) -> Speaker<'s> + Sync,
    ) -> Vec<(usize, Run)> {
        let (next, bytes) = (AtomicUsize::new(numbers.start), AtomicUsize::new(0));
        let runs = Mutex::new(Vec::new());
        let work = || {
            while bytes.load(Relaxed) < BATCH_BYTES && !overruns.are_too_many() {
                let number = next.fetch_add(1, Relaxed);
                let run = numbers.contains(&number).then(|| self.run(speaker(number), overruns));
                let Some(run) = run.flatten() else { break };
                bytes.fetch_add(run.screen.len(), Relaxed);
                runs.lock().expect("no holder panics").push((number, run));
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads.min(numbers.len()) {
                // With fewer threads it only takes longer.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let mut runs = runs.into_inner().expect("no holder panics");
        runs.sort_by_key(|(number, _)| *number);
        runs
    }

    /// `None` if the check has had to stop.
    pub fn run(&self, speaker: Speaker, overruns: &Overruns) -> Option<Run> {
        if self.must_stop() {
            return None;
        }
        let limits = Limits {
            timeout: self.options.timeout,
            has_hung: overruns.has_hung.load(Relaxed),
            has_flooded: overruns.has_flooded.load(Relaxed),
            must_stop: &|| self.must_stop(),
        };
        let run = converse(self.program, &self.marker.of_run(), speaker, limits)
            .map_err(|error| self.halt.set(Halt::CannotRun(error.to_string())))
            .ok()??;
        overruns.note(&run);
        let done = self.done.fetch_add(1, Relaxed) + 1;
        (self.progress)(Progress { done, planned: self.planned.load(Relaxed).max(done) });
        Some(run)
    }
}

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        self.marker.end_all();
    }
}
