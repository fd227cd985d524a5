//! What the games' scripts share: reading their lines, and the hand-over to the seed.

mod cells;
mod columns;

use std::slice;

use columns::Columns;
pub use columns::Shape;

use crate::chance::Chance;
use crate::tool::text::{self, Line, Lines, NotWhole, ReadError, quoted};

/// One game's script format. A script is played as it is read, so that an impossible line is
/// refused before the run prints anything.
pub trait ScriptFormat {
    const SHAPE: Shape;
    /// What a line holds, with an example, for error messages.
    const LAYOUT: &str;

    type Choice;

    /// Reads a line's fields.
    fn parse(fields: &[&str]) -> Result<Self::Choice, Fault>;

    /// Makes the choice, and returns it as the game needs it.
    fn apply(&mut self, choice: Self::Choice) -> Result<Self::Choice, Fault>;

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

pub struct Script<Choice> {
    /// The choices that the game will use.
    pub choices: Vec<Choice>,
    /// Whether they end the game, so that the seed decides nothing.
    pub is_whole_game: bool,
}

impl<Choice> Script<Choice> {
    pub const EMPTY: Self = Self { choices: Vec::new(), is_whole_game: false };
}

pub fn read<R: ScriptFormat>(bytes: &[u8], mut game: R) -> Result<Script<R::Choice>, ScriptError> {
    let [mut titles, mut noted, mut unused] = [(); 3].map(|()| Skipped::default());
    let (mut lines, mut columns) = (Lines::new(bytes), Columns::new(R::SHAPE));
    let mut choices = Vec::new();
    while let Some(Line { number, text }) = next_row(&mut lines)? {
        let is_above_data = choices.is_empty() && unused.count == 0;
        let refuse = |fault: Fault| {
            let problem = fault.explain(R::LAYOUT, is_above_data);
            ScriptError::Line { number, text: text.trim().into(), problem }
        };
        if let Some(cell) = failed_cell(&text) {
            return Err(refuse(Fault::Impossible(format!("{cell} is a spreadsheet's error"))));
        }
        let row = cells::plain_row(&text);
        let cells = cells::cells(&row);
        let words: usize = cells.iter().map(Vec::len).sum();
        if words > 0 && is_above_data && columns.take_title(&cells) {
            if columns.starts_with_slip(&cells) {
                log::warn!("line {number} is skipped as a title, but may be mistyped data");
            }
            titles.add(number);
            continue;
        }
        let fields = columns.fields(&cells);
        if fields.len() < words {
            noted.add(number);
        }
        if fields.is_empty() {
            continue;
        }
        let choice = R::parse(&fields).map_err(refuse)?;
        if game.is_over() {
            unused.add(number);
        } else {
            choices.push(game.apply(choice).map_err(refuse)?);
        }
    }

    if titles.count > 0 {
        log::info!("skipped {titles} of the script as a title or header");
    }
    if noted.count > 0 {
        log::info!("skipped the notes on {noted} of the script");
    }
    if unused.count > 0 {
        log::warn!("the game ends before the script does, leaving {unused} unused");
    } else if !game.is_over() {
        log::info!("the script ends before the game does; the seed takes over from there");
    }
    Ok(Script { choices, is_whole_game: game.is_over() })
}

/// The next line, joined to those that a quoted note of it runs on to.
fn next_row(lines: &mut Lines) -> Result<Option<Line>, ScriptError> {
    let Some(Line { number, mut text }) = lines.next().transpose()? else { return Ok(None) };
    let mut is_open = cells::ends_inside_note(&text);
    while is_open {
        let Some(more) = lines.next().transpose()? else {
            return Err(ScriptError::Line {
                number,
                text,
                problem: "a quote is never closed".into(),
            });
        };
        is_open = more.text.matches('"').count() % 2 == 0;
        text.extend([" ", &more.text]);
    }
    Ok(Some(Line { number, text }))
}

/// A field as a whole number. Spreadsheets may save 2 as `2.0` or `2E+00`.
pub fn whole_number(field: &str) -> Result<u32, Fault> {
    text::whole_number(field).map_err(|error| match error {
        NotWhole::OutOfRange => Fault::Impossible(format!("{} is out of range", quoted(field))),
        NotWhole::Unreadable => Fault::NotANumber(field.into()),
    })
}

fn failed_cell(line: &str) -> Option<&'static str> {
    let comment = &line[line.find('#')?..];
    FAILED_CELLS.into_iter().find(|cell| comment.starts_with(cell))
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
    pub seed: u64,
    pub chance: Chance,
}

impl<'a, Choice> Scripted<'a, Choice> {
    pub fn new(script: &'a [Choice], seed: u64) -> Self {
        Self { rest: script.iter(), current: None, seed, chance: Chance::new(seed) }
    }

    /// Moves to the next line, if the script has one.
    pub fn advance(&mut self) -> Option<&'a Choice> {
        self.current = self.rest.next();
        self.current
    }
}
