use super::Skipped;
use super::check::{check_name, check_range};
use arcade_rules::coin_shooter::Settings;
use arcade_rules::tuning::Overrides;
use arcade_rules::{Coins, Points, Rate};
use serde::Deserialize;

const MAX_CEILING: u32 = 1_000_000_000;
const MAX_WEIGHT: u32 = 100;

/// The `coin_shooter` part of the settings, apart from its [causes](super::CauseConfig).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "Keys")]
pub struct CoinShooterConfig {
    pub rate: Rate,
    pub withdrawn_rates: Vec<Rate>,
    pub max_coins_per_collect: u32,
    pub max_coins_per_day: u32,
    pub tuning: Overrides,
    pub variants: Vec<Variant>,
}

// The file's own shape. `CoinShooterConfig` is released, so a new field would break its literals.
/// The `coin_shooter` part of the settings.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
struct Keys {
    rate: Rate,
    /// Rates that were once offered, and are no longer honoured.
    withdrawn_rates: Vec<Rate>,
    /// The most coins in one request. The browser sends more in several.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_CEILING)))]
    max_coins_per_collect: u32,
    /// The most coins that one player is paid in a UTC day. The rest waits for later days.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_CEILING)))]
    max_coins_per_day: u32,
    #[cfg_attr(feature = "schema", schemars(schema_with = "super::schema::coin_shooter_tuning"))]
    tuning: Overrides,
    /// The arms of an A/B experiment. Each player stays in one.
    #[cfg_attr(feature = "schema", schemars(extend("default" = [])))]
    variants: Vec<Variant>,
    /// What players can give their coins to, inside the game. They need arcade-server.
    #[serde(rename = "causes")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<super::CauseConfig>", length(max = super::cause::MAX_CAUSES), extend("default" = [])))]
    _causes: Skipped,
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for CoinShooterConfig {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "CoinShooterConfig".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Keys::json_schema(generator)
    }
}

impl From<Keys> for CoinShooterConfig {
    fn from(keys: Keys) -> Self {
        let Keys {
            rate,
            withdrawn_rates,
            max_coins_per_collect,
            max_coins_per_day,
            tuning,
            variants,
            ..
        } = keys;
        Self { rate, withdrawn_rates, max_coins_per_collect, max_coins_per_day, tuning, variants }
    }
}

/// One arm of an A/B experiment.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Variant {
    /// Reported to the host, and kept with each collect.
    #[cfg_attr(feature = "schema", schemars(pattern(super::schema::NAME)))]
    pub name: String,
    /// Its share of players, against the others' weights.
    #[serde(default = "one")]
    #[cfg_attr(feature = "schema", schemars(range(max = MAX_WEIGHT)))]
    pub weight: u32,
    /// Laid over the game's own `tuning`.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(schema_with = "super::schema::coin_shooter_tuning"))]
    pub tuning: Overrides,
}

fn one() -> u32 {
    1
}

impl Default for CoinShooterConfig {
    fn default() -> Self {
        Keys::default().into()
    }
}

impl Default for Keys {
    fn default() -> Self {
        Self {
            rate: Rate::default(),
            withdrawn_rates: Vec::new(),
            max_coins_per_collect: 5_000,
            max_coins_per_day: 50_000,
            tuning: Overrides::default(),
            variants: Vec::new(),
            _causes: Skipped,
        }
    }
}

impl CoinShooterConfig {
    /// Reads and checks this part alone of a whole settings file.
    pub fn parse_part(text: &str) -> Result<Self, String> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct File {
            coin_shooter: CoinShooterConfig,
        }
        let File { coin_shooter } = super::read(text)?;
        coin_shooter.check().map(|()| coin_shooter)
    }

    /// The variant for a player's id, or a guest's device id.
    ///
    /// Each variant draws lots for the player and the best lot wins, so adding,
    /// removing or reordering variants moves nobody between the others.
    pub fn variant_for(&self, player: &str) -> Option<&Variant> {
        let best_lot = |variant: &&Variant| {
            let name = hash(hash(0x811c_9dc5, player.as_bytes()), variant.name.as_bytes());
            (0..variant.weight).map(|lot| hash(name, &lot.to_le_bytes())).max()
        };
        self.variants.iter().filter(|variant| variant.weight > 0).max_by_key(best_lot)
    }

    /// The game's settings in `variant`.
    pub fn settings(&self, variant: Option<&Variant>) -> Settings {
        // Only a value that did not come through `Config::parse` can fail.
        self.try_settings(variant).unwrap_or_default()
    }

    fn try_settings(&self, variant: Option<&Variant>) -> Result<Settings, String> {
        let mut settings =
            Settings::default().with(&self.tuning).map_err(|fault| format!("tuning: {fault}"))?;
        settings.rate = self.rate;
        let Some(Variant { name, tuning, .. }) = variant else { return Ok(settings) };
        settings.with(tuning).map_err(|fault| format!("variants.{name}.tuning: {fault}"))
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.check_keys().map_err(|fault| format!("coin_shooter.{fault}"))
    }

    fn check_keys(&self) -> Result<(), String> {
        let one_point = self.rate.coins_for(Points(1)).0.max(1) as u32;
        check_range("max_coins_per_day", self.max_coins_per_day, one_point, MAX_CEILING)?;
        check_range("max_coins_per_collect", self.max_coins_per_collect, one_point, MAX_CEILING)?;
        if self.withdrawn_rates.contains(&self.rate) {
            return Err("withdrawn_rates: lists the rate that is on offer".into());
        }
        self.try_settings(None)?;
        for (index, variant) in self.variants.iter().enumerate() {
            check_name("variants.name", &variant.name)?;
            if self.variants[..index].iter().any(|earlier| earlier.name == variant.name) {
                return Err(format!("variants.name: `{}` is used twice", variant.name));
            }
            check_range("variants.weight", variant.weight, 0, MAX_WEIGHT)?;
            self.try_settings(Some(variant))?;
        }
        Ok(())
    }

    /// The most that one collect may hold. One above the day's ceiling could never be paid.
    pub fn collect_ceiling(&self) -> Coins {
        Coins(self.max_coins_per_collect.min(self.max_coins_per_day).into())
    }
}

/// FNV-1a with a final mix. Players' variants depend on it, so it never changes.
fn hash(seed: u32, bytes: &[u8]) -> u32 {
    let mut hash =
        bytes.iter().fold(seed, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    hash = (hash ^ (hash >> 16)).wrapping_mul(0x85eb_ca6b);
    hash = (hash ^ (hash >> 13)).wrapping_mul(0xc2b2_ae35);
    hash ^ (hash >> 16)
}
