//! Types each line of a session into our own history, and judges how the session ends.

use super::causes::{Entry, Found};
use super::facts::{Exchange, Session, command, ends_as_prompt};
use super::reply::{Halt, Replay, no_value_found};
use super::restart::Restart;
use super::rules::{ARITHMETIC, DIVISION_BY_ZERO, QUIT};
use super::shown::Shown;
use super::signs::{is_blank, says};
use super::slots::{figures, first_line};
use super::stacks::PrintedStacks;
use crate::calc::Command;
use crate::tool::check::read::{Kind, Token};
use crate::tool::check::{Doubt, Transcript};
use crate::tool::text::quoted;

const GOODBYES: [&str; 2] = ["goodbye", "bye"];
const NO_GOODBYE: &str = "the calculator ends without a goodbye";
const GOES_ON: &str = "the calculator seems to go on after this q";
const RUNS_ON: &str = "the output goes on after the last line that was found to be typed; print \
                       the same prompt for each, or use --program";

impl<'a> Replay<'a> {
    pub fn all(&mut self, session: &'a Session, transcript: &Transcript) -> Result<(), Halt> {
        let (mut last, mut restart, mut stacks) =
            (None, Restart::default(), PrintedStacks::default());
        for (index, exchange) in session.exchanges.iter().enumerate() {
            let later = &session.exchanges[index + 1..];
            restart.judge(&session.exchanges[index..], self)?;
            let Some(entry) = self.model.enter(exchange)? else {
                self.unknown_line(exchange, later)?;
                continue;
            };
            self.findings.note(exchange.line, format!("typed {}", exchange.typed));
            // A program may crash at the end of its input, once it has answered all of it.
            let signs = [transcript.has_stack_trace(), is_blank(exchange.reply)];
            let has_crashed = later.is_empty() && signs == [true; 2];
            if entry.rule == QUIT && !has_crashed {
                if transcript.has_stack_trace() && !says(exchange.reply, &GOODBYES) {
                    self.findings
                        .doubt(transcript.last_line(), "it crashes, at the q or before it");
                }
                if let Some(doubt) = restart.doubt().filter(|_| transcript.typed.is_empty()) {
                    self.findings.doubt(doubt.line, doubt.why);
                }
                return self.quit(&entry, exchange, later, session.last_prompt);
            } else if has_crashed
                || (later.is_empty() && !session.has_run_out && signs.contains(&true))
            {
                last = last.filter(|last: &Entry| last.rule == DIVISION_BY_ZERO).or(Some(entry));
                return self.cut_short(last, "an answer", transcript);
            }
            self.reply(&entry, exchange.reply, later)?;
            if let Err(doubt) = stacks.follow(exchange.reply, &self.model) {
                self.findings.doubt(doubt.line, doubt.why);
            }
            // The prompt for a number may have come too seldom to be known.
            if entry.due.is_none()
                && !later.is_empty()
                && let Some(q) = typed_q(exchange.reply)
            {
                return Err(Doubt::at(q.line(), GOES_ON).into());
            }
            restart.follow(&entry, exchange.reply, self);
            last = Some(entry);
        }
        self.end_without_q(session, last, transcript)
    }

    /// `last` is the last step that was answered.
    fn end_without_q(
        &mut self,
        session: &Session,
        last: Option<Entry>,
        transcript: &Transcript,
    ) -> Result<(), Halt> {
        let reply = session.exchanges.last().map_or(&[][..], |last| last.reply);
        let has_closing_words =
            session.last_prompt.is_some_and(|prompt| transcript.last_line() > prompt);
        let may_go_on = session.runs_on() && transcript.typed.is_empty();
        let is_quit = |typed: &str| command(typed, true) == Ok(Command::Quit);
        match &session.unanswered {
            Some(typed)
                if is_quit(typed)
                    && reply.iter().any(|word| word.is(&GOODBYES))
                    && !may_go_on
                    && !transcript.has_stack_trace() =>
            {
                self.all_seen()
            }
            // The prompt for a number may have come too seldom to be known.
            Some(_) if self.model.history.present().is_none() && !transcript.has_stack_trace() => {
                Err(Doubt::at(
                    transcript.last_line(),
                    "whether the last line of --script is answered could not be told",
                )
                .into())
            }
            Some(_) if may_go_on => Err(Doubt::at(transcript.last_line(), RUNS_ON).into()),
            // With no prompts and no goodbye, a q leaves no mark.
            Some(typed) if is_quit(typed) && !transcript.has_stack_trace() => {
                self.findings.warn(transcript.last_line(), NO_GOODBYE);
                self.all_seen()
            }
            Some(typed) => {
                self.cut_short(last, &format!("an answer to {}", quoted(typed)), transcript)
            }
            None if transcript.has_stack_trace() && !ends_for_want_of_input(transcript) => {
                Err(Doubt::at(
                    transcript.last_line(),
                    "it crashes, at this line or for want of another; end with q",
                )
                .into())
            }
            None if may_go_on && !session.has_run_out && session.last_prompt.is_none() => {
                Err(Doubt::at(transcript.last_line(), RUNS_ON).into())
            }
            None if session.has_run_out || has_closing_words || says(reply, &GOODBYES) => {
                self.all_seen()
            }
            None if has_q(reply) => Err(Doubt::at(
                transcript.last_line(),
                "a q seems to be typed, at a prompt that could not be told; give --script",
            )
            .into()),
            None => self.cut_short(last, "an answer, or the goodbye", transcript),
        }
    }

    fn cut_short(
        &mut self,
        last: Option<Entry>,
        expected: &str,
        transcript: &Transcript,
    ) -> Result<(), Halt> {
        let line = transcript.last_line();
        // After a step that showed no value, the program may be at another prompt than ours.
        if let Some(unseen) = self.unseen_change().filter(|_| !transcript.has_stack_trace()) {
            return Err(no_value_found(unseen));
        }
        match last {
            Some(last) if last.rule == DIVISION_BY_ZERO => self.fail(&last, line, Found::NoAnswer),
            _ if !self.slots.has_learned() && !transcript.has_stack_trace() => {
                Err(Doubt::at(line, "no reply with a value in it was found").into())
            }
            last => {
                // A crash is the fault of the step that it answers.
                let rule = last
                    .as_ref()
                    .filter(|_| transcript.has_stack_trace() || !transcript.typed.is_empty())
                    .map_or(QUIT, |last| last.rule);
                self.findings.broke(
                    *rule
                        .cut_short(line, expected)
                        .in_state(last.map(|last| last.state()).unwrap_or_default()),
                );
                Err(Halt::Failed)
            }
        }
    }

    fn quit(
        &mut self,
        entry: &Entry,
        exchange: &Exchange,
        later: &[Exchange],
        prompt: Option<usize>,
    ) -> Result<(), Halt> {
        let answered =
            later.iter().find(|later| later.reply.iter().any(|token| token.kind == Kind::Number));

        let goes_on =
            answered.map(|later| later.line).or(prompt.filter(|&prompt| prompt >= exchange.line));
        let is_refused = says(exchange.reply, &["unknown", "invalid"])
            || (goes_on.is_some() && !says(exchange.reply, &GOODBYES));
        let refusal = first_line(exchange.reply)
            .first()
            .filter(|_| is_refused)
            .map(|word| (word.line(), "a refusal"));
        // A live program may be typed to after its q, but only with lines of the exercise.
        let is_more = |it: &Exchange| {
            !is_blank(it.reply)
                || [false, true].iter().all(|&has_value| command(&it.typed, has_value).is_err())
        };
        let says_more =
            has_q(exchange.reply) || (!is_blank(exchange.reply) && later.iter().any(is_more));
        if let Some((line, found)) = refusal.or(goes_on.map(|line| (line, "another prompt"))) {
            self.findings.broke(*QUIT.broken(line, "the end", found).in_state(entry.state()));
        } else if says_more {
            return Err(Doubt::at(exchange.line, GOES_ON).into());
        } else if is_blank(exchange.reply) {
            self.findings.warn(exchange.line, NO_GOODBYE);
        }
        self.findings.kept(QUIT);
        self.all_seen()
    }

    pub fn unseen_change(&self) -> Option<&Entry<'a>> {
        self.unseen.iter().find(|entry| entry.changes_value() && entry.before.is_some())
    }

    fn all_seen(&mut self) -> Result<(), Halt> {
        match self.unseen_change() {
            Some(entry) => Err(no_value_found(entry)),
            None => {
                self.unseen.drain(..).for_each(|entry| self.findings.kept(entry.rule));
                Ok(())
            }
        }
    }

    /// A program may know more than we do, such as `% 2`.
    fn unknown_line(&mut self, exchange: &Exchange, later: &[Exchange]) -> Result<(), Doubt> {
        let is_listing =
            matches!(command(&exchange.typed, true), Ok(Command::History | Command::Help));
        let figures = figures(exchange.reply, self.model.history.present(), ARITHMETIC);
        // Its result may have been taken for the next first number.
        let gives =
            |operation, next: &Exchange| self.model.would_give(operation, &Shown::new(&next.typed));
        if let Ok(Command::Apply(operation)) = &command(&exchange.typed, true)
            && ((!figures.is_empty() && !self.slots.has_learned())
                || later.first().is_some_and(|next| gives(operation, next)))
        {
            let why = "the number that this works on could not be found; give --script";
            return Err(Doubt::at(exchange.line, why));
        }
        if !is_listing
            && figures
                .iter()
                .any(|figure| self.slots.holds_value(figure) && figure.matches.is_none())
        {
            return Err(Doubt::at(
                exchange.line,
                format!(
                    "{} is no part of the exercise, but changes the value",
                    quoted(&exchange.typed)
                ),
            ));
        }
        Ok(())
    }
}

fn ends_for_want_of_input(transcript: &Transcript) -> bool {
    transcript
        .numbered()
        .any(|(text, _)| ["EOFError", "NoSuchElement"].iter().any(|it| text.contains(it)))
}

/// Whether a line ends in a q that is no echo of what the reply answers.
fn has_q(reply: &[Token]) -> bool {
    // The first line may be the rest of a prompt that lists the keys.
    let later = reply.windows(2).skip_while(|pair| pair[0].kind != Kind::LineEnd);
    let mut pairs = later.skip_while(|pair| pair[0].kind == Kind::LineEnd).skip(1);
    pairs.any(|pair| pair[0].is(&["q"]) && pair[1].kind == Kind::LineEnd)
}

/// A q that stands as a typed one does: last in its line, and alone or after a prompt.
fn typed_q<'a>(reply: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    reply.windows(3).find_map(|tokens| match tokens {
        [before, q, end] if q.is(&["q"]) && end.kind == Kind::LineEnd => {
            (before.kind == Kind::LineEnd || ends_as_prompt(before)).then_some(q)
        }
        _ => None,
    })
}
