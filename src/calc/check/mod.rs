//! Judges a session, by typing the same lines into our calculator.

mod answer;
mod causes;
mod read;
mod replay;
mod rules;
mod shown;
mod step;
mod unprompted;

use replay::Replay;

use crate::check::{self, Findings, Rule, Stop, Transcript};
use crate::input::{Lines, ReadError, without_comment};

#[derive(Default)]
pub struct Checker {
    /// What was typed, a line each.
    script: Option<Vec<String>>,
}

impl Checker {
    pub fn with_script(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut script = Vec::new();
        for line in Lines::new(bytes) {
            match without_comment(&line?.text) {
                "" => {}
                typed => script.push(typed.into()),
            }
        }
        Ok(Self { script: Some(script) })
    }
}

impl check::Checker for Checker {
    const RULES: &[Rule] = rules::IN_ONE_SESSION;
    const FREQUENCIES: &[Rule] = &[];
    const RUNS: u32 = 1;

    fn probes(&self) -> Vec<String> {
        match &self.script {
            Some(script) => vec![script.join("\n") + "\n"],
            None => rules::PROBES.map(|probe| probe.replace(',', "\n") + "\n").into(),
        }
    }

    fn check(
        &self,
        transcript: &Transcript,
        probe: Option<&str>,
        findings: &mut Findings,
    ) -> Result<(), Stop> {
        let probe: Option<Vec<String>> =
            probe.map(|probe| probe.lines().map(String::from).collect());
        let script = probe.as_deref().or(self.script.as_deref());
        let exchanges = read::exchanges(transcript, script)?;

        let mut replay = Replay::new(findings);
        replay
            .all(&exchanges, script, transcript.last_line())
            .map_err(|failure| failure.in_state(replay.state()))
    }
}
