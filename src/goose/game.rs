//! The game: elect, pat and race until one player is left.

use std::convert::Infallible;

use super::{Circle, Rules, SeatIndex};
use crate::chance::Chance;
use crate::collections::CircularDoublyLinkedList;

/// The two who race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Racer {
    /// The player who patted.
    It,
    /// The player who was patted last.
    Goose,
}

/// Everything that chance decides in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// How many seats after the circle's front "it" sits. The front is player 1 at the start, and
    /// then the last race's winner.
    pub it: u32,
    /// From 1 to [`Rules::most_ducks`].
    pub ducks: u32,
    /// Who wins the race.
    pub winner: Racer,
}

/// Decides each round. [`Chance`] draws it; implement this to choose it.
pub trait Choices {
    /// The next round, for a circle of two or more `players`.
    fn round(&mut self, players: u32) -> Round;
}

impl Choices for Chance {
    #[inline(always)]
    fn round(&mut self, players: u32) -> Round {
        Round {
            it: self.below(players),
            ducks: 1 + self.below(Rules::most_ducks(players - 1)),
            winner: if self.below(2) == 0 { Racer::It } else { Racer::Goose },
        }
    }
}

/// The result of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Race {
    /// Which of the two won.
    pub won_by: Racer,
    /// The player who sits in the goose's seat.
    pub winner: u32,
    /// The player who leaves.
    pub loser: u32,
}

/// Something that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Everyone is seated.
    Started,
    /// A player has stepped out, and the next seat is the front.
    Elected {
        /// The player who stepped out.
        it: u32,
    },
    /// The patting has reached the goose, who is now the front.
    Patted {
        /// The player who patted.
        it: u32,
        /// The number of pats before the last.
        ducks: u32,
        /// The player who was patted last.
        goose: u32,
    },
    /// The race is run, and its winner is the front.
    Raced(Race),
    /// One player is left.
    Ended(Outcome),
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The last player left.
    pub winner: u32,
    /// All the pats, of ducks and of geese.
    pub pats: u64,
}

/// A game, on a circular list or on a [`SeatIndex`]. It can be played again and again.
///
/// ```
/// use sim::goose::{Choices, Game, Racer, Round, Rules};
///
/// struct FrontAlwaysWins;
///
/// impl Choices for FrontAlwaysWins {
///     fn round(&mut self, _players: u32) -> Round {
///         Round { it: 0, ducks: 1, winner: Racer::It }
///     }
/// }
///
/// let outcome = Game::new(Rules::default()).play(&mut FrontAlwaysWins);
/// assert_eq!((outcome.winner, outcome.pats), (1, 18));
/// ```
#[derive(Clone, Debug)]
pub struct Game<C = CircularDoublyLinkedList<u32>> {
    rules: Rules,
    circle: C,
}

impl Game {
    /// A game on the list, which walks from seat to seat. Playing it takes O(n²).
    pub fn new(rules: Rules) -> Self {
        Self::seated(rules)
    }

    /// The seated players.
    pub fn circle(&self) -> &CircularDoublyLinkedList<u32> {
        &self.circle
    }
}

impl Game<SeatIndex> {
    /// The same game on an index, which cannot list the circle. Playing it takes O(n log n).
    pub fn indexed(rules: Rules) -> Self {
        Self::seated(rules)
    }
}

impl<C: Circle> Game<C> {
    fn seated(rules: Rules) -> Self {
        let mut circle = C::default();
        circle.seat(rules.players());
        Self { rules, circle }
    }

    /// The settings.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Plays a whole game from the start.
    ///
    /// # Panics
    /// If `choices` gives a [`Round`] that is out of range.
    pub fn play(&mut self, choices: &mut impl Choices) -> Outcome {
        let Ok(outcome) = self.watch(choices, |_, _| Ok::<_, Infallible>(()));
        outcome
    }

    /// Like [`play`](Self::play), and shows `watcher` each event with the game as it then stands.
    ///
    /// # Errors
    /// Stops at the watcher's first error, and returns it.
    ///
    /// # Panics
    /// If `choices` gives a [`Round`] that is out of range.
    pub fn watch<E>(
        &mut self,
        choices: &mut impl Choices,
        mut watcher: impl FnMut(Event, &Self) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        self.circle.seat(self.rules.players());
        watcher(Event::Started, self)?;
        let mut pats = 0;
        while !self.is_over() {
            let players = self.circle.seated();
            let round @ Round { ducks, .. } = choices.round(players);
            let in_range =
                round.it < players && (1..=Rules::most_ducks(players - 1)).contains(&ducks);
            assert!(in_range, "a round is out of range for {players} players");

            let it = self.elect(round.it);
            watcher(Event::Elected { it }, self)?;
            let goose = self.pat(ducks);
            watcher(Event::Patted { it, ducks, goose }, self)?;
            let race = self.race(it, round.winner);
            watcher(Event::Raced(race), self)?;
            pats += u64::from(ducks) + 1;
        }
        let outcome = Outcome { winner: *self.circle.at_front(), pats };
        watcher(Event::Ended(outcome), self)?;
        Ok(outcome)
    }

    /// "It" steps out of the circle.
    #[inline]
    pub(crate) fn elect(&mut self, place: u32) -> u32 {
        self.circle.advance(place);
        self.circle.remove_front()
    }

    /// "It" pats the ducks, starting with the next seat, and then the goose.
    #[inline]
    pub(crate) fn pat(&mut self, ducks: u32) -> u32 {
        self.circle.advance(ducks);
        *self.circle.at_front()
    }

    /// The winner sits in the goose's seat, and the loser leaves.
    #[inline]
    pub(crate) fn race(&mut self, it: u32, won_by: Racer) -> Race {
        let seat = self.circle.at_front();
        let (winner, loser) = if won_by == Racer::It { (it, *seat) } else { (*seat, it) };
        *seat = winner;
        Race { won_by, winner, loser }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.circle.seated() == 1
    }

    #[cfg(feature = "cli")]
    pub(crate) fn circle_mut(&mut self) -> &mut C {
        &mut self.circle
    }
}
