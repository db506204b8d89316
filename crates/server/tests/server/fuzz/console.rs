//! The console's sign-in, changes and uploads.

use super::Fuzzer;
use super::code_files::FILES;
use super::requests::{send_all, settings, start};
use crate::harness::Server;
use crate::shop::{EVENT_LEVEL, new_key, order};
use crate::support::{CONSOLE_SECRET, Store};
use arcade_console_api::SignIn;
use axum::http::Request;
use serde_json::json;

on_both_databases!(no_change_fails_or_stops_a_start, a_file_of_codes_is_taken_as_its_preview_says);

#[tokio::test]
async fn only_the_secret_signs_anyone_in() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    let mut fuzzer =
        Fuzzer::new(&[json!({"name": "A. N.", "secret": CONSOLE_SECRET}).to_string()], 300);
    while let Some(body) = fuzzer.next_case() {
        // Stays within the rate limit on attempts.
        server.pass_seconds(6);
        let answer = server.send(Request::post("/admin/api/sign-in"), body.clone()).await;
        if answer.status != 200 {
            assert!(matches!(answer.status, 400 | 401 | 413 | 422), "{answer:?}");
            continue;
        }
        let sent: SignIn = arcade_protocol::json::parse(str::from_utf8(&body).unwrap()).unwrap();
        assert_eq!(sent.secret.trim(), CONSOLE_SECRET);
        let bearer = format!("Bearer {}", answer.json()["token"].as_str().unwrap());
        let status = Request::get("/admin/api/status").header("authorization", bearer);
        assert_eq!(server.send(status, "").await.ok()["staff"], sent.name.trim());
        fuzzer.accept();
    }
}

async fn no_change_fails_or_stops_a_start(store: Store) {
    let server = start(&store).await;
    server.win_up_to("buyer", 1).await;
    server.deed("buyer", order(1)).await.ok();
    let offer = json!({"id": "a", "kind": "voucher", "title": "A", "terms": "", "price": 5, "shared_code": false, "ends": "2027-03-01"});
    let changes = [
        json!({"create_offer": offer}),
        json!({"edit_offer": offer}),
        json!({"pause_offer": {"id": "a", "is_paused": true}}),
        json!({"void_codes": {"offer": "ten-off"}}),
        json!({"save_event": {"event": {"id": "e", "title": "E", "diamonds": 5}, "level": EVENT_LEVEL}}),
        json!({"remove_event": {"id": "e"}}),
        json!({"credit": {"player": "p", "currency": "diamonds", "amount": 5, "reason": "a"}}),
        json!({"credit": {"player": "p", "currency": "coins", "amount": 5, "reason": "a"}}),
        json!({"hold": {"player": "p", "is_on_hold": true}}),
        json!({"refund": {"sale": 1}}),
        json!({"anonymise": {"player": "p"}}),
    ];
    // A run for the shop's changes, and another for a player's.
    for changes in changes.chunks(6) {
        send_all(&server, &["/admin/api/changes"], changes).await;
    }
    store.audit().await;
    Server::with_settings(&store, settings()).await.admin("shop").await.ok();
}

async fn a_file_of_codes_is_taken_as_its_preview_says(store: Store) {
    let (server, mut fuzzer) = (start(&store).await, Fuzzer::new(&FILES, 60));
    while let Some(file) = fuzzer.next_case() {
        let column = *fuzzer.dice.pick(&["", "", "code", "2"]).unwrap();
        let send = async |action: &str| {
            let path = format!("codes/{action}?offer=ten-off&column={column}");
            server.admin_post(&path, &new_key(), file.clone()).await
        };
        if send("preview").await.ok()["fault"].is_null() {
            send("import").await.ok();
            send("void").await.ok();
            fuzzer.accept();
        } else {
            send("import").await.problem(422, "refused");
        }
    }
    assert_eq!(store.count("vouchers WHERE state = 'unissued' AND code <> 'CODE-1'").await, 0);
}
