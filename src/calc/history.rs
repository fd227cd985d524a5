//! Undo and redo, on two stacks.

use crate::collections::{ArrayStack, Stack};

/// A present state, with the past on one stack and the undone future on another.
///
/// Each step moves one state, in amortised O(1), and none is ever recomputed: undoing `* 0` needs
/// no inverse.
///
/// ```
/// let mut history = sim::calc::History::new();
/// history.record("draft");
/// history.record("final");
/// history.undo();
/// assert_eq!(history.present(), Some(&"draft"));
/// history.redo();
/// assert_eq!(history.present(), Some(&"final"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<T, S = ArrayStack<T>> {
    undo: S,
    present: Option<T>,
    redo: S,
}

impl<T> History<T> {
    /// A history with no present state, on two [`ArrayStack`]s.
    pub fn new() -> Self {
        Self::with_stacks(ArrayStack::new(), ArrayStack::new())
    }
}

impl<T, S: Stack<T>> History<T, S> {
    /// A history with no present state, on two empty stacks of any kind.
    pub fn with_stacks(undo: S, redo: S) -> Self {
        Self { undo, present: None, redo }
    }

    /// The present state; `None` before the first, and after undoing that.
    pub fn present(&self) -> Option<&T> {
        self.present.as_ref()
    }

    /// The earlier states, with the latest on top.
    pub fn undo_stack(&self) -> &S {
        &self.undo
    }

    /// The undone states, with the last to be undone on top.
    pub fn redo_stack(&self) -> &S {
        &self.redo
    }

    /// Makes a new state the present. What was undone no longer follows from it, and is dropped.
    pub fn record(&mut self, state: T) {
        if let Some(present) = self.present.take() {
            self.undo.push(present);
        }
        self.present = Some(state);
        self.redo.clear();
    }

    /// Steps back, and returns the new present. From the first state it steps back to none, and
    /// keeps that state for [`redo`](Self::redo).
    pub fn undo(&mut self) -> Option<&T> {
        if let Some(present) = self.present.take() {
            self.redo.push(present);
        }
        self.present = self.undo.pop();
        self.present()
    }

    /// Steps forward and returns the new present, if anything was undone.
    pub fn redo(&mut self) -> Option<&T> {
        let undone = self.redo.pop()?;
        if let Some(present) = self.present.take() {
            self.undo.push(present);
        }
        self.present = Some(undone);
        self.present()
    }
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self::new()
    }
}
