//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Returns a proptest configuration that tries `cases` cases, and the same ones on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(369),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A regular expression for generating text that is often a number or an expression, and often nearly one.
pub const TYPED_NUMBER: &str =
    r"[(-]?[0-9]{1,4}(([-+*/^×e,._ ]|\*\*|\)?[-+*^]\(?)[0-9]{1,3}|[²⁹)!k]){0,4}";
