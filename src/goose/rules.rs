//! The settings of a game, and the bound on a round.

/// How many play. The default is 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    players: u32,
}

/// Why settings are not [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are none.
    #[error("the game needs at least 1 player")]
    NoPlayers,
    /// There are more than [`Rules::MAX_PLAYERS`].
    #[error("the limit is 10,000,000 players")]
    TooMany,
}

impl Rules {
    /// The most players in a game.
    pub const MAX_PLAYERS: u32 = 10_000_000;

    /// Rules for players numbered 1 to `players`.
    ///
    /// # Errors
    /// If there are none, or too many.
    pub fn new(players: u32) -> Result<Self, RulesError> {
        match players {
            0 => Err(RulesError::NoPlayers),
            1..=Self::MAX_PLAYERS => Ok(Self { players }),
            _ => Err(RulesError::TooMany),
        }
    }

    /// The number of players at the start.
    pub fn players(&self) -> u32 {
        self.players
    }

    /// The most ducks when so many stay seated: with the goose, that makes two laps.
    pub fn most_ducks(seated: u32) -> u32 {
        seated.saturating_mul(2).saturating_sub(1)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { players: 10 }
    }
}
