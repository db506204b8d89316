//! What gifts have done, in words.

use crate::platform::text::Text;
use arcade_protocol::giving::Cause;
use arcade_rules::Coins;

/// "3 meals".
pub fn units(text: &Text, cause: &Cause, count: u64) -> String {
    let (key, unit) = match count {
        1 if cause.unit_one.is_empty() => ("coin-shooter.unit_count", &cause.unit),
        1 => ("coin-shooter.units", &cause.unit_one),
        _ => ("coin-shooter.units", &cause.unit),
    };
    text.fill(key, &[("n", &text.number(count as f64)), ("unit", unit)])
}

/// All that the player's gifts have made, unless they have made none.
pub fn impact(text: &Text, causes: &[Cause]) -> Option<String> {
    let made = |cause: &Cause| {
        Some(cause.units(cause.yours).0)
            .filter(|&count| count > 0)
            .map(|count| units(text, cause, count))
    };
    let (made, given) = (
        causes.iter().filter_map(made).collect::<Vec<_>>(),
        causes.iter().fold(0_u64, |sum, cause| sum.saturating_add(cause.yours.0)),
    );
    (given > 0).then(|| {
        if made.is_empty() {
            text.count("coin-shooter.coins", Coins(given))
        } else {
            made.join(" · ")
        }
    })
}
