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

mod entity_list;
mod game;
mod rules;

pub use entity_list::{Choices, EntityList, Sweep};
pub use game::{Ending, Event, Game, Outcome};
pub use rules::{Rules, RulesError};
