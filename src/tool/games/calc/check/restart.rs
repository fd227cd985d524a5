//! Sees whether a program asks for a new number once its first is undone, or keeps the old one.

use rustc_hash::FxHashSet;

use super::causes::{Entry, Found};
use super::facts::{Exchange, command};
use super::reply::{Halt, Replay};
use super::rules::ARITHMETIC;
use super::shown::Match;
use super::slots::{Figure, figures, first_line};
use crate::calc::Command;
use crate::tool::check::Doubt;
use crate::tool::check::read::{Key, Kind, Token, key};
use crate::tool::text::quoted;

#[derive(Default)]
pub struct Restart<'a> {
    /// The step that undid the first number and the line of its answer, until another is typed.
    undo: Option<(Entry<'a>, usize)>,
    /// How the replies have ended while an operation was due.
    prompts: FxHashSet<Key>,
    asks_for_operation: bool,
}

impl<'a> Restart<'a> {
    /// Takes note of a step that has been answered.
    pub fn follow(&mut self, entry: &Entry<'a>, reply: &[Token], replay: &Replay) {
        let last_line = reply.rsplit(|it| it.kind == Kind::LineEnd).find(|it| !it.is_empty());
        let prompt = last_line.map(|line| key(line.iter().rev().take(4)));
        if replay.model.history.present().is_some() {
            self.prompts.extend(prompt);
            self.undo = None;
        } else if self.undo.is_none() && entry.before.is_some() {
            let line = first_line(reply).first().map_or(entry.line, Token::line);
            self.undo = Some((entry.clone(), line));
            self.asks_for_operation = prompt.is_some_and(|prompt| self.prompts.contains(&prompt));
        }
    }

    /// With no number typed since, only the prompt can show what the program wants.
    pub fn doubt(&self) -> Option<Doubt> {
        let (_, line) = self.undo.as_ref().filter(|_| self.asks_for_operation)?;
        Some(Doubt::at(*line, "whether a new number is asked for could not be told; type one"))
    }

    /// Judges the first of these exchanges, if it has an operation where a number is due.
    pub fn judge(&self, exchanges: &[Exchange], replay: &mut Replay) -> Result<(), Halt> {
        let Exchange { typed, reply, .. } = &exchanges[0];
        let Some((undo @ Entry { before: Some(kept), .. }, line)) = &self.undo else {
            return Ok(());
        };
        let Ok(Command::Apply(operation)) = command(typed, true) else { return Ok(()) };
        // A script's line gets no reply of its own at a prompt that was not expected.
        let is_unanswered = reply.is_empty() && operation.to_string() == *typed;
        let reply = exchanges.get(usize::from(is_unanswered)).map_or(*reply, |it| it.reply);
        // On 0, the operation `-5` gives what the number -5 does.
        let result = kept.after(&operation).ok().filter(|_| *kept.number() != 0.into());
        let is_result = |it: &Figure| {
            it.matches == Some(Match::Exact) && it.shown.value.as_ref() != Some(&operation.operand)
        };
        let figures = figures(reply, result.as_ref(), ARITHMETIC);
        let is_kept = figures.iter().any(is_result);
        // `+ 2` may be taken for the number 2, and the rest of the reply be chance.
        let number = typed.replace(' ', "").parse().ok();
        let is_number = |it: &Figure| {
            replay.slots.holds_value(it) && number.is_some() && it.shown.value == number
        };
        if is_kept && !figures.iter().any(is_number) && replay.unseen_change().is_none() {
            let found = format!("that {} works on {}", quoted(typed), kept.number());
            replay.fail(undo, *line, Found::Other(&found))
        } else if is_unanswered {
            Err(Doubt::at(*line, "a number is due after this, but an operation is typed").into())
        } else {
            Ok(())
        }
    }
}
