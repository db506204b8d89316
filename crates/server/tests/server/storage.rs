use crate::harness::{Server, collect_of};
use crate::support::Store;
use arcade_server::PlayerId;
use arcade_server::database::{Change, Database};
use futures_util::future::join_all;
use serde_json::json;
use sqlx::AnyConnection;

on_both_databases!(
    a_database_of_version_1_opens_whole,
    a_database_from_a_newer_server_is_left_alone,
    the_ledger_cannot_be_rewritten,
    a_change_that_fails_does_not_take_its_batch_with_it,
);

async fn a_database_of_version_1_opens_whole(store: Store) {
    store.fill_as_of(1).await;
    let server =
        Server::with_settings(&store, json!({"coin_shooter": {"max_coins_per_day": 150}})).await;

    let stats = server.stats("player-1").await.ok();
    assert_eq!((&stats["balance"], &stats["level"]), (&json!(115), &json!(3)));
    assert_eq!(server.balance("水").await, 3);
    let mut in_a_variant = collect_of(45);
    in_a_variant["variant"] = "more-shots".into();
    assert_eq!(server.collect("player-1", "round-2", in_a_variant).await.ok()["balance"], 145);
    let gift = json!({"coins": 30, "purpose": "clean-water"});
    assert_eq!(server.spend("player-1", "gift-1", gift).await.ok()["balance"], 115);
    server.collect("水", "round-2", collect_of(60)).await.problem(422, "collect_too_large");
    server.collect("player-1", "new", collect_of(6)).await.problem(429, "daily_ceiling");
    let at_an_old_rate = json!({"points": 100, "rate": {"points": 50, "coins": 1}, "coins": 2});
    server.collect("newcomer", "new", at_an_old_rate).await.ok();
    assert_eq!(store.count("ledger").await, 5);
    store.audit().await;
}

async fn a_database_from_a_newer_server_is_left_alone(store: Store) {
    Server::start(&store).await.app.stop().await;
    let later_migration = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                           SELECT 999, 'later', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    store.execute(later_migration).await.unwrap();
    let error = Database::open(&store.url.parse().unwrap()).await.err().unwrap();
    assert!(format!("{error:#}").contains("version 999, which needs a newer"), "{error:#}");
}

async fn the_ledger_cannot_be_rewritten(store: Store) {
    Server::start(&store).await.collect("p", "k", collect_of(1)).await.ok();
    for sql in ["UPDATE ledger SET coins = 2", "DELETE FROM ledger"] {
        assert!(store.execute(sql).await.unwrap_err().to_string().contains("append-only"));
    }
}

/// Writes a row, and then fails if its number is 13.
struct Unlucky(PlayerId, i64);

impl Change for Unlucky {
    type Outcome = ();

    fn player(&self) -> &PlayerId {
        &self.0
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        sqlx::query("INSERT INTO numbers VALUES ($1)").bind(self.1).execute(connection).await?;
        if self.1 == 13 { Err(sqlx::Error::RowNotFound) } else { Ok(()) }
    }
}

async fn a_change_that_fails_does_not_take_its_batch_with_it(store: Store) {
    store.execute("CREATE TABLE numbers (n BIGINT)").await.unwrap();
    let database = Database::open(&store.url.parse().unwrap()).await.unwrap();
    let outcomes =
        join_all((0..20).map(|n| database.write(Unlucky("p".parse().unwrap(), n)))).await;
    assert_eq!((0..20).filter(|&n| outcomes[n].is_err()).collect::<Vec<_>>(), [13]);
    assert_eq!((store.count("numbers").await, store.count("numbers WHERE n = 13").await), (19, 0));
}
