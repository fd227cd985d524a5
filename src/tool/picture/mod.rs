//! Pictures of the structures. An assignment reads its real structure into a [`Scene`]; from there,
//! the terminal and the page draw it without knowing which assignment it came from.

mod changes;
pub mod page;
mod scene;
pub mod terminal;

pub use scene::{Figure, Heading, Item, Mark, Medium, Outsider, Removal, Scene, Shape};
