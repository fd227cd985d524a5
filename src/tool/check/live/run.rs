//! One run of a program.

use std::mem::{self, Discriminant};
use std::process::ExitStatus;

use crate::tool::check::{Transcript, Typed};
use crate::tool::text::ReadError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    /// It had fallen silent when the timeout came.
    TimedOut,
    /// It was still printing, a little at a time, when the timeout came.
    Slow,
    /// It printed more than the limit.
    Flooded,
    /// It was given less time or room, because an earlier run had not ended.
    Abandoned,
}

pub struct Run {
    /// What a terminal would have shown: the output, and among it what was typed.
    pub screen: Vec<u8>,
    /// Each typed line, after the place where it begins on the screen.
    pub typed: Vec<(usize, String)>,
    pub ending: Ending,
    /// The line of standard error that says most.
    pub complaint: Option<String>,
    /// The last thing that it asked, if the answer to that was a guess or there was none.
    pub unanswered: Option<String>,
    /// It asked for more than there was to type.
    pub ran_out_of_input: bool,
    /// Whatever follows its first fault may be that fault's doing.
    pub is_long_probe: bool,
}

impl Run {
    pub fn transcript(&self) -> Result<Transcript, ReadError> {
        let mut transcript = Transcript::read(&self.screen)?;
        let (mut line, mut counted) = (1, 0);
        for (start, text) in &self.typed {
            line += (counted..*start).filter(|&at| self.ends_line(at)).count();
            counted = *start;
            transcript.typed.push(Typed { line, text: text.clone() });
        }
        Ok(transcript)
    }

    fn ends_line(&self, at: usize) -> bool {
        self.screen[at] == b'\n'
            || self.screen[at] == b'\r' && self.screen.get(at + 1) != Some(&b'\n')
    }

    /// The same for runs that would be judged alike.
    pub fn identity(&self) -> (&[u8], Discriminant<Ending>) {
        (&self.screen, mem::discriminant(&self.ending))
    }

    /// The screen without what was typed.
    pub fn output(&self) -> Vec<u8> {
        let mut output = self.screen.clone();
        for (place, line) in self.typed.iter().rev() {
            output.drain(*place..=place + line.len());
        }
        output
    }

    /// How much the program itself printed.
    pub fn printed(&self) -> usize {
        self.screen.len() - self.typed.iter().map(|(_, text)| text.len() + 1).sum::<usize>()
    }

    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if !status.success())
    }

    /// What is known of why it stopped, as a clause.
    pub fn cause(&self) -> Option<String> {
        match (&self.complaint, self.ending) {
            (Some(line), _) => Some(format!("its standard error says \"{line}\"")),
            (None, Ending::Exited(status)) if !status.success() => {
                Some(format!("it ended with {status}"))
            }
            _ => None,
        }
    }
}
