//! The API's description. The wire types live in a crate that browsers
//! download and carry no schemas, so the tests hold every reply against this.

mod coins;
mod parts;
mod trail;

use serde_json::{Value, json};

const KEY_PATTERN: &str = r#"^("[ !#-\[\]-~]{1,255}"|[!#-\[\]-~][ !#-\[\]-~]{0,254})$"#;

pub fn document() -> Value {
    let key = json!({
        "name": "Idempotency-Key", "in": "header", "required": true,
        "description": "Quoted or bare. It belongs to the player, and never expires.",
        "schema": {"type": "string", "pattern": KEY_PATTERN},
    });
    json!({
        "openapi": "3.1.0",
        "info": {"title": "Bubble Arcade", "version": env!("CARGO_PKG_VERSION")},
        "paths": joined(coins::paths(&key), trail::paths(&key)),
        "components": {
            "schemas": joined(coins::schemas(), trail::schemas()),
            "securitySchemes": {
                "player": bearer("HS256, with `sub`, `exp` and `aud: \"bubble-arcade\"`."),
                "service": bearer("As a player's token, with `scope: \"service\"`."),
            },
        },
    })
}

fn joined(mut first: Value, second: Value) -> Value {
    for (name, value) in second.as_object().into_iter().flatten() {
        first[name] = value.clone();
    }
    first
}

fn bearer(description: &str) -> Value {
    json!({"type": "http", "scheme": "bearer", "bearerFormat": "JWT", "description": description})
}
