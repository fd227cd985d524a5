//! Pictures: the two stacks beside the value.

use crate::calc::{Calculator, Entry, Event};
use crate::collections::ArrayStack;
use crate::tool::picture::{Figure, Item, Mark, Medium, Scene, Shape};

pub fn scene(event: Event, calculator: &Calculator, medium: Medium) -> Option<Scene> {
    let (changed, same) = (Mark::Changed, Mark::None);
    let history = calculator.history();
    let ending;
    let (caption, [undo, value, redo]) = match event {
        Event::Started => {
            ("The number becomes the value. Both stacks are empty.", [same, changed, same])
        }
        Event::Calculated => {
            ("The old value is pushed on undo, and redo is emptied.", [changed, changed, same])
        }
        Event::Undone => (
            "The value is pushed on redo, and the top of undo is popped into its place.",
            [same, changed, changed],
        ),
        Event::Redone => (
            "The value is pushed on undo, and the top of redo is popped into its place.",
            [changed, changed, same],
        ),
        Event::NothingToUndo if history.redo_stack().is_empty() => {
            ("Both stacks are empty.", [same; 3])
        }
        Event::NothingToUndo => (
            "Undo is empty, so there is no value. The first number waits on redo.",
            [same, same, changed],
        ),
        Event::NothingToRedo => ("Redo is empty, so nothing moves.", [same; 3]),
        Event::HistoryAsked | Event::HelpAsked | Event::Quit if medium != Medium::Page => {
            return None;
        }
        Event::HistoryAsked | Event::HelpAsked => ("Nothing changes.", [same; 3]),
        Event::Quit => {
            ending = match calculator.value() {
                Some(value) => format!("The session ends with the value {value}."),
                None => "The session ends with no value.".into(),
            };
            (ending.as_str(), [same; 3])
        }
    };
    let present = calculator.value().map(|number| Item::new(0, number).marked(value));
    let is_cleared = matches!(event, Event::Started | Event::Calculated);
    let figures = vec![
        stack("undo", history.undo_stack(), undo, medium),
        Figure::new("value", Shape::Value, present.into_iter().collect()),
        Figure { is_cleared, ..stack("redo", history.redo_stack(), redo, medium) },
    ];
    Some(Scene { caption: caption.into(), figures })
}

/// The entries nearest the top. An item's key is its height in the stack.
fn stack(title: &str, stack: &ArrayStack<Entry>, top: Mark, medium: Medium) -> Figure {
    let room = if medium == Medium::Page { 8 } else { 4 };
    let from_top = stack.iter().enumerate().rev().take(room);
    let item = |(height, entry): (usize, &Entry)| {
        Item::new(height as u32, &entry.value).marked(if height + 1 == stack.len() {
            top
        } else {
            Mark::None
        })
    };
    Figure::new(title, Shape::Stack, from_top.map(item).collect())
}
