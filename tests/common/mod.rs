//! What the test programs share.

use proptest::test_runner::{Config, RngSeed};

/// The same random cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1759), failure_persistence: None, ..Config::default() }
}
