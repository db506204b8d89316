//! The bodies of the API's requests. The harness also holds each answer to the OpenAPI document.

use super::Fuzzer;
use crate::daily::{ROUNDS, today};
use crate::giving::with_causes;
use crate::harness::{Server, collect_of, with_changes};
use crate::shop::{EVENT_LEVEL, new_key, selling};
use crate::support::{COLLECT, Store, played_daily, solutions};
use arcade_protocol::config::EventConfig;
use arcade_server::vouchers;
use axum::http::Request;
use axum::http::request::Builder;
use serde_json::{Value, json};

on_both_databases!(
    no_collect_spend_or_gift_fails_or_unbalances_the_ledger,
    no_deed_fails,
    no_report_fails,
    no_daily_round_or_group_fails,
);

/// To group 1.
pub const INVITATION: &str = "0f3a";

/// Settings that switch every route on, with causes, an offer and rewards.
pub fn settings() -> Value {
    json!({
        "requests_per_minute": 100_000_000, "play_records": true,
        "coin_shooter": with_changes(with_causes(&json!({}))["coin_shooter"].take(), &json!({"variants": [{"name": "b"}]})),
        "trail": selling(json!({"price": 1}))["trail"],
        "daily": {"trail": {"coins": 2, "diamonds": 3}},
    })
}

/// Gives the offer a code, the player `p` some coins, and another player a group.
pub async fn fill(server: &Server, store: &Store) {
    vouchers::import(server.app.database(), "ten-off", &["CODE-1".into()]).await.unwrap();
    server.collect("p", "opening", collect_of(100)).await.ok();
    server.post_as("owner", "/games/groups", &json!({"name": "Class 4"})).await.ok();
    store.execute(&format!("UPDATE player_groups SET invitation = '{INVITATION}'")).await.unwrap();
}

pub async fn start(store: &Store) -> Server {
    let server = Server::with_settings(store, settings()).await;
    fill(&server, store).await;
    server
}

/// A request with the kind of token that `path` takes.
pub fn authorised(server: &Server, method: &str, path: &str) -> Builder {
    let request = Request::builder().method(method).uri(path);
    match path.split('/').nth(1) {
        Some("players") => server.as_service(request),
        Some("admin") => server.as_staff(request),
        _ => server.as_player("p", request),
    }
}

/// Sends each case to every path, twice under one key.
pub async fn send_all(server: &Server, paths: &[&str], samples: &[Value]) {
    let mut fuzzer = Fuzzer::new(&samples.iter().map(Value::to_string).collect::<Vec<_>>(), 60);
    while let Some(body) = fuzzer.next_case() {
        let (key, mut is_understood) = (new_key(), false);
        for path in paths {
            let send = async || {
                // Stays within the rate limit on reports.
                server.pass_seconds(if path.ends_with("records") { 2 } else { 0 });
                let request = authorised(server, "POST", path).header("idempotency-key", &key);
                server.send(request, body.clone()).await
            };
            let (first, again) = (send().await, send().await);
            assert!(first.status < 500, "{path}: {first:?}");
            assert_eq!(again.text.replace("\"repeated\":true", "\"repeated\":false"), first.text);
            is_understood |= matches!(first.status, 200 | 422);
        }
        if is_understood {
            fuzzer.accept();
        }
    }
}

async fn no_collect_spend_or_gift_fails_or_unbalances_the_ledger(store: Store) {
    let samples = [
        with_changes(collect_of(45), &json!({"player": "p", "variant": "b"})),
        json!({"coins": 4, "purpose": "water"}),
        json!({"level": 2}),
        json!({"cause": "water", "coins": 3, "player": "p"}),
    ];
    let paths =
        [COLLECT, "/players/p/spend", "/games/coin-shooter/level-up", "/games/coin-shooter/give"];
    send_all(&start(&store).await, &paths, &samples).await;
    store.audit().await;
}

async fn no_report_fails(store: Store) {
    let rounds = json!([{"level": 2, "end": "won"}, {"level": 3, "end": "quit"}]);
    let visits = [
        json!({"id": "v", "game": "trail", "minute": 1, "level": 3, "rounds": rounds, "has_redeemed": true}),
        json!({"id": "w", "game": "coin-shooter", "variant": "b", "continues": true, "rounds": rounds, "coins": 5}),
    ];
    let reports = visits.map(|visit| json!({"guest": "g", "minute": 9, "visits": [visit]}));
    let server = start(&store).await;
    send_all(&server, &["/games/records"], &reports).await;
    for figures in ["overview", "experiment"] {
        server.admin(figures).await.ok();
    }
}

async fn no_deed_fails(store: Store) {
    let server = start(&store).await;
    let event = json!({"id": "e", "title": "E", "diamonds": 5});
    server.change(json!({"save_event": {"event": event, "level": EVENT_LEVEL}})).await.ok();
    let events = EventConfig::parse_part(&server.get("/config.json").await.text).unwrap();
    let event = events[0].read_level(EVENT_LEVEL).unwrap();
    let quest = include_str!("../../../../lab/quest-solutions.txt").lines().nth(1).unwrap();

    let rounds = solutions().take(3).map(|round| json!({"round": round}));
    let others = [
        json!({"round": {"level": 200_001, "revision": 1, "commands": quest.rsplit(' ').next()}}),
        json!({"round": {"level": event.id, "revision": event.revision, "commands": "1:gd"}}),
        json!("claim_daily"),
        json!({"claim_mission": 3}),
        json!({"buy": "bomb"}),
        json!({"redeem": {"offer": "ten-off", "price": 1}}),
    ];
    let deeds =
        rounds.chain(others).map(|deed| json!({"deed": deed, "day": 20_833, "player": "p"}));
    send_all(&server, &["/games/trail/deeds"], &deeds.collect::<Vec<_>>()).await;
}

async fn no_daily_round_or_group_fails(store: Store) {
    let rounds = ["coin-shooter", "trail", "renewals"].map(|game| played_daily(game, today(), 1).0);
    let others = [
        json!({"counters": [{"name": "streak", "value": 3}], "cursor": 0}),
        json!({"name": "Class 4"}),
        json!({"code": INVITATION}),
    ];
    let paths = [
        ROUNDS,
        "/games/daily/journal",
        "/games/groups",
        "/games/invitations/preview",
        "/games/invitations/accept",
    ];
    send_all(&start(&store).await, &paths, &[rounds, others].concat()).await;
    store.audit().await;
}
