//! What a player with 1,000 levels and three years costs, beside a newcomer.

use crate::load::process_figure;
use crate::support::{Connection, Process, Store, command, solutions, token};
use arcade_protocol::shop::{TrailStats, digests};
use arcade_server::Clock;
use serde_json::{Value, json};
use std::time::{Duration, Instant};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

const DAYS: i64 = 1096;
const CODES: u32 = 150;
const PLAYERS: u32 = 20;
const ROUNDS: usize = 25;

pub async fn report() {
    println!("### A long history\n");
    println!(
        "1,000 levels, {DAYS} days and {CODES} codes. Stats are bytes on the wire, both ways.\n"
    );
    println!(
        "| Database | Player | Written for a round | Time for a round | Stats: a new device | \
         Nothing changed | One win elsewhere |\n|---|---|--:|--:|--:|--:|--:|"
    );
    for (name, store) in
        [("SQLite", Store::sqlite().await), ("PostgreSQL", Store::postgres().await)]
    {
        let server =
            Process::start(command().args(["serve", "--log=off", "--database", &store.url]));
        for number in 0..PLAYERS {
            store.execute(&veteran(number)).await.unwrap();
        }
        for kind in ["newcomer", "veteran"] {
            let (bytes, time) = round_cost(&store, &server, kind).await;
            let [whole, same, changed] = stats_bytes(&server, kind).await;
            let ms = time.as_secs_f64() * 1000.0;
            println!("| {name} | A {kind} | {bytes} | {ms:.2} ms | {whole} | {same} | {changed} |");
        }
    }
    println!();
}

/// SQL for an account as the first release stored it. Each of its wins can be bettered.
fn veteran(number: u32) -> String {
    let yesterday = Clock::system().now().day() - 1;
    let win = |level: u32| {
        let score = 500 + level.wrapping_mul(2_654_435_761) % 900 * 10;
        json!({"revision": 1, "stars": 1, "score": score, "commands": "", "paid": true})
    };
    let day = |day: i64| {
        let tally = [2, 5, day % 300, day % 97, day % 7, day % 13];
        json!({"day": yesterday - DAYS + day, "streak": day, "tally": tally, "paid": day % 8})
    };
    let progress = json!({
        "version": 1, "diamonds": 900, "power_ups": [2, 2, 1], "missions_paid": 0,
        "tally": [2192, 5480, 164_400, 53_000, 3000, 6500],
        "wins": (0..1000).map(win).collect::<Value>(), "days": (1..=DAYS).map(day).collect::<Value>(),
    });
    let terms = json!({"id": "ten-off", "kind": "discount", "title": "10% off", "price": 150});
    let account = format!("(SELECT id FROM accounts WHERE player = 'veteran-{number}')");
    let bought = (0..CODES).map(|index| {
        let code = format!("{:08X}", (number * CODES + index).wrapping_mul(2_654_435_761));
        format!(
            "INSERT INTO vouchers (offer, code, state) VALUES ('ten-off', '{code}', 'issued');
             INSERT INTO redemptions (account_id, voucher_id, offer, price, terms, day, at_ms)
             SELECT {account}, id, offer, 150, '{terms}', 0, 0 FROM vouchers WHERE code = '{code}';"
        )
    });
    format!(
        "BEGIN; INSERT INTO accounts (player) VALUES ('veteran-{number}');
         INSERT INTO trail_players VALUES ({account}, '{progress}', 0, {yesterday}, {yesterday}, 0);
         {} COMMIT;",
        bought.collect::<String>()
    )
}

/// The mean of rounds that come one at a time, each of which is a best win.
async fn round_cost(store: &Store, server: &Process, kind: &str) -> (u64, Duration) {
    let tokens: Vec<_> = (0..PLAYERS).map(|number| token(&format!("{kind}-{number}"))).collect();
    let mut client = Connection::open(server.address).await.unwrap();
    for token in &tokens {
        assert_eq!(client.get("/games/trail/stats", token).await.unwrap().0, 200);
    }
    let deeds: Vec<_> =
        solutions().take(ROUNDS).map(|played| json!({"deed": {"round": played}})).collect();
    let (before, started) = (bytes_written(store, server).await, Instant::now());
    for (key, deed) in deeds.iter().enumerate() {
        for token in &tokens {
            assert_eq!(client.deed(token, &key.to_string(), deed).await.unwrap().0, 200);
        }
    }
    let (time, count) = (started.elapsed(), PLAYERS * ROUNDS as u32);
    ((bytes_written(store, server).await - before) / u64::from(count), time / count)
}

/// By the server's process for SQLite, and to the write-ahead log for PostgreSQL.
async fn bytes_written(store: &Store, server: &Process) -> u64 {
    if store.is_sqlite() {
        return process_figure(server.id(), "io", "wchar:")
            .expect("Linux counts a process's writes");
    }
    let position =
        sqlx::query_scalar::<_, i64>("SELECT CAST(pg_current_wal_lsn() - '0/0' AS BIGINT)");
    position.fetch_one(&mut store.connect().await).await.unwrap() as u64
}

async fn stats_bytes(server: &Process, kind: &str) -> [usize; 3] {
    let token = token(&format!("{kind}-0"));
    let mut client = Connection::open(server.address).await.unwrap();
    let (_, stats) = client.get("/games/trail/stats", &token).await.unwrap();
    let stats: TrailStats = serde_json::from_str(&stats).unwrap();
    let have = format!("?have={}", digests(&stats.progress, &stats.wallet));
    let on_the_wire = async |query: &str| {
        let request = format!(
            "GET /games/trail/stats{query} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
             Authorization: Bearer {token}\r\nAccept-Encoding: gzip, deflate, br\r\n\r\n"
        );
        let (mut socket, mut reply) =
            (TcpStream::connect(server.address).await.unwrap(), Vec::new());
        socket.write_all(request.as_bytes()).await.unwrap();
        socket.read_to_end(&mut reply).await.unwrap();
        assert!(reply.starts_with(b"HTTP/1.1 200"));
        request.len() + reply.len()
    };
    let (whole, same) = (on_the_wire("").await, on_the_wire(&have).await);
    let deed = json!({"deed": {"round": solutions().nth(ROUNDS)}});
    assert_eq!(client.deed(&token, "elsewhere", &deed).await.unwrap().0, 200);
    [whole, same, on_the_wire(&have).await]
}
