//! A repeat is known by a digest of JSON that the server writes, so those bytes must never change.
//! A dependency that turned on `serde_json`'s `preserve_order` would be enough to change them.

use super::{DAY_SECONDS, TODAY};
use crate::harness::Server;
use crate::support::Store;
use arcade_server::vouchers;
use axum::http::Request;
use serde::Deserialize;
use serde_json::Value;
use sqlx::AssertSqlSafe;
use std::collections::BTreeMap;

/// Requests that the server of 336cbf6 was sent, and what it stored for them.
#[derive(Deserialize)]
struct Recording {
    settings: Value,
    day: i64,
    deeds: Vec<Exchange>,
    /// Each `table.column`, row by row. Null is empty.
    columns: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
struct Exchange {
    body: String,
    status: u16,
}

#[tokio::test]
async fn the_same_requests_store_the_same_bytes_as_version_2_did() {
    let mut recording: Recording =
        serde_json::from_str(include_str!("../../fixtures/v2/deeds.json")).unwrap();
    let store = Store::sqlite().await;
    let server = Server::with_settings(&store, recording.settings).await;
    server.pass_seconds((recording.day - i64::from(TODAY)) * DAY_SECONDS);
    vouchers::import(server.app.database(), "ten-off", &["CODE-1".into()]).await.unwrap();

    for is_repeat in [false, true] {
        for (index, Exchange { body, status }) in recording.deeds.iter().enumerate() {
            let request = server.as_player("p", Request::post("/games/trail/deeds"));
            let request = request.header("idempotency-key", format!("key-{index}"));
            let answer = server.send(request, body.clone()).await;
            assert_eq!(answer.status, *status, "{body}: {}", answer.text);
            match status {
                200 => assert_eq!(answer.json()["repeated"], is_repeat, "{body}"),
                _ => assert_ne!(answer.json()["code"], "key_reused", "{body}"),
            }
        }
    }
    // The wins have since moved to a table of their own, and no digest is made of them.
    let progress = recording.columns.remove("trail_players.progress").unwrap();
    assert_eq!(server.trail_stats("p").await["progress"], progress[0].parse::<Value>().unwrap());
    // Less is now kept of a refused request, whose digest is still of all of it.
    let too_long = recording.columns.get_mut("trail_deeds.request").unwrap().last_mut().unwrap();
    too_long.truncate(too_long.floor_char_boundary(200));
    for (name, released) in recording.columns {
        let (table, column) = name.split_once('.').unwrap();
        let select = format!("SELECT COALESCE({column}, '') FROM {table} ORDER BY rowid");
        let query = sqlx::query_scalar::<_, String>(AssertSqlSafe(select));
        assert_eq!(query.fetch_all(&mut store.connect().await).await.unwrap(), released, "{name}");
    }
}
