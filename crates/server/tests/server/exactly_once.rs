//! The browser's own outbox, against this server.

use crate::harness::Server;
use crate::simulation;
use crate::support::Store;
use arcade_protocol::outbox::{Outbox, Reply, Terms, Verdict};
use arcade_rules::coin_shooter::{Command, Round, Settings};
use arcade_rules::{Coins, Points, Rate};
use serde_json::json;

on_both_databases!(
    no_schedule_loses_or_doubles_a_coin,
    two_tabs_of_one_round_are_paid_for_each_point_once
);

/// The benchmark runs ten thousand.
async fn no_schedule_loses_or_doubles_a_coin(store: Store) {
    let schedules = if store.is_sqlite() { 150 } else { 60 };
    let tally = simulation::run(&store.url, 0..schedules).await;
    for hazard in [
        "messages lost",
        "messages repeated",
        "messages delayed",
        "replies too late",
        "requests days late",
        "captive portals",
        "phone restarts",
        "server restarts",
        "collect_too_large",
        "daily_ceiling",
        "database_unavailable",
        "expired_token",
        "rate_limited",
        "rate_not_offered",
        "wrong_player",
    ] {
        assert!(tally.contains_key(hazard), "no schedule met `{hazard}`: {tally:?}");
    }
    store.audit().await;
}

async fn two_tabs_of_one_round_are_paid_for_each_point_once(store: Store) {
    let server = Server::start(&store).await;
    let mut saved = Round::deal("round".into(), 1, Settings::default().level(1), 0);
    saved.apply(Command::Deposit(Points(450))).unwrap();
    let terms = Terms { player: "p", variant: None, rate: Rate::default(), max_coins: Coins(5000) };
    for points_since_the_save in [0, 0, 100] {
        let (mut round, mut outbox) = (saved.clone(), Outbox::default());
        round.apply(Command::Deposit(Points(points_since_the_save))).unwrap();
        while outbox.collect(&mut round, terms).1 > Coins(0) {
            let pending = outbox.pending()[0].clone();
            let answer = server.collect("p", &pending.key, json!(pending.request)).await;
            let reply =
                Reply { status: answer.status, body: answer.text, retry_after_seconds: None };
            outbox.settle(&pending.key, &Verdict::of(Some(&reply)), &mut round).unwrap();
        }
    }
    assert_eq!(server.balance("p").await, 55);
}
