use crate::load::{CONNECTIONS, Sample, peak_megabytes};
use crate::support::{Process, Store, token};
use arcade_rules::Dice;
use arcade_server::database::Database;
use std::cell::{Cell, RefCell};
use std::time::Duration;

pub const PLAYERS: u32 = 10_000;
const FULL_LEDGER: u32 = 1_000_000;
/// The two sizes take turns, so that a change in the machine's speed falls on both.
const TURNS: u32 = 4;
const TURN: Duration = Duration::from_secs(2);

pub async fn report() {
    println!("### Throughput\n");
    println!(
        "{CONNECTIONS} connections send collects with new keys for {PLAYERS} players, {} s a row, with the \
         request log on. The client and the database share the server's cores.\n",
        (TURN * TURNS).as_secs()
    );
    println!(
        "| Database | Ledger rows at the start | Durable collects/s | Against empty | p50 | p99 | Peak memory | `/healthz`/s |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    compare("SQLite", [Store::sqlite().await, Store::sqlite().await]).await;
    compare("PostgreSQL", [Store::postgres().await, Store::postgres().await]).await;
    println!();
}

async fn compare(name: &str, [empty, full]: [Store; 2]) {
    let tokens: Vec<_> = (0..PLAYERS).map(|number| token(&format!("player-{number}"))).collect();
    let subjects = [Subject::start(empty, 0).await, Subject::start(full, FULL_LEDGER).await];
    let mut samples = [Sample::default(), Sample::default()];
    for subject in &subjects {
        subject.collect(&tokens, &mut Sample::default()).await;
    }
    for _ in 0..TURNS {
        for (subject, sample) in subjects.iter().zip(&mut samples) {
            subject.collect(&tokens, sample).await;
        }
    }
    for (subject, collects) in subjects.iter().zip(&samples) {
        let mut health = Sample::default();
        health
            .extend(subject.server.address, TURN, async |each| each.get("/healthz", "").await)
            .await;
        let rows = i64::from(subject.first_rows + subject.sent.get());
        assert_eq!(subject.store.count("ledger").await, rows, "each collect is one row");
        println!(
            "| {name} | {} | {:.0} | {:.0}% | {:.1} ms | {:.1} ms | {} MB | {:.0} |",
            subject.first_rows,
            collects.per_second(),
            100.0 * collects.per_second() / samples[0].per_second(),
            collects.percentile_ms(50),
            collects.percentile_ms(99),
            peak_megabytes(subject.server.id()).unwrap_or(0),
            health.per_second(),
        );
    }
}

struct Subject {
    server: Process,
    store: Store,
    first_rows: u32,
    sent: Cell<u32>,
    dice: RefCell<Dice>,
}

impl Subject {
    async fn start(store: Store, first_rows: u32) -> Self {
        Database::open_or_create(&store.url.parse().unwrap()).await.unwrap().close().await;
        store.execute(&history(first_rows, store.is_sqlite())).await.unwrap();
        let server = Process::serve(&store);
        Self { server, store, first_rows, sent: Cell::new(0), dice: Dice::new(1, 0).into() }
    }

    async fn collect(&self, tokens: &[String], sample: &mut Sample) {
        let request = async |connection: &mut crate::support::Connection| {
            let [player, high, low] =
                [PLAYERS, u32::MAX, u32::MAX].map(|bound| self.dice.borrow_mut().below(bound));
            self.sent.set(self.sent.get() + 1);
            connection.collect(&tokens[player as usize], &format!("{high:010}{low:010}-1")).await
        };
        sample.extend(self.server.address, TURN, request).await;
    }
}

/// SQL that opens every player's account, and shares `rows` collects among them.
pub fn history(rows: u32, is_sqlite: bool) -> String {
    let each = rows / PLAYERS;
    let (players, collects) = (numbers("players", PLAYERS), numbers("collects", each));
    let (before, after) =
        if is_sqlite { ("PRAGMA cache_size = -200000;", "") } else { ("", "ANALYZE; CHECKPOINT;") };
    format!(
        "{before}
         WITH RECURSIVE {players}
         INSERT INTO accounts (player, balance) SELECT 'player-' || n, 45 * {each} FROM players;
         WITH RECURSIVE {collects}
         INSERT INTO ledger (account_id, kind, idempotency_key, at_ms, coins, points, rate_points, rate_coins, balance)
         SELECT id, 'collect', (1000000000 + (id * 100 + n) * 2654435761 % 3294967291) || '0000000000-' || n,
                0, 45, 450, 100, 10, 45 * (n + 1)
         FROM collects CROSS JOIN accounts WHERE n < {each};
         {after}"
    )
}

/// A recursive table whose column `n` counts from 0 to below `count`.
pub fn numbers(name: &str, count: u32) -> String {
    format!("{name}(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM {name} WHERE n + 1 < {count})")
}
