//! The exercise as students get it.

use std::{cmp::Reverse, collections::HashSet, convert::Infallible, mem};

use anyhow::Result;

use super::{check, setup::Setup};
use crate::chance::Chance;
use crate::dice::{Event, Game, Rules};
use crate::tool::games::handout::{Exercise, Handout, sample_run, seated};
use crate::tool::text::grouped;

const CLASSES: &str = "\
Write a generic `CircularDoublyLinkedList` that has no sentinels and rotates both ways. Write a \
`Player` with a name, a score and the methods that update it, and a `Game` that keeps its players \
in your list.";

const TERMS: &str = "\
Two ones are called snake eyes. They and a double six score only by their own rules. A roll that \
no other rule scores is plain.";

const OUTPUT: &str = "\
For each roll, print the player's name, both dice and the new score. At the end, print the winner, \
the scores of those who are left, and who was eliminated.";

impl Exercise for Setup {
    fn handout(&self) -> Result<Handout> {
        let players = match &self.given {
            Some(players) => seated(players),
            None => format!("{} players, named as you like", self.players.count()),
        };
        let game = format!(
            "The game has {players}. They take turns to roll two six-sided dice, from the first \
             seat on. Every score starts at 0, and the target is {}.",
            grouped(self.rules.target().into())
        );
        Ok(Handout {
            title: "A dice game on a circular list",
            task: vec![CLASSES.into(), game, TERMS.into(), OUTPUT.into()],
            rules: check::in_a_handout(&self.rules),
            sample: sample_run(self, telling_seed(&self.rules))?,
            command: self.to_command_line(),
        })
    }
}

/// Of a few seeds, the one whose game shows the most kinds of roll in the fewest rolls.
fn telling_seed(rules: &Rules) -> u64 {
    const SEEDS: u64 = 50;
    let mut game = Game::new(rules);
    let rank = |seed: &u64| {
        let mut kinds = HashSet::new();
        let Ok(outcome) = game.watch(&mut Chance::new(*seed), |event, _| {
            if let Event::Rolled(turn) = event {
                let pass = rules.pass_after(turn.roll);
                let is_both = rules.is_lucky_and_unlucky(turn.roll);
                kinds.insert((mem::discriminant(&turn.effect), mem::discriminant(&pass), is_both));
            }
            Ok::<_, Infallible>(())
        });
        (Reverse(kinds.len()), outcome.rolls)
    };
    (0..SEEDS).min_by_key(rank).unwrap_or_default()
}
