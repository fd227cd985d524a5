//! The exercise as students get it.

use std::io::Write;

use anyhow::Result;

use super::text;
use crate::calc::Calculator;
use crate::tool::games::handout::Handout;
use crate::tool::system::CommandLine;
use crate::tool::text::{Colours, Pen};

const TASK: [&str; 2] = [
    "Write a generic `ArrayStack` that implements a `Stack` interface. Use two of them in a \
     calculator that can undo and redo.",
    "The calculator asks for a first number, and then for an operator and an operand at a time. \
     It prints the value after each step.",
];

const RULES: [&str; 7] = [
    "`+`, `-`, `*` and `/` change the value. Division by zero is refused, and changes nothing.",
    "`z` undoes a step, and brings back the value before it.",
    "`z` on the first number says that there is nothing to undo, and asks for a number.",
    "`y` redoes the step that was last undone.",
    "With nothing undone, `y` says that there is nothing to redo.",
    "After a new operation or number, nothing can be redone.",
    "`q` quits, at any time.",
];

const TYPED: [&str; 15] =
    ["6", "z", "12", "+ 8", "* 3", "z", "z", "y", "- 4", "y", "/ 2", "z", "y", "y", "q"];

pub fn handout() -> Result<Handout> {
    Ok(Handout {
        title: "A calculator with undo and redo",
        task: TASK.map(String::from).into(),
        rules: RULES.map(String::from).into(),
        sample: sample_session()?,
        command: CommandLine::new("calc"),
    })
}

fn sample_session() -> Result<String> {
    let (mut calculator, mut sample) = (Calculator::new(), Vec::new());
    let pen = &mut Pen::new(&mut sample, Colours::Off);
    for line in TYPED {
        writeln!(pen, "{}{line}", text::prompt(&calculator))?;
        text::write(pen, calculator.enter(line)?, &calculator)?;
    }
    Ok(String::from_utf8(sample)?)
}
