//! The JSON Schema of `config.json`, which editors complete and check from.

use super::TrailSettings;
use super::brand::BrandKeys;
use super::records::RecordKeys;
use arcade_protocol::config::{Config, DailyConfig};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::Value;

/// Every key is optional.
#[derive(JsonSchema)]
#[schemars(title = "Bubble Arcade settings", deny_unknown_fields)]
#[expect(dead_code, reason = "it joins the schemas of parts that are read apart")]
struct File {
    #[schemars(flatten)]
    config: Config,
    #[schemars(flatten)]
    brand: BrandKeys,
    #[schemars(flatten)]
    records: RecordKeys,
    /// Bubble Trail's shop and events.
    #[schemars(default)]
    trail: TrailSettings,
    #[schemars(default)]
    daily: DailyConfig,
}

pub fn document() -> Value {
    // `uint32` is no standard format, and strict validators refuse a schema that names it.
    let drop_format = RecursiveTransform(|schema: &mut Schema| drop(schema.remove("format")));
    SchemaSettings::draft2020_12()
        .with(|settings| settings.inline_subschemas = true)
        .with_transform(drop_format)
        .into_generator()
        .into_root_schema_for::<File>()
        .into()
}
