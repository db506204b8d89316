//! The JSON Schema of `config.json`, which editors complete and check from.
//!
//! A game adds one function like `coin_shooter`, and its key in [`document`].

use super::trail::{self, TrailSettings};
use arcade_protocol::config::{CoinShooterConfig, Config};
use arcade_rules::Rate;
use arcade_rules::coin_shooter::LevelSettings;
use arcade_rules::renewals;
use arcade_rules::tuning::{MAX_LISTED_LEVELS, Parameter};
use serde_json::{Map, Value, json};

pub(crate) const NAME_PATTERN: &str = "^[A-Za-z0-9._-]{1,64}$";
/// Either http(s), or relative: with no colon before the first `/`, `?` or `#`.
const ADDRESS_PATTERN: &str =
    r"^(https?://[^\x00-\x20]+|[^\x00-\x20:/?#]+|[^\x00-\x20:/?#]*[/?#][^\x00-\x20]*)$";
const ORIGIN_PATTERN: &str = r"^(\*|https?://[a-z0-9._:\[\]-]+)$";
const COLOUR_PATTERN: &str = "^#([0-9A-Fa-f]{3}){1,2}$";
const DATE_PATTERN: &str = "^[0-9]{4}-[0-9]{2}-[0-9]{2}$";
const ZONE_PATTERN: &str = "^[A-Z][A-Za-z0-9_+/-]+$";
const MAX_CEILING: u32 = 1_000_000_000;

pub fn document() -> Value {
    let defaults = Config::default();
    let address = |description| optional_text(description, Some(ADDRESS_PATTERN));
    let mut schema = section(json!({
        "$schema": optional_text("Where editors find this schema.", None),
        "api_url": address("Where the API's routes are. By default, beside the arcade."),
        "sign_in_url": address("The site's sign-in page. {return} stands for the page to come back to."),
        "token_url": address("Answers with a token for the site's current session."),
        "allocate_url": address("The site's page for giving coins to causes."),
        "csrf_header": optional_text("The CSRF header of a site that answers the API itself.", Some(NAME_PATTERN)),
        "csrf_cookie": optional_text("The cookie that holds that header's value, unless stats returns it.", Some(NAME_PATTERN)),
        "allowed_origins": setting(
            "Other origins that may embed the games and call the API, or * for any.",
            list(json!({"type": "string", "pattern": ORIGIN_PATTERN})),
            json!(defaults.allowed_origins),
        ),
        "accent_colour": optional_text("The main buttons' colour, as #rgb or #rrggbb.", Some(COLOUR_PATTERN)),
        "font": optional_text("A CSS font family list.", None),
        "languages": setting(
            "Languages added in text/, for the settings screen to offer to everyone.",
            list(json!({"type": "string", "pattern": "^[a-z]{2,3}$"})),
            json!(defaults.languages),
        ),
        "max_body_bytes": setting("The largest request body that the server reads.", integer(1024, 1_u32 << 20), defaults.max_body_bytes),
        "requests_per_minute": setting("For each player, on each server.", integer(1, 100_000_000_u32), defaults.requests_per_minute),
        "coin_shooter": described("Coin Bag Shooter.", coin_shooter(&defaults.coin_shooter)),
        "renewals": described("Renewal Rush.", renewals()),
        "trail": described("Bubble Trail's shop.", trail()),
    }));
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
    schema["title"] = "Bubble Arcade settings".into();
    schema["$defs"] = json!({
        "coin_shooter_tuning": tuning(LevelSettings::PARAMETERS, LevelSettings::DESCRIPTIONS),
    });
    schema
}

fn coin_shooter(defaults: &CoinShooterConfig) -> Value {
    let tuning = json!({"$ref": "#/$defs/coin_shooter_tuning"});
    let ceiling =
        |description, default: u32| setting(description, integer(1, MAX_CEILING), default);
    section(json!({
        "rate": setting("So many points make so many coins.", rate(), json!(defaults.rate)),
        "withdrawn_rates": setting("Rates that were once offered, and are no longer honoured.", list(rate()), json!(defaults.withdrawn_rates)),
        "max_coins_per_collect": ceiling("The browser splits a larger collect.", defaults.max_coins_per_collect),
        "max_coins_per_day": ceiling("For each player, in a UTC day. More waits for the next day.", defaults.max_coins_per_day),
        "tuning": tuning,
        "variants": variants(&tuning),
    }))
}

fn renewals() -> Value {
    let mut tuning = tuning(renewals::Settings::PARAMETERS, renewals::Settings::DESCRIPTIONS);
    tuning["description"] = "Each is one number: the game has no levels.".into();
    for parameter in renewals::Settings::PARAMETERS {
        tuning["properties"][parameter.name]["maxItems"] = 1.into();
    }
    section(json!({"tuning": tuning}))
}

fn trail() -> Value {
    let mut offers = list(offer());
    offers["maxItems"] = trail::MAX_OFFERS.into();
    section(json!({
        "time_zone": setting("Where the shop's days begin and end, such as Asia/Jakarta.", json!({"type": "string", "pattern": ZONE_PATTERN}), "UTC"),
        "max_diamonds_per_day": setting("For each player. More waits for later days.", integer(1, trail::MAX_AMOUNT), TrailSettings::default().max_diamonds_per_day),
        "offers": setting("What diamonds buy, in the order shown.", offers, json!([])),
    }))
}

fn offer() -> Value {
    let limit = |description| {
        let number =
            json!({"type": ["integer", "null"], "minimum": 1, "maximum": trail::MAX_AMOUNT});
        described(description, number)
    };
    let mut offer = section(json!({
        "id": described("Names its codes, in `arcade-server vouchers`.", json!({"type": "string", "pattern": NAME_PATTERN, "examples": ["ten-off"]})),
        "kind": described("Chooses its picture.", json!({"enum": trail::KINDS, "examples": ["discount"]})),
        "title": described("What the player gets.", json!({"type": "string", "minLength": 1, "maxLength": trail::MAX_TITLE_CHARS, "examples": ["10% off"]})),
        "terms": described("Shown before buying, and kept with the code.", json!({"type": "string", "maxLength": trail::MAX_TERMS_CHARS})),
        "price": described("In diamonds.", integer(1, trail::MAX_AMOUNT)),
        "store_url": optional_text("Where the code is used.", Some(ADDRESS_PATTERN)),
        "ends": optional_text("The last day to buy it, such as 2027-03-31.", Some(DATE_PATTERN)),
        "expires": optional_text("The last day to use a code. None is sold after it.", Some(DATE_PATTERN)),
        "max_per_player": limit("How many one player may ever have."),
        "max_per_player_per_day": limit("How many one player may have in a day."),
        "max_per_day": limit("How many all players together may have in a day."),
    }));
    offer["required"] = json!(["id", "kind", "title", "price"]);
    offer
}

fn tuning(parameters: &[Parameter], descriptions: &[&str]) -> Value {
    let keys = parameters.iter().zip(descriptions).map(|(parameter, description)| {
        let (min, max) = (parameter.min, parameter.max);
        // Keywords for numbers pass over a list, and those for lists over a number.
        let by_level = json!({
            "type": ["integer", "array"], "minimum": min, "maximum": max,
            "items": integer(min, max), "minItems": 1, "maxItems": MAX_LISTED_LEVELS,
        });
        let default = match parameter.default {
            [only] => json!(only),
            several => json!(several),
        };
        (parameter.name.to_owned(), setting(description.trim(), by_level, default))
    });
    described(
        "Each is one number, or a list by level whose last number holds for every later level.",
        section(keys.collect::<Map<_, _>>().into()),
    )
}

fn variants(tuning: &Value) -> Value {
    let mut variant = section(json!({
        "name": described("Reported to the host, and kept with each collect.", json!({"type": "string", "pattern": NAME_PATTERN})),
        "weight": setting("Its share of players, against the others' weights.", integer(0, 100_u32), 1),
        "tuning": described("Laid over the game's own tuning.", tuning.clone()),
    }));
    variant["required"] = json!(["name"]);
    setting("The arms of an A/B experiment. Each player stays in one.", list(variant), json!([]))
}

pub(crate) fn rate() -> Value {
    let side = |description| described(description, integer(1, Rate::MAX_SIDE));
    let mut rate = section(
        json!({"points": side("The points given."), "coins": side("The coins that they make.")}),
    );
    rate["required"] = json!(["points", "coins"]);
    rate
}

pub(crate) fn integer(min: u32, max: impl Into<u64>) -> Value {
    json!({"type": "integer", "minimum": min, "maximum": max.into()})
}

fn section(keys: Value) -> Value {
    json!({"type": "object", "additionalProperties": false, "properties": keys})
}

fn list(items: Value) -> Value {
    json!({"type": "array", "items": items})
}

fn optional_text(description: &str, pattern: Option<&str>) -> Value {
    let mut schema = json!({"type": ["string", "null"]});
    if let Some(pattern) = pattern {
        schema["pattern"] = pattern.into();
    }
    described(description, schema)
}

fn setting(description: &str, mut schema: Value, default: impl Into<Value>) -> Value {
    schema["default"] = default.into();
    described(description, schema)
}

fn described(description: &str, mut schema: Value) -> Value {
    schema["description"] = description.into();
    schema
}
