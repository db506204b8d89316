//! Bubble Trail's shop. Level 1, 2, 3… each pay 5 diamonds.

mod campaigns;
mod code_files;
mod commands;
mod days;
mod device;
mod history;
mod quests;
mod redeeming;
mod rounds;
mod stored;
mod stored_json;

use crate::harness::{Answer, DAY_SECONDS, Server, with_changes};
use crate::support::{Store, solutions};
use arcade_server::vouchers;
use axum::http::Request;
use serde_json::{Value, json};
use std::sync::atomic::{AtomicU32, Ordering};

/// The day of the harness's `START`.
const TODAY: u32 = 20_833;
/// An event's file, with its solution.
pub const EVENT_LEVEL: &str =
    "bubble-trail levels 2\n\nthrows 5\nrun R\n. . . . R R R\nsolution 1:gd\n";

pub fn win(level: usize) -> Value {
    json!({"round": solutions().nth(level - 1).unwrap()})
}

pub fn order(price: u32) -> Value {
    json!({"redeem": {"offer": "ten-off", "price": price}})
}

/// Settings with one offer, `ten-off` at 5 diamonds, with `changes` made to it.
pub fn selling(changes: Value) -> Value {
    let offer = json!({"id": "ten-off", "kind": "discount", "title": "10% off", "price": 5});
    json!({"trail": {"offers": [with_changes(offer, &changes)]}})
}

/// A server whose offer has the codes `CODE-1` to `CODE-{codes}`.
pub async fn shop(store: &Store, changes: Value, codes: u32) -> Server {
    let server = Server::with_settings(store, selling(changes)).await;
    let codes: Vec<String> = (1..=codes).map(|number| format!("CODE-{number}")).collect();
    vouchers::import(server.app.database(), "ten-off", &codes).await.unwrap();
    server
}

pub fn new_key() -> String {
    static KEYS_MADE: AtomicU32 = AtomicU32::new(0);
    format!("key-{}", KEYS_MADE.fetch_add(1, Ordering::Relaxed))
}

impl Server {
    async fn post_deed(&self, player: &str, key: &str, body: Value) -> Answer {
        let request = self.as_player(player, Request::post("/games/trail/deeds"));
        self.send(request.header("idempotency-key", key), body.to_string()).await
    }

    pub async fn deed(&self, player: &str, deed: Value) -> Answer {
        self.post_deed(player, &new_key(), json!({"deed": deed})).await
    }

    async fn deed_on(&self, day: u32, player: &str, deed: Value) -> Answer {
        self.post_deed(player, &new_key(), json!({"deed": deed, "day": day})).await
    }

    pub async fn win_up_to(&self, player: &str, last: usize) {
        for level in 1..=last {
            self.deed(player, win(level)).await.ok();
        }
    }

    pub async fn trail_stats(&self, player: &str) -> Value {
        self.get_as(player, "/games/trail/stats").await.ok()
    }

    pub async fn diamonds(&self, player: &str) -> u64 {
        self.trail_stats(player).await["diamonds"].as_u64().unwrap()
    }
}
