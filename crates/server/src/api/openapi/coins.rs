//! The ledger's part of the API's description, and the schemas that every route shares.

use super::parts::{Failure, Operation, RATE_LIMITED, UNAVAILABLE, named, object};
use crate::PlayerId;
use crate::api::coin_shooter::MAX_LEVEL;
use crate::api::service::{BALANCE, MAX_PURPOSE_CHARS, SPEND};
use crate::settings::schema::{self, integer};
use arcade_protocol::api::routes;
use serde_json::{Value, json};

const COLLECT_FAILURES: &[Failure] = &[
    ("403", "`wrong_player` or `wrong_scope`. Not kept under the key."),
    (
        "422",
        "`rate_not_offered`, `wrong_coins`, `too_few_points`, `collect_too_large` or `key_reused`. Final.",
    ),
    ("429", "`daily_ceiling` or `rate_limited`. Send it again after Retry-After."),
];

pub fn paths(key: &Value) -> Value {
    let player =
        json!({"name": "player", "in": "path", "required": true, "schema": named("Player")});
    let collect = Operation::new("collect", "Turn points into coins, once for each key", "Receipt")
        .token("player")
        .body("CollectRequest")
        .parameters(&[key])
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
        .parameters(&[&player, key])
        .failures(&[("422", "`insufficient_coins` or `key_reused`. Final.")]);
    let health = Operation::new("health", "Check the server and its database", "Health")
        .failures(&[UNAVAILABLE]);
    json!({
        format!("/{}", routes::COLLECT): {"post": collect.0},
        format!("/{}", routes::STATS): {"get": stats.0},
        format!("/{}", routes::LEVEL_UP): {"post": level_up.0},
        BALANCE: {"get": balance.0},
        SPEND: {"post": spend.0},
        "/healthz": {"get": health.0},
    })
}

pub fn schemas() -> Value {
    let (coins, points, level) =
        (integer(0, u64::MAX), integer(0, u32::MAX), integer(1, MAX_LEVEL));
    let text = json!({"type": "string"});
    json!({
        "Player": {
            "type": "string", "minLength": 1, "maxLength": PlayerId::MAX_BYTES,
            "description": "The limit is in bytes of UTF-8.",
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
