//! What a program answers to a line.

use super::shown::{Shown, with_number};
use crate::check::{Line, Pattern, pattern};

static VALUE: Pattern = with_number!(
    r"(=|->|undo|redo|result|value|total|answer|current|now|\bto\b) [a-z\W]{0,12}?",
    ""
);
static BARE_VALUE: Pattern = with_number!(r"^_", r"\.? _ $");
static IS_ANSWER: Pattern = pattern!(r"^ [\s>]* (=|undo|redo|result)");
static IS_ASIDE: Pattern = pattern!(r"stack | size | history | ^\W* (error|info|warning) _ :");
static NOTHING: Pattern = pattern!(
    r"nothing | empty | \bno\b [a-z\s]* (undo|redo)
    | (cannot|can't|can _ not|unable _ to) _ (undo|redo)"
);
static COMPLAINT: Pattern = pattern!(
    r"error | invalid | exception | cannot | can't | zero | unknown | illegal | undefined
    | not _ (allowed|valid|recogni)"
);
static GOODBYE: Pattern = pattern!(r"bye | exiting | quitting | terminat | clos(ed|ing) | thank");

#[derive(Default)]
pub struct Answer {
    /// Where it starts.
    pub line: Option<usize>,
    pub value: Option<Shown>,
    pub says_nothing_to_do: bool,
    pub complains: bool,
    pub says_goodbye: bool,
}

impl Answer {
    pub fn read(texts: &[Line]) -> Self {
        let says = |pattern: &Pattern| texts.iter().any(|text| pattern.is_match(&text.lower));
        let value = |text: &Line| {
            let found = VALUE
                .captures_iter(&text.lower)
                .last()
                .or_else(|| BARE_VALUE.captures(&text.lower))?;
            Some(Shown::new(text.number, &found["number"]))
        };
        let mut candidates = texts.iter().filter(|text| !IS_ASIDE.is_match(&text.lower));
        Self {
            line: texts.iter().find(|text| !text.text.is_empty()).map(|text| text.number),
            value: candidates
                .clone()
                .filter(|text| IS_ANSWER.is_match(&text.lower))
                .find_map(value)
                .or_else(|| candidates.find_map(value)),
            says_nothing_to_do: says(&NOTHING),
            complains: says(&COMPLAINT),
            says_goodbye: says(&GOODBYE),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.value.is_none() && !self.says_nothing_to_do && !self.complains && !self.says_goodbye
    }
}
