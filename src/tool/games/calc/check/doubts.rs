//! Looks again at a reply that has the right value in it.

use super::causes::Entry;
use super::reply::{NOTHING_TO_DO, Replay};
use super::rules::{NOTHING_TO_REDO, REDO, REDO_EMPTIED, UNDO};
use super::shown::Value;
use super::slots::{Figure, first_line};
use crate::tool::check::Doubt;
use crate::tool::check::read::Token;

impl Replay<'_> {
    /// The right value is there, but the rest of the reply may belie it.
    pub fn doubt_what_else_is_said(
        &self,
        entry: &Entry,
        due: &Value,
        reply: &[Token],
        figures: &[Figure],
        right: &Figure,
    ) -> Result<(), Doubt> {
        let is_as_sample = right.is_samples
            && first_line(reply).first().is_some_and(|word| word.is(&["redo"]))
            && right.line == first_line(reply)[0].line();
        let is_other_value = |figure: &Figure| {
            figure.matches.is_none()
                && Some(figure.line) == first_line(reply).first().map(Token::line)
                && self.model.has_had(&figure.shown)
        };
        let is_idle = [NOTHING_TO_REDO, REDO_EMPTIED].contains(&entry.rule);
        if is_idle
            && (is_as_sample
                || self.slots.tells_of_redo(reply)
                || figures.iter().any(is_other_value))
        {
            let why = "there is nothing to redo, but this reads as if something were redone";
            return Err(Doubt::at(right.line, why));
        }
        let has_value = |line| figures.iter().any(|it| it.line == line && it.matches.is_some());
        let refusal =
            first_line(reply).iter().find(|it| it.is(&NOTHING_TO_DO) && !has_value(it.line()));
        if let Some(refusal) =
            refusal.filter(|_| [UNDO, REDO].contains(&entry.rule) && entry.before.is_some())
        {
            return Err(Doubt::at(
                refusal.line(),
                "this reads as a refusal, though the right value follows",
            ));
        }
        let opening = || figures.iter().filter(|it| it.line == figures[0].line);
        let is_stale = |figure: &&Figure| {
            [UNDO, REDO].contains(&entry.rule)
                && self.is_unexplained(figure)
                && entry.leaves(&figure.shown)
        };
        let is_only_in_prompt =
            opening().all(|it| it.matches.is_none()) && self.slots.follows_every_step(right);
        if let Some(stale) = opening().find(is_stale).filter(|_| is_only_in_prompt) {
            let (left, due) = (stale.shown.text, due.number());
            let why =
                format!("{left} is the value that is left behind, and may be given for {due}");
            return Err(Doubt::at(stale.line, why));
        }
        let is_own_line = |figure: &&Figure| {
            figures.iter().all(|other| other.line != figure.line || other.matches.is_none())
        };
        if let Some(odd) = figures
            .iter()
            .filter(|figure| self.is_unexplained(figure))
            .filter(is_own_line)
            .find(|it| self.slots.holds_value(it) && entry.changes_value())
        {
            let why = format!(
                "{} stands where the value has stood, but {} is due",
                odd.shown.text,
                due.number()
            );
            return Err(Doubt::at(odd.line, why));
        }
        Ok(())
    }
}
