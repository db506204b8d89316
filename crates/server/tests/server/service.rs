use crate::harness::{Server, collect_of};
use crate::support::{STATS, Store};
use axum::http::Request;
use futures_util::future::join_all;
use serde_json::json;

on_both_databases!(
    the_back_end_reads_any_balance,
    a_spend_is_made_once,
    spends_that_race_never_go_below_zero,
    a_malformed_spend_is_refused,
    players_and_the_back_end_keep_to_their_own_routes,
);

async fn the_back_end_reads_any_balance(store: Store) {
    let server = Server::start(&store).await;
    server.collect("a/b '水", "k", collect_of(45)).await.ok();
    let read = |path| server.send(server.as_service(Request::get(path)), "");
    assert_eq!(
        read("/players/a%2Fb%20'%E6%B0%B4/balance").await.ok(),
        json!({"player": "a/b '水", "balance": 45})
    );
    assert_eq!(read("/players/new/balance").await.ok()["balance"], 0);
    read("/players/%00/balance").await.problem(400, "invalid_player");
    read("/players/%FF/balance").await.problem(400, "invalid_player");
}

async fn a_spend_is_made_once(store: Store) {
    let server = Server::start(&store).await;
    server.collect("p", "k", collect_of(45)).await.ok();
    for _ in 0..2 {
        let spent = server.spend("p", "k", json!({"coins": 40, "purpose": "wells"})).await;
        assert_eq!(spent.ok(), json!({"coins": 40, "balance": 5}));
    }
    server
        .spend("p", "k", json!({"coins": 40, "purpose": "books"}))
        .await
        .problem(422, "key_reused");
    server.spend("p", "over", json!({"coins": 6})).await.problem(422, "insufficient_coins");
    server.spend("p", "vast", json!({"coins": u64::MAX})).await.problem(422, "insufficient_coins");
    server.collect("p", "more", collect_of(10)).await.ok();
    server.spend("p", "over", json!({"coins": 6})).await.problem(422, "insufficient_coins");
    assert_eq!(server.spend("p", "all", json!({"coins": 15})).await.ok()["balance"], 0);
    store.audit().await;
}

async fn spends_that_race_never_go_below_zero(store: Store) {
    let servers = [Server::start(&store).await, Server::start(&store).await];
    servers[0].collect("p", "k", collect_of(100)).await.ok();
    let spends = (0..40).map(async |n: usize| {
        servers[n % 2].spend("p", &n.to_string(), json!({"coins": 7})).await.status
    });
    let statuses = join_all(spends).await;
    let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
    assert_eq!((count(200), count(422)), (14, 26));
    assert_eq!(servers[1].balance("p").await, 2);
    store.audit().await;
}

async fn a_malformed_spend_is_refused(store: Store) {
    let server = Server::start(&store).await;
    for body in [
        json!({}),
        json!({"coins": 0}),
        json!({"coins": -5}),
        json!({"coins": 1.5}),
        json!({"coins": 1, "purpose": "a\u{0}b"}),
        json!({"coins": 1, "purpose": "x".repeat(201)}),
    ] {
        server.spend("p", "k", body).await.problem(400, "invalid_body");
    }
}

async fn players_and_the_back_end_keep_to_their_own_routes(store: Store) {
    let server = Server::start(&store).await;
    for request in [
        server.as_player("service", Request::get("/players/p/balance")),
        server.as_player("p", Request::post("/players/p/spend")),
        server.as_service(Request::get(STATS)),
    ] {
        server.send(request, "").await.problem(403, "wrong_scope");
    }
    server.get("/players/p/balance").await.problem(401, "missing_token");
}
