//! `sim dice`.

mod check;
mod flags;
mod handout;
mod json;
mod live;
mod odds;
mod picture;
mod play;
mod script;
mod setup;
mod text;

pub use flags::RuleFlags;
