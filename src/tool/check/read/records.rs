//! Our own JSON Lines, which need no fitting.

use serde::de::DeserializeOwned;

use crate::tool::check::{Doubt, Transcript};

/// Each line's event after its number, if the transcript is in that format.
pub fn records<R: DeserializeOwned>(
    transcript: &Transcript,
) -> Option<Result<Vec<(usize, R)>, Doubt>> {
    let lines = || transcript.numbered().filter(|(text, _)| !text.trim().is_empty());
    let record = |(text, line)| match serde_json::from_str(text) {
        Ok(record) => Ok((line, record)),
        Err(error) => {
            Err(Doubt::at(line, format!("this is no event of the exercise's JSON: {error}")))
        }
    };
    transcript.is_json().then(|| lines().map(record).collect())
}
