use crate::harness::{Server, collect_of};
use crate::support::Store;
use futures_util::future::join_all;
use serde_json::{Value, json};

on_both_databases!(
    the_daily_ceiling_defers_a_collect_until_midnight,
    two_servers_share_one_daily_ceiling_even_with_different_clocks,
    a_clock_that_was_a_year_ahead_holds_nobody_up,
    past_a_days_refusals_a_request_waits_and_no_refused_key_is_paid,
    a_collect_that_no_day_could_hold_is_refused,
    each_player_has_their_own_rate_limit,
);

fn hundred_a_day() -> Value {
    json!({"coin_shooter": {"max_coins_per_day": 100}})
}

async fn the_daily_ceiling_defers_a_collect_until_midnight(store: Store) {
    let server = Server::with_settings(&store, hundred_a_day()).await;
    server.collect("p", "first", collect_of(60)).await.ok();
    server.spend("p", "gift", json!({"coins": 60})).await.ok();
    let deferred = server.collect("p", "second", collect_of(41)).await;
    deferred.problem(429, "daily_ceiling");
    assert_eq!(deferred.header("retry-after"), (16 * 3600).to_string());
    server.collect("p", "fits", collect_of(40)).await.ok();
    server.collect("p", "first", collect_of(60)).await.ok();

    server.pass_seconds(16 * 3600 - 1);
    assert_eq!(server.collect("p", "second", collect_of(41)).await.header("retry-after"), "1");
    server.pass_seconds(1);
    assert_eq!(server.collect("p", "second", collect_of(41)).await.ok()["balance"], 81);
}

async fn two_servers_share_one_daily_ceiling_even_with_different_clocks(store: Store) {
    let servers = [
        Server::with_settings(&store, hundred_a_day()).await,
        Server::with_settings(&store, hundred_a_day()).await,
    ];
    servers[1].pass_seconds(86_400);
    servers[1].collect("p", "opening", collect_of(10)).await.ok();
    join_all(
        (0..40).map(async |n: usize| {
            servers[n % 2].collect("p", &n.to_string(), collect_of(10)).await
        }),
    )
    .await;
    assert_eq!(servers[0].balance("p").await, 100);
}

async fn a_collect_that_no_day_could_hold_is_refused(store: Store) {
    let server = Server::with_settings(&store, hundred_a_day()).await;
    server.collect("p", "over", collect_of(101)).await.problem(422, "collect_too_large");
    server.collect("p", "exact", collect_of(100)).await.ok();
}

async fn each_player_has_their_own_rate_limit(store: Store) {
    let server = Server::with_settings(&store, json!({"requests_per_minute": 3})).await;
    for _ in 0..3 {
        server.stats("p").await.ok();
    }
    let limited = server.collect("p", "k", collect_of(1)).await;
    limited.problem(429, "rate_limited");
    assert_eq!(limited.header("retry-after"), "20");
    server.stats("other").await.ok();

    server.pass_seconds(20);
    server.collect("p", "k", collect_of(1)).await.ok();
    server.stats("p").await.problem(429, "rate_limited");
}

async fn a_clock_that_was_a_year_ahead_holds_nobody_up(store: Store) {
    let server = Server::with_settings(&store, hundred_a_day()).await;
    for (key, days) in [("ahead", 365), ("corrected", -365), ("next", 1)] {
        server.pass_seconds(days * 86_400);
        server.collect("p", key, collect_of(100)).await.ok();
        server.collect("p", "more", collect_of(1)).await.problem(429, "daily_ceiling");
    }
}

async fn past_a_days_refusals_a_request_waits_and_no_refused_key_is_paid(store: Store) {
    let server = Server::with_settings(&store, hundred_a_day()).await;
    let too_large = async |key| server.collect("p", key, collect_of(101)).await;
    too_large("first").await.problem(422, "collect_too_large");
    store.execute("UPDATE accounts SET day_refusals = day_refusals + 498").await.unwrap();
    too_large("last").await.problem(422, "collect_too_large");
    too_large("over").await.problem(429, "daily_ceiling");
    assert_eq!(store.count("refusals").await, 2);
    too_large("first").await.problem(422, "collect_too_large");
    server.collect("p", "last", collect_of(1)).await.problem(422, "key_reused");
    server.collect("p", "good", collect_of(1)).await.ok();
    server.spend("p", "gift", json!({"coins": 9})).await.problem(422, "insufficient_coins");
    server.pass_seconds(86_400);
    too_large("over").await.problem(422, "collect_too_large");
}
