//! The way in.

use super::options::{Options, Program, Progress};
use super::runner::Runner;
use super::{games, sessions};
use crate::tool::check::judgement::Judgement;
use crate::tool::check::{Checker, Plan};

/// Judges a program, and leaves none of its processes behind. It writes no file, and whatever goes
/// wrong is part of the judgement. If the caller has called `signals::watch`, a signal ends the
/// check as the deadline does. Several checks may go on at once.
pub fn judge<C: Checker>(
    checker: &C,
    program: Program,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Judgement {
    let runner = Runner::new(program, options, progress);
    let conclusion = match (&checker.plan(), &options.input) {
        (Plan::Games(games), _) => games::play(checker, &runner, games),
        (_, Some(lines)) | (Plan::Script(lines), _) => sessions::follow(checker, &runner, lines),
        (Plan::Probes(probes), None) => sessions::probe(checker, &runner, *probes),
    };
    conclusion.into_judgement(checker, &runner)
}
