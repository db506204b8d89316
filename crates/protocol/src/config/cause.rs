//! `coin_shooter.causes`. The server reads them, and tells the browser of them with a player's stats.

use super::check::{check_length, check_name, check_range};
use arcade_rules::daily::Date;
use serde::Deserialize;

pub(super) const MAX_CAUSES: usize = 12;
const MAX_TITLE_CHARS: usize = 60;
const MAX_UNIT_CHARS: usize = 40;
const MAX_COINS: u32 = 4_000_000_000;

/// Something that players can give their coins to.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CauseConfig {
    /// A lasting name for it. The ledger records it as the purpose of each gift.
    #[cfg_attr(feature = "schema", schemars(pattern(super::schema::NAME), example = &"meals"))]
    pub id: String,
    /// Its name on its card.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = MAX_TITLE_CHARS), example = "School meals"))]
    pub title: String,
    /// What the coins pay for, in the plural: "meals".
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = MAX_UNIT_CHARS), example = &"meals"))]
    pub unit: String,
    /// The unit in the singular: "meal".
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = MAX_UNIT_CHARS)))]
    pub unit_one: Option<String>,
    /// How many coins pay for one unit, such as one meal.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_COINS)))]
    pub coins_per_unit: u32,
    /// The coins that you hope for, from all players together. Giving goes on past it.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_COINS)))]
    pub goal: u32,
    /// A file in the site, or one of ours: heart, water, meals, books or trees.
    #[cfg_attr(feature = "schema", schemars(example = &"meals"))]
    pub picture: Option<String>,
    /// The last day to give to it, in UTC, such as 2027-03-31.
    #[cfg_attr(
        feature = "schema",
        schemars(with = "Option<String>", pattern(super::schema::DATE))
    )]
    pub ends: Option<Date>,
}

impl CauseConfig {
    /// Reads and checks them in a whole settings file. An error names the key.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, String> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct File {
            coin_shooter: Part,
        }
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Part {
            causes: Vec<CauseConfig>,
        }
        let File { coin_shooter: Part { causes } } = super::read(text)?;
        if causes.len() > MAX_CAUSES {
            return Err(format!("coin_shooter.causes: there may be at most {MAX_CAUSES}"));
        }
        for (index, cause) in causes.iter().enumerate() {
            if causes[..index].iter().any(|earlier| earlier.id == cause.id) {
                return Err(format!("coin_shooter.causes: two have the id `{}`", cause.id));
            }
            cause
                .check()
                .map_err(|fault| format!("coin_shooter.causes: in `{}`, {fault}", cause.id))?;
        }
        Ok(causes)
    }

    fn check(&self) -> Result<(), String> {
        check_name("id", &self.id)?;
        check_length("title", &self.title, MAX_TITLE_CHARS)?;
        check_length("unit", &self.unit, MAX_UNIT_CHARS)?;
        if let Some(unit_one) = &self.unit_one {
            check_length("unit_one", unit_one, MAX_UNIT_CHARS)?;
        }
        check_range("coins_per_unit", self.coins_per_unit, 1, MAX_COINS)?;
        check_range("goal", self.goal, 1, MAX_COINS)
    }
}
