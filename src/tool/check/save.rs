//! Saves the runs that a report speaks of, for the user to look at.

use std::io::{self, Write};
use std::{collections::HashMap, env, path::PathBuf};

use super::judgement::{Judgement, Standing};

/// Puts them in the temporary folder. If that fails, the report says so and is otherwise whole.
pub fn save_transcripts(judgement: &mut Judgement) {
    let has_line = match &judgement.stop {
        Some(stop) => stop.failure().is_none() || judgement.faults().any(|one| one.run.is_some()),
        None => false,
    };
    let shown = judgement.runs.as_mut().and_then(|runs| runs.shown.as_mut()).filter(|_| has_line);
    let of_faults = judgement.rules.iter_mut().filter_map(|mark| match &mut mark.standing {
        Standing::Broken(fault) => fault.run.as_mut(),
        _ => None,
    });
    let mut saved: HashMap<String, PathBuf> = HashMap::new();
    for run in shown.into_iter().chain(of_faults).filter(|run| !run.reading.is_empty()) {
        let text = run.text();
        match saved.get(&text).cloned().map_or_else(|| save(&text), Ok) {
            Ok(path) => run.path = Some(saved.entry(text).or_insert(path).clone()),
            Err(error) => {
                let (folder, reason) = (env::temp_dir(), error.kind());
                let warning = format!("cannot save a transcript in {}: {reason}", folder.display());
                return judgement.warnings.push(warning);
            }
        }
    }
}

fn save(text: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("sim-failed-").suffix(".txt").tempfile()?;
    file.write_all(text.as_bytes())?;
    Ok(file.keep()?.1)
}
