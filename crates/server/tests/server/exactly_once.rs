//! The browser's own outbox, against this server.

use crate::harness::{START, Server, collect_of};
use crate::simulation;
use crate::support::Store;
use arcade_protocol::config::Config;
use arcade_protocol::outbox::{Outbox, Reply, Terms, Verdict};
use arcade_rules::coin_shooter::{Command, Round, Settings};
use arcade_rules::{Coins, Points, Rate};
use arcade_server::database::Change;
use arcade_server::ledger::Collect;
use serde_json::json;
use sqlx::Connection;

on_both_databases!(
    no_schedule_loses_or_doubles_a_coin,
    two_tabs_of_one_round_are_paid_for_each_point_once
);

/// The benchmark runs ten thousand.
async fn no_schedule_loses_or_doubles_a_coin(store: Store) {
    let schedules = if store.is_sqlite() { 80 } else { 50 };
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
        "cause_closed",
        "collect_too_large",
        "gifts confirmed",
        "insufficient_coins",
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

/// Another server, whose ceiling may be lower, settles the key while this one waits for the account.
#[tokio::test]
async fn a_key_settled_during_the_wait_for_a_lock_keeps_its_first_answer() {
    let store = Store::postgres().await;
    let server = Server::start(&store).await;
    server.collect("p", "opening", collect_of(1)).await.ok();
    for (key, ceiling, status) in [("refused", 10, 422), ("paid", 5000, 200)] {
        let mut config = Config::default();
        config.coin_shooter.max_coins_per_collect = ceiling;
        let first = Collect {
            player: "p".parse().unwrap(),
            key: key.parse().unwrap(),
            request: serde_json::from_value(collect_of(45)).unwrap(),
            config: config.into(),
            at: START,
        };
        let mut connection = store.connect().await;
        let mut transaction = connection.begin().await.unwrap();
        first.apply(&mut transaction).await.unwrap().ok();
        let commit_once_waited_for = async {
            let waiting =
                "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
            while store.count(waiting).await == 0 {}
            transaction.commit().await.unwrap();
        };
        let (second, ()) =
            tokio::join!(server.collect("p", key, collect_of(45)), commit_once_waited_for);
        assert_eq!(second.status, status, "{}", second.text);
    }
    assert_eq!(server.balance("p").await, 46);
}
