//! The game: turns round the table until someone wins.

use std::convert::Infallible;

use super::{Effect, Roll, Rules};
use crate::chance::Chance;
use crate::collections::CircularDoublyLinkedList;

/// Decides each roll. [`Chance`] draws it; implement this to choose it.
pub trait Choices {
    /// The next roll.
    fn roll(&mut self) -> Roll;
}

impl Choices for Chance {
    #[inline]
    fn roll(&mut self) -> Roll {
        Roll::from_index(self.below(Roll::COUNT.into()) as usize)
    }
}

/// Someone at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player<'a> {
    /// The name that the rules give.
    pub name: &'a str,
    /// The position in the seating order, from 0.
    pub seat: usize,
    /// The score so far.
    pub score: u32,
}

/// The way that play goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// In seating order, along the `next` links.
    Forward,
    /// Against it, along the `prev` links.
    Backward,
}

impl Direction {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Forward => "forward",
            Self::Backward => "backward",
        }
    }

    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// One roll and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn<'a> {
    /// Who rolled, with the new score.
    pub player: Player<'a>,
    /// The dice.
    pub roll: Roll,
    /// The rule that applied.
    pub effect: Effect,
}

/// Something that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Everyone is seated.
    Started,
    /// A turn is over.
    Rolled(Turn<'a>),
    /// Someone has won.
    Ended(Outcome<'a>),
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<'a> {
    /// Who reached the target, or was the last one left.
    pub winner: Player<'a>,
    /// The number of turns.
    pub rolls: u64,
}

/// A game. It can be played again and again.
///
/// ```
/// use sim::chance::Chance;
/// use sim::dice::{Event, Game, Rules};
///
/// let (rules, mut turns) = (Rules::default(), 0);
/// let outcome = Game::new(&rules).watch(&mut Chance::new(7), |event, _game| {
///     if let Event::Rolled(turn) = event {
///         println!("{} rolled {}", turn.player.name, turn.roll);
///         turns += 1;
///     }
///     Ok::<(), std::io::Error>(())
/// })?;
/// assert_eq!(outcome.rolls, turns);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<'a> {
    rules: &'a Rules,
    table: CircularDoublyLinkedList<Player<'a>>,
    direction: Direction,
    eliminated: Vec<Player<'a>>,
    /// The table shows this too, but looking at it before every roll is slower.
    is_over: bool,
}

impl<'a> Game<'a> {
    /// A game that has not started.
    pub fn new(rules: &'a Rules) -> Self {
        let (table, eliminated) = (CircularDoublyLinkedList::new(), Vec::new());
        let mut game =
            Self { rules, table, direction: Direction::Forward, eliminated, is_over: false };
        game.seat_everyone();
        game
    }

    /// The settings.
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// The players who are still in. The front is the next to roll, or the winner.
    pub fn table(&self) -> &CircularDoublyLinkedList<Player<'a>> {
        &self.table
    }

    /// The way that play is going.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The players who are out, in the order that they left.
    pub fn eliminated(&self) -> &[Player<'a>] {
        &self.eliminated
    }

    /// The players who are still in, in seating order.
    pub fn standings(&self) -> Vec<Player<'a>> {
        let mut players: Vec<_> = self.table.iter().copied().collect();
        players.sort_by_key(|player| player.seat);
        players
    }

    /// Plays a whole game from the start.
    pub fn play(&mut self, choices: &mut impl Choices) -> Outcome<'a> {
        let Ok(outcome) = self.watch(choices, |_, _| Ok::<_, Infallible>(()));
        outcome
    }

    /// Like [`play`](Self::play), and shows `watcher` each event with the game as it then stands.
    ///
    /// # Errors
    /// Stops at the watcher's first error, and returns it.
    pub fn watch<E>(
        &mut self,
        choices: &mut impl Choices,
        mut watcher: impl FnMut(Event<'a>, &Self) -> Result<(), E>,
    ) -> Result<Outcome<'a>, E> {
        self.seat_everyone();
        watcher(Event::Started, self)?;
        let mut rolls = 0;
        while !self.is_over() {
            let turn = self.take_turn(choices.roll());
            watcher(Event::Rolled(turn), self)?;
            rolls += 1;
        }
        let outcome = Outcome { winner: self.front(), rolls };
        watcher(Event::Ended(outcome), self)?;
        Ok(outcome)
    }

    #[inline]
    pub(crate) fn take_turn(&mut self, roll: Roll) -> Turn<'a> {
        let player = self.table.front_mut().expect("the table is never empty");
        player.score = self.rules.score_after(player.score, roll);
        let turn = Turn { player: *player, roll, effect: self.rules.effect(roll) };
        match turn.effect {
            Effect::SnakeEyes => self.eliminate(),
            Effect::DoubleSix => {
                self.direction = self.direction.reversed();
                self.pass_dice();
            }
            _ if turn.player.score >= self.rules.target() => self.is_over = true,
            _ => self.pass_dice(),
        }
        turn
    }

    #[inline]
    fn pass_dice(&mut self) {
        match self.direction {
            Direction::Forward => self.table.rotate_forward(),
            Direction::Backward => self.table.rotate_backward(),
        }
    }

    /// Removing the front already passes the dice forward. Passing them again would skip a player.
    fn eliminate(&mut self) {
        self.eliminated.extend(self.table.pop_front());
        if self.direction == Direction::Backward {
            self.table.rotate_backward();
        }
        self.is_over = self.table.len() == 1;
    }

    /// The next to roll, or the winner.
    #[inline]
    pub(crate) fn front(&self) -> Player<'a> {
        *self.table.front().expect("the table is never empty")
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    fn seat_everyone(&mut self) {
        let names = self.rules.names().iter().enumerate();
        self.table.clear();
        self.table.extend(names.map(|(seat, name)| Player { name, seat, score: 0 }));
        self.direction = Direction::Forward;
        self.eliminated.clear();
        self.is_over = false;
    }
}
