//! Reads a program's sessions, and replays each.

use super::reply::{Halt, Replay};
use super::{events, model::Model, read, slots::Slots};
use crate::tool::check::read::{Numbers, records, tokens};
use crate::tool::check::{Doubt, Findings, Transcript};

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
            match replay.all(&session, run) {
                Err(Halt::Doubt(doubt)) => Err(doubt),
                Ok(()) | Err(Halt::Failed) => Ok(()),
            }
        })
    };
    runs.iter().map(findings).collect()
}
