//! Reads a session of a program that has no prompts, so that each line is typed or is an answer.

use std::slice;

use super::{answer::Answer, read::Segment};
use crate::calc::{Calculator, Command};
use crate::check::{Line, Transcript};

pub fn segments<'a>(transcript: &'a Transcript, script: Option<&[String]>) -> Vec<Segment<'a>> {
    let lines = transcript.lines().filter(|line| is_typed(line) || !answer_in(line).is_empty());
    let echoes = || transcript.lines().any(|line| line.text.trim() == "q");
    match script {
        Some(script) if !echoes() => answers_only(lines, script),
        _ => with_typing(lines),
    }
}

/// Pairs each line of the script with the next answer, if it is one that may get none.
fn answers_only<'a>(lines: impl Iterator<Item = Line<'a>>, script: &[String]) -> Vec<Segment<'a>> {
    let (mut lines, mut calculator, mut segments) =
        (lines.peekable(), Calculator::new(), Vec::new());
    for typed in script {
        let Some(next) = lines.peek() else { break };
        let (mut segment, answer) = (Segment::at(next.number), answer_in(next));
        let value = answer.value.as_ref().map(|shown| shown.value.as_ref());
        let is_first_number = calculator.value().is_none();
        let is_its_answer = match calculator.enter(typed) {
            Err(_) => answer.complains || value == Some(None),
            Ok(_) => !is_first_number || value == Some(calculator.value()),
        };
        segment.texts.extend(lines.next_if(|_| is_its_answer));
        segments.push(segment);
    }
    segments
}

fn with_typing<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Segment<'a>> {
    let mut segments: Vec<Segment> = Vec::new();
    for line in lines {
        if is_typed(&line) {
            segments.push(Segment::at(line.number));
        }
        if let Some(segment) = segments.last_mut() {
            segment.texts.push(line);
        }
    }
    // Bare numbers alone are no session.
    let has_value = |segment: &Segment| Answer::read(&segment.texts[1..]).value.is_some();
    if segments.iter().any(has_value) { segments } else { Vec::new() }
}

fn is_typed(line: &Line) -> bool {
    Command::at_number_prompt(line.text).is_ok() || Command::at_operation_prompt(line.text).is_ok()
}

fn answer_in(line: &Line) -> Answer {
    Answer::read(slice::from_ref(line))
}
