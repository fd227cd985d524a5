//! Lines of text, in the encodings and with the line ends that editors and shells save.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

const MAX_LINE: usize = 1 << 20;
pub const MAX_FILE: usize = 64 << 20;

/// Marks that take no room, which editors and web pages leave behind.
const INVISIBLE: [char; 2] = ['\u{feff}', '\u{200b}'];

#[derive(Debug)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// Reading can go on with the next line.
    #[error("line {0} is longer than the limit of 1 MiB")]
    LongLine(usize),
    #[error("the text is longer than the limit of 64 MiB")]
    LongFile,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Yields each line as soon as it is complete, so it can read from a program that waits for an
/// answer. A line is UTF-8 if it can be and Windows-1252 if not; a byte-order mark selects UTF-16.
pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    number: usize,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// The last line was too long, and the rest of it is still to be passed.
    in_long_line: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let source = BufReader::with_capacity(1 << 16, Box::new(source) as Box<dyn Read>);
        Self { source, number: 0, after_cr: false, in_long_line: false }
    }

    /// Whether asking for the next line may have to wait for the source.
    pub fn may_wait(&self) -> bool {
        let buffered = self.source.buffer();
        !buffered.iter().skip(self.after_cr.into()).any(is_line_end)
    }

    fn read_line(&mut self) -> Result<Option<Line>, ReadError> {
        if self.number == 0 {
            self.start_decoding()?;
        }
        if std::mem::take(&mut self.in_long_line)
            && self.read_to_line_end(MAX_FILE)?.len() > MAX_FILE
        {
            return Err(ReadError::LongFile);
        }
        if std::mem::take(&mut self.after_cr) && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        if self.source.fill_buf()?.is_empty() {
            return Ok(None);
        }
        self.number += 1;
        let bytes = self.read_to_line_end(MAX_LINE)?;
        if bytes.len() > MAX_LINE {
            self.in_long_line = true;
            return Err(ReadError::LongLine(self.number));
        }
        Ok(Some(Line { number: self.number, text: decode(bytes) }))
    }

    /// The decoder waits for three bytes, which a first line such as `5` would never bring.
    fn start_decoding(&mut self) -> io::Result<()> {
        if !matches!(self.source.fill_buf()?, [b'\n' | b'\r'] | [_, b'\n' | b'\r']) {
            let raw = std::mem::replace(&mut self.source, BufReader::new(Box::new(io::empty())));
            *self = Self::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(raw));
        }
        Ok(())
    }

    /// Passes the line end too, unless it stops first for having more than `limit` bytes.
    fn read_to_line_end(&mut self, limit: usize) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        loop {
            let buffered = self.source.fill_buf()?;
            let end = buffered.iter().position(is_line_end).unwrap_or(buffered.len());
            let (line_end, at_end_of_input) = (buffered.get(end).copied(), buffered.is_empty());
            line.extend_from_slice(&buffered[..end]);
            self.source.consume(end);
            if at_end_of_input || line.len() > limit {
                return Ok(line);
            } else if let Some(byte) = line_end {
                self.after_cr = byte == b'\r';
                self.source.consume(1);
                return Ok(line);
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}

/// Everything in a source that must be read whole, up to [`MAX_FILE`].
pub fn read_all(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE { Err(ReadError::LongFile) } else { Ok(bytes) }
}

/// A line without its `#` comment and outer spaces.
pub fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Windows-1252 has no mark by which the decoder could tell it.
fn decode(bytes: Vec<u8>) -> String {
    let mut text = String::from_utf8(bytes).unwrap_or_else(|not_utf8| {
        WINDOWS_1252.decode_without_bom_handling(not_utf8.as_bytes()).0.into()
    });
    if !text.is_ascii() {
        text.retain(|c| !INVISIBLE.contains(&c));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(source: impl Read) -> Vec<String> {
        let text =
            |line: Result<Line, ReadError>| line.map_or_else(|e| e.to_string(), |line| line.text);
        Lines::new(source).map(text).collect()
    }

    #[test]
    fn every_encoding_and_line_end_reads_the_same() {
        let units = || "\u{feff}Zoë\r\n\r\n× 2\r\n".encode_utf16();
        for bytes in [
            "Zoë\n\n× 2\n".into(),
            "\u{feff}Zoë\r\r× 2".into(),
            b"Zo\xEB\r\n\n\xD7 2\r".to_vec(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
        ] {
            // Wherever a read happens to stop.
            for (head, tail) in (0..bytes.len()).map(|cut| bytes.split_at(cut)) {
                assert_eq!(texts(head.chain(tail)), ["Zoë", "", "× 2"], "{head:?} {tail:?}");
            }
        }
    }

    #[test]
    fn reading_goes_on_after_a_long_line() {
        let text = format!("{}\r\n{}\r\nlast", "a".repeat(MAX_LINE), "b".repeat(MAX_LINE + 1));
        assert_eq!(
            texts(text.as_bytes())[1..],
            ["line 2 is longer than the limit of 1 MiB", "last"]
        );
    }

    #[test]
    fn a_line_that_never_ends_ends_the_reading() {
        let mut lines = Lines::new(io::repeat(b'x'));
        assert!(matches!(lines.next(), Some(Err(ReadError::LongLine(1)))));
        assert!(matches!(lines.next(), Some(Err(ReadError::LongFile))));
    }
}
