//! Duck, duck, goose: players in a circular list, one fewer after each race.
//!
//! Players go by the number of their starting seat, from 1.
//!
//! ```
//! use sim::chance::Chance;
//! use sim::goose::{Game, Rules};
//!
//! let rules = Rules::new(10)?;
//! let on_the_list = Game::new(rules).play(&mut Chance::new(42));
//! let on_the_index = Game::indexed(rules).play(&mut Chance::new(42));
//! assert_eq!(on_the_list, on_the_index);
//! # Ok::<(), sim::goose::RulesError>(())
//! ```

mod circle;
mod game;
mod index;
mod rules;

pub(crate) use circle::Circle;
pub use game::{Choices, Event, Game, Outcome, Race, Racer, Round};
pub use index::SeatIndex;
pub use rules::{Rules, RulesError};
