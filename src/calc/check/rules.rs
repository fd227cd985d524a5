//! The rules that a session is held to.

use crate::check::Rule;

pub const ARITHMETIC: Rule = Rule::new("arithmetic", "+ - * and / change the running value.");
pub const UNDO: Rule = Rule::new("undo", "z brings back the value before.");
pub const REDO: Rule = Rule::new("redo", "y brings back the value that was last undone.");
pub const REDO_EMPTIED: Rule =
    Rule::new("redo-emptied", "A new operation or number empties the redo stack.");
pub const NOTHING_TO_REDO: Rule =
    Rule::new("nothing-to-redo", "With nothing undone, y changes nothing.");
pub const NOTHING_TO_UNDO: Rule = Rule::new(
    "nothing-to-undo",
    "z on the first number says that there is nothing to undo, and asks for a number.",
);
pub const DIVISION_BY_ZERO: Rule = Rule::new(
    "division-by-zero",
    "Division by zero is refused: the value stays, and the calculator goes on.",
);
pub const QUIT: Rule =
    Rule::new("quit", "The calculator answers every line until q, and none after.");

pub const IN_ONE_SESSION: &[Rule] = &[
    ARITHMETIC,
    UNDO,
    REDO,
    REDO_EMPTIED,
    NOTHING_TO_REDO,
    NOTHING_TO_UNDO,
    DIVISION_BY_ZERO,
    QUIT,
];

/// A short input for each rule, so that one fault does not hide another.
pub const PROBES: [&str; 8] = [
    "10,+ 2,- 3,* 4,/ 6,q",
    "10,+ 2,* 3,z,z,q",
    "10,+ 2,* 3,z,z,y,y,q",
    "10,+ 2,z,+ 5,y,q",
    "10,+ 2,y,+ 1,q",
    "10,z,7,+ 1,q",
    "10,+ 2,/ 0,+ 1,q",
    "10,q,+ 1,q",
];
