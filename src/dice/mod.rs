//! The dice game: players in a circular list that turns both ways, racing to a target score.
//!
//! ```
//! use sim::chance::Chance;
//! use sim::dice::{Game, Rules};
//!
//! let rules = Rules::new(["Ann", "Ben"])?.with_target(50)?;
//! let outcome = Game::new(&rules).play(&mut Chance::new(42));
//! println!("{} won after {} rolls", outcome.winner.name, outcome.rolls);
//! assert!(rules.names().contains(&outcome.winner.name.to_owned()));
//! # Ok::<(), sim::dice::RulesError>(())
//! ```

pub(crate) mod check;
mod game;
pub(crate) mod json;
pub(crate) mod odds;
pub(crate) mod picture;
mod roll;
mod rules;
pub(crate) mod script;
pub(crate) mod text;

pub use game::{Choices, Direction, Event, Game, Outcome, Player, Turn};
pub use roll::{Effect, Roll, TwoFive};
pub use rules::{Rules, RulesError};
