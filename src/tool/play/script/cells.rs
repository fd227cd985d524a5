//! A line of a script as a spreadsheet's row: cells, each of some words.

use crate::number::typed::plain_forms;
use crate::tool::text::without_comment;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The words of one cell.
pub type Cell<'a> = Vec<&'a str>;

/// A line in plain forms and without its comment. Its tabs are kept, because they part cells.
pub fn plain_row(line: &str) -> String {
    let parts = line.split('#').next().unwrap_or_default().split('\t');
    parts.map(plain_forms).collect::<Vec<_>>().join("\t")
}

pub fn cells(row: &str) -> Vec<Cell<'_>> {
    split(row).cells.into_iter().map(words).collect()
}

/// Whether the line breaks off inside a quoted note, which then goes on in the next line.
pub fn ends_inside_note(line: &str) -> bool {
    line.contains('"') && {
        let Split { cells, is_in_quotes } = split(line);
        let is_text = |cell: &&str| without_comment(cell).contains(char::is_alphabetic);
        is_in_quotes && cells.len() > 1 && cells.last().is_some_and(is_text)
    }
}

fn words(cell: &str) -> Cell<'_> {
    let words = cell.split(|c| c == ' ' || SEPARATORS.contains(&c));
    let unquoted = words.map(|word| word.trim_matches(['"', '\'', '“', '”']));
    unquoted.filter(|word| !word.is_empty()).collect()
}

struct Split<'a> {
    cells: Vec<&'a str>,
    is_in_quotes: bool,
}

/// The first separator is the row's own, so that a note may hold the others.
fn split(row: &str) -> Split<'_> {
    let (mut cells, mut start, mut separator, mut is_in_quotes) = (Vec::new(), 0, None, false);
    for (at, c) in row.char_indices() {
        match c {
            '"' if at == start || row[start..].starts_with('"') => is_in_quotes = !is_in_quotes,
            _ if is_in_quotes => {}
            '#' => break,
            _ if SEPARATORS.contains(&c) && *separator.get_or_insert(c) == c => {
                cells.push(&row[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    cells.push(&row[start..]);
    Split { cells, is_in_quotes }
}
