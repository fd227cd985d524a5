//! `sim entities`.

mod arrays;
mod check;
mod figures;
mod flags;
mod handout;
mod json;
mod live;
mod odds;
mod picture;
mod play;
mod script;
mod text;

pub use flags::RuleFlags;
