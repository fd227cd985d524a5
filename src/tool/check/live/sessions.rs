//! Types sessions into a program that does as it is told, and shortens those that fail.

use std::{collections::HashSet, slice};

use super::conversation::{Reply, Speaker};
use super::held_back::{holds_back, interleave};
use super::run::Run;
use super::runner::{Overruns, Runner};
use super::series::{POOL, Series};
use super::shrink::shrink;
use super::tally::Doubtful;
use super::verdict::{Conclusion, SHARED};
use crate::tool::check::judgement::{Evidence, Fault};
use crate::tool::check::points::FINISHES;
use crate::tool::check::{Checker, Findings, Probe, Probes, Steps, Style, Understood};

/// The most runs to spend on shortening one failure.
const SHRINKING_RUNS: usize = 60;
const AS_IT_IS: Style = |line| vec![line.into()];

struct Typist<'a, C> {
    checker: &'a C,
    runner: &'a Runner<'a>,
    style: Style,
    /// For a program that holds its output back, two steps that have different answers.
    contrast: Option<[String; 2]>,
    /// The probe of each run, by its number.
    probe: &'a (dyn Fn(usize) -> Probe + Sync),
    runs: usize,
}

/// Types the user's own lines, as they are.
pub fn follow<C: Checker>(checker: &C, runner: &Runner, lines: &[String]) -> Conclusion {
    let probe = &|_| Probe { steps: lines.into(), is_short: true };
    let runs = runner.options.runs.unwrap_or(1);
    Typist { checker, runner, style: AS_IT_IS, contrast: None, probe, runs }.conclude(None)
}

pub fn probe<C: Checker>(checker: &C, runner: &Runner, probes: &dyn Probes) -> Conclusion {
    let (style, opening) = match find_style(runner, probes) {
        Ok(found) => found,
        Err(opening) => return not_understood(opening),
    };
    let contrast = holds_back(&opening).then(|| probes.contrast());
    let each = probes.probes(0).len();
    let probe = &|run: usize| probes.probes((run / each) as u64).swap_remove(run % each);
    let runs = each * runner.options.runs.unwrap_or(1);
    let shrinking = contrast.is_none().then_some(probes);
    Typist { checker, runner, style, contrast, probe, runs }.conclude(shrinking)
}

fn speaker(style: Style, steps: &[String]) -> Speaker<'static> {
    let mut lines = steps.iter().flat_map(|step| style(step)).collect::<Vec<_>>().into_iter();
    Box::new(move |_| lines.next().map_or(Reply::End, Reply::Line))
}

/// The style that the program understands best and its opening, or else the first opening.
fn find_style(runner: &Runner, probes: &dyn Probes) -> Result<(Style, Run), Option<Box<Run>>> {
    let (mut partly, mut first) = (None, None);
    let overruns = Overruns::expecting_floods();
    for &style in probes.styles() {
        let Some(run) = runner.run(speaker(style, &probes.opening()), &overruns) else { break };
        match probes.understood(&String::from_utf8_lossy(&run.screen)) {
            Understood::Wholly => return Ok((style, run)),
            Understood::Partly => partly = partly.or(Some((style, run))),
            Understood::Nothing => first = first.or(Some(run.into())),
        }
    }
    partly.ok_or(first)
}

fn not_understood(opening: Option<Box<Run>>) -> Conclusion {
    let mut conclusion = Conclusion::default();
    let Some(run) = opening else { return conclusion };
    let why = match run.printed() {
        0 => "it printed nothing",
        _ => "no way of typing an operation got a result from it; give a session with --input",
    };
    let cause = run.cause().map(|cause| format!("; {cause}")).unwrap_or_default();
    let shown = run.transcript().map(|text| Evidence::new(&text, &Findings::default()));
    conclusion.doubt = Some(format!("{why}{cause}"));
    (conclusion.tally.runs, conclusion.tally.doubtful) = (1, 1);
    conclusion.tally.first_run = shown.ok();
    conclusion
}

impl<'a, C: Checker> Typist<'a, C> {
    fn conclude(&self, probes: Option<&dyn Probes>) -> Conclusion {
        let threads = self.runner.options.threads.min(self.runs);
        let (mut series, mut warnings) = (self.type_all(threads), Vec::new());
        if threads > 1 && !self.fails_alone_too(&series) && self.runner.halt().is_none() {
            series = self.type_all(1);
            warnings.push(SHARED.into());
        }
        for index in 0..series.tally.broken.len() {
            let broken = &series.tally.broken[index];
            let steps = (self.probe)(broken.first).steps;
            if let Some(fault) =
                probes.and_then(|all| self.shrink(&series, all, steps, &broken.fault))
            {
                series.tally.broken[index].fault = fault;
            }
        }
        let mut tally = series.tally;
        // Each probe asks something of its own, so none may go unjudged.
        tally.needs_every_run = true;
        let has_seen_enough = tally.runs == self.runs;
        let is_spent = !has_seen_enough && tally.doubtful == 0;
        let doubt = is_spent.then(|| "some sessions could not be typed in time".into());
        Conclusion { tally, doubt, warnings, has_seen_enough, ..Conclusion::default() }
    }

    fn type_all(&self, threads: usize) -> Series<'a, C> {
        let mut series = Series::new(self.checker, self.runner.options);
        let is_over =
            |series: &Series<C>| self.runner.halt().is_some() || series.overruns.are_too_many();
        self.runner.expect(self.runs);
        while series.tally.runs < self.runs && !is_over(&series) {
            let numbers = series.tally.runs..self.runs.min(series.tally.runs + POOL.max(threads));
            let speaker = |run| speaker(self.style, &(self.probe)(run).steps);
            let runs = self.runner.batch(numbers, threads, &series.overruns, speaker);
            let finish = |(number, run)| Some((number, self.finish(number, run, threads)?));
            series.add(runs.into_iter().map_while(finish).collect());
        }
        series
    }

    /// Makes a probe's run ready to be judged, unless the check has to stop.
    fn finish(&self, number: usize, run: Run, threads: usize) -> Option<Run> {
        let Probe { steps, is_short } = (self.probe)(number);
        let run = Run { is_long_probe: !is_short, ..run };
        let Some([other, last]) = &self.contrast else { return Some(run) };
        let lines: Steps = steps.iter().flat_map(|step| (self.style)(step)).collect();
        let speaker = |line: usize| {
            let instead = if lines[line] == *last { (self.style)(other) } else { Vec::new() };
            speaker(AS_IT_IS, &[&lines[..line], &instead, slice::from_ref(last)].concat())
        };
        let overruns = Overruns::expecting_floods();
        let others = self.runner.batch(0..run.typed.len(), threads, &overruns, speaker);
        (self.runner.halt().is_none())
            .then(|| interleave(run, others.into_iter().map(|(_, run)| run)))
    }

    /// Runs that share a file can spoil each other, so what went wrong must go wrong alone too.
    fn fails_alone_too(&self, series: &Series<C>) -> bool {
        let overruns = Overruns::default();
        let again = |number| {
            let run =
                self.runner.run(speaker(self.style, &(self.probe)(number).steps), &overruns)?;
            self.finish(number, run, 1)
        };
        let is_same = |number, earlier: &Evidence| {
            let text = again(number).and_then(|run| run.transcript().ok());
            text.is_some_and(|text| text.numbered().count() == earlier.reading.len())
        };
        series.tally.broken.iter().all(|broken| {
            again(broken.first).and_then(|run| series.fault_in(run, broken.rule())).is_some()
        }) && series
            .tally
            .first_doubt
            .iter()
            .all(|Doubtful { number, run, .. }| is_same(*number, run))
    }

    /// The same fault in the shortest session that was found, if any is shorter.
    fn shrink(
        &self,
        series: &Series<C>,
        probes: &dyn Probes,
        steps: Steps,
        fault: &Fault,
    ) -> Option<Fault> {
        let rule = Some(fault.failure.rule).filter(|&rule| rule != FINISHES)?;
        let (mut shortest, mut tried) = (None, HashSet::new());
        let (last, steps) = steps.split_last()?;
        shrink(steps.into(), |steps| {
            let steps = [steps, slice::from_ref(last)].concat();
            if !probes.is_fair(&steps)
                || tried.len() >= SHRINKING_RUNS
                || !tried.insert(steps.clone())
            {
                return false;
            }
            let run = self.runner.run(speaker(self.style, &steps), &series.overruns);
            let fault =
                run.and_then(|run| series.fault_in(Run { is_long_probe: true, ..run }, rule));
            fault.map(|fault| shortest = Some(fault)).is_some()
        });
        shortest
    }
}
