//! The game: turns round the table until someone wins.

use std::convert::Infallible;

use super::{Direction, Effect, Player, Roll, Rules, Table};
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
        Roll::from_index(self.below(Roll::COUNT.into()) as u8)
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
    table: Table<Player<'a>>,
    eliminated: Vec<Player<'a>>,
    is_over: bool,
}

impl<'a> Game<'a> {
    /// A game that has not started.
    pub fn new(rules: &'a Rules) -> Self {
        let mut game = Self { rules, table: Table::new(), eliminated: Vec::new(), is_over: false };
        game.seat_everyone();
        game
    }

    /// The settings.
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// The players who are still in. The front is the next to roll, or the winner.
    pub fn table(&self) -> &CircularDoublyLinkedList<Player<'a>> {
        &self.table.seats
    }

    /// The way that play is going.
    pub fn direction(&self) -> Direction {
        self.table.direction
    }

    /// The players who are out, in the order that they left.
    pub fn eliminated(&self) -> &[Player<'a>] {
        &self.eliminated
    }

    /// The players who are still in, in seating order.
    pub fn standings(&self) -> Vec<Player<'a>> {
        let mut players: Vec<_> = self.table().iter().copied().collect();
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

    #[inline(always)] // Then a game that no one watches builds no `Turn`.
    pub(crate) fn take_turn(&mut self, roll: Roll) -> Turn<'a> {
        let ruling = self.rules.ruling(roll);
        let player = self.table.seats.front_mut().expect("the table is never empty");
        player.update_score(ruling);
        let turn = Turn { player: *player, roll, effect: ruling.effect };

        // A winner keeps the dice.
        self.is_over = self.rules.wins(turn.player.score, self.table().len());
        if !self.is_over
            && let Some(player) = self.table.pass_dice(self.rules.pass_after(roll))
        {
            self.eliminated.push(player);
            self.is_over = self.rules.wins(self.front().score, self.table().len());
        }
        turn
    }

    /// The next to roll, or the winner.
    #[inline]
    pub(crate) fn front(&self) -> Player<'a> {
        *self.table().front().expect("the table is never empty")
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    fn seat_everyone(&mut self) {
        let names = self.rules.names().iter().enumerate();
        self.table.seat(names.map(|(seat, name)| Player::new(name, seat)));
        self.eliminated.clear();
        self.is_over = false;
    }
}
