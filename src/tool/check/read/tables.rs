//! Gives each cell of a table its heading, so that a row reads as `It: Ann. Goose: Ben.` would.

use super::tokens::{Gap, Kind, Token};

const FEWEST_COLUMNS: usize = 3;
/// Each row grows by its header's tokens, so both are bounded.
const LONGEST_HEADER: usize = 40;
const LONGEST_TABLE: usize = 100_000;

/// A table is a line of different headings, and then the numbered rows that have a cell for each.
pub fn with_headings<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut unfolded, mut headings) = (Vec::with_capacity(tokens.len()), Vec::new());
    let (mut header, mut is_interrupted) = (0..0, false);
    for line in tokens.split_inclusive(|token| token.kind == Kind::LineEnd) {
        let (cells, end) = (cells(line), line[line.len() - 1]);
        let is_numbered = matches!(cells.first(), Some([first, ..]) if first.kind == Kind::Number);
        let fits =
            cells.len() == headings.len() || (cells.len() > headings.len() && !is_interrupted);
        if is_numbered && !headings.is_empty() && fits {
            unfolded.drain(std::mem::take(&mut header));
            for (column, cell) in cells.iter().enumerate() {
                // The last column may be a list, with gaps of its own.
                if let Some(&heading) = headings.get(column) {
                    let words =
                        <[Token]>::iter(heading).map(|word| end.beside(word.text, word.kind));
                    unfolded.extend([end.beside(".", Kind::Symbol)].into_iter().chain(words));
                    unfolded.push(end.beside(":", Kind::Symbol));
                }
                unfolded.extend(*cell);
            }
            unfolded.push(end);
            continue;
        }
        let is_new = |(at, cell): (usize, &&[Token])| {
            cells[..at].iter().all(|other| other[0].shape != cell[0].shape)
        };
        if cells.len() >= FEWEST_COLUMNS
            && line.len() <= LONGEST_HEADER
            && tokens.len() <= LONGEST_TABLE
            && line.iter().all(|token| token.kind != Kind::Number)
            && cells.iter().enumerate().all(is_new)
        {
            (headings, is_interrupted) = (cells, false);
            header = unfolded.len()..unfolded.len() + line.len();
        } else if line.iter().any(|token| token.kind == Kind::Word) {
            is_interrupted = true;
        }
        unfolded.extend(line);
    }
    unfolded
}

/// Cells are parted by bars, by wide gaps on a line that has none, or else as in CSV.
fn cells<'a, 'b>(line: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let (line, is_bar) = (&line[..line.len() - 1], |token: &Token| token.is(&["|", "│", "║"]));
    if line.iter().any(is_bar) {
        line.split(is_bar).filter(|cell| !cell.is_empty()).collect()
    } else if line.len() > 4 && line.iter().skip(1).all(|token| token.gap == Gap::None) {
        line.split(|token| token.is(&[",", ";"])).filter(|cell| !cell.is_empty()).collect()
    } else {
        line.chunk_by(|_, next| next.gap != Gap::Wide).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::tokens::testing::{lexed, spelled};
    use super::*;

    #[test]
    fn a_row_gets_its_headings_whether_bars_or_gaps_part_them() {
        for table in
            ["Rnd  It  Won by  Left\n---\n1    A   B       B  C", "|Rnd|It|Won by|Left\n|1|A|B|B C"]
        {
            let row = ". Rnd : 1 . It : A . Won by : B . Left : B C";
            assert_eq!(spelled(&with_headings(&lexed(table))).lines().last(), Some(row));
        }
    }

    #[test]
    fn calls_above_numbers_are_no_table() {
        let pats = lexed("DUCK  DUCK  DUCK  GOOSE\n3     4     5     6");
        assert_eq!(spelled(&with_headings(&pats)), spelled(&pats));
    }
}
