//! Holds a program's prints of its own stacks to our history.

use super::model::Model;
use crate::tool::check::Doubt;
use crate::tool::check::read::{Kind, Token};

const LABELS: [&str; 2] = ["undo", "redo"];

/// How much longer than ours each stack has been printed. One may hold the present value too.
#[derive(Default)]
pub struct PrintedStacks([Option<isize>; 2]);

impl PrintedStacks {
    /// A list may be cut short, or mean something else, so one that strays convicts no one.
    pub fn follow(&mut self, reply: &[Token], model: &Model) -> Result<(), Doubt> {
        if model.history.present().is_none() {
            *self = Self::default();
            return Ok(());
        }
        let depths = [model.history.undo_stack().len(), model.history.redo_stack().len()];
        for ((label, depth), usual) in LABELS.into_iter().zip(depths).zip(&mut self.0) {
            let Some((line, length)) = last_print(reply, label) else { continue };
            let more = length as isize - depth as isize;
            if *usual.get_or_insert(more) != more {
                return Err(Doubt::at(
                    line,
                    format!("this seems not to be what the {label} stack should hold"),
                ));
            }
        }
        Ok(())
    }
}

/// The line and the length of a stack, as in `undo stack: [3, 5]` or `undo_depth=2`.
fn last_print(reply: &[Token], label: &str) -> Option<(usize, usize)> {
    let is_link = |token: &&Token| token.is(&["stack", "_", ":", "="]);
    (0..reply.len()).rev().filter(|&at| reply[at].is(&[label])).find_map(|at| {
        let mut rest = reply[at + 1..].iter().filter(|token| !is_link(token));
        let first = rest.next()?;
        if first.is(&["depth", "size"]) {
            let depth = rest.next().filter(|depth| depth.kind == Kind::Number)?;
            return Some((depth.line(), depth.value.try_into().ok()?));
        }
        let mut items = rest.filter(|token| !token.is(&[","])).enumerate();
        let (length, end) = items.find(|(_, token)| token.kind != Kind::Number)?;
        (first.is(&["["]) && end.is(&["]"])).then(|| (end.line(), length))
    })
}
