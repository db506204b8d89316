//! The `daily` part of the settings.

use super::check::check_range;
use serde::{Deserialize, Serialize};

const MAX_REWARD: u32 = 1_000_000;

/// What each game's daily round pays a signed-in player, once a date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct DailyConfig {
    /// For Coin Bag Shooter's round.
    coin_shooter: DailyReward,
    /// For Bubble Trail's round.
    trail: DailyReward,
    /// For Renewal Rush's round.
    renewals: DailyReward,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct DailyReward {
    /// Added to the balance that Coin Bag Shooter collects into.
    #[cfg_attr(feature = "schema", schemars(range(max = MAX_REWARD)))]
    pub coins: u32,
    /// For Bubble Trail's shop.
    #[cfg_attr(feature = "schema", schemars(range(max = MAX_REWARD)))]
    pub diamonds: u32,
}

impl DailyConfig {
    /// Reads and checks this part of a whole settings file. An error names the key.
    pub fn parse_part(text: &str) -> Result<Self, String> {
        #[derive(Default, Deserialize)]
        struct File {
            #[serde(default)]
            daily: DailyConfig,
        }
        let File { daily } = super::read(text)?;
        for (game, reward) in daily.rewards() {
            for (unit, amount) in [("coins", reward.coins), ("diamonds", reward.diamonds)] {
                check_range(&format!("daily.{game}.{unit}"), amount, 0, MAX_REWARD)?;
            }
        }
        Ok(daily)
    }

    /// Each with its key.
    pub fn rewards(&self) -> [(&'static str, DailyReward); 3] {
        [("coin_shooter", self.coin_shooter), ("trail", self.trail), ("renewals", self.renewals)]
    }

    /// `game` is its name in addresses.
    pub fn reward(&self, game: &str) -> DailyReward {
        let found = self.rewards().into_iter().find(|(key, _)| key.split('_').eq(game.split('-')));
        found.map(|(_, reward)| reward).unwrap_or_default()
    }
}
