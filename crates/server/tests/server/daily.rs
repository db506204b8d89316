use crate::harness::{DAY_SECONDS, Server, collect_of};
use crate::support::{Store, daily_request, daily_round, played_daily};
use arcade_rules::daily::Date;
use arcade_rules::hex::Angle;
use arcade_rules::{coin_shooter, trail};
use arcade_server::ledger::{Anonymise, export_player};
use arcade_server::settings::Settings;
use futures_util::future::join_all;
use serde_json::{Value, json};

pub const ROUNDS: &str = "/games/daily/rounds";
const JOURNAL: &str = "/games/daily/journal";

on_both_databases!(
    the_first_round_of_a_date_counts_and_is_paid_once,
    a_round_is_replayed_and_no_other_is_taken,
    a_date_is_open_from_the_last_contact_until_tomorrow,
    coins_past_the_ceiling_wait_for_a_later_day,
    diamonds_past_the_ceiling_wait_and_close_no_day_of_the_trail,
    a_journal_follows_its_player,
    export_and_anonymising_cover_daily_rounds,
    a_database_of_version_4_opens_whole,
);

/// The harness starts on this Friday.
pub fn today() -> Date {
    "2027-01-15".parse().unwrap()
}

async fn send(server: &Server, game: &str, days: i32) -> crate::harness::Answer {
    server.post_as("p", ROUNDS, &played_daily(game, today().plus(days), 1).0).await
}

async fn sync(server: &Server, counters: Value, cursor: u32) -> Value {
    server.post_as("p", JOURNAL, &json!({"counters": counters, "cursor": cursor})).await.ok()
}

async fn the_first_round_of_a_date_counts_and_is_paid_once(store: Store) {
    let rewards = json!({"coin_shooter": {"coins": 5}, "trail": {"diamonds": 3}, "renewals": {"coins": 1, "diamonds": 2}});
    let start = || Server::with_settings(&store, json!({"daily": rewards}));
    let servers = [start().await, start().await];
    for (game, coins, diamonds) in [("coin-shooter", 5, 0), ("trail", 0, 3), ("renewals", 1, 2)] {
        let (round, score) = played_daily(game, today(), 1);
        let receipt = json!({"score": score, "reward": {"coins": coins, "diamonds": diamonds}});
        let copies =
            servers.iter().cycle().take(6).map(|server| server.post_as("p", ROUNDS, &round));
        join_all(copies).await.iter().for_each(|answer| assert_eq!(answer.ok(), receipt));
        let (retry, other_score) = played_daily(game, today(), 2);
        assert_ne!(other_score, score);
        assert_eq!(servers[0].post_as("p", ROUNDS, &retry).await.ok(), receipt);
    }
    assert_eq!(servers[0].balance("p").await, 6);
    assert_eq!(servers[0].trail_stats("p").await["diamonds"], 5);
    assert_eq!((store.count("daily_rounds").await, store.count("ledger").await), (3, 2));
    store.audit().await;
}

async fn a_round_is_replayed_and_no_other_is_taken(store: Store) {
    let server = Server::start(&store).await;
    let mut quit: coin_shooter::Round = daily_round(today());
    quit.apply(coin_shooter::Command::Shoot(Angle::UP)).unwrap();
    let unfinished = daily_request(&quit, today()).0;
    quit.apply(coin_shooter::Command::Quit).unwrap();
    let mut bombed: trail::Round = daily_round(today());
    while bombed.outcome().is_none() {
        let throw = trail::Command::Bomb(bombed.targets().all()[0].angle);
        bombed
            .apply(if bombed.throws_left() > 0 { throw } else { trail::Command::GiveUp })
            .unwrap();
    }
    let with = |key: &str, value: &str| {
        let mut round = played_daily("renewals", today(), 1).0;
        round[key] = value.into();
        round
    };
    let illegal = [
        unfinished,
        daily_request(&quit, today()).0,
        daily_request(&bombed, today()).0,
        with("moves", "é!"),
        with("game", "trail"),
        with("date", "2027-01-16"),
    ];
    for round in illegal {
        server.post_as("p", ROUNDS, &round).await.problem(422, "round_illegal");
    }
    server.post_as("p", ROUNDS, &with("game", "chess")).await.problem(400, "invalid_body");
    server.post_as("p", ROUNDS, &with("date", "2027-02-30")).await.problem(400, "invalid_body");
    server.post_as("p", ROUNDS, &with("player", "q")).await.problem(403, "wrong_player");
    assert_eq!(store.count("daily_rounds").await, 0);
}

async fn a_date_is_open_from_the_last_contact_until_tomorrow(store: Store) {
    let server = Server::start(&store).await;
    let statuses = async |days: &[i32]| {
        let mut statuses = Vec::new();
        for &days in days {
            statuses.push(send(&server, "trail", days).await.status);
        }
        statuses
    };
    // A player's own date may be a day either side of the server's.
    assert_eq!(statuses(&[-2, -1, 1, 2]).await, [422, 200, 200, 422]);
    server.pass_seconds(10 * DAY_SECONDS);
    assert_eq!(statuses(&[3, 9]).await, [200, 200]);
    server.pass_seconds(DAY_SECONDS);
    assert_eq!(statuses(&[4, 3, 10]).await, [422, 200, 200]);
    server.pass_seconds(189 * DAY_SECONDS);
    assert_eq!(statuses(&[109, 110]).await, [422, 200]);
    send(&server, "trail", 109).await.problem(422, "day_not_open");
}

async fn coins_past_the_ceiling_wait_for_a_later_day(store: Store) {
    let settings =
        json!({"coin_shooter": {"max_coins_per_day": 10}, "daily": {"trail": {"coins": 4}}});
    let server = Server::with_settings(&store, settings).await;
    server.collect("p", "k", collect_of(5)).await.ok();
    assert_eq!(send(&server, "trail", -1).await.ok()["is_deferred"], Value::Null);
    assert_eq!(send(&server, "trail", 0).await.ok()["is_deferred"], true);
    sync(&server, json!([]), 0).await;
    assert_eq!(server.balance("p").await, 9);
    server.collect("p", "k2", collect_of(2)).await.problem(429, "daily_ceiling");
    server.pass_seconds(DAY_SECONDS);
    for _ in 0..2 {
        sync(&server, json!([]), 0).await;
        assert_eq!(server.balance("p").await, 13);
    }
    store.audit().await;
}

async fn diamonds_past_the_ceiling_wait_and_close_no_day_of_the_trail(store: Store) {
    let settings =
        json!({"trail": {"max_diamonds_per_day": 10}, "daily": {"renewals": {"diamonds": 14}}});
    let server = Server::with_settings(&store, settings).await;
    send(&server, "renewals", 0).await.ok();
    let stats = server.trail_stats("p").await;
    assert_eq!((&stats["diamonds"], &stats["diamonds_waiting"]), (&json!(10), &json!(4)));
    for days in [5, 10] {
        server.pass_seconds(5 * DAY_SECONDS);
        send(&server, "renewals", days).await.ok();
    }
    let stats = server.trail_stats("p").await;
    assert_eq!(
        (&stats["diamonds"], &stats["limits"]["first_open_day"]),
        (&json!(42), &json!(today().number()))
    );
}

async fn a_journal_follows_its_player(store: Store) {
    let server = Server::start(&store).await;
    let counter = |name: &str, value: u32| json!({"name": name, "value": value});
    let score = send(&server, "trail", 0).await.ok()["score"].clone();
    sync(&server, json!([counter("streak", 7), counter("shared", 1)]), 0).await;
    let other = sync(&server, json!([counter("streak", 2), counter("stars", 9)]), 0).await;
    assert_eq!(
        other["counters"],
        json!([counter("streak", 7), counter("shared", 1), counter("stars", 9)])
    );
    assert_eq!(other["results"], json!([{"game": "trail", "date": "2027-01-15", "score": score}]));

    send(&server, "renewals", -1).await.ok();
    let later = sync(&server, json!([]), 1).await;
    assert_eq!(
        (&later["results"][0]["date"], &later["results"][1], &later["cursor"]),
        (&json!("2027-01-14"), &Value::Null, &json!(2))
    );

    let many: Vec<_> = (0..101).map(|index| counter(&format!("c{index}"), 1)).collect();
    for counters in [json!(many), json!([counter("a b", 1)])] {
        let request = json!({"counters": counters, "cursor": 0});
        server.post_as("p", JOURNAL, &request).await.problem(400, "invalid_body");
    }
    let kept = sync(&server, json!(many[..100]), 0).await["counters"].clone();
    assert_eq!((kept.as_array().unwrap().len(), &kept[0]), (100, &counter("streak", 7)));
}

async fn export_and_anonymising_cover_daily_rounds(store: Store) {
    let server = Server::with_settings(&store, json!({"daily": {"trail": {"coins": 4}}})).await;
    let (round, score) = played_daily("trail", today(), 1);
    for player in ["p", "q"] {
        server.post_as(player, ROUNDS, &round).await.ok();
    }
    sync(&server, json!([{"name": "streak", "value": 3}]), 0).await;
    let (database, player) = (server.app.database(), "p".parse().unwrap());
    let daily = export_player(database, &player).await.unwrap().unwrap()["daily"].clone();
    assert_eq!(daily["counters"], json!([{"name": "streak", "value": 3}]));
    let kept = &daily["rounds"][0];
    assert_eq!(
        (&kept["moves"], &kept["score"], &kept["coins"]),
        (&round["moves"], &json!(score), &json!(4))
    );

    assert!(database.write(Anonymise(player)).await.unwrap());
    for (table, others) in
        [("daily_rounds", 1), ("daily_players", 1), ("daily_scores", 2), ("ledger", 2)]
    {
        assert_eq!(store.count(table).await, others, "{table}");
    }
}

async fn a_database_of_version_4_opens_whole(store: Store) {
    // These rows take the first account's id, so they go in without those of earlier versions.
    store.create_tables_as_of(4).await;
    store.run_fixture(4, "rows").await;
    let server = Server::start(&store).await;
    let journal = sync(&server, json!([]), 0).await;
    assert_eq!(journal["counters"], json!([{"name": "streak", "value": 7}]));
    assert_eq!(journal["results"], json!([{"game": "trail", "date": "2027-01-14", "score": 1200}]));
    assert_eq!(server.balance("p").await, 5);
    let group = json!({"id": 1, "name": "Class 4", "members": 1, "coins": 8, "own_name": "Vega 101", "invitation": "0f3a"});
    assert_eq!(server.get_as("p", "/games/groups").await.ok()["groups"], json!([group]));
    let table = server.get_as("p", "/games/groups/1/tables/trail/week/2027-01-15").await.ok();
    assert_eq!(table["rows"][0]["score"], 1200);
}

#[test]
fn a_reward_that_could_never_be_paid_is_a_fault_of_the_settings() {
    let fault = |settings: Value| Settings::parse(&settings.to_string()).unwrap_err().to_string();
    let too_many =
        json!({"coin_shooter": {"max_coins_per_day": 5}, "daily": {"trail": {"coins": 6}}});
    assert!(fault(too_many).ends_with("must be enough for daily.trail.coins"));
    assert!(fault(json!({"daily": {"trail": {"gems": 1}}})).contains("gems"));
    assert!(
        fault(json!({"daily": {"renewals": {"diamonds": 1_000_001}}}))
            .starts_with("daily.renewals.diamonds")
    );
}
