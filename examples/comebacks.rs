//! A designer's question that `sim dice odds` does not answer: how often does the winner come back
//! from a double six? Watching the events of many games gives any such figure.

use std::convert::Infallible;

use sim::chance::{Chance, game_seed};
use sim::dice::{Effect, Event, Game, Rules, RulesError};

const GAMES: u64 = 10_000;

fn comebacks(rules: &Rules) -> usize {
    let mut game = Game::new(rules);
    let is_comeback = |&number: &u64| {
        let mut was_reset = vec![false; rules.names().len()];
        let Ok(outcome) = game.watch(&mut Chance::new(game_seed(42, number)), |event, _| {
            if let Event::Rolled(turn) = event {
                was_reset[turn.player.seat] |= turn.effect == Effect::DoubleSix;
            }
            Ok::<_, Infallible>(())
        });
        was_reset[outcome.winner.seat]
    };
    (0..GAMES).filter(is_comeback).count()
}

fn main() -> Result<(), RulesError> {
    for target in [25, 50, 100, 200] {
        let rules = Rules::default().with_target(target)?;
        println!("to {target:3}: {:4} comebacks in {GAMES} games", comebacks(&rules));
    }
    Ok(())
}

#[test]
fn a_longer_game_has_more_comebacks() -> Result<(), RulesError> {
    let at = |target| Rules::default().with_target(target).map(|rules| comebacks(&rules));
    assert!(at(25)? < at(200)?);
    main()
}
