//! The prompts and answers.

use std::io::{self, Write};

use crate::calc::{Calculator, Entry, Event};
use crate::tool::text::{Pen, Tone, padded};

pub const HINT: &str = "+ - * / and a number, z undo, y redo, h history, ? help, q quit";

const HELP: &str = "\
+ 2, - 3, * 4, / 5   change the value; x also multiplies
z, undo              go back one step
y, redo              go forward again
h, history           list the steps
?, help              show this
q, quit              leave
Numbers are exact. Write them like 12, -0.5, 1e3, 1,5 or 1 000; ~ marks a rounded display.";

pub fn prompt(calculator: &Calculator) -> String {
    match calculator.value() {
        Some(value) => format!("Enter the next operation on {value}: "),
        None if calculator.history().redo_stack().is_empty() => "Enter the first number: ".into(),
        None => "Enter a number: ".into(),
    }
}

pub fn write(pen: &mut Pen, event: Event, calculator: &Calculator) -> io::Result<()> {
    let mut answer = |label| match calculator.value() {
        Some(value) => writeln!(pen, "{label} {}", pen.paint(Tone::Strong, value)),
        None => Ok(()),
    };
    match event {
        Event::Started => Ok(()),
        Event::Calculated => answer("="),
        Event::Undone => answer("UNDO:"),
        Event::Redone => answer("REDO:"),
        Event::NothingToUndo => pen.line(Tone::Notable, "Nothing to undo."),
        Event::NothingToRedo => pen.line(Tone::Notable, "Nothing to redo."),
        Event::HistoryAsked => write_history(pen, calculator),
        Event::HelpAsked => writeln!(pen, "{HELP}"),
        Event::Quit => writeln!(pen, "Goodbye!"),
    }
}

/// Where an entry stands in the history.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Past,
    Current,
    Undone,
}

/// Every entry, from the oldest to the newest.
pub fn entries(calculator: &Calculator) -> impl Iterator<Item = (&Entry, Place)> {
    let history = calculator.history();
    let past = history.undo_stack().iter().map(|entry| (entry, Place::Past));
    let undone = history.redo_stack().iter().rev().map(|entry| (entry, Place::Undone));
    past.chain(history.present().map(|entry| (entry, Place::Current))).chain(undone)
}

fn write_history(pen: &mut Pen, calculator: &Calculator) -> io::Result<()> {
    let cause =
        |entry: &Entry| entry.operation.as_ref().map_or("start".into(), ToString::to_string);
    let Some(width) = entries(calculator).map(|(entry, _)| cause(entry).len()).max() else {
        return writeln!(pen, "No history yet.");
    };
    for (entry, place) in entries(calculator) {
        let (tone, pointer, remark) = match place {
            Place::Past => (Tone::Plain, ' ', ""),
            Place::Current => (Tone::Strong, '*', "  (current)"),
            Place::Undone => (Tone::Faint, ' ', "  (undone)"),
        };
        pen.line(
            tone,
            format_args!("{pointer} {} = {}{remark}", padded(&cause(entry), width), entry.value),
        )?;
    }
    Ok(())
}
