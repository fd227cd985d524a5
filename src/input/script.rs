//! What the games' scripts share: fields, comments, titles, and the hand-over to the seed.

use std::slice;

use super::{Line, Lines, ReadError, plain_forms, without_comment};
use crate::chance::Chance;
use crate::output::quoted;

/// One game's script format. A script is rehearsed as it is read, so that an impossible line is
/// refused before the run prints anything.
pub trait Rehearsal {
    /// The words that mark a line as data, as numbers do.
    const KEYWORDS: &[&str];
    /// What a line holds, with an example, for error messages.
    const LAYOUT: &str;

    type Choice;

    /// Reads a line's fields.
    fn parse(fields: &[&str]) -> Result<Self::Choice, Fault>;

    /// Makes the choice, and returns it as the game needs it.
    fn rehearse(&mut self, choice: Self::Choice) -> Result<Self::Choice, Fault>;

    fn is_over(&self) -> bool;
}

/// What is wrong with a line.
pub enum Fault {
    Layout,
    NotANumber(String),
    Impossible(String),
}

impl Fault {
    fn explain(self, layout: &str, may_be_title: bool) -> String {
        let tip = if may_be_title { " (if the line is a title, put # before it)" } else { "" };
        match self {
            Self::Layout => format!("a line is {layout}{tip}"),
            Self::NotANumber(field) => {
                format!("{} is not a whole number; a line is {layout}{tip}", quoted(&field))
            }
            Self::Impossible(why) => why,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    #[error("line {number}, {}: {problem}", quoted(.text))]
    Line { number: usize, text: String, problem: String },
    #[error(transparent)]
    Read(#[from] ReadError),
}

/// What a spreadsheet saves for a formula that failed. It would pass for a comment.
const FAILED_CELLS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// The choices that the game will use.
pub fn read<R: Rehearsal>(bytes: &[u8], mut game: R) -> Result<Vec<R::Choice>, ScriptError> {
    let (mut titles, mut unused) = (Skipped::default(), Skipped::default());
    let mut choices = Vec::new();
    for line in Lines::new(bytes) {
        let Line { number, text } = line?;
        let is_above_data = choices.is_empty() && unused.count == 0;
        let refuse = |fault: Fault| {
            let problem = fault.explain(R::LAYOUT, is_above_data);
            ScriptError::Line { number, text: text.trim().into(), problem }
        };
        if let Some(cell) = failed_cell(&text) {
            return Err(refuse(Fault::Impossible(format!("{cell} is a spreadsheet's error"))));
        }
        let plain = plain_forms(without_comment(&text));
        let fields: Vec<&str> = fields(&plain).collect();
        if fields.is_empty() {
            continue;
        } else if is_above_data && is_title(&fields, R::KEYWORDS) {
            titles.add(number);
            continue;
        }
        let choice = R::parse(&fields).map_err(refuse)?;
        if game.is_over() {
            unused.add(number);
        } else {
            choices.push(game.rehearse(choice).map_err(refuse)?);
        }
    }

    if titles.count > 0 {
        log::info!("skipped {titles} of the script as a title or header");
    }
    if unused.count > 0 {
        log::warn!("the game ends before the script does, leaving {unused} unused");
    } else if !game.is_over() {
        log::info!("the script ends before the game does; the seed takes over from there");
    }
    Ok(choices)
}

/// A field as a whole number. Spreadsheets may save 2 as `2.0` or `2E+00`.
pub fn whole_number(field: &str) -> Result<u32, Fault> {
    match field.parse::<f64>() {
        Ok(number) if f64::from(number as u32) == number => Ok(number as u32),
        Ok(number) if number.fract() == 0.0 => {
            Err(Fault::Impossible(format!("{} is out of range", quoted(field))))
        }
        _ => Err(Fault::NotANumber(field.into())),
    }
}

fn failed_cell(line: &str) -> Option<&'static str> {
    let comment = &line[line.find('#')?..];
    FAILED_CELLS.into_iter().find(|cell| comment.starts_with(cell))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let unquoted =
        line.split([' ', ',', ';']).map(|field| field.trim_matches(['"', '\'', '“', '”']));
    unquoted.filter(|field| !field.is_empty())
}

fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit()) && field.parse::<f64>().is_ok()
}

/// A title has no number and no keyword. Nor is it a slip of the fingers away from them, as `2-5`,
/// `remove3` and `nonw` are, because skipping a mistyped line would play another game in silence.
fn is_title(fields: &[&str], keywords: &[&str]) -> bool {
    let is_data =
        |field: &&str| is_number(field) || keywords.contains(field) || field.contains('\0');
    let is_mistyped = |field: &&str| {
        let letters = field.replace(|c: char| !c.is_alphabetic(), "");
        let is_short_figure =
            field.len() <= 5 && letters.len() <= 1 && field.contains(char::is_numeric);
        let is_near =
            |keyword: &&str| letters.len() < 10 && strsim::osa_distance(&letters, keyword) <= 1;
        (is_short_figure && !field.starts_with('d')) || keywords.iter().any(is_near)
    };
    !fields.iter().any(is_data) && !fields.iter().all(is_mistyped)
}

/// Lines that were passed over, for the log.
#[derive(Default)]
pub struct Skipped {
    pub count: usize,
    first: usize,
    last: usize,
}

impl Skipped {
    pub fn add(&mut self, line: usize) {
        if self.count == 0 {
            self.first = line;
        }
        self.count += 1;
        self.last = line;
    }
}

impl std::fmt::Display for Skipped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.count {
            1 => write!(f, "line {}", self.first),
            count => write!(f, "{count} lines ({} to {})", self.first, self.last),
        }
    }
}

/// A script's choices, and then a seed's. Each game implements its `Choices` for this.
pub struct Scripted<'a, Choice> {
    rest: slice::Iter<'a, Choice>,
    pub current: Option<&'a Choice>,
    pub chance: Chance,
}

impl<'a, Choice> Scripted<'a, Choice> {
    pub fn new(script: &'a [Choice], seed: u64) -> Self {
        Self { rest: script.iter(), current: None, chance: Chance::new(seed) }
    }

    /// Moves to the next line, if the script has one.
    pub fn advance(&mut self) -> Option<&'a Choice> {
        self.current = self.rest.next();
        self.current
    }
}
