//! Text in and text out: lines, names and whole numbers to read, and safe words to write.

mod lines;
mod names;
mod pen;
mod whole;
mod words;

pub use lines::{Line, Lines, MAX_FILE, ReadError, read_all, without_comment};
pub use names::Players;
pub use pen::{Colours, Pen, Tone};
pub use whole::{NotWhole, whole, whole_number};
pub use words::{counted, grouped, is_unprintable, listed, padded, printable, quoted, shortened};
