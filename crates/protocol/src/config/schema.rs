//! What the derived JSON Schema cannot know: the patterns of text, and each game's parameters.

use arcade_rules::coin_shooter::LevelSettings;
use arcade_rules::renewals;
use arcade_rules::tuning::{MAX_LISTED_LEVELS, Parameter};
use schemars::{Schema, SchemaGenerator, json_schema};
use serde_json::{Map, json};

/// What [`super::is_name`] accepts.
pub const NAME: &str = "^[A-Za-z0-9._-]{1,64}$";
/// Either http(s), or relative: with no colon before the first `/`, `?` or `#`.
pub const ADDRESS: &str =
    r"^(https?://[^\x00-\x20]+|[^\x00-\x20:/?#]+|[^\x00-\x20:/?#]*[/?#][^\x00-\x20]*)$";
pub(super) const ORIGIN: &str = r"^(\*|https?://[a-z0-9._:\[\]-]+)$";
pub const COLOUR: &str = "^#([0-9A-Fa-f]{3}){1,2}$";
pub const DATE: &str = "^[0-9]{4}-[0-9]{2}-[0-9]{2}$";
pub(super) const LANGUAGE: &str = "^[a-z]{2,3}$";

/// A definition, since the game and its variants share it.
pub(super) fn coin_shooter_tuning(generator: &mut SchemaGenerator) -> Schema {
    let mut schema =
        tuning(LevelSettings::PARAMETERS, LevelSettings::DESCRIPTIONS, MAX_LISTED_LEVELS);
    let description =
        "Each is one number, or a list by level whose last number holds for every later level.";
    schema.insert("description".into(), description.into());
    generator.definitions_mut().insert("coin_shooter_tuning".into(), schema.into());
    Schema::new_ref("#/$defs/coin_shooter_tuning".into())
}

pub(super) fn renewals_tuning(_: &mut SchemaGenerator) -> Schema {
    tuning(renewals::Settings::PARAMETERS, renewals::Settings::DESCRIPTIONS, 1)
}

fn tuning(parameters: &[Parameter], descriptions: &[&str], max_levels: usize) -> Schema {
    let keys = parameters.iter().zip(descriptions).map(|(parameter, description)| {
        let Parameter { name, min, max, default } = *parameter;
        let default = if let [only] = default { json!(only) } else { json!(default) };
        // Keywords for numbers pass over a list, and those for lists over a number.
        let by_level = json!({
            "description": description.trim(), "default": default,
            "type": ["integer", "array"], "minimum": min, "maximum": max,
            "items": {"type": "integer", "minimum": min, "maximum": max},
            "minItems": 1, "maxItems": max_levels,
        });
        (name.to_owned(), by_level)
    });
    let properties: Map<_, _> = keys.collect();
    json_schema!({"type": "object", "additionalProperties": false, "properties": properties})
}
