//! Judges our JSON, in which each event names its line's command and the value after it.

use serde::Deserialize;

use super::causes::Found;
use super::facts::Exchange;
use super::model::Model;
use super::rules::{ARITHMETIC, QUIT};
use super::shown::Shown;
use crate::tool::check::{Doubt, Findings};

#[derive(Deserialize)]
pub struct Record {
    event: Event,
    operation: Option<String>,
    value: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Number,
    Operation,
    Undo,
    NothingToUndo,
    Redo,
    NothingToRedo,
    History,
    Help,
    Refused,
    End,
}

pub fn follow(
    records: Vec<(usize, Record)>,
    last_line: usize,
    findings: &mut Findings,
) -> Result<(), Doubt> {
    let (mut model, mut has_ended) = (Model::default(), false);
    for (line, Record { event, operation, value }) in records {
        let typed = match event {
            Event::Number => value.clone().unwrap_or_default(),
            Event::Operation => operation.unwrap_or_default(),
            Event::Undo | Event::NothingToUndo => "z".into(),
            Event::Redo | Event::NothingToRedo => "y".into(),
            Event::End => "q".into(),
            Event::History | Event::Help | Event::Refused => continue,
        };
        // We print a number of over 40 digits rounded, even one that was typed.
        let exchange = Exchange { typed: typed.replace('~', ""), line, reply: &[] };
        let entry = model
            .enter(&exchange)?
            .ok_or(Doubt::at(line, "this event has no number or operation that could be read"))?;
        let shown = value.as_deref().map(Shown::new);
        let how =
            entry.due.as_ref().zip(shown.as_ref()).and_then(|(due, shown)| due.matches(shown));
        findings.note(line, format!("typed {typed}"));
        if has_ended {
            findings.broke(*QUIT.broken(line, "the end", "another event"));
        } else if how.is_none() && (entry.due.is_some() || shown.is_some()) {
            findings.broke(
                *entry.wrong(line, shown.as_ref().map_or(Found::Other("no value"), Found::Value)),
            );
            return Ok(());
        } else if let (ARITHMETIC, Some(how), Some(due), Some(shown)) =
            (entry.rule, how, &entry.due, &shown)
        {
            model.correct(due.as_shown(shown, how));
        }
        findings.kept(entry.rule);
        has_ended |= entry.rule == QUIT;
    }
    if !has_ended {
        findings.broke(*QUIT.cut_short(last_line, "the end event"));
    }
    Ok(())
}
