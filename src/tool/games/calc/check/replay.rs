//! Types each line of a session into our own history, and judges how the session ends.

use super::causes::{Entry, Found};
use super::facts::{Exchange, Session, command};
use super::reply::{Halt, Replay, no_value_found};
use super::rules::{ARITHMETIC, DIVISION_BY_ZERO, QUIT};
use super::{signs::says, slots::figures};
use crate::calc::Command;
use crate::tool::check::read::{Kind, Token};
use crate::tool::check::{Doubt, Transcript};
use crate::tool::text::quoted;

impl<'a> Replay<'a> {
    pub fn all(&mut self, session: &'a Session, transcript: &Transcript) -> Result<(), Halt> {
        let mut last = None;
        for (index, exchange) in session.exchanges.iter().enumerate() {
            let later = &session.exchanges[index + 1..];
            let Some(entry) = self.model.enter(exchange)? else {
                self.unknown_line(exchange)?;
                continue;
            };
            self.findings.note(exchange.line, format!("typed {}", exchange.typed));
            if entry.rule == QUIT {
                return self.quit(&entry, exchange, later, session.last_prompt);
            } else if later.is_empty()
                && !session.has_run_out
                && (transcript.has_stack_trace() || is_blank(exchange.reply))
            {
                last = last.filter(|last: &Entry| last.rule == DIVISION_BY_ZERO).or(Some(entry));
                return self.cut_short(last, "an answer", transcript);
            }
            self.reply(&entry, exchange.reply, later)?;
            last = Some(entry);
        }
        let reply = session.exchanges.last().map_or(&[][..], |last| last.reply);
        let has_closing_words =
            session.last_prompt.is_some_and(|prompt| transcript.last_line() > prompt);
        match &session.unanswered {
            Some(typed) => {
                self.cut_short(last, &format!("an answer to {}", quoted(typed)), transcript)
            }
            None if session.has_run_out
                || has_closing_words
                || says(reply, &["goodbye", "bye"]) =>
            {
                self.all_seen()
            }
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
        if let Some(line) =
            answered.map(|later| later.line).or(prompt.filter(|&prompt| prompt >= exchange.line))
        {
            self.findings
                .broke(*QUIT.broken(line, "the end", "another prompt").in_state(entry.state()));
        } else if is_blank(exchange.reply) {
            self.findings.warn(exchange.line, "the calculator ends without a goodbye");
        }
        self.findings.kept(QUIT);
        self.all_seen()
    }

    fn all_seen(&mut self) -> Result<(), Halt> {
        match self.unseen.iter().find(|entry| entry.changes_value() && entry.before.is_some()) {
            Some(entry) => Err(no_value_found(entry)),
            None => {
                self.unseen.drain(..).for_each(|entry| self.findings.kept(entry.rule));
                Ok(())
            }
        }
    }

    /// A program may know more than we do, such as `% 2`.
    fn unknown_line(&mut self, exchange: &Exchange) -> Result<(), Doubt> {
        let is_listing =
            matches!(command(&exchange.typed, true), Ok(Command::History | Command::Help));
        let figures = figures(exchange.reply, self.model.history.present(), ARITHMETIC);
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

fn is_blank(reply: &[Token]) -> bool {
    reply.iter().all(|token| token.kind == Kind::LineEnd)
}
