//! One of `trail.offers`.

use super::require;
use arcade_protocol::config::{is_name, is_web_address, schema};
use arcade_protocol::shop::Offer;
use arcade_rules::trail::{Day, Diamonds};
use jiff::civil;
use schemars::JsonSchema;
use serde::Deserialize;

pub const MAX_AMOUNT: u32 = 1_000_000_000;
const MAX_TITLE_CHARS: usize = 80;
const MAX_TERMS_CHARS: usize = 500;
const KINDS: [&str; 3] = ["voucher", "discount", "free_delivery"];

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OfferSettings {
    /// A lasting name for it, which you also give when you import its codes.
    #[schemars(pattern(schema::NAME), example = &"ten-off")]
    pub id: String,
    /// The kind of offer, which chooses its picture.
    #[schemars(extend("enum" = KINDS), example = &"discount")]
    pub kind: String,
    /// What the player gets.
    #[schemars(length(min = 1, max = MAX_TITLE_CHARS), example = "10% off")]
    pub title: String,
    /// Your terms, which are shown before buying and kept with the code.
    #[serde(default)]
    #[schemars(length(max = MAX_TERMS_CHARS), skip_serializing_if = "String::is_empty")]
    pub terms: String,
    /// Its price in diamonds.
    #[schemars(with = "u32", range(min = 1, max = MAX_AMOUNT))]
    pub price: Diamonds,
    /// The address of the store where the code is used.
    #[schemars(pattern(schema::ADDRESS))]
    pub store_url: Option<String>,
    /// The first day to buy it, such as 2027-03-01. Until then players do not see it.
    #[schemars(with = "Option<String>", pattern(schema::DATE))]
    starts: Option<Date>,
    /// The last day to buy it, such as 2027-03-31.
    #[schemars(with = "Option<String>", pattern(schema::DATE))]
    ends: Option<Date>,
    /// The last day to use a code. None is sold after it.
    #[schemars(with = "Option<String>", pattern(schema::DATE))]
    expires: Option<Date>,
    /// Every buyer gets the same code: the one that is imported for it.
    #[serde(default)]
    pub shared_code: bool,
    /// How many one player may ever have.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub max_per_player: Option<u32>,
    /// How many one player may have in a day.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub max_per_player_per_day: Option<u32>,
    /// How many all players together may have in a day.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub max_per_day: Option<u32>,
}

impl OfferSettings {
    pub fn has_started(&self, today: Day) -> bool {
        self.starts.is_none_or(|first| today >= first.day())
    }

    /// A code that has expired is not sold either.
    pub fn has_ended(&self, today: Day) -> bool {
        [self.ends, self.expires].into_iter().flatten().any(|last| today > last.day())
    }

    /// What players are told of it.
    pub fn listing(&self, status: &str) -> Offer {
        let written = |date: Option<Date>| date.map(|date| date.0.to_string()).unwrap_or_default();
        Offer {
            id: self.id.clone(),
            kind: self.kind.clone(),
            title: self.title.clone(),
            terms: self.terms.clone(),
            price: self.price,
            ends: written(self.ends),
            expires: written(self.expires),
            store_url: self.store_url.clone().unwrap_or_default(),
            status: status.into(),
            code: String::new(),
        }
    }

    /// As the console shows and edits it.
    pub(crate) fn as_written(&self) -> arcade_console_api::Offer {
        let Self {
            id,
            kind,
            title,
            terms,
            store_url,
            shared_code,
            max_per_player,
            max_per_player_per_day,
            max_per_day,
            ..
        } = self.clone();
        let [starts, ends, expires] =
            [self.starts, self.ends, self.expires].map(|date| date.map(|date| date.0.to_string()));
        arcade_console_api::Offer {
            id,
            kind,
            title,
            terms,
            price: self.price.0,
            store_url,
            starts,
            ends,
            expires,
            shared_code,
            max_per_player,
            max_per_player_per_day,
            max_per_day,
        }
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        require(is_name(&self.id), "id: must be 1 to 64 letters, digits, `-`, `_` or `.`")?;
        require(
            KINDS.contains(&self.kind.as_str()),
            format!("kind: must be one of {}, not `{}`", KINDS.join(", "), self.kind),
        )?;
        require(
            (1..=MAX_TITLE_CHARS).contains(&self.title.chars().count()),
            format!("title: must be 1 to {MAX_TITLE_CHARS} characters"),
        )?;
        require(
            self.terms.chars().count() <= MAX_TERMS_CHARS,
            format!("terms: may be at most {MAX_TERMS_CHARS} characters"),
        )?;
        require(
            self.store_url.as_deref().is_none_or(is_web_address),
            "store_url: must be an http(s) address or a path",
        )?;
        require(
            self.starts.is_none_or(|first| !self.has_ended(first.day())),
            "starts: must not be after `ends` or `expires`",
        )?;
        check_amount("price", Some(self.price.0))?;
        check_amount("max_per_player", self.max_per_player)?;
        check_amount("max_per_player_per_day", self.max_per_player_per_day)?;
        check_amount("max_per_day", self.max_per_day)
    }
}

pub fn check_amount(key: &str, amount: Option<u32>) -> Result<(), String> {
    match amount.filter(|amount| !(1..=MAX_AMOUNT).contains(amount)) {
        Some(amount) => Err(format!("{key}: must be from 1 to {MAX_AMOUNT}, not {amount}")),
        None => Ok(()),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct Date(civil::Date);

impl Date {
    fn day(self) -> Day {
        let since_1970 = self.0.duration_since(civil::date(1970, 1, 1));
        Day((since_1970.as_hours() / 24).try_into().unwrap_or(0))
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    /// The parser would also take a date with a time, and drop the time.
    fn try_from(text: String) -> Result<Self, String> {
        let date = text.parse().ok().filter(|date: &civil::Date| date.to_string() == text);
        date.map(Self).ok_or_else(|| format!("must be a date such as 2027-03-31, not `{text}`"))
    }
}
