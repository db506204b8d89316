//! What is checked before a request reaches the ledger.

use crate::harness::{Server, collect_of};
use crate::support::{COLLECT, STATS, Store};
use axum::body::Body;
use axum::http::Request;
use futures_util::stream;
use serde_json::json;
use std::io;

#[tokio::test]
async fn a_collect_needs_one_well_formed_key() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    for key in ["", "\"\"", "\"open", "a\tb", &"k".repeat(256)] {
        server.collect("p", key, collect_of(1)).await.problem(400, "invalid_key");
    }
    let request = || server.as_player("p", Request::post(COLLECT));
    for request in
        [request(), request().header("idempotency-key", "a").header("idempotency-key", "b")]
    {
        server.send(request, collect_of(1).to_string()).await.problem(400, "invalid_key");
    }
    server.collect("p", &"k".repeat(255), collect_of(1)).await.ok();
}

#[tokio::test]
async fn a_malformed_body_is_told_why() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    let cases: [(&[u8], &str); 7] = [
        (b"", "JSON object"),
        (b"[10, [100, 10], 1]", "JSON object"),
        (b"{\xff}", "UTF-8"),
        (br#"{"points": -10}"#, "points: invalid value"),
        (br#"{"points": 10, "coins": 1}"#, "missing field `rate`"),
        (br#"{"rate": {"points": 0, "coins": 1}}"#, "from 1 to 1000000"),
        (br#"{"points":10,"rate":{"points":100,"coins":10},"coins":1,"variant":"=1"}"#, "variant:"),
    ];
    for (body, cause) in cases {
        let request = server.as_player("p", Request::post(COLLECT)).header("idempotency-key", "k");
        let problem = server.send(request, body).await.problem(400, "invalid_body");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    let mut from_a_newer_browser = collect_of(1);
    from_a_newer_browser["novelty"] = true.into();
    server.collect("p", "k", from_a_newer_browser).await.ok();
}

#[tokio::test]
async fn a_body_that_is_too_large_or_breaks_off_is_not_final() {
    let store = Store::sqlite().await;
    let server = Server::with_settings(&store, json!({"max_body_bytes": 1024})).await;
    let request = || server.as_player("p", Request::post(COLLECT)).header("idempotency-key", "k");
    let padded = |bytes: usize| format!("{:bytes$}", collect_of(1).to_string());
    server.send(request(), padded(1025)).await.problem(413, "body_too_large");
    let endless = stream::repeat_with(|| io::Result::Ok("    "));
    server.send(request(), Body::from_stream(endless)).await.problem(413, "body_too_large");
    let broken = stream::iter([Ok("{\"poi"), Err(io::Error::from(io::ErrorKind::ConnectionReset))]);
    server.send(request(), Body::from_stream(broken)).await.problem(408, "body_incomplete");
    server.send(request(), padded(1024)).await.ok();
}

#[tokio::test]
async fn wrong_addresses_and_methods_are_problems_too() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    for path in ["/", "/demo/", "/demo/token", "/games/chess/stats"] {
        server.get(path).await.problem(404, "not_found");
    }
    let answer = server.get(COLLECT).await;
    answer.problem(405, "method_not_allowed");
    assert_eq!(answer.header("allow"), "POST");
    assert_eq!(server.get("/healthz").await.ok(), json!({"status": "ok"}));
    assert_eq!(server.stats("p").await.header("cache-control"), "no-store");
}

#[tokio::test]
async fn only_listed_origins_may_read_answers() {
    const ORIGIN: &str = "https://charity.example";
    let store = Store::sqlite().await;
    let server = Server::with_settings(&store, json!({"allowed_origins": [ORIGIN]})).await;
    let preflight = |origin| {
        Request::options(COLLECT)
            .header("origin", origin)
            .header("access-control-request-method", "POST")
    };
    let allowed = server.send(preflight(ORIGIN), "").await;
    assert_eq!((allowed.status, allowed.header("access-control-allow-origin")), (200, ORIGIN));
    assert_eq!(
        allowed.header("access-control-allow-headers"),
        "authorization,content-type,idempotency-key"
    );
    let stranger = server.send(preflight("https://charity.example.net"), "").await;
    assert_eq!(stranger.header("access-control-allow-origin"), "");

    let refused = server.send(Request::get(STATS).header("origin", ORIGIN), "").await;
    assert_eq!((refused.status, refused.header("access-control-allow-origin")), (401, ORIGIN));
    assert_eq!(refused.header("access-control-expose-headers"), "retry-after");

    let own_page_behind_a_proxy = Request::get(STATS)
        .header("origin", "https://arcade.example")
        .header("host", "backend:8080");
    server.send(server.as_player("p", own_page_behind_a_proxy), "").await.ok();

    let open = Server::with_settings(&store, json!({"allowed_origins": ["*"]})).await;
    assert_eq!(open.send(preflight(ORIGIN), "").await.header("access-control-allow-origin"), "*");
}
