//! The events as JSON. Values are strings, as the calculator prints them.

use serde::Serialize;

use super::text::{Place, entries};
use crate::calc::{Calculator, Entry, Event};

#[derive(Serialize)]
pub struct Record {
    event: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    operation: Option<String>,
    value: Option<String>,
    undo_depth: usize,
    redo_depth: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<Vec<Past>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct Past {
    operation: Option<String>,
    value: String,
    place: Place,
}

pub fn record(event: Event, calculator: &Calculator) -> Record {
    let operation = |entry: &Entry| entry.operation.as_ref().map(ToString::to_string);
    let past = |(entry, place)| Past {
        operation: operation(entry),
        value: entry.value.to_string(),
        place,
    };
    let name = match event {
        Event::Started => "number",
        Event::Calculated => "operation",
        Event::Undone => "undo",
        Event::NothingToUndo => "nothing_to_undo",
        Event::Redone => "redo",
        Event::NothingToRedo => "nothing_to_redo",
        Event::HistoryAsked => "history",
        Event::HelpAsked => "help",
        Event::Quit => "end",
    };
    Record {
        operation: calculator
            .history()
            .present()
            .filter(|_| event == Event::Calculated)
            .and_then(operation),
        history: (event == Event::HistoryAsked).then(|| entries(calculator).map(past).collect()),
        ..state(name, calculator)
    }
}

pub fn refusal(reason: &str, calculator: &Calculator) -> Record {
    Record { reason: Some(reason.into()), ..state("refused", calculator) }
}

fn state(event: &'static str, calculator: &Calculator) -> Record {
    Record {
        event,
        operation: None,
        value: calculator.value().map(ToString::to_string),
        undo_depth: calculator.history().undo_stack().len(),
        redo_depth: calculator.history().redo_stack().len(),
        history: None,
        reason: None,
    }
}
