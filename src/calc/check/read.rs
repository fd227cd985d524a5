//! Splits a transcript into exchanges: a prompt, what was typed, and the answer.

use super::answer::{Answer, Shown};
use crate::calc::{Calculator, Command};
use crate::check::{Line, Pattern, Stop, Transcript, pattern};

/// Ways to prompt, from the surest: words that end in a colon or the like, and the usual words alone.
static PROMPTS: [Pattern; 2] = [
    pattern!(
        r"((please _)? (enter|input|type|give|what) [a-z\s']{0,30}? | (first|starting|initial|next) _)
          (number|operation|operator|command|expression|value|action)
          ([\x20-'*-9;<@-~] | \( [\x20-(*-~]{0,80} \)){0,100}? [:>?]+
        | (^|\s) (?<symbol> >+)"
    ),
    pattern!(
        r"enter _ ((the|an?|your|first|new|next|starting|initial) _)* (number|operation)
          (_ (on|for) _ ~?-?\d+ (\.\d+)? (e[-+]?\d+)?)? (\.\s|\.$|!|,)?"
    ),
];
static ASKS_NUMBER: Pattern = pattern!(r"number | (first|starting|initial) _ value");
static ASKS_OPERATION: Pattern = pattern!(r"operat | command | expression | action");
/// Where an answer starts, when it shares a line with what was typed.
static ANSWER: Pattern = pattern!(
    r"= | (undo|redo) \W* \d | nothing | (good _)? bye | error | cannot | invalid | result | exception"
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
type Segment<'a> = (Exchange, Vec<Line<'a>>);

pub fn exchanges(
    transcript: &Transcript,
    script: Option<&[String]>,
) -> Result<Vec<Exchange>, Stop> {
    let has_prompt = |segments: &Vec<Segment>| {
        segments.iter().any(|(exchange, _)| exchange.asks != Asks::Unclear) || segments.len() > 1
    };
    let prompted = PROMPTS.iter().map(|prompt| split(transcript, prompt)).find(has_prompt);
    let mut segments = prompted.unwrap_or_else(|| unprompted(transcript, script));
    if segments.is_empty() {
        return Err(Stop::Unreadable("no calculator prompt or answer was found".into()));
    }
    match script {
        Some(script) => supply_typed(&mut segments, script),
        None if segments.len() > 1 && !starts_with_typing(&segments) => {
            return Err(Stop::Unreadable(
                "it does not show what was typed; give that with --script".into(),
            ));
        }
        None => segments.iter_mut().for_each(take_typed),
    }
    Ok(segments
        .into_iter()
        .map(|(exchange, texts)| Exchange { answer: Answer::read(&texts), ..exchange })
        .collect())
}

fn split<'a>(transcript: &'a Transcript, prompt: &Pattern) -> Vec<Segment<'a>> {
    let mut segments: Vec<Segment> = Vec::new();
    let add_text = |segments: &mut Vec<Segment<'a>>, text: Line<'a>| {
        segments
            .last_mut()
            .filter(|_| !text.text.is_empty())
            .into_iter()
            .for_each(|(_, texts)| texts.push(text.clone()));
    };
    for line in transcript.lines() {
        let mut read_to = 0;
        for found in prompt.find_iter(&line.lower) {
            add_text(&mut segments, line.piece(read_to..found.start()));
            read_to = found.end();
            let asks = match found.as_str() {
                words if ASKS_OPERATION.is_match(words) => Asks::Operation,
                words if ASKS_NUMBER.is_match(words) => Asks::Number,
                _ => Asks::Unclear,
            };
            // A ">" below a question belongs to it.
            let is_waiting = segments
                .last()
                .is_some_and(|(last, texts)| last.asks != Asks::Unclear && texts.is_empty());
            if !(is_waiting && found.start() == 0 && found.as_str().trim().starts_with('>')) {
                let shown = Shown::in_prompt(line.number, found.as_str());
                segments.push((
                    Exchange { line: line.number, asks, shown, ..Exchange::default() },
                    Vec::new(),
                ));
            }
        }
        add_text(&mut segments, line.piece(read_to..line.text.len()));
    }
    // Instructions in a banner can look like prompts.
    let banner = segments
        .iter()
        .take_while(|(exchange, _)| exchange.asks != Asks::Number && exchange.shown.is_none())
        .count();
    let starts_with_number =
        segments.get(banner).is_some_and(|(exchange, _)| exchange.asks == Asks::Number);
    let is_banner = starts_with_number
        && segments[..banner].iter().all(|(exchange, _)| exchange.line < segments[banner].0.line)
        && banner < 4;
    segments.split_off(if is_banner { banner } else { 0 })
}

/// A program without prompts: each line is typed or is an answer.
fn unprompted<'a>(transcript: &'a Transcript, script: Option<&[String]>) -> Vec<Segment<'a>> {
    let is_typed = |line: &Line| {
        Command::at_number_prompt(line.text).or(Command::at_operation_prompt(line.text)).is_ok()
    };
    let segment =
        |line: Line<'a>| (Exchange { line: line.number, ..Exchange::default() }, vec![line]);
    let mut lines = transcript
        .lines()
        .filter(|line| is_typed(line) || !Answer::read(std::slice::from_ref(line)).is_empty())
        .peekable();
    let mut segments: Vec<Segment> = Vec::new();
    if let Some(script) = script.filter(|_| !transcript.lines().any(|line| line.text.trim() == "q"))
    {
        let mut calculator = Calculator::new();
        for typed in script {
            // The first number and a refused line may get no answer.
            let (starts, outcome) = (calculator.value().is_none(), calculator.enter(typed));
            let Some(number) = lines.peek().map(|line| line.number) else { break };
            let answers = |line: &Line| {
                let answer = Answer::read(std::slice::from_ref(line));
                let value = answer.value.as_ref().map(|shown| shown.value.as_ref());
                if outcome.is_err() {
                    answer.complains || value == Some(None)
                } else {
                    !starts || value == Some(calculator.value())
                }
            };
            segments.push(
                lines.next_if(answers).map_or(
                    (Exchange { line: number, ..Exchange::default() }, Vec::new()),
                    segment,
                ),
            );
        }
        return segments;
    }
    for line in lines {
        match segments.last_mut() {
            Some((_, texts)) if !is_typed(&line) => texts.push(line),
            None if !is_typed(&line) => {}
            _ => segments.push(segment(line)),
        }
    }
    if segments.iter().any(|(_, texts)| Answer::read(&texts[1..]).value.is_some()) {
        segments
    } else {
        Vec::new()
    }
}

fn starts_with_typing(segments: &[Segment]) -> bool {
    let first_text = segments.iter().take(2).map(|(_, texts)| texts.first());
    first_text.flatten().next().is_some_and(|text| {
        ANSWER.find(&text.lower).is_none_or(|answer| answer.start() > 0)
            && !text.lower.contains(':')
    })
}

fn take_typed((exchange, texts): &mut Segment) {
    let Some(first) = texts.first_mut() else { return };
    let answer = ANSWER.find(&first.lower).map(|answer| answer.start());
    if answer != Some(0) || !Answer::read(std::slice::from_ref(first)).says_goodbye {
        let end = answer.filter(|&start| start > 0).unwrap_or(first.text.len());
        exchange.typed = Some(first.text[..end].into());
        *first = first.piece(end..first.text.len());
    }
}

/// Pairs each prompt with a line of the script, and drops the echo if the program makes one.
fn supply_typed(segments: &mut [Segment], script: &[String]) {
    let echo = |texts: &[Line], typed: &str| {
        let mut rest = texts.first()?.lower.as_str();
        for c in crate::input::plain_forms(typed).chars().filter(|&c| c != ' ') {
            rest = rest.trim_start().strip_prefix(c)?;
        }
        Some(texts[0].text.len() - rest.len())
    };
    let echoes =
        segments.iter().zip(script).take(2).all(|((_, texts), typed)| echo(texts, typed).is_some());
    for ((exchange, texts), typed) in segments.iter_mut().zip(script) {
        exchange.typed = Some(typed.clone());
        if let Some(end) = echo(texts, typed).filter(|_| echoes) {
            texts[0] = texts[0].piece(end..texts[0].text.len());
        }
    }
}
