//! The route of play records, and what becomes of them.

use crate::harness::{Answer, DAY_SECONDS, Server, collect_of};
use crate::support::Store;
use axum::http::Request;
use axum::http::request::Builder;
use serde_json::json;

on_both_databases!(a_record_is_exported_forgotten_and_in_time_deleted);

const ROUTE: &str = "/games/records";

async fn visit(server: &Server, request: Builder, guest: &str) -> Answer {
    let visit = json!({"id": "v", "game": "trail", "variant": "made-up"});
    server.send(request, json!({"guest": guest, "minute": 0, "visits": [visit]}).to_string()).await
}

#[tokio::test]
async fn nothing_is_kept_unless_both_the_operator_and_the_player_allow_it() {
    let store = Store::sqlite().await;
    visit(&Server::start(&store).await, Request::post(ROUTE), "g").await.problem(404, "not_found");
    let server = Server::with_settings(&store, json!({"play_records": true})).await;
    for (name, value) in [("sec-gpc", "1"), ("save-data", "on")] {
        assert_eq!(
            visit(&server, Request::post(ROUTE).header(name, value), "g").await.ok()["visits"],
            0
        );
    }
    let odd = [
        json!({"id": "old", "game": "trail"}),
        json!({"id": "v", "game": "chess", "minute": 50_000}),
    ];
    server
        .send(
            Request::post(ROUTE),
            json!({"guest": "g", "minute": 50_000, "visits": odd}).to_string(),
        )
        .await
        .ok();
    visit(&server, Request::post(ROUTE), "no spaces").await.problem(400, "invalid_body");
    assert_eq!(store.count("play_records").await + store.count("day_sums").await, 0);
}

#[tokio::test]
async fn reports_have_limits_of_their_own_and_their_failure_fails_no_collect() {
    let store = Store::sqlite().await;
    let server =
        Server::with_settings(&store, json!({"play_records": true, "requests_per_minute": 2}))
            .await;
    let as_player = || server.as_player("p", Request::post(ROUTE));
    for _ in 0..29 {
        visit(&server, as_player().header("sec-gpc", "1"), "g").await.ok();
    }
    store.execute("DROP TABLE day_sums").await.unwrap();
    visit(&server, as_player(), "g").await.problem(503, "records_busy");
    visit(&server, as_player(), "g").await.problem(429, "rate_limited");
    server.collect("p", "k", collect_of(45)).await.ok();
}

async fn a_record_is_exported_forgotten_and_in_time_deleted(store: Store) {
    let server =
        Server::with_settings(&store, json!({"play_records": true, "play_records_days": 40})).await;
    let just_expired = server.as_player("p", Request::post(ROUTE));
    server.pass_seconds(2 * 3600);
    visit(&server, just_expired, "g").await.ok();
    visit(&server, Request::post(ROUTE), "p").await.ok();
    let export = || server.admin("player/export?id=p");
    let record = export().await.ok()["play_record"].take();
    assert_eq!([&record["first_day"], &record["shown"]], [&json!(20_833), &json!({})]);
    server.change(json!({"anonymise": {"player": "p"}})).await.ok();
    export().await.problem(404, "unknown_player");

    for (days, kept) in [(40, 1), (1, 0)] {
        server.pass_seconds(days * DAY_SECONDS);
        server.app.maintain(0).await.unwrap();
        assert_eq!(store.count("play_records").await, kept);
    }
    assert_eq!(server.admin("overview?from=2027-01-15").await.ok()["days"][0]["players"], 2);
}
