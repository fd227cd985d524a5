//! Pins what a seed draws and plays, which no release may change.
//!
//! The values come from a separate implementation of `docs/seeds.md`, with a ChaCha8 of its own.

use sim::chance::{Chance, Probability, game_seed};
use sim::{dice, entities, goose};

const SEEDS: [u64; 3] = [0, 42, u64::MAX];

#[test]
fn the_bytes() {
    let bytes = SEEDS.map(|seed| {
        let mut chance = Chance::new(seed);
        let bytes: Vec<_> = (0..258).map(|_| chance.below(256)).collect();
        // The second part lies across a refill of the buffer.
        [&bytes[..8], &bytes[254..]].concat()
    });
    assert_eq!(bytes[0], [62, 0, 239, 47, 137, 95, 64, 214, 191, 1, 232, 247]);
    assert_eq!(bytes[1], [135, 168, 143, 25, 113, 52, 39, 89, 122, 41, 7, 7]);
    assert_eq!(bytes[2], [199, 72, 113, 34, 57, 134, 78, 180, 245, 4, 220, 0]);
}

#[test]
fn whole_numbers_of_each_width() {
    for (bound, drawn) in [
        (1, [0, 0, 0, 0, 0]),
        (2, [1, 1, 1, 0, 0]),
        (36, [18, 23, 20, 3, 15]),
        (129, [84, 12, 56, 19, 44]),
        (257, [169, 25, 52, 89, 248]),
        (65_536, [43_143, 6543, 13_425, 22_823, 63_275]),
        (65_537, [6543, 22_823, 5790, 18_723, 25_852]),
        (3_000_000_000, [299_544_905, 1_044_763_405, 265_043_586, 857_095_713, 1_183_436_565]),
    ] {
        let mut chance = Chance::new(42);
        assert_eq!(drawn.map(|_| chance.below(bound)), drawn, "below {bound}");
    }
}

#[test]
fn events_and_the_bytes_that_they_use() {
    for (probability, hits, next_byte) in [
        ("1/20", 4959, 187),
        ("1/500", 198, 46),
        ("1/2", 49_845, 96),
        ("0", 0, 96),
        ("1", 100_000, 96),
    ] {
        let (probability, mut chance): (Probability, _) =
            (probability.parse().unwrap(), Chance::new(42));
        let happened = (0..100_000).filter(|_| chance.happens(probability)).count();
        assert_eq!((happened, chance.below(256)), (hits, next_byte), "{probability}");
    }
}

#[test]
fn the_seeds_of_a_batch() {
    assert_eq!(game_seed(0, 0), 16_294_208_416_658_607_535);
    assert_eq!(game_seed(42, 0), 13_679_457_532_755_275_413);
    assert_eq!(game_seed(42, 2), 5_139_283_748_462_763_858);
    assert_eq!(game_seed(u64::MAX, 999_999_999_999), 10_769_127_506_367_522_230);
}

#[test]
fn the_entity_runs() {
    let mut game = entities::Game::new(entities::Rules::default());
    let played = SEEDS.map(|seed| (game.play(&mut Chance::new(seed)).sweeps, game.list().len()));
    assert_eq!(played, [(1, 96), (17, 38), (6, 72)]);
}

#[test]
fn the_goose_games() {
    let played = |players| {
        let mut game = goose::Game::new(goose::Rules::new(players).unwrap());
        SEEDS.map(|seed| game.play(&mut Chance::new(seed))).map(|end| (end.winner, end.pats))
    };
    assert_eq!(played(10), [(6, 65), (3, 56), (10, 44)]);
    assert_eq!(played(1000), [(603, 507_517), (362, 507_490), (640, 491_868)]);
}

#[test]
fn the_dice_games() {
    let rules = dice::Rules::default();
    let mut game = dice::Game::new(&rules);
    let played = SEEDS.map(|seed| game.play(&mut Chance::new(seed)));
    assert_eq!(
        played.map(|end| (end.winner.name, end.winner.score, end.rolls)),
        [("Harry", 100, 49), ("Ron", 104, 50), ("Luna", 100, 50)]
    );
}
