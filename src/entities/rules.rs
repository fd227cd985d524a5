//! The settings of a run.

use crate::chance::Probability;

/// How many entities there are, and their chances in each sweep.
///
/// The default is 100 entities, 1 in 20 to be removed and 1 in 500 to collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    count: u32,
    remove: Probability,
    collide: Probability,
}

/// Why settings are not [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are more than [`Rules::MAX_COUNT`].
    #[error("the limit is 10,000,000 entities")]
    TooMany,
    /// Both chances are 0.
    #[error("with no chance of a removal or a collision, the run cannot end")]
    Endless,
}

impl Rules {
    /// The most entities in a run.
    pub const MAX_COUNT: u32 = 10_000_000;

    /// Rules for entities with the ids 0 to `count - 1`.
    ///
    /// # Errors
    /// If there are too many, or the run could never end.
    pub fn new(count: u32, remove: Probability, collide: Probability) -> Result<Self, RulesError> {
        if count > Self::MAX_COUNT {
            Err(RulesError::TooMany)
        } else if count > 0 && remove.is_zero() && collide.is_zero() {
            Err(RulesError::Endless)
        } else {
            Ok(Self { count, remove, collide })
        }
    }

    /// The number of entities at the start.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The chance that a visited entity is removed.
    pub fn remove(&self) -> Probability {
        self.remove
    }

    /// The chance that an entity which stays collides with the player.
    pub fn collide(&self) -> Probability {
        self.collide
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { count: 100, remove: Probability::one_in(20), collide: Probability::one_in(500) }
    }
}
