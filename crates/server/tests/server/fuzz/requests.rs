//! The harness also holds each answer to the OpenAPI document.

use super::Fuzzer;
use crate::harness::{Server, collect_of};
use crate::support::{COLLECT, Store, played_daily, solutions};
use arcade_server::vouchers;
use axum::http::Request;
use serde_json::{Value, json};

on_both_databases!(
    no_collect_or_spend_fails_or_unbalances_the_ledger,
    no_deed_fails,
    no_daily_round_or_group_fails
);

async fn no_collect_or_spend_fails_or_unbalances_the_ledger(store: Store) {
    let mut collect = collect_of(45);
    (collect["player"], collect["variant"]) = (json!("p"), json!("b"));
    let samples = [
        collect,
        json!({"coins": 4, "purpose": "water"}),
        json!({"level": 2}),
        json!({"cause": "water", "coins": 3, "player": "p"}),
    ];
    send_all(
        &store,
        &[COLLECT, "/players/p/spend", "/games/coin-shooter/level-up", "/games/coin-shooter/give"],
        &samples,
    )
    .await;
    store.audit().await;
}

async fn no_deed_fails(store: Store) {
    let rounds = solutions().take(3).map(|round| json!({"round": round}));
    let others = [
        json!("claim_daily"),
        json!({"claim_mission": 3}),
        json!({"buy": "bomb"}),
        json!({"redeem": {"offer": "ten-off", "price": 1}}),
    ];
    let deeds =
        rounds.chain(others).map(|deed| json!({"deed": deed, "day": 20_833, "player": "p"}));
    send_all(&store, &["/games/trail/deeds"], &deeds.collect::<Vec<_>>()).await;
}

async fn no_daily_round_or_group_fails(store: Store) {
    let rounds =
        ["coin-shooter", "trail"].map(|game| played_daily(game, crate::daily::today(), 1).0);
    let others = [
        json!({"counters": [{"name": "streak", "value": 3}], "cursor": 0}),
        json!({"name": "Class 4"}),
        json!({"code": "0f3a"}),
    ];
    let paths = [
        "/games/daily/rounds",
        "/games/daily/journal",
        "/games/groups",
        "/games/invitations/accept",
    ];
    send_all(&store, &paths, &[&rounds[..], &others].concat()).await;
}

/// Sends each case to every path, twice under one key.
async fn send_all(store: &Store, paths: &[&str], samples: &[Value]) {
    let offer = json!({"id": "ten-off", "kind": "discount", "title": "10% off", "price": 1});
    let settings = json!({"requests_per_minute": 100_000_000, "trail": {"offers": [offer]}});
    let server = Server::with_settings(store, settings).await;
    vouchers::import(server.app.database(), "ten-off", &["CODE-1".into()]).await.unwrap();
    let mut fuzzer = Fuzzer::new(&samples.iter().map(Value::to_string).collect::<Vec<_>>(), 60);
    while let Some(body) = fuzzer.next_case() {
        let mut is_understood = false;
        for path in paths {
            let send = async || {
                let request = Request::post(*path).header("idempotency-key", fuzzer.tried);
                let request = match path.starts_with("/players/") {
                    true => server.as_service(request),
                    false => server.as_player("p", request),
                };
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
