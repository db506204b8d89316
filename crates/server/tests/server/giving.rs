//! Giving coins to causes.

use crate::harness::{Answer, Server, collect_of, with_changes};
use crate::support::Store;
use arcade_server::ledger;
use arcade_server::settings::Settings;
use axum::http::Request;
use futures_util::future::join_all;
use serde_json::{Value, json};

const GIVE: &str = "/games/coin-shooter/give";
const CAUSES: &str = "/games/coin-shooter/causes";

on_both_databases!(
    a_gift_is_made_once_and_counted,
    gifts_at_one_moment_never_overdraw,
    a_cause_that_has_closed_gives_the_coins_back,
    a_database_of_version_6_opens_whole,
);

/// Settings with the causes `water`, with `changes` made to it, and `meals`.
pub fn with_causes(changes: &Value) -> Value {
    let cause =
        |id| json!({"id": id, "title": id, "unit": "days", "coins_per_unit": 5, "goal": 100});
    let water = with_changes(cause("water"), changes);
    json!({"coin_shooter": {"causes": [water, cause("meals")]}})
}

impl Server {
    pub async fn give(&self, player: &str, key: &str, cause: &str, coins: u64) -> Answer {
        let request = self.as_player(player, Request::post(GIVE)).header("idempotency-key", key);
        self.send(request, json!({"cause": cause, "coins": coins}).to_string()).await
    }
}

async fn a_gift_is_made_once_and_counted(store: Store) {
    let server = Server::with_settings(&store, with_causes(&json!({}))).await;
    for player in ["p", "q"] {
        server.collect(player, "k", collect_of(45)).await.ok();
    }
    // The key is one that a collect has, and then one that the site's own spend has.
    for _ in 0..2 {
        let given = server.give("p", "k", "water", 30).await.ok();
        assert_eq!(given, json!({"cause": "water", "coins": 30, "balance": 15}));
    }
    server.spend("q", "s", json!({"coins": 1, "purpose": "water"})).await.ok();
    server.give("q", "s", "water", 4).await.ok();
    server.give("p", "k", "meals", 30).await.problem(422, "key_reused");
    server.give("p", "much", "water", 16).await.problem(422, "insufficient_coins");
    server.give("p", "most", "water", u64::MAX).await.problem(422, "insufficient_coins");
    server.give("p", "odd", "yachts", 1).await.problem(422, "unknown_cause");
    server.give("p", "none", "water", 0).await.problem(400, "invalid_body");
    let anothers = json!({"cause": "water", "coins": 1, "player": "q"}).to_string();
    let request = server.as_player("p", Request::post(GIVE)).header("idempotency-key", "w");
    server.send(request, anothers).await.problem(403, "wrong_player");

    let stats = server.stats("p").await.ok();
    let water = &stats["causes"][0];
    assert_eq!([&stats["balance"], &water["coins"], &water["yours"]], [15, 34, 30]);
    let listed = server.get(CAUSES).await.ok();
    assert_eq!([&listed[0]["coins"], &listed[0]["yours"], &listed[1]["coins"]], [34, 0, 0]);
    store.audit().await;
}

async fn gifts_at_one_moment_never_overdraw(store: Store) {
    let settings = with_causes(&json!({}));
    let servers = [
        Server::with_settings(&store, settings.clone()).await,
        Server::with_settings(&store, settings).await,
    ];
    let players = ["a", "b", "c", "d"];
    for player in players {
        servers[0].collect(player, "k", collect_of(45)).await.ok();
    }
    let gifts = (0..48).map(async |number: usize| {
        let (server, cause) = (&servers[number / 4 % 2], ["water", "meals"][number % 3 % 2]);
        server.give(players[number % 4], &format!("gift-{number}"), cause, 10).await.status
    });
    let statuses = join_all(gifts).await;
    assert_eq!(
        [200, 422].map(|status| statuses.iter().filter(|got| **got == status).count()),
        [16, 32]
    );
    let listed = servers[1].get(CAUSES).await.ok();
    assert_eq!(listed[0]["coins"].as_u64().unwrap() + listed[1]["coins"].as_u64().unwrap(), 160);
    store.audit().await;
}

async fn a_cause_that_has_closed_gives_the_coins_back(store: Store) {
    let server = Server::with_settings(&store, with_causes(&json!({"ends": "2027-01-15"}))).await;
    server.collect("p", "k", collect_of(45)).await.ok();
    server.give("p", "in-time", "water", 5).await.ok();
    server.pass_seconds(16 * 3600);
    for _ in 0..2 {
        server.give("p", "late", "water", 40).await.problem(422, "cause_closed");
        server.give("p", "in-time", "water", 5).await.ok();
    }
    assert_eq!(server.get(CAUSES).await.ok()[0]["is_open"], false);

    // Taking a cause out of the settings closes it too.
    let server = Server::start(&store).await;
    server.give("p", "gone", "meals", 1).await.problem(422, "cause_closed");
    assert_eq!(server.balance("p").await, 40);

    let mut csv = Vec::new();
    ledger::export_csv(server.app.database(), &mut csv).await.unwrap();
    let csv = String::from_utf8(csv).unwrap();
    let lines = csv.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>());
    let told: Vec<_> = lines.map(|cells| [3, 4, 10, 12].map(|at| cells[at]).join(" ")).collect();
    let expected = [
        "collect 45  play",
        "spend 5 water gift",
        "spend 40 water gift",
        "collect 40 water return",
        "spend 1 meals gift",
        "collect 1 meals return",
    ];
    assert_eq!(told, expected);
    store.audit().await;
}

async fn a_database_of_version_6_opens_whole(store: Store) {
    store.fill_as_of(6).await;
    let server = Server::with_settings(&store, with_causes(&json!({}))).await;
    assert_eq!(server.give("donor", "one", "water", 40).await.ok()["balance"], 5);
    server.give("donor", "two", "well", 5).await.problem(422, "cause_closed");
    server.give("donor", "three", "water", 2).await.ok();
    assert_eq!(server.stats("donor").await.ok()["causes"][0]["yours"], 42);
    assert_eq!(
        server.get_as("donor", "/games/trail/stats").await.ok()["wallet"][0]["code"],
        "SPRING10"
    );
}

#[test]
fn a_mistake_in_a_cause_is_named() {
    for (changes, named) in [
        (json!({"coins_per_unit": 0}), "coin_shooter.causes: in `water`, coins_per_unit"),
        (json!({"ends": "soon"}), "causes.ends: a date is written as"),
        (json!({"id": "meals"}), "two have the id `meals`"),
        (json!({"target": 1}), "unknown field `target`"),
    ] {
        let fault = Settings::parse(&with_causes(&changes).to_string()).unwrap_err().to_string();
        assert!(fault.contains(named), "{fault}");
    }
}
