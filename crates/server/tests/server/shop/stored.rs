//! What the shop reads back: its settings, an earlier release's tables, and the demo's samples.

use super::{order, selling, win};
use crate::harness::Server;
use crate::support::Store;
use arcade_server::settings::Settings;
use axum::http::Request;
use serde_json::json;

on_both_databases!(a_database_of_version_2_opens_whole, a_database_of_version_3_opens_whole);

async fn a_database_of_version_3_opens_whole(store: Store) {
    store.fill_as_of(3).await;
    let server = Server::start(&store).await;
    let stats = server.trail_stats("水").await;
    assert_eq!([&stats["diamonds"], &stats["stars"], &stats["level"]], [7, 5, 3]);
    assert_eq!(server.deed("水", win(2)).await.ok()["earned"], 5);
    assert_eq!(server.deed("水", json!("claim_daily")).await.ok()["earned"], 3);
    server.deed("水", win(9)).await.problem(422, "level_locked");
    server.deed("水", win(9)).await.problem(429, "daily_ceiling");
}

async fn a_database_of_version_2_opens_whole(store: Store) {
    store.fill_as_of(2).await;
    let server = Server::with_settings(&store, selling(json!({}))).await;

    let stats = server.trail_stats("player-1").await;
    assert_eq!([&stats["diamonds"], &stats["stars"], &stats["level"]], [5, 3, 2]);
    assert_eq!(stats["wallet"][0]["code"], "007");
    let repeat = async |key, deed| server.post_deed("player-1", key, json!({"deed": deed})).await;
    assert_eq!(repeat("order-1", order(5)).await.ok()["voucher"], stats["wallet"][0]);
    repeat("order-2", order(5)).await.problem(422, "too_few_diamonds");
    repeat("new-round", win(1)).await.problem(422, "round_repeated");
    assert_eq!(repeat("new-order", order(5)).await.ok()["voucher"]["code"], "009");
}

#[test]
fn a_mistake_in_an_offer_is_named() {
    let offer = selling(json!({}))["trail"]["offers"][0].clone();
    for (settings, cause) in [
        (selling(json!({"price": 0})), "trail.offers: in `ten-off`, price: must be from 1"),
        (selling(json!({"ends": "2027-02-30"})), "ends: must be a date"),
        (selling(json!({"expires": "2027-02-03T10:00"})), "expires: must be a date"),
        (selling(json!({"store_url": "javascript:a"})), "store_url: must be"),
        (
            selling(json!({"starts": "2027-02-02", "ends": "2027-02-01"})),
            "starts: must not be after",
        ),
        (selling(json!({"limit": 1})), "unknown field `limit`"),
        (json!({"trail": {"offers": [offer, offer]}}), "two have the id `ten-off`"),
        (json!({"trail": {"time_zone": "Asia/Nowhere"}}), "trail.time_zone: must be a time zone"),
    ] {
        let fault = Settings::parse(&settings.to_string()).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[tokio::test]
async fn the_demo_store_takes_only_sample_codes_that_were_bought() {
    let store = Store::sqlite().await;
    let server = Server::with(&store, json!({}), |options| options.demo = true).await;
    let check_out = async |code: &str| {
        server.send(Request::post("/demo/store"), format!("code={code}")).await.text
    };
    assert!(server.get("/demo/store").await.text.contains(r#"data-game="trail""#));
    let next = sqlx::query_scalar("SELECT code FROM vouchers WHERE id = 1");
    let code: String = next.fetch_one(&mut store.connect().await).await.unwrap();
    assert!(code.starts_with("SAMPLE-") && check_out(&code).await.contains(">$28.00<"));

    server.win_up_to("p", 3).await;
    let order = json!({"redeem": {"offer": "sample-delivery", "price": 15}});
    assert_eq!(server.deed("p", order).await.ok()["voucher"]["code"], code);
    assert!(check_out(&code.to_lowercase()).await.contains("Code accepted"));
    assert!(check_out(&code).await.contains("already been used"));

    let own = Store::sqlite().await;
    Server::with(&own, selling(json!({})), |options| options.demo = true).await;
    assert_eq!(own.count("vouchers").await, 0);
}
