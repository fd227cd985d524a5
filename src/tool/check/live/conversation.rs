//! Runs a program once, and types a line whenever it waits for one.

use std::time::{Duration, Instant};
use std::{io, thread};

use super::errors::{self, Errors};
use super::options::Program;
use super::pipes::{Input, Output};
use super::process::{Marker, Process};
use super::procfs::{self, Activity};
use super::run::{Ending, Run};
use crate::tool::text::MAX_FILE;

/// Of a run that had to be stopped, this much is read and kept.
const SAMPLE: usize = 1 << 19;
/// How long to wait for the pipes to close, which a child that cannot be ended prevents.
const GRACE: Duration = Duration::from_millis(500);
/// The silence after which a program that is expected to hang is taken to have done so.
const HUNG: Duration = Duration::from_millis(500);
/// A quiet program is looked in on ever less often, between these.
const LOOKS: [Duration; 2] = [Duration::from_micros(500), Duration::from_millis(20)];

/// The silences after which a program is taken to wait for input, if that cannot be seen.
const AFTER_PROMPT: Duration = Duration::from_millis(50);
const AFTER_LINE: Duration = Duration::from_millis(300);
const AFTER_NOTHING: Duration = Duration::from_secs(2);

pub enum Reply {
    Line(String),
    /// A line for a question that was not understood.
    Guess(String),
    /// There is nothing more to type.
    End,
    /// The same, although the question needs an answer.
    GiveUp,
}

/// Replies to what a program has printed since the last reply.
pub type Speaker<'a> = Box<dyn FnMut(&str) -> Reply + 'a>;

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub timeout: Duration,
    /// Earlier runs have shown that waiting for an end is of no use after a silence, or a flood.
    pub has_hung: bool,
    pub has_flooded: bool,
    pub must_stop: &'a dyn Fn() -> bool,
}

struct Conversation<'a> {
    speaker: Speaker<'a>,
    input: Input,
    run: Run,
    /// A line that has been typed but not yet read, with its place on the screen so far.
    offered: Option<(usize, String)>,
    /// Where the output since the last reply begins.
    fresh: usize,
    /// The time that the program has spent waiting for us.
    waited: Duration,
    /// When either side last said something.
    last_heard: Instant,
}

/// `None` if the check had to stop first.
pub fn converse(
    program: Program,
    marker: &Marker,
    speaker: Speaker,
    limits: Limits,
) -> io::Result<Option<Run>> {
    let (input, its_input) = Input::new()?;
    let (mut process, output, errors) = Process::start(program, marker, its_input)?;
    let (mut output, errors) = (Output::new(output)?, Errors::collect(errors)?);
    let mut conversation = Conversation::new(speaker, input);
    let Some(ending) = conversation.hold(&mut process, &mut output, limits)? else {
        return Ok(None);
    };
    drop(process);

    let mut text = errors.text(LOOKS[1]);
    if text.is_none() {
        marker.end_all();
        text = errors.text(GRACE);
    }
    let complaint = text.as_deref().and_then(errors::cause);
    Ok(Some(Run { complaint, ..conversation.finish(&mut output, ending) }))
}

impl<'a> Conversation<'a> {
    fn new(speaker: Speaker<'a>, input: Input) -> Self {
        let run = Run {
            screen: Vec::new(),
            typed: Vec::new(),
            ending: Ending::Abandoned,
            complaint: None,
            unanswered: None,
            ran_out_of_input: false,
            is_long_probe: false,
        };
        let (waited, last_heard) = (Duration::ZERO, Instant::now());
        Self { speaker, input, run, offered: None, fresh: 0, waited, last_heard }
    }

    fn hold(
        &mut self,
        process: &mut Process,
        output: &mut Output,
        limits: Limits,
    ) -> io::Result<Option<Ending>> {
        let (started, inode) = (Instant::now(), self.input.inode());
        let (mut activity, mut last_busy) = (Activity::Busy, started);
        loop {
            let pause = (self.last_heard.elapsed() / 4).clamp(LOOKS[0], LOOKS[1]);
            let was_reading = activity == Activity::Reading;
            let has_printed = self.listen(output, if was_reading { Duration::ZERO } else { pause });
            if (limits.must_stop)() {
                return Ok(None);
            } else if let Some(status) = process.status()? {
                return Ok(Some(Ending::Exited(status)));
            } else if let Some(ending) = self.overrun(started, activity, limits) {
                return Ok(Some(ending));
            } else if has_printed || self.offered.is_some() || !self.input.is_open() {
                activity = Activity::Busy;
                continue;
            }
            activity =
                inode.map_or(Activity::Unknown, |inode| procfs::activity(process.id(), inode));
            let silence = self.last_heard.max(last_busy).elapsed();
            let is_waiting = match activity {
                // The second look comes after all its output, and after a pipeline has settled.
                Activity::Reading => was_reading,
                Activity::Idle | Activity::Unknown => silence > self.patience(activity),
                Activity::Busy => {
                    last_busy = Instant::now();
                    false
                }
            };
            if is_waiting {
                self.waited += silence;
                self.reply()?;
                activity = Activity::Busy;
            }
        }
    }

    /// Takes what the program prints within a time, and says whether there was anything.
    fn listen(&mut self, output: &mut Output, wait: Duration) -> bool {
        let printed = output.read(wait).unwrap_or_else(|| {
            thread::sleep(wait);
            &[]
        });
        if !printed.is_empty() {
            self.run.screen.extend(printed);
            self.last_heard = Instant::now();
        }
        self.place_offered_line();
        !printed.is_empty()
    }

    /// A line goes on the screen once the program reads it, so one that it never wanted does not.
    fn place_offered_line(&mut self) {
        let Some((place, line)) = self.offered.take() else { return };
        if self.input.unread().is_some_and(|unread| unread > line.len()) {
            self.offered = Some((self.run.screen.len(), line));
        } else {
            self.run.screen.splice(place..place, line.bytes().chain([b'\n']));
            self.fresh = place + line.len() + 1;
            self.run.typed.push((place, line));
        }
    }

    fn patience(&self, activity: Activity) -> Duration {
        let fresh = &self.run.screen[self.fresh..];
        match (fresh.last(), fresh.trim_ascii_end().last()) {
            (_, None) if self.run.typed.is_empty() => AFTER_NOTHING,
            (_, Some(b':' | b'?' | b'>')) => AFTER_PROMPT,
            _ if activity == Activity::Idle => AFTER_NOTHING,
            (None | Some(b'\n'), _) => AFTER_LINE,
            _ => AFTER_PROMPT,
        }
    }

    fn reply(&mut self) -> io::Result<()> {
        let fresh = String::from_utf8_lossy(&self.run.screen[self.fresh..]);
        let fresh = anstream::adapter::strip_str(&fresh).to_string();
        let reply = (self.speaker)(&fresh);
        let question = fresh.trim_end().lines().last().unwrap_or_default().trim();
        self.run.unanswered =
            matches!(reply, Reply::Guess(_) | Reply::GiveUp).then(|| question.into());
        if let Reply::Line(line) | Reply::Guess(line) = reply {
            self.input.type_line(&line)?;
            self.offered = Some((self.run.screen.len(), line));
        } else {
            self.input.close();
            self.run.ran_out_of_input = true;
        }
        self.last_heard = Instant::now();
        Ok(())
    }

    fn overrun(&self, started: Instant, activity: Activity, limits: Limits) -> Option<Ending> {
        let (size, silence) = (self.run.screen.len(), self.last_heard.elapsed());
        let is_hopeless = self.run.ran_out_of_input && self.run.unanswered.is_some();
        let hung = if activity == Activity::Unknown { HUNG + AFTER_LINE } else { HUNG };
        if size > MAX_FILE {
            Some(Ending::Flooded)
        } else if started.elapsed().saturating_sub(self.waited) > limits.timeout {
            Some(match size {
                SAMPLE.. => Ending::Flooded,
                1.. if silence < limits.timeout / 4 => Ending::Slow,
                _ => Ending::TimedOut,
            })
        } else {
            (size > SAMPLE && (limits.has_flooded || is_hopeless)
                || size > 0 && silence > hung && limits.has_hung)
                .then_some(Ending::Abandoned)
        }
    }

    /// Takes the rest of the output of a program that has ended.
    fn finish(mut self, output: &mut Output, ending: Ending) -> Run {
        let started = Instant::now();
        while self.run.screen.len() <= MAX_FILE && started.elapsed() < GRACE {
            let Some(printed) = output.read(LOOKS[1]) else { break };
            self.run.screen.extend(printed);
        }
        self.place_offered_line();
        let mut run = self.run;
        if self.offered.is_some() {
            run.unanswered = None;
        }
        run.ending = if run.screen.len() > MAX_FILE { Ending::Flooded } else { ending };
        if !matches!(run.ending, Ending::Exited(_)) && run.screen.len() > SAMPLE {
            let whole_lines = run.screen[..SAMPLE].iter().rposition(|&byte| byte == b'\n');
            let end = whole_lines.map_or(SAMPLE, |end| end + 1);
            run.screen = run.screen[..end].into();
            run.typed.retain(|(place, line)| place + line.len() < end);
        }
        run
    }
}
