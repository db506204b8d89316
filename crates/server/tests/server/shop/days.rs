use super::{DAY_SECONDS, TODAY, win};
use crate::harness::Server;
use crate::support::Store;
use serde_json::json;

on_both_databases!(
    offline_claims_are_paid_from_the_last_contact_to_today,
    three_years_away_leave_ninety_days_to_claim,
    a_clock_that_was_a_year_ahead_holds_no_gift_up,
    days_turn_in_the_operators_time_zone,
    rewards_above_the_ceiling_wait_for_later_days,
);

async fn offline_claims_are_paid_from_the_last_contact_to_today(store: Store) {
    let server = Server::start(&store).await;
    let claim = async |day| server.deed_on(day, "p", json!("claim_daily")).await;
    claim(TODAY - 1).await.problem(422, "day_not_open");
    server.pass_seconds(2 * DAY_SECONDS);
    // Coming back is a contact, which must not close the days before it.
    assert_eq!(server.diamonds("p").await, 0);
    for (day, earned) in [(TODAY, 2), (TODAY + 1, 3), (TODAY + 2, 4)] {
        assert_eq!(claim(day).await.ok()["earned"], earned);
        claim(day).await.problem(422, "already_paid");
    }
    claim(TODAY + 3).await.problem(422, "day_not_open");
    server.deed_on(TODAY + 3, "p", json!({"claim_mission": 0})).await.problem(422, "day_not_open");
    assert_eq!(server.deed_on(0, "p", win(1)).await.ok()["earned"], 5);

    for _ in 0..3 {
        server.pass_seconds(DAY_SECONDS);
        server.trail_stats("p").await;
    }
    claim(TODAY + 3).await.problem(422, "day_not_open");
    claim(TODAY + 4).await.ok();
}

async fn days_turn_in_the_operators_time_zone(store: Store) {
    // The clock starts at 08:00 UTC, which is 21:00 in Auckland's summer.
    let settings = json!({"trail": {"time_zone": "Pacific/Auckland"}});
    let server = Server::with_settings(&store, settings).await;
    assert_eq!(server.trail_stats("p").await["local_minute"], TODAY * 1440 + 21 * 60);
    server.deed("p", json!("claim_daily")).await.ok();
    server.pass_seconds(3 * 3600 - 1);
    server.deed("p", json!("claim_daily")).await.problem(422, "already_paid");
    server.pass_seconds(1);
    assert_eq!(server.deed("p", json!("claim_daily")).await.ok()["earned"], 3);
}

async fn rewards_above_the_ceiling_wait_for_later_days(store: Store) {
    let settings = json!({"trail": {"max_diamonds_per_day": 7}});
    let server = Server::with_settings(&store, settings.clone()).await;
    let paid_and_waiting = async || {
        let stats = server.trail_stats("p").await;
        ["diamonds", "diamonds_waiting"].map(|key| stats[key].as_u64().unwrap())
    };
    server.win_up_to("p", 6).await;
    assert_eq!(paid_and_waiting().await, [7, 23]);
    server.deed("p", json!({"buy": "rainbow"})).await.problem(422, "too_few_diamonds");
    server.pass_seconds(DAY_SECONDS);
    assert_eq!(paid_and_waiting().await, [14, 16]);
    server.deed("p", win(7)).await.ok();
    // Another server, whose clock is still on yesterday.
    let behind = Server::with_settings(&store, settings).await;
    assert_eq!(behind.diamonds("p").await, 14);
    assert_eq!(paid_and_waiting().await, [14, 21]);
    server.pass_seconds(2 * DAY_SECONDS);
    assert_eq!(paid_and_waiting().await, [28, 7]);
    server.pass_seconds(9 * DAY_SECONDS);
    assert_eq!(paid_and_waiting().await, [35, 0]);
}

async fn three_years_away_leave_ninety_days_to_claim(store: Store) {
    let server = Server::start(&store).await;
    server.trail_stats("p").await;
    server.pass_seconds(1096 * DAY_SECONDS);
    let (first, last) = (TODAY + 1096 - 90, TODAY + 1096);
    assert_eq!(server.trail_stats("p").await["limits"]["first_open_day"], first);
    let claim = async |day| server.deed_on(day, "p", json!("claim_daily")).await;
    claim(first - 1).await.problem(422, "day_not_open");
    for day in first..=last {
        claim(day).await.ok();
    }
    claim(first).await.problem(422, "already_paid");

    server.pass_seconds(DAY_SECONDS);
    let stats = server.trail_stats("p").await;
    assert_eq!(stats["progress"]["days"].as_array().unwrap().len(), 8);
    claim(first + 1).await.problem(422, "day_not_open");
    claim(last).await.problem(422, "already_paid");
    assert_eq!(claim(last + 1).await.ok()["earned"], 10, "the streak goes on");

    for days in [-365, 365] {
        server.pass_seconds(days * DAY_SECONDS);
        server.trail_stats("p").await;
    }
    claim(last - 20).await.problem(422, "day_not_open");
    claim(last - 2).await.problem(422, "already_paid");
}

async fn a_clock_that_was_a_year_ahead_holds_no_gift_up(store: Store) {
    let server = Server::with_settings(&store, json!({"trail": {"max_diamonds_per_day": 7}})).await;
    server.deed("p", json!("claim_daily")).await.ok();
    server.pass_seconds(365 * DAY_SECONDS);
    server.win_up_to("p", 1).await;
    server.deed("p", json!("claim_daily")).await.ok();
    server.pass_seconds(-365 * DAY_SECONDS);
    assert_eq!(server.trail_stats("p").await["limits"]["today"], TODAY);
    server.deed_on(TODAY, "p", json!("claim_daily")).await.problem(422, "already_paid");

    server.pass_seconds(DAY_SECONDS);
    let gift = server.deed_on(TODAY + 1, "p", json!("claim_daily")).await.ok();
    assert_eq!([&gift["earned"], &gift["diamonds"], &gift["diamonds_waiting"]], [3, 12, 0]);
}
