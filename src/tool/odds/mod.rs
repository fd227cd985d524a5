//! Exact odds set beside a batch of games, for any game that implements [`OddsModel`].

mod batch;
mod data;
mod flags;
mod histogram;
mod interval;
mod model;
mod report;
mod tally;
mod text;

pub use flags::OddsFlags;
pub use model::{Chances, Exact, OddsModel, Played, Subject};
