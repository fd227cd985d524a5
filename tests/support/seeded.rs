//! The settings that every property test shares.

use proptest::test_runner::{Config, RngSeed};

/// A fixed seed, so that a failure repeats.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(42), failure_persistence: None, ..Config::default() }
}
