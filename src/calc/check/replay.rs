//! Types each line into our calculator, and compares the answers.

use super::causes::{self, Found};
use super::read::{Asks, Exchange};
use super::rules::{
    ARITHMETIC, DIVISION_BY_ZERO, NOTHING_TO_REDO, NOTHING_TO_UNDO, QUIT, REDO, REDO_EMPTIED, UNDO,
};
use super::{answer::Answer, shown::Shown, step::Step};
use crate::calc::{Calculator, Command, Event, History, Number, Operation, Operator, Refusal};
use crate::check::{Findings, Judged, Rule};
use crate::output::quoted;

pub struct Replay<'a> {
    calculator: Calculator,
    /// The same history with the values that the program showed. A program that rounds goes on from
    /// those, so each step is held to either.
    theirs: History<Number>,
    step: Step,
    redo_was_emptied: bool,
    findings: &'a mut Findings,
}

impl<'a> Replay<'a> {
    pub fn new(findings: &'a mut Findings) -> Self {
        let (calculator, theirs) = (Calculator::new(), History::new());
        Self { calculator, theirs, step: Step::default(), redo_was_emptied: false, findings }
    }

    pub fn all(
        &mut self,
        exchanges: &[Exchange],
        script: Option<&[String]>,
        last_line: usize,
    ) -> Judged {
        for exchange in exchanges {
            self.prompt(exchange)?;
            if let Some(typed) = &exchange.typed {
                self.enter(typed, exchange)?;
            }
        }
        self.ending(exchanges, script, last_line)
    }

    pub fn state(&self) -> &str {
        &self.step.state
    }

    /// A session ends with `q`, or when its input runs out.
    fn ending(&mut self, exchanges: &[Exchange], script: Option<&[String]>, line: usize) -> Judged {
        let says_goodbye = exchanges.last().is_some_and(|last| last.answer.says_goodbye);
        let is_waiting = exchanges.last().is_some_and(|last| last.typed.is_none());
        let unanswered = script.and_then(|script| script.get(exchanges.len()));
        let has_run_out = script.map_or(says_goodbye, |_| unanswered.is_none());

        if self.step.quits() {
            self.findings.kept(QUIT);
        } else if !(has_run_out && (is_waiting || self.step.has_answer)) {
            let failure = match unanswered {
                Some(typed) => QUIT.cut_short(line, format!("an answer to {}", quoted(typed))),
                None => QUIT.cut_short(line, "an answer, or the goodbye"),
            };
            let is_after_zero = self.step.divides_by_zero() || self.step.follows_division_by_zero;
            return Err(if is_after_zero { causes::dead_after_zero(failure) } else { failure });
        }
        if !says_goodbye {
            self.findings.warn(line, "the calculator ends without a goodbye");
        }
        Ok(())
    }

    /// A prompt completes the step before it.
    fn prompt(&mut self, exchange: &Exchange) -> Judged {
        let (line, rule) = (exchange.line, self.step.rule());
        match (exchange.asks, self.calculator.value()) {
            _ if self.step.quits() => return Err(QUIT.broken(line, "the end", "another prompt")),
            (Asks::Operation, None) if self.step.exercises.is_some() => {
                return Err(rule.broken(
                    line,
                    "a prompt for a number",
                    "a prompt for an operation",
                ));
            }
            (Asks::Number, Some(value)) if self.step.event != Some(Event::Started) => {
                let expected = format!("a prompt for an operation on {value}");
                return Err(rule.broken(line, expected, "a prompt for a number"));
            }
            _ => {}
        }
        if let Some(shown) = &exchange.shown {
            self.compare(shown)?;
        }
        if self.step.changes_value() && !self.step.has_answer {
            return self.wrong(line, Found::NoAnswer);
        }
        if let Some(rule) = self.step.exercises {
            self.findings.kept(rule);
        }
        Ok(())
    }

    fn enter(&mut self, typed: &str, Exchange { line, answer, .. }: &Exchange) -> Judged {
        let (typed, command) = (typed.trim(), self.calculator.read(typed));
        let operation = match &command {
            Ok(Command::Apply(operation)) => Some(operation.clone()),
            _ => None,
        };
        let is_unusual = |operation: &Operation| {
            operation.to_string() != typed && !operation.operand.ratio().is_zero()
        };
        if answer.complains && answer.value.is_none() && operation.as_ref().is_some_and(is_unusual)
        {
            let warning =
                format!("{} is refused, though ours accepts that spelling", quoted(typed));
            self.findings.warn(*line, warning);
            return Ok(());
        }

        let history = self.calculator.history();
        let (undos, redos) = (history.undo_stack().len(), history.redo_stack().len());
        let value =
            self.calculator.value().map_or("no value".into(), |value| format!("value {value}"));
        self.step = Step {
            operation,
            before: self.theirs.present().cloned(),
            state: format!("{value}, {undos} to undo, {redos} to redo; typed {}", quoted(typed)),
            follows_division_by_zero: self.step.divides_by_zero(),
            ..Step::default()
        };
        let outcome = command.and_then(|command| self.calculator.run(command));
        self.step.exercises = self.follow(&outcome, redos);
        self.step.event = outcome.ok();
        self.answer(answer, *line)
    }

    /// Makes the same step in their history, and returns the rule that the step exercises.
    fn follow(&mut self, outcome: &Result<Event, Refusal>, redos: usize) -> Option<Rule> {
        match outcome {
            Ok(Event::Started | Event::Calculated) => {
                let operation = self.step.operation.as_ref();
                let from_theirs = operation
                    .zip(self.theirs.present())
                    .and_then(|(operation, value)| operation.apply(value).ok());
                self.theirs.record(from_theirs.or(self.calculator.value().cloned())?);
                self.redo_was_emptied |= redos > 0;
                operation.and(Some(ARITHMETIC))
            }
            Ok(Event::Undone | Event::NothingToUndo) => {
                Some(if self.theirs.undo().is_some() { UNDO } else { NOTHING_TO_UNDO })
            }
            Ok(Event::Redone) => self.theirs.redo().and(Some(REDO)),
            Ok(Event::NothingToRedo) if self.redo_was_emptied => Some(REDO_EMPTIED),
            Ok(Event::NothingToRedo) => Some(NOTHING_TO_REDO),
            Err(Refusal::DivisionByZero) => Some(DIVISION_BY_ZERO),
            _ => None,
        }
    }

    fn answer(&mut self, answer: &Answer, prompt_line: usize) -> Judged {
        match (self.step.event, &answer.value) {
            (Some(Event::Undone | Event::Redone), _) if answer.says_nothing_to_do => {
                return self.wrong(answer.line.unwrap_or(prompt_line), Found::NothingToDo);
            }
            // Any number in these is not the value.
            (Some(Event::HistoryAsked | Event::HelpAsked | Event::Quit), _) => {}
            (Some(Event::NothingToUndo), _) if answer.says_nothing_to_do => {}
            (_, Some(shown)) => return self.compare(shown),
            // The next prompt may yet show the value.
            _ if self.step.changes_value() => return Ok(()),
            _ if self.step.divides_by_zero() && answer.line.is_none() => return Ok(()),
            _ => {}
        }
        self.step.has_answer = true;
        Ok(())
    }

    fn compare(&mut self, shown: &Shown) -> Judged {
        let (Some(exact), Some(theirs)) = (self.calculator.value(), self.theirs.present()) else {
            return self.wrong(shown.line, Found::Value(shown));
        };
        let is_result = self.step.event == Some(Event::Calculated) && !self.step.has_answer;
        let operator = self.step.operation.as_ref().filter(|_| is_result).map(|step| step.operator);
        // A sum can cancel, and then keeps the rounding error of the larger number before it.
        let is_sum = matches!(operator, Some(Operator::Add | Operator::Subtract));
        let largest = self.step.before.as_ref().filter(|_| is_sum).unwrap_or(theirs);

        if !shown.is(exact) && !shown.is(theirs) {
            let reading = if shown.rounds(exact, exact) || shown.rounds(theirs, largest) {
                "values are rounded, as floating point does"
            } else if operator == Some(Operator::Divide) && shown.is_whole_part_of(theirs) {
                "division drops the fraction, as integers do"
            } else {
                return self.wrong(shown.line, Found::Value(shown));
            };
            self.findings.warn(shown.line, format!("{reading}, which is a fair reading"));
        }
        if is_result && let Some(value) = &shown.value {
            self.theirs.undo();
            self.theirs.record(value.clone());
        }
        self.step.has_answer = true;
        Ok(())
    }

    fn wrong(&self, line: usize, found: Found) -> Judged {
        Err(causes::wrong_answer(&self.step, self.calculator.value(), line, found))
    }
}
