//! Bubble Trail's part of the API's description.

use super::parts::{Failure, Operation, RATE_LIMITED, UNAVAILABLE, named, object};
use crate::settings::schema::integer;
use arcade_protocol::shop::routes;
use arcade_rules::trail::LEVEL_COUNT;
use serde_json::{Value, json};

const DEED_FAILURES: &[Failure] = &[
    ("403", "`wrong_player` or `wrong_scope`. Not kept under the key."),
    (
        "422",
        "A round: `unknown_level`, `level_locked`, `round_illegal`, `round_too_long`, \
         `round_unfinished` or `round_repeated`. A claim: `already_paid`, `day_not_open`, \
         `unknown_mission` or `mission_unfinished`. An order: `unknown_offer`, `offer_ended`, \
         `sold_out`, `player_limit`, `daily_limit` or `price_changed`. Also `too_few_diamonds` \
         and `key_reused`. Final, and nothing was taken.",
    ),
    RATE_LIMITED,
    ("503", "`database_unavailable` or `offer_busy`. Send it again after Retry-After."),
];

pub fn paths(key: &Value) -> Value {
    let deed = Operation::new(
        "trailDeed",
        "Count a round, buy, claim or redeem, once for each key",
        "DeedAnswer",
    )
    .token("player")
    .body("DeedRequest")
    .parameters(&[key])
    .failures(DEED_FAILURES);
    let stats =
        Operation::new("trailStats", "Read the player's progress, wallet and offers", "TrailStats")
            .token("player")
            .failures(&[RATE_LIMITED]);
    let offers = Operation::new("trailOffers", "List the offers, as a guest finds them", "Offers")
        .failures(&[UNAVAILABLE]);
    json!({
        format!("/{}", routes::DEEDS): {"post": deed.0},
        format!("/{}", routes::STATS): {"get": stats.0},
        format!("/{}", routes::OFFERS): {"get": offers.0},
    })
}

pub fn schemas() -> Value {
    let (count, text) = (integer(0, u32::MAX), json!({"type": "string"}));
    let list = |schema| json!({"type": "array", "items": named(schema)});
    let exactly = |fields| object(fields, json!({}));
    let alone = |field| {
        let mut schema = exactly(field);
        schema["additionalProperties"] = false.into();
        schema
    };
    json!({
        "Deed": {"oneOf": [
            alone(json!({"round": exactly(json!({"level": count, "revision": count, "commands": text}))})),
            alone(json!({"buy": {"enum": ["bomb", "rainbow", "extra_throws"]}})),
            {"const": "claim_daily"},
            alone(json!({"claim_mission": integer(0, u8::MAX)})),
            alone(json!({"redeem": exactly(json!({"offer": text, "price": count}))})),
        ]},
        "DeedRequest": object(
            json!({"deed": named("Deed")}),
            json!({
                "day": {
                    "type": ["integer", "null"], "minimum": 0, "maximum": u32::MAX,
                    "description": "Days since 1970 began, in the operator's time zone.",
                },
                "player": {"type": ["string", "null"]},
            }),
        ),
        "DeedAnswer": object(
            json!({
                "earned": count, "spent": count, "diamonds": count, "diamonds_waiting": count,
                "repeated": {"type": "boolean"},
            }),
            json!({
                "score": count, "stars": integer(0, 3_u32), "voucher": named("Offer"),
                "unpaid": {"enum": ["lost", "already_paid", "lacked_power_up"]},
            }),
        ),
        "Offer": exactly(json!({
            "id": text, "kind": text, "title": text, "terms": text, "price": count,
            "ends": text, "expires": text, "store_url": text,
            "code": {"type": "string", "description": "Empty until it is bought."},
            "status": {"enum": ["open", "sold_out", "player_limit", "daily_limit"]},
        })),
        "Offers": list("Offer"),
        "TrailStats": exactly(json!({
            "player": named("Player"), "diamonds": count, "diamonds_waiting": count,
            "stars": count, "level": integer(1, LEVEL_COUNT), "local_minute": count,
            "progress": {"type": "object", "description": "The game's own stored form."},
            "wallet": list("Offer"), "offers": list("Offer"),
        })),
    })
}
