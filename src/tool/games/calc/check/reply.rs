//! Holds one reply to the value that is due.

use super::causes::{Entry, Found};
use super::facts::{Exchange, command};
use super::model::Model;
use super::rules::{ARITHMETIC, NOTHING_TO_REDO, NOTHING_TO_UNDO, REDO, REDO_EMPTIED, UNDO};
use super::shown::{Match, Value};
use super::signs::{due_goes_on, goes_on_from, is_operand, is_slip, is_unusual, says};
use super::slots::{Figure, Slots, figures, first_line};
use crate::calc::Command;
use crate::tool::check::read::{Kind, Token};
use crate::tool::check::{Doubt, Findings};
use crate::tool::text::quoted;

pub const NOTHING_TO_DO: [&str; 5] = ["nothing", "cannot", "cant", "empty", "no"];

/// A failure after which the program's stacks are unknown, or a doubt.
pub enum Halt {
    Failed,
    Doubt(Doubt),
}

impl From<Doubt> for Halt {
    fn from(doubt: Doubt) -> Self {
        Self::Doubt(doubt)
    }
}

/// How likely a way is to match the replies with what was typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    Likeliest,
    /// It must not pass by overlooking values.
    Rival,
}

pub struct Replay<'a> {
    pub model: Model,
    pub slots: &'a mut Slots,
    pub findings: &'a mut Findings,
    /// The steps whose outcome no value has shown yet.
    pub unseen: Vec<Entry<'a>>,
    pub rank: Rank,
}

struct Reply<'a> {
    tokens: &'a [Token<'a>],
    figures: &'a [Figure<'a>],
    /// It has a word such as "nothing" or "cannot".
    refuses: bool,
    /// The value that is due is among its figures.
    is_shown: bool,
}

impl<'a> Replay<'a> {
    pub fn fail(&mut self, entry: &Entry, line: usize, found: Found) -> Result<(), Halt> {
        self.findings.broke(*entry.wrong(line, found));
        Err(Halt::Failed)
    }

    pub fn reply(
        &mut self,
        entry: &Entry<'a>,
        reply: &[Token],
        later: &[Exchange],
    ) -> Result<(), Halt> {
        let figures = figures(reply, entry.due.as_ref(), entry.rule);
        let refuses =
            says(reply, &NOTHING_TO_DO) || says(reply, &["can", "invalid", "error", "unknown"]);
        if let [.., null] = first_line(reply)
            && null.is_null()
        {
            return Err(Doubt::at(
                null.line(),
                "this may be an empty stack's answer, printed as the value",
            )
            .into());
        }
        let Some(due) = &entry.due else { return self.no_value(entry, &figures, refuses, later) };
        if let Some(first) = reply.iter().find(|token| token.kind != Kind::LineEnd)
            && first.is(&["nothing"])
            && [UNDO, REDO].contains(&entry.rule)
            && entry.before.is_some()
            && self.unseen.is_empty()
        {
            return self.fail(entry, first.line(), Found::NothingToDo);
        }
        let right = figures.iter().filter(|figure| figure.matches.is_some()).min_by_key(|it| {
            // The operand of `19 / 4` is also the whole part of its result.
            let is_whole_part = it.matches == Some(Match::WholePart);
            (self.slots.is_aside(it), !self.slots.holds_value(it), is_whole_part)
        });
        let is_shown = right.is_some_and(|right| {
            !self.slots.is_aside(right)
                || figures.iter().all(|other| !self.slots.holds_value(other))
        });
        let wrong = figures.iter().filter(|figure| self.is_unexplained(figure)).find(|figure| {
            if is_shown {
                self.slots.surely_holds_value(figure, &figures, entry.rule)
            } else {
                self.slots.holds_value(figure)
            }
        });

        if let Some(right) = right.filter(|_| is_shown && wrong.is_none()) {
            self.doubt_what_else_is_said(entry, due, reply, &figures, right)?;
            // After `* 1` or `25 / 5` the new value cannot be told from what went into it.
            let is_same = entry.leaves(&right.shown);
            if entry.changes_value() && !is_same && !is_operand(entry, &right.shown) {
                self.slots.learn(reply, &figures, entry.rule);
            }
            self.confirm(entry, due, right);
            return Ok(());
        } else if entry.before.is_none() && (entry.rule == REDO || wrong.is_none()) {
            // A first number need not be repeated, and need not come back with y.
            if entry.rule == REDO {
                self.model.history.undo();
            }
            return Ok(());
        } else if entry.rule == ARITHMETIC && refuses && !is_shown && is_unusual(entry.typed) {
            self.findings.warn(
                entry.line,
                format!("{} is refused, though ours accepts that spelling", quoted(entry.typed)),
            );
            self.model.history.undo();
            return Ok(());
        }

        self.not_as_due(
            entry,
            due,
            &Reply { tokens: reply, figures: &figures, refuses, is_shown },
            wrong,
            later,
        )
    }

    pub fn is_unexplained(&self, figure: &Figure) -> bool {
        figure.matches.is_none() && !self.slots.is_aside(figure)
    }

    /// `wrong` is a number that stands where the value has stood. Failing that, any that behaves
    /// as a value will do.
    fn not_as_due(
        &mut self,
        entry: &Entry<'a>,
        due: &Value,
        reply: &Reply,
        wrong: Option<&Figure>,
        later: &[Exchange],
    ) -> Result<(), Halt> {
        let Reply { tokens: reply, figures, refuses, is_shown } = *reply;
        let mut others = figures.iter().filter(|figure| self.is_unexplained(figure));
        let is_operand =
            |figure: &&Figure| is_operand(entry, &figure.shown) || figure.shown.text == entry.typed;
        let is_earlier = |figure: &&Figure| {
            [UNDO, REDO, REDO_EMPTIED, NOTHING_TO_REDO].contains(&entry.rule)
                && !refuses
                && !figure.is_suffix
                && self.slots.has_learned()
                && self.model.has_had(&figure.shown)
        };
        let wrong = wrong.or_else(|| {
            others.clone().find(|figure| {
                figure.shown.value.is_none()
                    || (goes_on_from(&figure.shown, later) && !due_goes_on(due, later))
                    || is_earlier(figure)
                    || (!is_operand(figure) && is_slip(entry, &figure.shown))
            })
        });
        let start =
            reply.iter().find(|token| token.kind != Kind::LineEnd).map_or(entry.line, Token::line);
        match wrong {
            Some(wrong)
                if [UNDO, REDO].contains(&entry.rule)
                    && self.unseen.is_empty()
                    && !is_shown
                    && figures.iter().all(|it| it.line > start)
                    && (refuses
                        || (self.slots.is_new_opening(reply) && entry.leaves(&wrong.shown))) =>
            {
                self.fail(
                    entry,
                    start,
                    if refuses { Found::NothingToDo } else { Found::Value(&wrong.shown) },
                )
            }
            Some(wrong) => {
                let first = figures
                    .iter()
                    .find(|figure| {
                        figure.shown.value == wrong.shown.value
                            && !self.slots.is_aside(figure)
                            && !is_shown
                    })
                    .unwrap_or(wrong);
                self.wrong_value(entry, first, is_shown)
            }
            None if entry.changes_value()
                && entry.rule != ARITHMETIC
                && says(reply, &NOTHING_TO_DO)
                && self.unseen.is_empty() =>
            {
                self.fail(entry, start, Found::NothingToDo)
            }
            None if entry.changes_value()
                && others.any(|figure| !is_operand(&figure))
                && !due_goes_on(due, later) =>
            {
                Err(Doubt::at(
                    start,
                    format!(
                        "{} is due, and which number here is the value could not be told",
                        due.number()
                    ),
                )
                .into())
            }
            None => {
                let is_missed = self.rank == Rank::Rival || self.slots.has_shown(entry.rule);
                if entry.changes_value() && is_missed {
                    self.findings.doubt(
                        start,
                        format!("{} is due, and could not be found here", due.number()),
                    );
                }
                self.unseen.push(entry.clone());
                Ok(())
            }
        }
    }

    fn confirm(&mut self, entry: &Entry, due: &Value, right: &Figure) {
        let how = right.matches.unwrap_or(Match::Exact);
        match how {
            Match::Exact => {}
            Match::Rounded => self.findings.warn(
                right.line,
                "values are rounded, as floating point does, which is a fair reading",
            ),
            Match::WholePart => self.findings.warn(
                right.line,
                "division drops the fraction, as integers do, which is a fair reading",
            ),
        }
        self.findings.note(right.line, format!("value {}", right.shown.text));

        if entry.rule == ARITHMETIC && how != Match::Exact {
            self.model.correct(due.as_shown(&right.shown, how));
        }
        let is_first_number = |entry: &&Entry| entry.rule == ARITHMETIC && entry.before.is_none();
        for entry in self.unseen.iter().chain([entry]).filter(|entry| !is_first_number(entry)) {
            self.findings.kept(entry.rule);
            // An emptied stack is one way to have nothing to redo.
            if entry.rule == REDO_EMPTIED {
                self.findings.kept(NOTHING_TO_REDO);
            }
        }
        self.unseen.clear();
    }

    /// After a wrong sum the program's own result is taken up, and the session goes on.
    fn wrong_value(
        &mut self,
        entry: &Entry,
        wrong: &Figure,
        is_right_one_shown: bool,
    ) -> Result<(), Halt> {
        // Until one value has been right, the first number itself may have been misread.
        // A first number is hardly got wrong; more likely this answers another line.
        let is_first = entry.rule == ARITHMETIC && entry.before.is_none();
        if (!self.slots.has_learned() || is_first)
            && !wrong.is_samples
            && !is_slip(entry, &wrong.shown)
        {
            return Err(no_value_found(entry));
        }
        let suspect = self
            .unseen
            .iter()
            .find(|earlier| earlier.changes_value() || earlier.rule == NOTHING_TO_UNDO)
            .cloned();
        // The value that this step should have changed shows that the earlier ones were right.
        let is_unchanged = entry.rule == ARITHMETIC && entry.leaves(&wrong.shown);
        if let Some(suspect) = suspect
            .filter(|_| !is_right_one_shown && !is_unchanged && !is_slip(entry, &wrong.shown))
        {
            if suspect.rule == ARITHMETIC || self.unseen.len() > 3 {
                return Err(no_value_found(&suspect));
            }
            let later = format!("a state that gives {} at line {}", wrong.shown.text, wrong.line);
            return self.fail(&suspect, suspect.line, Found::Other(&later));
        }
        let failed = self.fail(entry, wrong.line, Found::Value(&wrong.shown));
        match wrong.shown.value.clone().filter(|_| entry.rule == ARITHMETIC) {
            Some(_) if is_right_one_shown => Ok(()),
            Some(theirs) => {
                self.model.correct(Value::new(theirs));
                Ok(())
            }
            None => failed,
        }
    }

    /// A program that has undone its first number shows no value, until it is given the next.
    fn no_value(
        &mut self,
        entry: &Entry<'a>,
        figures: &[Figure],
        refuses: bool,
        later: &[Exchange],
    ) -> Result<(), Halt> {
        let next = later.first().map(|next| (next, command(&next.typed, false)));
        let is_next_number = |figure: &&Figure| matches!(&next, Some((_, Ok(Command::Start(number)))) if figure.shown.value.as_ref() == Some(number));
        // Where the input is not shown, a reply may start with the prompt before it.
        let is_placeholder = |figure: &&Figure| {
            refuses && (figure.shown.value == Some(0.into()) || figure.line == entry.line)
        };
        let shown = figures.iter().find(|figure| {
            self.slots.holds_value(figure) && !is_next_number(figure) && !is_placeholder(figure)
        });
        // A number that is news may have been typed, at a prompt that came too seldom to be known.
        let is_news = |figure: &&Figure| {
            (self.slots.holds_value(figure) || (figure.ends_line && !self.slots.is_aside(figure)))
                && !self.model.has_had(&figure.shown)
                && !is_next_number(figure)
                && figure.shown.value.as_ref().is_some_and(|it| *it != 0.into())
        };
        let is_undone = entry.rule == NOTHING_TO_UNDO && entry.before.is_some();
        if let Some(news) = figures.iter().find(is_news).filter(|_| is_undone) {
            let why = "this may be a new first number, or a wrong value; give --script";
            return Err(Doubt::at(news.line, why).into());
        }
        if let Some(shown) = shown.filter(|_| is_undone) {
            let culprit =
                self.unseen.iter().find(|earlier| earlier.changes_value()).unwrap_or(entry).clone();
            return self.fail(&culprit, shown.line, Found::Value(&shown.shown));
        }
        self.unseen.push(entry.clone());
        Ok(())
    }
}

pub fn no_value_found(entry: &Entry) -> Halt {
    Doubt::at(entry.line, "no value could be found in the reply to this; print it after every step")
        .into()
}
