//! Judges a session, by typing the same lines into our calculator.

mod answer;
mod read;

use answer::Shown;
use dashu_ratio::RBig;
use read::{Asks, Exchange};

use super::{Calculator, Command, Event, History, Number, Operation, Operator, Refusal};
use crate::check::{self, Failure, Findings, Rule, Stop, Transcript};
use crate::input::{Lines, ReadError, without_comment};
use crate::output::quoted;

const ARITHMETIC: Rule = Rule::new("arithmetic", "+ - * and / change the running value.");
const UNDO: Rule = Rule::new("undo", "z brings back the value before.");
const REDO: Rule = Rule::new("redo", "y brings back the value that was last undone.");
const REDO_EMPTIED: Rule =
    Rule::new("redo-emptied", "A new operation or number empties the redo stack.");
const NOTHING_TO_REDO: Rule =
    Rule::new("nothing-to-redo", "With nothing undone, y changes nothing.");
const NOTHING_TO_UNDO: Rule = Rule::new(
    "nothing-to-undo",
    "z on the first number says that there is nothing to undo, and asks for a number.",
);
const DIVISION_BY_ZERO: Rule = Rule::new(
    "division-by-zero",
    "Division by zero is refused: the value stays, and the calculator goes on.",
);
const QUIT: Rule = Rule::new("quit", "The calculator answers every line until q, and none after.");

/// A short input for each rule, so that one fault does not hide another.
const PROBES: [&str; 8] = [
    "10,+ 2,- 3,* 4,/ 6,q",
    "10,+ 2,* 3,z,z,q",
    "10,+ 2,* 3,z,z,y,y,q",
    "10,+ 2,z,+ 5,y,q",
    "10,+ 2,y,+ 1,q",
    "10,z,7,+ 1,q",
    "10,+ 2,/ 0,+ 1,q",
    "10,q,+ 1,q",
];

#[derive(Default)]
pub struct Checker {
    /// What was typed, a line each.
    script: Option<Vec<String>>,
}

impl Checker {
    pub fn with_script(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut script = Vec::new();
        for line in Lines::new(bytes) {
            script.extend(
                Some(without_comment(&line?.text).to_owned()).filter(|text| !text.is_empty()),
            );
        }
        Ok(Self { script: Some(script) })
    }
}

impl check::Checker for Checker {
    const RULES: &[Rule] = &[
        ARITHMETIC,
        UNDO,
        REDO,
        REDO_EMPTIED,
        NOTHING_TO_REDO,
        NOTHING_TO_UNDO,
        DIVISION_BY_ZERO,
        QUIT,
    ];
    const FREQUENCIES: &[Rule] = &[];
    const RUNS: u32 = 1;

    fn probes(&self) -> Vec<String> {
        match &self.script {
            Some(script) => vec![script.join("\n") + "\n"],
            None => PROBES.map(|probe| probe.replace(',', "\n") + "\n").into(),
        }
    }

    fn check(
        &self,
        transcript: &Transcript,
        probe: Option<&str>,
        findings: &mut Findings,
    ) -> Result<(), Stop> {
        let probe: Option<Vec<String>> =
            probe.map(|probe| probe.lines().map(String::from).collect());
        let script = probe.as_deref().or(self.script.as_deref());
        let exchanges = read::exchanges(transcript, script)?;
        let mut replay = Replay {
            findings,
            calculator: Calculator::new(),
            shown: History::new(),
            step: Step::default(),
            redo_was_emptied: false,
        };
        replay
            .all(&exchanges, script, transcript)
            .map_err(|failure| failure.in_state(replay.step.state))
    }
}

struct Replay<'a> {
    calculator: Calculator,
    /// The same history with the values that the program showed. A program that rounds goes on from
    /// those, so each step is held to either.
    shown: History<Number>,
    step: Step,
    redo_was_emptied: bool,
    findings: &'a mut Findings,
}

/// The latest line that was typed.
#[derive(Default)]
struct Step {
    /// `None` for a refused line.
    event: Option<Event>,
    rule: Option<Rule>,
    operation: Option<Operation>,
    /// The value that the program showed before.
    before: Option<Number>,
    state: String,
    follows_zero: bool,
    has_answer: bool,
}

type Checked = Result<(), Box<Failure>>;

impl Replay<'_> {
    fn all(
        &mut self,
        exchanges: &[Exchange],
        script: Option<&[String]>,
        transcript: &Transcript,
    ) -> Checked {
        for exchange in exchanges {
            self.prompt(exchange)?;
            exchange.typed.iter().try_for_each(|typed| self.enter(typed, exchange))?;
        }
        let says_goodbye = exchanges.last().is_some_and(|last| last.answer.says_goodbye);
        let has_quit = self.step.event == Some(Event::Quit);
        let is_waiting = exchanges.last().is_some_and(|last| last.typed.is_none());
        let unanswered =
            script.and_then(|script| script.get(exchanges.len())).filter(|_| !has_quit);
        let has_run_out = unanswered.is_none()
            && (says_goodbye || script.is_some())
            && (is_waiting || self.step.has_answer);
        if !has_quit && !has_run_out {
            let due = unanswered.map_or("an answer, or the goodbye".into(), |typed| {
                format!("an answer to {}", quoted(typed))
            });
            let failure = QUIT.cut_short(transcript.last_line(), due);
            return Err(if self.step.rule == Some(DIVISION_BY_ZERO) || self.step.follows_zero {
                dead_after_zero(failure)
            } else {
                failure
            });
        } else if !says_goodbye {
            self.findings.warn(transcript.last_line(), "the calculator ends without a goodbye");
        }
        if has_quit {
            self.findings.kept(QUIT);
        }
        Ok(())
    }

    /// A prompt completes the step before it.
    fn prompt(&mut self, exchange: &Exchange) -> Checked {
        let rule = self.step.rule.unwrap_or(ARITHMETIC);
        match (exchange.asks, self.calculator.value()) {
            _ if self.step.event == Some(Event::Quit) => {
                return Err(QUIT.broken(exchange.line, "the end", "another prompt"));
            }
            (Asks::Operation, None) if self.step.rule.is_some() => {
                return Err(rule.broken(
                    exchange.line,
                    "a prompt for a number",
                    "a prompt for an operation",
                ));
            }
            (Asks::Number, Some(value))
                if self.step.event != Some(Event::Started)
                    || exchange.shown.is_none() && self.step.rule == Some(UNDO) =>
            {
                return Err(rule.broken(
                    exchange.line,
                    format!("a prompt for an operation on {value}"),
                    "a prompt for a number",
                ));
            }
            _ => {}
        }
        exchange.shown.iter().try_for_each(|shown| self.compare(shown))?;
        if !self.step.has_answer
            && matches!(self.step.event, Some(Event::Calculated | Event::Undone | Event::Redone))
        {
            return Err(self.wrong(exchange.line, "no answer", None));
        }
        self.step.rule.inspect(|&rule| self.findings.kept(rule));
        Ok(())
    }

    fn enter(&mut self, typed: &str, exchange: &Exchange) -> Checked {
        let (answer, command) = (&exchange.answer, self.calculator.read(typed));
        let operation = if let Ok(Command::Apply(operation)) = &command {
            Some(operation.clone())
        } else {
            None
        };
        let is_plain = operation.as_ref().is_none_or(|operation| {
            operation.to_string() == typed.trim() || operation.operand.ratio().is_zero()
        });
        if !is_plain && answer.complains && answer.value.is_none() {
            self.findings.warn(
                exchange.line,
                format!("{} is refused, though ours accepts that spelling", quoted(typed.trim())),
            );
            return Ok(());
        }

        let history = self.calculator.history();
        let (undos, redos) = (history.undo_stack().len(), history.redo_stack().len());
        let value =
            self.calculator.value().map_or("no value".into(), |value| format!("value {value}"));
        let state =
            format!("{value}, {undos} to undo, {redos} to redo; typed {}", quoted(typed.trim()));
        let (before, follows_zero) =
            (self.shown.present().cloned(), self.step.rule == Some(DIVISION_BY_ZERO));
        let outcome = command.and_then(|command| self.calculator.run(command));
        let rule = self.follow(&outcome, operation.as_ref(), redos);
        self.step = Step {
            event: outcome.ok(),
            rule,
            operation,
            before,
            state,
            follows_zero,
            has_answer: answer.line.is_some() && answer.value.is_none() && rule.is_none(),
        };

        match (self.step.event, &answer.value) {
            (Some(Event::HistoryAsked | Event::HelpAsked | Event::Quit), _) => Ok(()),
            (Some(Event::Undone | Event::Redone), _) if answer.says_nothing_to_do => Err(self
                .wrong(
                    answer.line.unwrap_or(exchange.line),
                    "that there is nothing to do",
                    self.step.before.as_ref(),
                )),
            (Some(Event::NothingToUndo), Some(_)) if answer.says_nothing_to_do => Ok(()),
            (_, Some(shown)) => self.compare(shown),
            (Some(Event::Calculated | Event::Undone | Event::Redone), None) => Ok(()),
            (_, None) => {
                self.step.has_answer =
                    self.step.rule != Some(DIVISION_BY_ZERO) || answer.line.is_some();
                Ok(())
            }
        }
    }

    /// Makes the same step in the shown history, and returns the rule that the step exercises.
    fn follow(
        &mut self,
        outcome: &Result<Event, Refusal>,
        operation: Option<&Operation>,
        redos: usize,
    ) -> Option<Rule> {
        match outcome {
            Ok(Event::Started | Event::Calculated) => {
                let from_shown = operation
                    .zip(self.shown.present())
                    .and_then(|(operation, value)| operation.apply(value).ok());
                self.shown
                    .record(from_shown.or(self.calculator.value().cloned()).unwrap_or_default());
                self.redo_was_emptied |= redos > 0;
                operation.map(|_| ARITHMETIC)
            }
            Ok(Event::Undone | Event::NothingToUndo) => {
                Some(if self.shown.undo().is_some() { UNDO } else { NOTHING_TO_UNDO })
            }
            Ok(Event::Redone) => self.shown.redo().and(Some(REDO)),
            Ok(Event::NothingToRedo) => {
                Some(if self.redo_was_emptied { REDO_EMPTIED } else { NOTHING_TO_REDO })
            }
            Err(Refusal::DivisionByZero) => Some(DIVISION_BY_ZERO),
            _ => None,
        }
    }

    fn compare(&mut self, shown: &Shown) -> Checked {
        let (Some(exact), Some(own)) = (self.calculator.value(), self.shown.present()) else {
            return Err(self.wrong(shown.line, &shown.text, shown.value.as_ref()));
        };
        let is_new = self.step.event == Some(Event::Calculated) && !self.step.has_answer;
        let operation = self.step.operation.as_ref().filter(|_| is_new);
        let is_sum = operation.is_some_and(|operation| {
            matches!(operation.operator, Operator::Add | Operator::Subtract)
        });
        let scale = self
            .step
            .before
            .iter()
            .filter(|_| is_sum)
            .chain([own])
            .map(|number| number.to_f64().abs())
            .fold(0.0, f64::max);
        let whole = [own.ratio().trunc(), own.ratio().floor()].map(RBig::from);
        let is_quotient = operation.is_some_and(|operation| operation.operator == Operator::Divide);

        if shown.value.as_ref().is_some_and(|value| value == exact || value == own)
            || shown.text == exact.to_string()
        {
        } else if shown.rounds(exact, exact.to_f64().abs()) || shown.rounds(own, scale) {
            self.findings.warn(
                shown.line,
                "values are rounded, as floating point does, which is a fair reading",
            );
        } else if is_quotient
            && shown.value.as_ref().is_some_and(|value| whole.contains(value.ratio()))
        {
            self.findings.warn(
                shown.line,
                "division drops the fraction, as integers do, which is a fair reading",
            );
        } else {
            return Err(self.wrong(shown.line, &shown.text, shown.value.as_ref()));
        }
        if let Some(value) = shown.value.clone().filter(|_| is_new) {
            self.shown.undo();
            self.shown.record(value);
        }
        self.step.has_answer = true;
        Ok(())
    }

    fn wrong(&self, line: usize, found: &str, value: Option<&Number>) -> Box<Failure> {
        let rule = self.step.rule.unwrap_or(ARITHMETIC);
        let is_unchanged = value.is_some() && value == self.step.before.as_ref();
        let value_due = self.calculator.value().map_or("no value".into(), ToString::to_string);
        let expected = match self.step.event {
            Some(Event::NothingToUndo) => "nothing to undo".into(),
            Some(Event::NothingToRedo) => format!("nothing to redo, and still {value_due}"),
            None => format!("a refusal, and still {value_due}"),
            _ => value_due,
        };
        let failure = rule.broken(line, expected, found);
        match rule {
            _ if self.step.follows_zero && (is_unchanged || found == "no answer") => {
                dead_after_zero(failure)
            }
            _ if self.step.event.is_none() && rule != DIVISION_BY_ZERO => {
                failure.because("A line that cannot be read changes the value.")
            }
            DIVISION_BY_ZERO => failure.because(
                "Division by zero changes the value; refuse it before anything is pushed.",
            ),
            REDO_EMPTIED => failure.because(
                "The redo stack is not emptied by a new operation, so y brings back a stale value.",
            ),
            UNDO if is_unchanged => failure.because(
                "The first undo does nothing: it pops the current value, not the one before.",
            ),
            _ => failure,
        }
    }
}

fn dead_after_zero(mut failure: Box<Failure>) -> Box<Failure> {
    failure.rule = DIVISION_BY_ZERO;
    failure.because("What is typed after the division by zero gets no answer; the program crashed or left its loop.")
}
