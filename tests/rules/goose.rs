//! The index plays the same game as the list.

use sim::chance::Chance;
use sim::goose::{Choices, Game, Racer, Round, Rules};

#[test]
fn the_index_has_the_lists_winner() {
    // Sizes on both sides of a word of bits, and of each level of the tree.
    let small = (1..=70).chain([127, 128, 129, 1023, 1024, 1025]).map(|players| (players, 20));
    for (players, seeds) in small.chain([(16_384, 1), (16_385, 1)]) {
        let rules = Rules::new(players).unwrap();
        let (mut list, mut index) = (Game::new(rules), Game::indexed(rules));
        for seed in 0..seeds {
            assert_eq!(
                index.play(&mut Chance::new(seed)),
                list.play(&mut Chance::new(seed)),
                "{players} players, seed {seed}"
            );
        }
    }
}

#[test]
#[should_panic(expected = "out of range")]
fn a_round_without_a_duck_is_refused() {
    struct NoDucks;
    impl Choices for NoDucks {
        fn round(&mut self, _: u32) -> Round {
            Round { it: 0, ducks: 0, winner: Racer::It }
        }
    }
    Game::new(Rules::default()).play(&mut NoDucks);
}
