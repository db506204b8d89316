//! The API's description. The wire types live in a crate that browsers
//! download and carry no schemas, so the tests hold every reply against this.

mod trail;

use super::coin_shooter::MAX_LEVEL;
use super::service::{BALANCE, MAX_PURPOSE_CHARS, SPEND};
use crate::PlayerId;
use crate::settings::schema::{self, integer};
use arcade_protocol::api::routes;
use serde_json::{Value, json};

type Failure = (&'static str, &'static str);

const UNAVAILABLE: Failure = ("503", "`database_unavailable`. Send it again after Retry-After.");
const TOKEN_FAILURES: &[Failure] = &[
    ("401", "`missing_token`, `expired_token` or `invalid_token`."),
    ("403", "`wrong_scope`: a service token on a player's route, or the reverse."),
    UNAVAILABLE,
];
const BODY_FAILURES: &[Failure] = &[
    ("400", "`invalid_body`, `invalid_key` or `invalid_player`. Final."),
    ("408", "`body_incomplete`. Send it again."),
    ("413", "`body_too_large`."),
];
const RATE_LIMITED: Failure = ("429", "`rate_limited`. Send it again after Retry-After.");
const COLLECT_FAILURES: &[Failure] = &[
    ("403", "`wrong_player` or `wrong_scope`. Not kept under the key."),
    (
        "422",
        "`rate_not_offered`, `wrong_coins`, `too_few_points`, `collect_too_large` or `key_reused`. Final.",
    ),
    ("429", "`daily_ceiling` or `rate_limited`. Send it again after Retry-After."),
];

pub fn document() -> Value {
    json!({
        "openapi": "3.1.0",
        "info": {"title": "Bubble Arcade", "version": env!("CARGO_PKG_VERSION")},
        "paths": paths(),
        "components": {
            "schemas": joined(schemas(), trail::schemas()),
            "securitySchemes": {
                "player": bearer("HS256, with `sub`, `exp` and `aud: \"bubble-arcade\"`."),
                "service": bearer("As a player's token, with `scope: \"service\"`."),
            },
        },
    })
}

fn paths() -> Value {
    let key = json!({
        "name": "Idempotency-Key", "in": "header", "required": true,
        "description": "Quoted or bare. It belongs to the player, and never expires.",
        "schema": {"type": "string", "pattern": r"^[ !#-\[\]-~]+$", "maxLength": 255},
    });
    let player =
        json!({"name": "player", "in": "path", "required": true, "schema": named("Player")});
    let collect = Operation::new("collect", "Turn points into coins, once for each key", "Receipt")
        .token("player")
        .body("CollectRequest")
        .parameters(&[&key])
        .failures(COLLECT_FAILURES);
    let stats = Operation::new("stats", "Read the player's balance, level and terms", "Stats")
        .token("player")
        .failures(&[RATE_LIMITED]);
    let level_up =
        Operation::new("levelUp", "Unlock a level, and read the highest so far", "Level")
            .token("player")
            .body("Level")
            .failures(&[RATE_LIMITED]);
    let balance = Operation::new("balance", "Read any player's balance", "Balance")
        .token("service")
        .parameters(&[&player])
        .failures(&[("400", "`invalid_player`.")]);
    let spend = Operation::new("spend", "Take coins from a player, once for each key", "Receipt")
        .token("service")
        .body("SpendRequest")
        .parameters(&[&player, &key])
        .failures(&[("422", "`insufficient_coins` or `key_reused`. Final.")]);
    let health = Operation::new("health", "Check the server and its database", "Health")
        .failures(&[UNAVAILABLE]);
    let paths = json!({
        format!("/{}", routes::COLLECT): {"post": collect.0},
        format!("/{}", routes::STATS): {"get": stats.0},
        format!("/{}", routes::LEVEL_UP): {"post": level_up.0},
        BALANCE: {"get": balance.0},
        SPEND: {"post": spend.0},
        "/healthz": {"get": health.0},
    });
    joined(paths, trail::paths(&key))
}

fn schemas() -> Value {
    let (coins, points, level) =
        (integer(0, u64::MAX), integer(0, u32::MAX), integer(1, MAX_LEVEL));
    let text = json!({"type": "string"});
    json!({
        "Player": {
            "type": "string", "minLength": 1, "maxLength": PlayerId::MAX_BYTES,
            "pattern": "^[^\\x00-\\x1f\\x7f-\\x9f]*$",
        },
        "Rate": schema::rate(),
        "CollectRequest": object(
            json!({"points": points, "rate": named("Rate"), "coins": coins}),
            json!({
                "player": {"type": ["string", "null"]},
                "variant": {"type": ["string", "null"], "pattern": schema::NAME_PATTERN},
            }),
        ),
        "SpendRequest": object(
            json!({"coins": integer(1, u64::MAX)}),
            json!({"purpose": {
                "type": ["string", "null"], "maxLength": MAX_PURPOSE_CHARS,
                "pattern": "^[^\\x00-\\x1f\\x7f-\\x9f]*$",
            }}),
        ),
        "Receipt": object(json!({"coins": coins, "balance": coins}), json!({})),
        "Stats": object(
            json!({
                "player": named("Player"), "balance": coins, "level": level,
                "rate": named("Rate"), "max_coins_per_collect": coins,
            }),
            json!({}),
        ),
        "Level": object(json!({"level": level}), json!({})),
        "Balance": object(json!({"player": named("Player"), "balance": coins}), json!({})),
        "Health": object(json!({"status": {"const": "ok"}}), json!({})),
        "Problem": object(
            json!({"type": text, "title": text, "status": integer(400, 599_u32), "detail": text, "code": text}),
            json!({"paid_points": points}),
        ),
    })
}

struct Operation(Value);

impl Operation {
    fn new(id: &str, summary: &str, reply: &str) -> Self {
        let success =
            json!({"description": "Done.", "content": content("application/json", reply)});
        Self(json!({"operationId": id, "summary": summary, "responses": {"200": success}}))
    }

    fn token(mut self, scheme: &str) -> Self {
        self.0["security"] = json!([{scheme: []}]);
        self.failures(TOKEN_FAILURES)
    }

    fn body(mut self, schema: &str) -> Self {
        self.0["requestBody"] =
            json!({"required": true, "content": content("application/json", schema)});
        self.failures(BODY_FAILURES)
    }

    fn parameters(mut self, parameters: &[&Value]) -> Self {
        self.0["parameters"] = json!(parameters);
        self
    }

    fn failures(mut self, failures: &[Failure]) -> Self {
        for &(status, description) in failures {
            let response = &mut self.0["responses"][status];
            response["description"] = description.into();
            response["content"] = content("application/problem+json", "Problem");
            if matches!(status, "429" | "503") {
                response["headers"] = json!({"Retry-After": {"schema": {"type": "integer"}}});
            }
        }
        self
    }
}

fn object(required: Value, mut optional: Value) -> Value {
    let mut names = Vec::new();
    for (name, schema) in required.as_object().into_iter().flatten() {
        names.push(name);
        optional[name] = schema.clone();
    }
    json!({"type": "object", "required": names, "properties": optional})
}

fn joined(mut first: Value, second: Value) -> Value {
    for (name, value) in second.as_object().into_iter().flatten() {
        first[name] = value.clone();
    }
    first
}

fn named(schema: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{schema}")})
}

fn content(media_type: &str, schema: &str) -> Value {
    json!({media_type: {"schema": named(schema)}})
}

fn bearer(description: &str) -> Value {
    json!({"type": "http", "scheme": "bearer", "bearerFormat": "JWT", "description": description})
}
