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

mod game;
mod player;
mod roll;
mod rules;
mod ruling;
mod table;

pub use game::{Choices, Event, Game, Outcome, Turn};
pub use player::Player;
pub use roll::{Effect, Roll, TwoFive};
pub use rules::{Rules, RulesError};
pub use table::Direction;
pub(crate) use table::{Pass, Table};
