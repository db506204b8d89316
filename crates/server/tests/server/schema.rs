//! The published JSON Schema and `Settings::parse` are two readings of one format.

use crate::harness::Schema;
use crate::support::command;
use arcade_protocol::config::Config;
use arcade_server::settings::{Settings, TrailSettings, schema};
use serde_json::{Value, json};

/// A key of the settings: its schema, and how to write a whole file that sets only it.
struct Key {
    schema: Value,
    file: Box<dyn Fn(Value) -> Value>,
}

/// But for those of the look, where a wrong value is passed over with a warning.
fn every_key() -> Vec<Key> {
    let (root, mut keys) = (schema::document(), Vec::new());
    collect_keys(&root, &root, Vec::new(), &mut keys);
    keys.retain(|key| {
        ["name", "logo", "theme"].iter().all(|name| (key.file)(Value::Null).get(name).is_none())
    });
    keys
}

/// `path` holds, for each level above, a valid value and the pointer to this level within it.
fn collect_keys(root: &Value, schema: &Value, path: Vec<(Value, String)>, keys: &mut Vec<Key>) {
    let schema =
        schema["$ref"].as_str().map_or(schema, |target| root.pointer(&target[1..]).unwrap());
    let below =
        |parent: Value, step: &str| [path.clone(), vec![(parent, format!("/{step}"))]].concat();
    for (name, child) in schema["properties"].as_object().into_iter().flatten() {
        let mut parent = json!({name: null});
        for required in schema["required"].as_array().into_iter().flatten() {
            let required = required.as_str().unwrap();
            parent[required] = match schema["properties"][required]["examples"].get(0) {
                Some(example) => example.clone(),
                None if required == "name" => json!("a"),
                None => json!(1000),
            };
        }
        collect_keys(root, child, below(parent, name), keys);
    }
    if let Some(items) = schema.get("items") {
        collect_keys(root, items, below(json!([null]), "0"), keys);
    }
    let file = move |value| {
        path.iter().rev().fold(value, |value, (parent, pointer)| {
            let mut parent = parent.clone();
            *parent.pointer_mut(pointer).unwrap() = value;
            parent
        })
    };
    keys.push(Key { schema: schema.clone(), file: Box::new(file) });
}

#[test]
fn the_committed_schema_is_current() {
    let printed = String::from_utf8(command().arg("schema").output().unwrap().stdout).unwrap();
    assert!(
        printed.lines().eq(include_str!("../../../../site/config.schema.json").lines()),
        "run `cargo run -p arcade-server -- schema > site/config.schema.json`"
    );
}

#[test]
fn the_schema_and_the_parser_accept_the_same_values() {
    let validator = Schema::compile(schema::document());
    let probes = json!([
        null, true, -1, 1.5, {}, {"unknown": 1}, [], [5], ["a"], vec![3; 100], vec![3; 101],
        "", "a", "a b", "x".repeat(65), "*", "#abc", "#abcd", "#A1B2C3", "/a:b", "a:b", "javascript:a",
        "https://", "https://a.example", "https://a.example/", "https://A.example", "http://[::1]:80",
    ]);
    for key in every_key() {
        let bounds =
            ["minimum", "maximum"].into_iter().filter_map(|bound| key.schema[bound].as_i64());
        let edges = bounds.flat_map(|bound| [bound - 1, bound, bound + 1]).map(Value::from);
        for value in probes.as_array().unwrap().iter().cloned().chain(edges) {
            // serde also reads an object from a list of its fields, which the schema does not advertise.
            if value.is_array() && key.schema["type"] == "object" {
                continue;
            }
            let file = (key.file)(value);
            let (validated, parsed) =
                (validator.check(&file), Settings::parse(&file.to_string()).map(drop));
            // A schema cannot hold one key to another.
            if parsed.as_ref().is_err_and(|fault| fault.to_string().contains("must be enough for"))
            {
                continue;
            }
            assert_eq!(validated.is_ok(), parsed.is_ok(), "{file}: {validated:?}, but {parsed:?}");
        }
    }
}

#[test]
fn the_schema_has_every_key_that_the_parser_has() {
    for key in every_key() {
        let fault =
            Settings::parse(&(key.file)(json!({"?": 1})).to_string()).unwrap_err().to_string();
        // serde lists the keys that it knows.
        let Some((_, known)) = fault.split_once("unknown field `?`, expected") else { continue };
        for name in known.split('`').skip(1).step_by(2) {
            assert!(key.schema["properties"].get(name).is_some(), "the schema lacks `{name}`");
        }
    }
}

#[test]
fn the_stated_defaults_are_the_real_ones() {
    for key in every_key() {
        let Some(default) = key.schema.get("default") else { continue };
        let settings = Settings::parse(&(key.file)(default.clone()).to_string()).unwrap();
        let mut trail = TrailSettings::clone(settings.trail());
        assert!(trail.offers.drain(..).all(|offer| !offer.shared_code));
        assert_eq!(trail, Default::default());
        let mut config = Config::clone(settings.config());
        let game = &mut config.coin_shooter;
        assert_eq!(game.settings(game.variants.first()), Default::default());
        assert!(game.variants.iter().all(|variant| variant.weight == 1));
        (game.tuning, game.variants) = Default::default();
        assert_eq!(std::mem::take(&mut config.renewals).settings(), Default::default());
        assert_eq!(config, Config::default());
    }
}
