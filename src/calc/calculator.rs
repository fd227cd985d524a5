//! The calculator: takes commands and yields events.

use super::{Command, History, Number, Operation, Refusal};

/// A value, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The operation that gave the value; `None` for the starting number.
    pub operation: Option<Operation>,
    /// The value.
    pub value: Number,
    /// The memory that this entry and all before it take.
    bytes_so_far: usize,
}

/// What a command did. The value afterwards is [`Calculator::value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A number became the value.
    Started,
    /// An operation changed the value.
    Calculated,
    /// The value before came back.
    Undone,
    /// No value came before, so now there is none. Any starting number waits on the redo stack.
    NothingToUndo,
    /// An undone value came back.
    Redone,
    /// The redo stack is empty.
    NothingToRedo,
    /// The user asked for the history.
    HistoryAsked,
    /// The user asked for help.
    HelpAsked,
    /// The user is done.
    Quit,
}

/// One running value, with its history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calculator {
    history: History<Entry>,
}

impl Calculator {
    /// The most memory that the entries of the history may take.
    pub const MAX_HISTORY_BYTES: usize = 1 << 30;

    /// A calculator that waits for its first number.
    pub fn new() -> Self {
        Self::default()
    }

    /// The running value; `None` while a number is due.
    pub fn value(&self) -> Option<&Number> {
        self.history.present().map(|entry| &entry.value)
    }

    /// The value and the two stacks.
    pub fn history(&self) -> &History<Entry> {
        &self.history
    }

    /// Reads a typed line and runs it.
    ///
    /// # Errors
    /// If the line is refused, which changes nothing.
    pub fn enter(&mut self, line: &str) -> Result<Event, Refusal> {
        self.run(self.read(line)?)
    }

    /// What a typed line would mean now: `-3` subtracts, unless a number is due.
    ///
    /// # Errors
    /// If it means nothing.
    pub fn read(&self, line: &str) -> Result<Command, Refusal> {
        match self.value() {
            Some(_) => Command::at_operation_prompt(line),
            None => Command::at_number_prompt(line),
        }
    }

    /// Runs a command.
    ///
    /// # Errors
    /// If the command is refused, which changes nothing.
    pub fn run(&mut self, command: Command) -> Result<Event, Refusal> {
        match command {
            Command::Start(_) if self.value().is_some() => Err(Refusal::MissingOperator),
            Command::Start(number) => self.record(None, number).and(Ok(Event::Started)),
            Command::Apply(operation) => {
                let result = operation.apply(self.value().ok_or(Refusal::NoValue)?)?;
                self.record(Some(operation), result).and(Ok(Event::Calculated))
            }
            Command::Undo => match self.history.undo() {
                Some(_) => Ok(Event::Undone),
                None => Ok(Event::NothingToUndo),
            },
            Command::Redo => match self.history.redo() {
                Some(_) => Ok(Event::Redone),
                None => Ok(Event::NothingToRedo),
            },
            Command::History => Ok(Event::HistoryAsked),
            Command::Help => Ok(Event::HelpAsked),
            Command::Quit => Ok(Event::Quit),
        }
    }

    fn record(&mut self, operation: Option<Operation>, value: Number) -> Result<(), Refusal> {
        // A stack's array has up to twice as many cells as entries, and both stacks have one.
        let cells = 4 * size_of::<Entry>();
        let digits =
            value.bytes() + operation.as_ref().map_or(0, |operation| operation.operand.bytes());
        let bytes_so_far =
            self.history.present().map_or(0, |entry| entry.bytes_so_far) + cells + digits;
        if bytes_so_far > Self::MAX_HISTORY_BYTES {
            return Err(Refusal::HistoryFull);
        }
        self.history.record(Entry { operation, value, bytes_so_far });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_history_refuses_new_entries_and_still_undoes() {
        let mut calculator = Calculator::new();
        calculator.enter("1").unwrap();
        let bytes_so_far = Calculator::MAX_HISTORY_BYTES;
        calculator.history.record(Entry { operation: None, value: 2.into(), bytes_so_far });

        assert_eq!(calculator.enter("+ 1"), Err(Refusal::HistoryFull));
        assert_eq!(calculator.enter("z"), Ok(Event::Undone));
        assert_eq!(calculator.enter("+ 1"), Ok(Event::Calculated));
    }
}
