//! Reads a program's sessions, and replays each.

use super::facts::Session;
use super::reply::{Halt, Rank, Replay};
use super::{events, model::Model, read, slots::Slots};
use crate::tool::check::read::{Numbers, records, tokens};
use crate::tool::check::{Doubt, Findings, Transcript};

const UNSEEN: &str = "whether the history really is kept on two array stacks";
const MISSED: &str = "may be typed, at a prompt that could not be told; print the same prompt each \
                      time, or use --program";
const LOOSE: &str = "this seems wrong, but may answer another line of --script; print a prompt for \
                     each, or use --program";

/// `script` is what was typed, for transcripts that may not show it.
pub fn judge(runs: &[Transcript], script: Option<&[String]>) -> Vec<Findings> {
    let mut slots = Slots::default();
    let findings = |run: &Transcript| match records(run) {
        Some(records) => {
            Findings::of(UNSEEN, |findings| events::follow(records?, run.last_line(), findings))
        }
        None => text(run, script, &mut slots)
            .unwrap_or_else(|doubt| Findings::of(UNSEEN, |_| Err(doubt))),
    };
    runs.iter().map(findings).collect()
}

/// No one fails whom another way to match the output with the script passes.
fn text(run: &Transcript, script: Option<&[String]>, slots: &mut Slots) -> Result<Findings, Doubt> {
    let tokens = tokens(run, Numbers::Decimal).map_err(|why| Doubt::at(None, why))?;
    let (likeliest, rivals) = read::sessions(run, &tokens, script)?;
    let known = slots.clone();
    let findings = replay(&likeliest, Rank::Likeliest, run, slots);
    let is_contested =
        findings.first_failure().is_some() || (likeliest.is_loose && findings.stop().is_some());
    let rivals = rivals.iter().filter(|_| is_contested);
    let fair = rivals
        .map(|it| replay(it, Rank::Rival, run, &mut known.clone()))
        .find(|it| it.stop().is_none());
    Ok(fair.unwrap_or(findings))
}

fn replay(session: &Session, rank: Rank, run: &Transcript, slots: &mut Slots) -> Findings {
    Findings::of(UNSEEN, |findings| {
        let mut replay =
            Replay { model: Model::default(), slots, findings, unseen: Vec::new(), rank };
        let replayed = replay.all(session, run);
        let is_miscut = findings.first_failure().is_some_and(|first| session.may_be_miscut(first));
        if is_miscut && !run.has_stack_trace() {
            findings.withdraw_failures(LOOSE);
        }
        if let Some(first) = findings.first_failure().filter(|_| run.typed.is_empty())
            && let Some(line) = session.missed_input().filter(|&line| Some(line) <= first.line)
        {
            findings.withdraw_failures(&format!("line {line} {MISSED}"));
        }
        match replayed {
            Err(Halt::Doubt(doubt)) => Err(doubt),
            Ok(()) | Err(Halt::Failed) => Ok(()),
        }
    })
}
