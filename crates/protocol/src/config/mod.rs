//! `config.json`: the operator's settings, read alike by the browser and the server.

mod address;
mod cause;
mod check;
mod coin_shooter;
mod daily;
mod event;
mod renewals;
#[cfg(feature = "schema")]
pub mod schema;

pub use address::{is_origin, is_site_path, is_web_address};
pub use cause::CauseConfig;
pub use check::{is_language, is_name, parse_colour};
pub use coin_shooter::{CoinShooterConfig, Variant};
pub use daily::{DailyConfig, DailyReward};
pub use event::{EventConfig, MAX_EVENTS};
pub use renewals::RenewalsConfig;

use check::{check_range, check_text};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The largest settings file that is read.
pub const MAX_BYTES: usize = 256 * 1024;
const MIN_BODY_LIMIT: u32 = 1024;
const MAX_BODY_LIMIT: u32 = 1 << 20;
const MAX_REQUEST_LIMIT: u32 = 100_000_000;

/// Every key is optional. [`Config::parse`] gives only values that have been checked.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "schema",
    schemars(
        bound = "CoinShooter: schemars::JsonSchema + Default, Renewals: schemars::JsonSchema + Default"
    )
)]
#[serde(default, deny_unknown_fields)]
pub struct ConfigOf<CoinShooter, Renewals> {
    /// Where editors find this schema.
    #[serde(rename = "$schema")]
    schema: Option<String>,
    /// The address of the API. By default, it is the arcade's own address.
    #[cfg_attr(feature = "schema", schemars(pattern(schema::ADDRESS)))]
    pub api_url: Option<String>,
    /// The site's sign-in page. `{return}` stands for the page to come back to.
    #[cfg_attr(feature = "schema", schemars(pattern(schema::ADDRESS)))]
    pub sign_in_url: Option<String>,
    /// The address on your site that answers with a token for whoever is signed in.
    #[cfg_attr(feature = "schema", schemars(pattern(schema::ADDRESS)))]
    pub token_url: Option<String>,
    /// The site's page for giving coins to causes.
    #[cfg_attr(feature = "schema", schemars(pattern(schema::ADDRESS)))]
    pub allocate_url: Option<String>,
    /// The name of your CSRF header, if your own site answers the API.
    #[cfg_attr(feature = "schema", schemars(pattern(schema::NAME)))]
    pub csrf_header: Option<String>,
    /// The cookie that holds the value for `csrf_header`, if `stats` does not return it.
    #[cfg_attr(feature = "schema", schemars(pattern(schema::NAME)))]
    pub csrf_cookie: Option<String>,
    /// Other origins that may embed the games and call the API, or `*` for any.
    #[cfg_attr(feature = "schema", schemars(inner(pattern(schema::ORIGIN))))]
    pub allowed_origins: Vec<String>,
    /// The main buttons' colour, as `#rgb` or `#rrggbb`.
    #[cfg_attr(feature = "schema", schemars(pattern(schema::COLOUR)))]
    pub accent_colour: Option<String>,
    /// A CSS font family list.
    pub font: Option<String>,
    /// Languages added in `text/`, for the settings screen to offer to everyone.
    #[cfg_attr(feature = "schema", schemars(inner(pattern(schema::LANGUAGE))))]
    pub languages: Vec<String>,
    /// The largest request body that the server reads.
    #[cfg_attr(feature = "schema", schemars(range(min = MIN_BODY_LIMIT, max = MAX_BODY_LIMIT)))]
    pub max_body_bytes: u32,
    /// The most requests that one player may send to one server in a minute.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_REQUEST_LIMIT)))]
    pub requests_per_minute: u32,
    /// Coin Bag Shooter.
    pub coin_shooter: CoinShooter,
    /// Renewal Rush.
    pub renewals: Renewals,
    /// The server reads all of it. The browser reads only its events, later, with [`EventConfig`].
    #[cfg_attr(feature = "schema", schemars(skip))]
    trail: Skipped,
    /// [`DailyConfig`] reads it, in a part of the download that comes later.
    #[cfg_attr(feature = "schema", schemars(skip))]
    daily: Skipped,
    /// The page's loader reads these four before the program starts, and the server checks them.
    #[cfg_attr(feature = "schema", schemars(skip))]
    games: Skipped,
    #[cfg_attr(feature = "schema", schemars(skip))]
    name: Skipped,
    #[cfg_attr(feature = "schema", schemars(skip))]
    logo: Skipped,
    #[cfg_attr(feature = "schema", schemars(skip))]
    theme: Skipped,
    /// The server reads and checks these two. The browser asks only whether the first is set.
    #[cfg_attr(feature = "schema", schemars(skip))]
    play_records: Skipped,
    #[cfg_attr(feature = "schema", schemars(skip))]
    play_records_days: Skipped,
}

pub type Config = ConfigOf<CoinShooterConfig, RenewalsConfig>;

/// All but the games' own parts. A page reads this and its own game's part, and so downloads no
/// code for the others.
pub type SiteConfig = ConfigOf<Skipped, Skipped>;

/// A part of the file that may hold anything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped;

impl<'de> Deserialize<'de> for Skipped {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde::de::IgnoredAny::deserialize(deserializer).map(|_| Self)
    }
}

impl<CoinShooter: Default, Renewals: Default> Default for ConfigOf<CoinShooter, Renewals> {
    fn default() -> Self {
        Self {
            schema: None,
            api_url: None,
            sign_in_url: None,
            token_url: None,
            allocate_url: None,
            csrf_header: None,
            csrf_cookie: None,
            allowed_origins: Vec::new(),
            accent_colour: None,
            font: None,
            languages: Vec::new(),
            max_body_bytes: 16 * 1024,
            requests_per_minute: 600,
            coin_shooter: CoinShooter::default(),
            renewals: Renewals::default(),
            trail: Skipped,
            daily: Skipped,
            games: Skipped,
            name: Skipped,
            logo: Skipped,
            theme: Skipped,
            play_records: Skipped,
            play_records_days: Skipped,
        }
    }
}

impl Config {
    /// Reads and checks a settings file. An error names the key. An empty file is the defaults.
    pub fn parse(text: &str) -> Result<Self, String> {
        let config: Self = read(text)?;
        config.check()?;
        config.coin_shooter.check()?;
        config.renewals.check()?;
        DailyConfig::parse_part(text)?;
        CauseConfig::parse_all(text)?;
        Ok(config)
    }
}

/// Reads and checks a settings file, apart from the games' own parts.
pub fn parse_site(text: &str) -> Result<SiteConfig, String> {
    let config: SiteConfig = read(text)?;
    config.check().map(|()| config)
}

fn read<T: DeserializeOwned + Default>(text: &str) -> Result<T, String> {
    if text.len() > MAX_BYTES {
        return Err(format!("the file is larger than {MAX_BYTES} bytes"));
    }
    if text.trim_start_matches('\u{feff}').trim_ascii().is_empty() {
        return Ok(T::default());
    }
    crate::json::parse(text)
}

impl<CoinShooter, Renewals> ConfigOf<CoinShooter, Renewals> {
    fn check(&self) -> Result<(), String> {
        const ADDRESS: &str = "an http(s) address or a path";
        const NAME: &str = "letters, digits, `-`, `_` or `.`";
        check_text("api_url", self.api_url.as_slice(), is_web_address, ADDRESS)?;
        check_text("sign_in_url", self.sign_in_url.as_slice(), is_web_address, ADDRESS)?;
        check_text("token_url", self.token_url.as_slice(), is_web_address, ADDRESS)?;
        check_text("allocate_url", self.allocate_url.as_slice(), is_web_address, ADDRESS)?;
        check_text("csrf_header", self.csrf_header.as_slice(), is_name, NAME)?;
        check_text("csrf_cookie", self.csrf_cookie.as_slice(), is_name, NAME)?;
        check_text(
            "allowed_origins",
            &self.allowed_origins,
            |origin| origin == "*" || is_origin(origin),
            "an origin such as https://example.org, in lower case with no path, or *",
        )?;
        check_text(
            "accent_colour",
            self.accent_colour.as_slice(),
            |text| parse_colour(text).is_some(),
            "#rgb or #rrggbb",
        )?;
        check_text("languages", &self.languages, is_language, "two or three small letters")?;
        check_range("max_body_bytes", self.max_body_bytes, MIN_BODY_LIMIT, MAX_BODY_LIMIT)?;
        check_range("requests_per_minute", self.requests_per_minute, 1, MAX_REQUEST_LIMIT)
    }
}
