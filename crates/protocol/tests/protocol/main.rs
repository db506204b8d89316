//! Examples, and properties checked on seeded cases, so that a failure repeats.

mod compat;
mod config;
mod courier;
mod json;
mod outbox;
mod renewals_config;
mod variants;
mod verdict;

use arcade_rules::Dice;

/// Runs `check` with each of `count` seeds, and names the one that fails.
fn for_seeds(count: u32, check: impl Fn(&mut Dice) + std::panic::RefUnwindSafe) {
    for seed in 0..count {
        let outcome = std::panic::catch_unwind(|| check(&mut Dice::new(seed, 0)));
        assert!(outcome.is_ok(), "failed with seed {seed}");
    }
}
