//! What the runs of a program add up to.

use super::run::{Ending, Run};
use super::variety::Variety;
use crate::tool::check::judgement::{Evidence, Fault};
use crate::tool::check::points::FINISHES;
use crate::tool::check::{Doubt, Failure, Findings, Rule, Transcript};

/// A pass allows one run in so many to be in doubt.
const RUNS_PER_DOUBT: usize = 20;

#[derive(Default)]
pub struct Tally {
    pub runs: usize,
    pub failed: usize,
    pub doubtful: usize,
    /// The runs that stopped before their game was over.
    pub unfinished: usize,
    /// The runs that are in doubt because they asked something that we could not answer.
    pub unanswered: usize,
    /// Whether any run has shown something of a game.
    pub has_played: bool,
    /// No run can stand in for another.
    pub needs_every_run: bool,
    /// The rules that were kept, and the warnings.
    pub findings: Findings,
    /// Each broken rule, in the order in which they showed.
    pub broken: Vec<Broken>,
    pub first_doubt: Option<Doubtful>,
    pub first_run: Option<Evidence>,
    pub variety: Variety,
    /// Whether a run has played, and then exited with success.
    has_succeeded: bool,
    /// The first run that crashed before it printed a game.
    crash: Option<Broken>,
}

#[derive(Clone)]
pub struct Broken {
    /// From the first run that shows it.
    pub fault: Fault,
    /// That run's number.
    pub first: usize,
    pub runs: usize,
}

pub struct Doubtful {
    pub doubt: Doubt,
    pub context: Vec<(usize, String)>,
    pub run: Evidence,
    pub number: usize,
}

/// One run, read and judged.
pub struct Judged<'a> {
    pub number: usize,
    pub run: &'a Run,
    pub transcript: &'a Transcript,
    pub findings: &'a Findings,
    pub is_unfinished: bool,
}

impl Judged<'_> {
    pub fn fault(&self, failure: &Failure) -> Fault {
        let mut failure = failure.clone();
        // A run that does not finish shows that at its end.
        let end = (failure.rule == FINISHES && self.run.printed() > 0)
            .then(|| self.transcript.last_line());
        failure.line = failure.line.or(end);
        Fault { context: self.context(failure.line), failure, run: Some(self.evidence()) }
    }

    fn context(&self, line: Option<usize>) -> Vec<(usize, String)> {
        line.map_or(Vec::new(), |line| self.transcript.context(line))
    }

    fn evidence(&self) -> Evidence {
        Evidence::new(self.transcript, self.findings)
    }
}

impl Tally {
    pub fn add(&mut self, judged: &Judged) {
        let &Judged { number, run, findings, .. } = judged;
        self.runs += 1;
        self.unfinished += usize::from(judged.is_unfinished);
        self.first_run.get_or_insert_with(|| judged.evidence());
        self.variety.add(run, findings);
        for failure in &findings.failures {
            match self.broken.iter_mut().find(|broken| broken.rule() == failure.rule) {
                Some(broken) => broken.runs += 1,
                None => self.broken.push(Broken {
                    fault: judged.fault(failure),
                    first: number,
                    runs: 1,
                }),
            }
        }
        let hangs_too = run.ending == Ending::Abandoned
            && !findings.may_go_on
            && self.broken_rule(FINISHES).is_some();
        match &findings.doubt {
            _ if hangs_too || !findings.failures.is_empty() => self.failed += 1,
            Some(doubt) => self.add_doubt(judged, doubt),
            None => {}
        }
        self.has_played |= findings.doubt.is_none() || !findings.kept.is_empty();
        self.has_succeeded |= findings.doubt.is_none() && run.has_succeeded();
    }

    fn add_doubt(&mut self, judged: &Judged, doubt: &Doubt) {
        let &Judged { number, run, findings, .. } = judged;
        self.doubtful += 1;
        self.unanswered += usize::from(run.unanswered.is_some());
        self.first_doubt.get_or_insert_with(|| {
            let (doubt, context) = (doubt.clone(), judged.context(doubt.line));
            Doubtful { doubt, context, run: judged.evidence(), number }
        });
        let has_no_game = findings.kept.is_empty() && run.unanswered.is_none();
        if has_no_game && (run.has_crashed() || run.printed() == 0) {
            let crash = self.crash.get_or_insert_with(|| {
                let cause = run.cause().map(|cause| format!("; {cause}")).unwrap_or_default();
                let failure = FINISHES
                    .broken(None, "a game in every run", "a run with no game")
                    .because(format!("It crashes at the start, some of the time{cause}."));
                Broken { fault: judged.fault(&failure), first: number, runs: 0 }
            });
            crash.runs += 1;
        }
    }

    /// A program that never prints a game is unreadable. One that only sometimes does has a fault.
    pub fn crash(&self) -> Option<&Broken> {
        self.crash.as_ref().filter(|_| self.has_succeeded && self.broken_rule(FINISHES).is_none())
    }

    pub fn broken_rule(&self, rule: Rule) -> Option<&Broken> {
        self.broken.iter().find(|broken| broken.rule() == rule)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Broken> {
        self.broken.iter().chain(self.crash())
    }

    pub fn has_too_many_doubts(&self) -> bool {
        self.doubtful > if self.needs_every_run { 0 } else { self.runs / RUNS_PER_DOUBT }
    }
}

impl Broken {
    pub fn rule(&self) -> Rule {
        self.fault.failure.rule
    }
}
