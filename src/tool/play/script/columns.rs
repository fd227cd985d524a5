//! Tells a script's data from the titles above it and the notes beside it.
//!
//! Skipping mistyped data would play another game in silence, so whatever is in doubt counts as
//! data, and is then refused.

use super::cells::Cell;

const NOTE_HEADINGS: [&str; 7] =
    ["note", "notes", "comment", "comments", "remark", "remarks", "description"];

/// What one game's lines look like.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The words that mark a line as data, as numbers do.
    pub keywords: &'static [&'static str],
    /// How many fields a line has, if that is fixed.
    pub fields: Option<usize>,
    /// Whether these words, none of them a number, name the columns even if some are keywords.
    pub is_header: fn(&[&str]) -> bool,
}

pub struct Columns {
    shape: Shape,
    /// The columns that the header gives to notes.
    notes: Vec<usize>,
}

impl Columns {
    pub fn new(shape: Shape) -> Self {
        Self { shape, notes: Vec::new() }
    }

    /// Takes a row above the data as a title or a header, if it is one.
    pub fn take_title(&mut self, cells: &[Cell]) -> bool {
        let is_title = self.is_title(cells);
        if is_title && cells.len() > 1 {
            self.notes = (0..cells.len()).filter(|&column| heads_notes(&cells[column])).collect();
        }
        is_title
    }

    /// A row's fields, without its notes.
    pub fn fields<'a>(&self, cells: &[Cell<'a>]) -> Vec<&'a str> {
        // With a fixed number of fields, one that is lost to the notes is missed.
        let has_spare_cells = self.shape.fields.is_some_and(|fields| cells.len() > fields);
        let is_headed_note = |column: usize, cell: &Cell| {
            let is_note = || has_spare_cells || (cells.len() > 1 && !self.may_be_data(cell));
            self.notes.contains(&column) && is_note()
        };
        let unheaded = cells.iter().enumerate().filter(|(at, cell)| !is_headed_note(*at, cell));
        let mut kept: Vec<&Cell> = unheaded.map(|(_, cell)| cell).collect();
        let mut words: usize = kept.iter().map(|cell| cell.len()).sum();
        while let Some(last) = kept.pop_if(|last| self.is_last_note(last, words - last.len())) {
            words -= last.len();
        }
        kept.into_iter().flatten().copied().collect()
    }

    /// Whether a row's last cell is a note, though no header says so.
    fn is_last_note(&self, cell: &Cell, fields_before: usize) -> bool {
        let Some(first) = cell.first() else { return true };
        match self.shape.fields {
            Some(fields) => fields_before >= fields && !cell.iter().all(|word| self.is_data(word)),
            // Here no count of fields would miss a lost one, such as the 4 of `remove 1, and 4`.
            None => {
                let has_figure = cell.iter().any(|word| word.contains(char::is_numeric));
                let is_prose = !self.may_be_data(cell) && !self.is_near_keyword(first);
                fields_before > 0 && is_prose && !has_figure
            }
        }
    }

    fn is_title(&self, cells: &[Cell]) -> bool {
        let mut words = cells.concat();
        if words.iter().any(|word| is_number(word)) {
            return self.is_numbered_header(&words);
        }
        if !self.is_mistyped(cells) && !words.iter().any(|word| self.is_data(word)) {
            return true;
        }
        let has_figure = words.iter().any(|word| word.contains(char::is_numeric));
        let is_several = words.len() > 1;
        words.retain(|word| !NOTE_HEADINGS.contains(word));
        is_several && !has_figure && (self.shape.is_header)(&words)
    }

    /// Whether a row is all slips, or a slip and the note that a header announced. Without that
    /// header, `v2, my game` is a title, as stored scripts expect.
    fn is_mistyped(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|cell| self.is_slip(cell))
            || (!self.notes.is_empty() && self.starts_with_slip(cells))
    }

    pub fn starts_with_slip(&self, cells: &[Cell]) -> bool {
        let is_heading = |cell: &Cell| heads_notes(cell) || (self.shape.is_header)(cell);
        let first = cells.iter().find(|cell| !cell.is_empty());
        first.is_some_and(|cell| self.is_slip(cell) && !is_heading(cell))
    }

    fn is_slip(&self, cell: &Cell) -> bool {
        cell.iter().all(|word| is_short_figure(word) || self.is_near_keyword(word))
    }

    /// As in `Die 1,Die 2`: the numbers count up from 1, each after the same word.
    fn is_numbered_header(&self, words: &[&str]) -> bool {
        let numbered: Vec<_> = words.windows(2).filter(|pair| is_number(pair[1])).collect();
        let [[label, _], _, ..] = numbered[..] else { return false };
        let counts_up = |(pair, count): (&&[&str], u32)| *pair == [*label, &count.to_string()];
        !self.may_be_data(&words[..1])
            && !self.may_be_data(&[label])
            && numbered.iter().zip(1..).all(counts_up)
    }

    fn is_data(&self, word: &str) -> bool {
        is_number(word) || self.shape.keywords.contains(&word) || word.contains('\0')
    }

    /// Data, or a slip of the fingers away from it, as `2-5`, `l`, `remove3` and `nonw` are.
    fn may_be_data(&self, words: &[&str]) -> bool {
        words.iter().all(|word| {
            self.is_data(word)
                || word.len() == 1
                || is_short_figure(word)
                || self.is_near_keyword(word)
        })
    }

    fn is_near_keyword(&self, word: &str) -> bool {
        let letters = letters(word);
        let is_near = |keyword: &&str| strsim::osa_distance(&letters, keyword) <= 1;
        letters.len() < 10 && self.shape.keywords.iter().any(is_near)
    }
}

fn heads_notes(cell: &Cell) -> bool {
    matches!(cell[..], [word] if NOTE_HEADINGS.contains(&word))
}

fn is_number(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok()
}

/// Such as `2-5` or `4x`, but not the heading `d1`.
fn is_short_figure(word: &str) -> bool {
    let is_short = word.len() <= 5 && letters(word).len() <= 1;
    is_short && word.contains(char::is_numeric) && !word.starts_with('d')
}

fn letters(word: &str) -> String {
    word.replace(|c: char| !c.is_alphabetic(), "")
}
