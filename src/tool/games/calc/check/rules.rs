//! The rules that a session is held to.

use crate::tool::check::Rule;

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
