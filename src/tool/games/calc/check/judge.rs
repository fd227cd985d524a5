//! Reads a program's sessions, and replays each.

use super::reply::{Halt, Replay};
use super::{events, model::Model, read, slots::Slots};
use crate::tool::check::read::{Numbers, records, tokens};
use crate::tool::check::{Doubt, Failure, Findings, Transcript};

const LOOSE: &str = "this seems wrong, but may answer another line of --script; print a prompt for each, or use --program";
const UNSEEN: &str = "whether the history really is kept on two array stacks";

/// `script` is what was typed, for transcripts that may not show it.
pub fn judge(runs: &[Transcript], script: Option<&[String]>) -> Vec<Findings> {
    let mut slots = Slots::default();
    let findings = |run: &Transcript| {
        Findings::of(UNSEEN, |findings| {
            if let Some(records) = records(run) {
                return events::follow(records?, run.last_line(), findings);
            }
            let tokens = tokens(run, Numbers::Decimal).map_err(|why| Doubt::at(None, why))?;
            let session = read::session(run, &tokens, script)?;
            let mut replay =
                Replay { model: Model::default(), slots: &mut slots, findings, unseen: Vec::new() };
            let replayed = replay.all(&session, run);
            let stops_early = findings.first_failure().is_some_and(Failure::is_cut_short);
            if session.is_loose && !stops_early && !run.has_stack_trace() {
                findings.withdraw_failures(LOOSE);
            }
            match replayed {
                Err(Halt::Doubt(doubt)) => Err(doubt),
                Ok(()) | Err(Halt::Failed) => Ok(()),
            }
        })
    };
    runs.iter().map(findings).collect()
}
