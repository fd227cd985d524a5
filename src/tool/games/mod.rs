//! A folder for each exercise: its flags, text, JSON, script, picture, odds, check and
//! handout.

pub mod calc;
mod command;
pub mod dice;
pub mod entities;
pub mod goose;
mod handout;

pub use command::GameCommand;
