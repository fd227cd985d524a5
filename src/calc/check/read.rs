//! Splits a transcript into exchanges: a prompt, what was typed, and the answer.

use super::{answer::Answer, shown::Shown, unprompted};
use crate::check::{Line, Pattern, Stop, Transcript, pattern};
use crate::input::plain_forms;

/// Ways to prompt, from the surest: words that end in a colon or the like, and the usual words
/// alone.
static PROMPTS: [Pattern; 2] = [
    pattern!(
        r"((please _)? (enter|input|type|give|what) [a-z\s']{0,30}?
           | (first|start(ing)?|initial|next) _)
          (number|operation|operator|op\b|command|expression|value|action)
          ([\x20-'*-9;<@-~] | \( [\x20-(*-~]{0,80} \)){0,100}? [:>?]+
        | ^_ (operation|command|number) _ [:?]
        | ^_ (please _)? enter _ ((the|a|your|first|new|starting) _)* number \.? _ $
        | (^|\s) >+"
    ),
    pattern!(
        r"enter _ ((the|an?|your|first|new|next|starting|initial) _)* (number|operation)
          (_ (on|for) _ ~?-?\d+ (\.\d+)? (e[-+]?\d+)?)? (\.\s|\.$|!|,)?"
    ),
];
static ASKS_NUMBER: Pattern = pattern!(r"number | (first|start(ing)?|initial) _ value");
static ASKS_OPERATION: Pattern = pattern!(r"operat | \bop\b | command | expression | action");
/// Where an answer starts, when it shares a line with what was typed.
static ANSWER: Pattern = pattern!(
    r"= | (undo|redo) \W* \d | nothing | (good _)? bye
    | error | cannot | invalid | result | exception"
);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Asks {
    Number,
    Operation,
    #[default]
    Unclear,
}

#[derive(Default)]
pub struct Exchange {
    pub line: usize,
    pub asks: Asks,
    /// The value that the prompt shows.
    pub shown: Option<Shown>,
    pub typed: Option<String>,
    pub answer: Answer,
}

/// A prompt, and the pieces of text up to the next.
pub struct Segment<'a> {
    exchange: Exchange,
    pub texts: Vec<Line<'a>>,
}

pub fn exchanges(
    transcript: &Transcript,
    script: Option<&[String]>,
) -> Result<Vec<Exchange>, Stop> {
    let mut segments =
        prompted(transcript).unwrap_or_else(|| unprompted::segments(transcript, script));
    if segments.is_empty() {
        return Err(Stop::unreadable("no calculator prompt or answer was found"));
    }
    match script {
        Some(script) => supply_typed(&mut segments, script),
        None if segments.len() > 1 && !starts_with_typing(&segments) => {
            return Err(Stop::unreadable(
                "it does not show what was typed; give that with --script",
            ));
        }
        None => segments.iter_mut().for_each(Segment::take_typed),
    }
    let finish =
        |Segment { exchange, texts }| Exchange { answer: Answer::read(&texts), ..exchange };
    Ok(segments.into_iter().map(finish).collect())
}

impl Segment<'_> {
    /// One with no prompt.
    pub fn at(line: usize) -> Self {
        Self { exchange: Exchange { line, ..Exchange::default() }, texts: Vec::new() }
    }

    fn after_prompt(line: usize, prompt: &str) -> Self {
        let mut segment = Self::at(line);
        segment.exchange.shown = Shown::in_prompt(line, prompt);
        if ASKS_OPERATION.is_match(prompt) {
            segment.exchange.asks = Asks::Operation;
        } else if ASKS_NUMBER.is_match(prompt) {
            segment.exchange.asks = Asks::Number;
        }
        segment
    }

    fn is_question(&self) -> bool {
        self.exchange.asks != Asks::Unclear
    }

    /// What was typed is the first text, up to any answer on its line.
    fn take_typed(&mut self) {
        let Some(first) = self.texts.first_mut() else { return };
        let end = match ANSWER.find(&first.lower).map(|answer| answer.start()) {
            Some(0) if Answer::read(std::slice::from_ref(first)).says_goodbye => return,
            Some(0) | None => first.text.len(),
            Some(answer) => answer,
        };
        self.exchange.typed = Some(first.text[..end].into());
        *first = first.piece(end..first.text.len());
    }

    /// Where the echo of `typed` ends in the first text, whatever its spacing.
    fn end_of_echo(&self, typed: &str) -> Option<usize> {
        let first = self.texts.first()?.lower.as_str();
        let mut rest = first;
        for c in plain_forms(typed).chars().filter(|&c| c != ' ') {
            rest = rest.trim_start().strip_prefix(c)?;
        }
        Some(first.len() - rest.len())
    }
}

/// The segments by the surest way to prompt that finds more than the calls for a number.
fn prompted(transcript: &Transcript) -> Option<Vec<Segment<'_>>> {
    let splits = PROMPTS.iter().map(|prompt| split(transcript, prompt));
    let mut splits =
        splits.filter(|split| split.len() > 1 || split.iter().any(Segment::is_question));
    let goes_on = |split: &[Segment]| split.iter().any(|one| one.exchange.asks != Asks::Number);
    let surest = splits.next()?;
    if goes_on(&surest) {
        return Some(surest);
    }
    splits.find(|split| goes_on(split)).or(Some(surest))
}

fn split<'a>(transcript: &'a Transcript, prompt: &Pattern) -> Vec<Segment<'a>> {
    let add_text = |segments: &mut Vec<Segment<'a>>, text: Line<'a>| match segments.last_mut() {
        Some(segment) if !text.text.is_empty() => segment.texts.push(text),
        _ => {}
    };
    let mut segments = Vec::new();
    for line in transcript.lines() {
        let mut read_to = 0;
        for found in prompt.find_iter(&line.lower) {
            add_text(&mut segments, line.piece(read_to..found.start()));
            read_to = found.end();
            // A ">" below a question belongs to it.
            let is_waiting =
                segments.last().is_some_and(|last| last.is_question() && last.texts.is_empty());
            if !(is_waiting && found.start() == 0 && found.as_str().trim().starts_with('>')) {
                segments.push(Segment::after_prompt(line.number, found.as_str()));
            }
        }
        add_text(&mut segments, line.piece(read_to..line.text.len()));
    }
    segments.split_off(prompts_in_banner(&segments))
}

/// Instructions can look like prompts. They stand on lines above the first call for a number.
fn prompts_in_banner(segments: &[Segment]) -> usize {
    const MOST: usize = 3;
    let exchanges = || segments.iter().map(|segment| &segment.exchange);
    let Some(first) = exchanges().take(MOST + 1).position(|exchange| exchange.asks == Asks::Number)
    else {
        return 0;
    };
    let is_instruction = |exchange: &Exchange| {
        exchange.shown.is_none() && exchange.line < segments[first].exchange.line
    };
    if exchanges().take(first).all(is_instruction) { first } else { 0 }
}

fn starts_with_typing(segments: &[Segment]) -> bool {
    let first_text = segments.iter().take(2).find_map(|segment| segment.texts.first());
    first_text.is_some_and(|text| {
        let is_answer = ANSWER.find(&text.lower).is_some_and(|answer| answer.start() == 0);
        !is_answer && !text.lower.contains(':')
    })
}

/// Pairs each prompt with a line of the script, and drops the echo if the program makes one.
fn supply_typed(segments: &mut [Segment], script: &[String]) {
    let mut first_two = segments.iter().zip(script).take(2);
    let echoes = first_two.all(|(segment, typed)| segment.end_of_echo(typed).is_some());
    for (segment, typed) in segments.iter_mut().zip(script) {
        segment.exchange.typed = Some(typed.clone());
        if echoes && let Some(end) = segment.end_of_echo(typed) {
            let first = &mut segment.texts[0];
            *first = first.piece(end..first.text.len());
        }
    }
}
