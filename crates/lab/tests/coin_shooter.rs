//! A quick share of `arcade-lab balance`. Its seeds are fixed, so the figures are too.

use arcade_lab::coin_shooter::{Bot, clear_percent};
use arcade_rules::coin_shooter::Settings;

#[test]
fn the_default_settings_are_winnable_and_not_by_luck() {
    let clears = |bot, level| clear_percent(bot, &Settings::default(), level, 300);
    assert!((85.0..=95.0).contains(&clears(Bot::Casual, 1)));
    assert!((35.0..=55.0).contains(&clears(Bot::Casual, 4)));
    assert!(clears(Bot::Skilled, 4) >= 85.0);
    assert!(clears(Bot::Random, 1) < 15.0);
}
