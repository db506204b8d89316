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
    no_report_or_change_in_the_console_fails,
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

async fn no_report_or_change_in_the_console_fails(store: Store) {
    let rounds = json!([{"level": 2, "end": "won"}]);
    let report = json!({"minute": 9, "visits": [{"id": "v", "game": "trail", "minute": 1, "level": 3, "rounds": rounds, "coins": 5}]});
    send_all(&store, &["/games/records"], &[report]).await;
    let offer = json!({"id": "a", "kind": "voucher", "title": "A", "terms": "", "price": 5, "shared_code": false, "ends": "2027-03-01"});
    let level = "bubble-trail levels 2\n\nthrows 5\nrun R\n. . . . R R R\nsolution 1:gd\n";
    let changes = [
        json!({"create_offer": offer}),
        json!({"edit_offer": offer}),
        json!({"save_event": {"event": {"id": "e", "title": "E", "diamonds": 5}, "level": level}}),
        json!({"credit": {"player": "p", "currency": "diamonds", "amount": 5, "reason": "a"}}),
        json!({"refund": {"sale": 1}}),
    ];
    send_all(&store, &["/admin/api/changes"], &changes).await;
    // What was stored must not stop a start.
    Server::start(&store).await;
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
    let settings = json!({"requests_per_minute": 100_000_000, "play_records": true, "trail": {"offers": [offer]}});
    let server = Server::with_settings(store, settings).await;
    vouchers::import(server.app.database(), "ten-off", &["CODE-1".into()]).await.unwrap();
    let mut fuzzer = Fuzzer::new(&samples.iter().map(Value::to_string).collect::<Vec<_>>(), 60);
    while let Some(body) = fuzzer.next_case() {
        let mut is_understood = false;
        for path in paths {
            let send = async || {
                let request = Request::post(*path).header("idempotency-key", fuzzer.tried);
                let request = match path.split('/').nth(1) {
                    Some("players") => server.as_service(request),
                    Some("admin") => server.as_staff(request),
                    _ => server.as_player("p", request),
                };
                // Past the limit on reports.
                server.pass_seconds(if path.ends_with("records") { 2 } else { 0 });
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
