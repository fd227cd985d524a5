//! The loop of prompt, line and answer.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;

use super::keyboard::{Keyboard, Typed};
use super::{json, page::Page, picture, text};
use crate::calc::{Calculator, Event};
use crate::tool::picture::page::{self, Recording};
use crate::tool::picture::{Medium, Scene};
use crate::tool::play::{Exporter, Format, OutputFlags, Printer, Step};
use crate::tool::system::{Console, Status, console, signals};
use crate::tool::text::{Pen, Tone, printable, quoted};

pub fn run(script: Option<&Path>, flags: &OutputFlags, console: &mut Console) -> Result<Status> {
    let printer = Printer::new(flags, console)?;
    let keyboard = Keyboard::open(script)?;
    let page = match &flags.html {
        Some(path) => {
            printer.console.outlast_reader();
            Page::start(path, script, record_empty_stacks)?
        }
        None => Page::default(),
    };
    let (calculator, status) = (Calculator::new(), Status::Done);
    let mut session = Session { calculator, keyboard, flags, printer, page, status };

    let talked = session.talk();
    session.page.write()?;
    if signals::received() {
        signals::release();
    }
    talked?;
    session.keyboard.warn_of_unused_lines();
    Ok(session.status)
}

fn record_empty_stacks(recording: &mut Recording) -> Result<()> {
    let empty = picture::scene(Event::NothingToUndo, &Calculator::new(), Medium::Page);
    Ok(empty.map_or(Ok(()), |empty| recording.add(empty))?)
}

struct Session<'a> {
    calculator: Calculator,
    keyboard: Keyboard,
    flags: &'a OutputFlags,
    printer: Printer<'a>,
    page: Page,
    status: Status,
}

impl Session<'_> {
    fn talk(&mut self) -> Result<()> {
        if self.keyboard.is_terminal() {
            let faint = anstyle::Style::new().dimmed();
            let _ = writeln!(anstream::stderr(), "{faint}{}{faint:#}", text::HINT);
        }
        while self.exchange()? != Some(Event::Quit) {}
        Ok(self.printer.console.flush()?)
    }

    /// Reads a line and answers it. A refused line has no event.
    fn exchange(&mut self) -> Result<Option<Event>> {
        let is_heard = self.flags.format == Format::Text && !self.flags.summary;
        let is_on_screen = self.keyboard.is_terminal() && io::stdout().is_terminal();
        let echoes = is_heard && !is_on_screen;
        let is_seen = echoes || self.keyboard.is_terminal() || self.flags.html.is_some();
        let prompt = if is_seen { text::prompt(&self.calculator) } else { String::new() };

        if echoes {
            write!(self.printer.console.pen(), "{prompt}")?;
        }
        let typed = self.keyboard.read(&prompt, self.printer.console)?;
        let echo = if let Typed::Line(line) = &typed { printable(&line.text) } else { "".into() };
        if echoes {
            writeln!(self.printer.console.pen(), "{echo}")?;
        }
        self.page.record(|recording| Ok(writeln!(recording.pen(), "{prompt}{echo}")?))?;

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
        let step = CalcStep { event, calculator: &self.calculator };
        self.page.record(|recording| {
            page::check_nodes(text::entries(&self.calculator).count())?;
            recording.export(&step)
        })?;
        if !self.flags.summary || self.flags.format == Format::Json {
            self.printer.export(&step)?;
        } else if let (Event::Quit, Some(value)) = (event, self.calculator.value()) {
            self.printer.console.pen().line(Tone::Plain, value)?;
        }
        Ok(())
    }

    fn refuse(&mut self, reason: &str) -> Result<()> {
        if self.flags.format == Format::Json && !self.flags.summary {
            self.printer.console.pen().json(&json::refusal(reason, &self.calculator))?;
        }
        self.page.record(|recording| Ok(writeln!(recording.pen(), "error: {reason}")?))?;
        // The message belongs after the line that caused it, when both streams go to one place.
        self.printer.console.flush()?;
        console::complain(reason);
        if !self.keyboard.is_terminal() {
            self.status = Status::Trouble;
        }
        Ok(())
    }
}

struct CalcStep<'a> {
    event: Event,
    calculator: &'a Calculator,
}

impl Step for CalcStep<'_> {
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
