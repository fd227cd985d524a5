//! The loop of prompt, line and answer.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;

use super::keyboard::{Keyboard, Typed};
use crate::calc::{Calculator, Event, json, picture, text};
use crate::cli::console::{self, Console};
use crate::cli::play::{Audience, Format, OutputFlags, Printer};
use crate::cli::{Status, files::Replacement};
use crate::output::{Pen, Step, Tone, printable, quoted};
use crate::picture::page::{self, Recording};
use crate::picture::{Medium, Scene};

pub fn run(script: Option<&Path>, flags: &OutputFlags, console: &mut Console) -> Result<Status> {
    let printer = Printer::new(flags, console)?;
    let keyboard = Keyboard::open(script)?;
    let file = flags.html.as_ref().map(|path| Replacement::new(path, script)).transpose()?;
    let recording = file.is_some().then(Recording::default);
    let mut session = Session {
        calculator: Calculator::new(),
        keyboard,
        flags,
        printer,
        recording,
        status: Status::Done,
    };

    session.greet()?;
    while session.exchange()? != Some(Event::Quit) {}
    session.printer.console.flush()?;
    session.keyboard.warn_of_unused_lines();
    if let Some((file, recording)) = file.zip(session.recording) {
        file.commit(&recording.html("sim calc")?)?;
    }
    Ok(session.status)
}

struct Session<'a> {
    calculator: Calculator,
    keyboard: Keyboard,
    flags: &'a OutputFlags,
    printer: Printer<'a>,
    recording: Option<Recording>,
    status: Status,
}

impl Session<'_> {
    fn greet(&mut self) -> Result<()> {
        if self.keyboard.is_terminal() {
            let faint = anstyle::Style::new().dimmed();
            let _ = writeln!(anstream::stderr(), "{faint}{}{faint:#}", text::HINT);
        }
        if let Some((recording, empty)) = self.recording.as_mut().zip(picture::scene(
            Event::NothingToUndo,
            &self.calculator,
            Medium::Page,
        )) {
            recording.add(empty)?;
        }
        Ok(())
    }

    /// Reads a line and answers it. A refused line has no event.
    fn exchange(&mut self) -> Result<Option<Event>> {
        let is_heard = self.flags.format == Format::Text && !self.flags.summary;
        let is_on_screen = self.keyboard.is_terminal() && io::stdout().is_terminal();
        let echoes = is_heard && !is_on_screen;
        let is_seen = echoes || self.keyboard.is_terminal() || self.recording.is_some();
        let prompt = if is_seen { text::prompt(&self.calculator) } else { String::new() };

        if echoes {
            write!(self.printer.console.pen(), "{prompt}")?;
        }
        let typed = self.keyboard.read(&prompt, self.printer.console)?;
        let echo = if let Typed::Line(line) = &typed { printable(&line.text) } else { "".into() };
        if echoes {
            writeln!(self.printer.console.pen(), "{echo}")?;
        }
        if let Some(recording) = &mut self.recording {
            writeln!(recording.pen(), "{prompt}{echo}")?;
        }

        let outcome = match &typed {
            Typed::End => Ok(Event::Quit),
            Typed::TooLong(error) => Err(error.to_string()),
            Typed::Line(line) => {
                self.calculator.enter(&line.text).map_err(|refusal| match line.number {
                    0 => refusal.to_string(),
                    number => format!("line {number}, {}: {refusal}", quoted(&line.text)),
                })
            }
        };
        match outcome {
            Ok(event) => self.answer(event).and(Ok(Some(event))),
            Err(reason) => self.refuse(&reason).and(Ok(None)),
        }
    }

    fn answer(&mut self, event: Event) -> Result<()> {
        let moment = Moment { event, calculator: &self.calculator };
        if let Some(recording) = &mut self.recording {
            page::check_nodes(text::entries(&self.calculator).count())?;
            recording.see(&moment)?;
        }
        if !self.flags.summary || self.flags.format == Format::Json {
            self.printer.see(&moment)?;
        } else if let (Event::Quit, Some(value)) = (event, self.calculator.value()) {
            self.printer.console.pen().line(Tone::Plain, value)?;
        }
        Ok(())
    }

    fn refuse(&mut self, reason: &str) -> Result<()> {
        if self.flags.format == Format::Json && !self.flags.summary {
            self.printer.console.pen().json(&json::refusal(reason, &self.calculator))?;
        }
        if let Some(recording) = &mut self.recording {
            writeln!(recording.pen(), "error: {reason}")?;
        }
        // The message belongs after the line that caused it, when both streams go to one place.
        self.printer.console.flush()?;
        console::complain(reason);
        if !self.keyboard.is_terminal() {
            self.status = Status::Trouble;
        }
        Ok(())
    }
}

struct Moment<'a> {
    event: Event,
    calculator: &'a Calculator,
}

impl Step for Moment<'_> {
    fn write(&self, pen: &mut Pen) -> io::Result<()> {
        text::write(pen, self.event, self.calculator)
    }

    fn json(&self) -> impl serde::Serialize {
        json::record(self.event, self.calculator)
    }

    fn scene(&self, medium: Medium) -> Option<Scene> {
        picture::scene(self.event, self.calculator, medium)
    }

    fn is_closing(&self) -> bool {
        self.event == Event::Quit
    }
}
