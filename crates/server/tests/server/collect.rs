use crate::harness::{Server, collect_of};
use crate::support::Store;
use futures_util::future::join_all;
use serde_json::{Value, json};

on_both_databases!(
    a_collect_is_paid_once_and_a_repeat_gets_the_first_answer,
    keys_belong_to_a_player_and_never_expire,
    a_key_with_another_body_says_what_it_was_paid_for,
    the_server_works_out_the_coins_itself,
    a_collect_waits_for_its_owner,
    an_old_rate_is_honoured_until_it_is_withdrawn,
    a_refusal_holds_after_its_cause_has_gone,
    collects_sent_together_all_count,
    stats_start_empty_and_levels_only_rise,
);

fn at_double_rate() -> Value {
    json!({"points": 100, "rate": {"points": 100, "coins": 20}, "coins": 20})
}

fn doubled() -> Value {
    json!({"coin_shooter": {"rate": {"points": 100, "coins": 20}}})
}

async fn a_collect_is_paid_once_and_a_repeat_gets_the_first_answer(store: Store) {
    let server = Server::start(&store).await;
    let first = json!({"coins": 100, "balance": 100});
    assert_eq!(server.collect("p", "k1", collect_of(100)).await.ok(), first);
    assert_eq!(
        server.collect("p", "k2", collect_of(45)).await.ok(),
        json!({"coins": 45, "balance": 145})
    );
    assert_eq!(server.collect("p", "k1", collect_of(100)).await.ok(), first);
    assert_eq!(server.collect("p", "\"k1\"", collect_of(100)).await.ok(), first);
    assert_eq!(server.balance("p").await, 145);
    store.audit().await;
}

async fn keys_belong_to_a_player_and_never_expire(store: Store) {
    let server = Server::start(&store).await;
    server.collect("p", "k", collect_of(1)).await.ok();
    server.collect("P", "k", collect_of(2)).await.ok();
    server.pass_seconds(10 * 365 * 86_400);
    server.collect("p", "k", collect_of(1)).await.ok();
    assert_eq!((server.balance("p").await, server.balance("P").await), (1, 2));
}

async fn a_key_with_another_body_says_what_it_was_paid_for(store: Store) {
    let server = Server::start(&store).await;
    server.collect("p", "paid", collect_of(45)).await.ok();
    let problem = server.collect("p", "paid", collect_of(50)).await.problem(422, "key_reused");
    assert_eq!(problem["paid_points"], 450);

    server.collect("p", "refused", collect_of(5001)).await.problem(422, "collect_too_large");
    let problem = server.collect("p", "refused", collect_of(1)).await.problem(422, "key_reused");
    assert_eq!(problem["paid_points"], 0);
    assert_eq!(server.balance("p").await, 45);
}

async fn the_server_works_out_the_coins_itself(store: Store) {
    let server = Server::start(&store).await;
    let claim = |points: u32, coins: u64| json!({"points": points, "rate": {"points": 100, "coins": 10}, "coins": coins});
    for (key, points, coins, code) in [
        ("more", 450, 46, "wrong_coins"),
        ("fewer", 450, 44, "wrong_coins"),
        ("vast", 450, u64::MAX, "wrong_coins"),
        ("none", 9, 0, "too_few_points"),
        ("most", u32::MAX, 429_496_729, "collect_too_large"),
    ] {
        let first = server.collect("p", key, claim(points, coins)).await.problem(422, code);
        assert_eq!(server.collect("p", key, claim(points, coins)).await.problem(422, code), first);
    }
    assert_eq!(server.collect("p", "odd", claim(457, 45)).await.ok()["balance"], 45);
}

async fn a_collect_waits_for_its_owner(store: Store) {
    let server = Server::start(&store).await;
    let mut body = collect_of(45);
    body["player"] = "owner".into();
    server.collect("next", "k", body.clone()).await.problem(403, "wrong_player");
    server.collect("owner", "k", body).await.ok();
    assert_eq!(server.collect("next", "k", collect_of(1)).await.ok()["balance"], 1);
}

async fn an_old_rate_is_honoured_until_it_is_withdrawn(store: Store) {
    let usual = Server::start(&store).await;
    Server::with_settings(&store, doubled()).await.app.stop().await;
    // This server has never offered it itself, as in a rolling change of settings.
    let paid = usual.collect("p", "early", at_double_rate()).await.ok();

    let settings = json!({"coin_shooter": {"withdrawn_rates": [{"points": 100, "coins": 20}]}});
    let corrected = Server::with_settings(&store, settings).await;
    corrected.collect("p", "late", at_double_rate()).await.problem(422, "rate_not_offered");
    assert_eq!(corrected.collect("p", "early", at_double_rate()).await.ok(), paid);
}

async fn a_refusal_holds_after_its_cause_has_gone(store: Store) {
    let before = Server::start(&store).await;
    before.collect("p", "k", at_double_rate()).await.problem(422, "rate_not_offered");
    let after = Server::with_settings(&store, doubled()).await;
    after.collect("p", "k", at_double_rate()).await.problem(422, "rate_not_offered");
    assert_eq!(after.collect("p", "new", at_double_rate()).await.ok()["balance"], 20);
}

async fn collects_sent_together_all_count(store: Store) {
    let servers = [Server::start(&store).await, Server::start(&store).await];
    let sends = (0..120).map(async |n: usize| {
        let (player, key) = (format!("p{}", n % 3), format!("k{}", n / 6));
        servers[n % 2].collect(&player, &key, collect_of(2)).await.ok();
    });
    join_all(sends).await;
    for player in ["p0", "p1", "p2"] {
        assert_eq!(servers[0].balance(player).await, 40);
    }
    store.audit().await;
}

async fn stats_start_empty_and_levels_only_rise(store: Store) {
    let server =
        Server::with_settings(&store, json!({"coin_shooter": {"max_coins_per_day": 700}})).await;
    let rate = json!({"points": 100, "coins": 10});
    assert_eq!(
        server.stats("p").await.ok(),
        json!({"player": "p", "balance": 0, "level": 1, "rate": rate, "max_coins_per_collect": 700})
    );
    for (sent, highest) in [(2, 2), (5, 5), (3, 5)] {
        assert_eq!(server.level_up("p", sent).await.ok(), json!({"level": highest}));
    }
    for level in [-1, 0, 1_000_001] {
        server.level_up("p", level).await.problem(400, "invalid_body");
    }
    assert_eq!(Server::start(&store).await.stats("p").await.ok()["level"], 5);
    assert_eq!(server.stats("other").await.ok()["level"], 1);
}
