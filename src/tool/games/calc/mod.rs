//! `sim calc`.

mod check;
mod flags;
mod handout;
mod json;
mod keyboard;
mod live;
mod page;
mod picture;
mod session;
mod terminal;
mod text;

pub use flags::Command;
