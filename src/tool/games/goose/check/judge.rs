//! Replays a program's runs under each way to read them, and keeps the one that fits best.

use std::cmp::Reverse;

use super::read::{self, Wording};
use super::trial::{Judge, Trial, WHO_PLAYS};
use super::trust;
use crate::tool::check::read::{
    Numbers, Token, names_misfit, one_who_is_missed, tokens, with_headings,
};
use crate::tool::check::{Findings, Transcript};
use crate::tool::text::Players;

/// A whole legal game is worth this many more facts.
const PASSING: usize = 3;
/// A wording is chosen on this many tokens of this many runs.
const SAMPLE: (usize, usize) = (20_000, 3);

/// `given` is what the flags say of the players. The rest is inferred.
pub fn judge(runs: &[Transcript], given: Option<&Players>) -> Vec<Findings> {
    let judge = Judge { given, is_alone: runs.len() == 1 };
    if let Some(findings) = runs.iter().map(|run| judge.exact(run)).collect() {
        return findings;
    }
    let read = |run| tokens(run, Numbers::Whole).map(|tokens| with_headings(&tokens));
    let tokens = match runs.iter().map(read).collect::<Result<Vec<_>, _>>() {
        Ok(tokens) => tokens,
        Err(why) => return runs.iter().map(|_| Findings::unreadable(why)).collect(),
    };
    let under = |wording: &Wording, tokens: &[&[Token]]| -> Vec<Trial> {
        let masked: Vec<_> = tokens.iter().map(|run| wording.mask(run)).collect();
        let readings = read::readings(&masked, &wording.names);
        let trial = |(reading, run)| trust::trial(&judge, reading, run, wording.bare);
        readings.iter().zip(runs).map(trial).collect()
    };

    let sample = tokens.iter().take(SAMPLE.1).map(|run| &run[..run.len().min(SAMPLE.0)]);
    let sample: Vec<_> = sample.collect();
    let scored = |wording| {
        let trials = under(&wording, &sample);
        let passes = trials.iter().all(|trial| trial.findings.stop().is_none());
        let fit = trials.iter().map(|trial| trial.fit).sum::<usize>();
        (fit + PASSING * usize::from(passes), passes, wording)
    };
    let scores: Vec<_> = Wording::proposals(&tokens, given).into_iter().map(scored).collect();
    let (fit, passes, best) =
        scores.iter().min_by_key(|(fit, ..)| Reverse(fit)).expect("there is a wording");

    // No one fails whom another fair reading passes.
    let is_rivalled =
        !passes && scores.iter().any(|(rivals, passes, _)| *passes && 5 * rivals >= 4 * fit);
    let is_guess = !judge.has_names() && judge.is_alone;
    let missed = one_who_is_missed(&best.names, sample[0]).filter(|_| is_guess);
    let misfit = !passes && is_guess && names_misfit(&best.names, sample[0]);
    let findings = |Trial { mut findings, .. }| {
        if is_rivalled || missed.is_some() || misfit {
            findings.withdraw_failures(WHO_PLAYS);
        }
        missed.into_iter().for_each(|line| findings.doubt(line, WHO_PLAYS));
        findings
    };
    let whole: Vec<_> = tokens.iter().map(Vec::as_slice).collect();
    under(best, &whole).into_iter().map(findings).collect()
}
