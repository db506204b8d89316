//! What a long history, or a flood of refusals, may cost.

use super::{order, shop, win};
use crate::harness::{START, Server};
use crate::support::Store;
use arcade_protocol::shop::{TrailStats, Unchanged, digests};
use arcade_server::vouchers;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use serde_json::{Value, json};
use tower::ServiceExt;

on_both_databases!(
    stats_leave_out_what_the_device_has_and_it_can_put_that_back,
    a_refused_round_keeps_little_and_only_so_many_are_kept_a_day,
);

fn read(stats: &Value) -> TrailStats {
    serde_json::from_value(stats.clone()).unwrap()
}

async fn stats_leave_out_what_the_device_has_and_it_can_put_that_back(store: Store) {
    let server = shop(&store, json!({}), 3).await;
    server.win_up_to("p", 52).await;
    server.deed("p", order(5)).await.ok();
    let device = read(&server.trail_stats("p").await);
    let path = format!("/games/trail/stats?have={}", digests(&device.progress, &device.wallet));
    let sent_counts = async || {
        let reply = server.send(server.as_player("p", Request::get(&path)), "").await.ok();
        let (mut stats, whole) = (read(&reply), server.trail_stats("p").await);
        let counts = (stats.progress.levels_won(), stats.wallet.len());
        let unchanged: Unchanged = serde_json::from_value(reply["unchanged"].clone()).unwrap();
        unchanged.put_back(&mut stats, &device.progress, &device.wallet).unwrap();
        assert_eq!((stats, &reply["stars"]), (read(&whole), &whole["stars"]));
        counts
    };
    assert_eq!(sent_counts().await, (0, 0));
    server.deed("p", win(53)).await.ok();
    assert_eq!(sent_counts().await, (3, 0));
    server.deed("p", order(5)).await.ok();
    assert_eq!(sent_counts().await, (3, 2));
    vouchers::refund(server.app.database(), 2, START).await.unwrap();
    assert_eq!(sent_counts().await, (3, 0));
    assert_eq!(server.trail_stats("p").await["refunded"], json!(["CODE-2"]));
}

#[tokio::test]
async fn a_long_reply_is_compressed_for_a_client_that_asks() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    server.win_up_to("p", 30).await;
    let request = server.as_player("p", Request::get("/games/trail/stats"));
    let request = request.header("accept-encoding", "gzip, br").body(Body::empty()).unwrap();
    let Ok(response) = server.app.router().oneshot(request).await;
    assert_eq!(response.headers()["content-encoding"], "gzip");
    let bytes = to_bytes(response.into_body(), 1000).await.unwrap();
    let stats: Value = serde_json::from_reader(flate2::read::GzDecoder::new(&*bytes)).unwrap();
    assert_eq!(stats, server.trail_stats("p").await);
}

async fn a_refused_round_keeps_little_and_only_so_many_are_kept_a_day(store: Store) {
    let server = Server::start(&store).await;
    let commands = format!("1:{}", "!".repeat(10_000));
    let illegal = json!({"deed": {"round": {"level": 1, "revision": 1, "commands": commands}}});
    assert_eq!(server.post_deed("p", "first", illegal.clone()).await.status, 422);
    assert_eq!(store.count("trail_deeds WHERE length(request) <= 200").await, 1);

    store.execute("UPDATE accounts SET day_refusals = day_refusals + 499").await.unwrap();
    let waiting = server.post_deed("p", "over", illegal).await;
    waiting.problem(429, "daily_ceiling");
    assert_eq!(waiting.header("retry-after"), (16 * 3600).to_string());
    assert_eq!(store.count("trail_deeds").await, 1);
    server.post_deed("p", "first", json!({"deed": win(1)})).await.problem(422, "key_reused");
    assert_eq!(server.deed("p", win(1)).await.ok()["earned"], 5);
}
