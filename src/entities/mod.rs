//! The entity sweep: a game's enemies in a list, swept until one hits the player.
//!
//! ```
//! use sim::chance::Chance;
//! use sim::entities::{EntityList, Rules};
//!
//! let mut enemies = EntityList::new(Rules::default());
//! let mut chance = Chance::new(42);
//! while !enemies.update_all(&mut chance) && !enemies.list().is_empty() {
//!     println!("List size: {}", enemies.list().len());
//! }
//! assert!(enemies.list().len() < 100);
//! ```

pub(crate) mod arrays;
pub(crate) mod check;
mod game;
pub(crate) mod json;
pub(crate) mod odds;
pub(crate) mod picture;
mod rules;
pub(crate) mod script;
pub(crate) mod text;

pub use game::{Choices, Ending, EntityList, Event, Game, Outcome, Sweep};
pub use rules::{Rules, RulesError};
