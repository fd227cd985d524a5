//! Judges another program's output, for any assignment that implements [`Checker`].
//!
//! A checker reads the choices out of a transcript, makes them in our own game, and stops at the
//! first line where the two differ.

mod cast;
mod findings;
mod frequency;
mod json;
mod judgement;
mod pattern;
mod process;
mod runs;
mod tally;
mod text;
mod transcript;

pub use cast::Cast;
pub use findings::{Failure, Findings, Judged, Rule, Stop};
pub use json::{write_gradescope, write_json};
pub use judgement::{Judgement, Verdict};
pub(crate) use pattern::pattern;
pub use pattern::{Pattern, expand, integer};
pub use process::Program;
pub use runs::Runs;
pub use text::write_text;
pub use transcript::{Line, Transcript};

pub trait Checker: Sync {
    /// The rules that one transcript can show.
    const RULES: &[Rule];
    /// The rules that only many runs can show.
    const FREQUENCIES: &[Rule];
    /// How often to run a program on each probe, unless told otherwise.
    const RUNS: u32 = 100;

    /// What to type into a program, with a run for each.
    fn probes(&self) -> Vec<String> {
        vec![String::new()]
    }

    /// `probe` is what was typed, if the transcript comes from running a program.
    fn check(
        &self,
        transcript: &Transcript,
        probe: Option<&str>,
        findings: &mut Findings,
    ) -> Result<(), Stop>;
}
