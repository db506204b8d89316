//! Daily rounds and groups' tables, in a database of a million scores.

use crate::load::Sample;
use crate::support::{Connection, Process, Store, played_daily, token};
use arcade_rules::daily::Date;
use arcade_server::Clock;
use std::cell::Cell;
use std::time::{Duration, Instant};

const GAMES: [&str; 3] = ["coin-shooter", "trail", "renewals"];
/// Each has played the three games on each of `DAYS` days: 1,008,000 scores.
const PLAYERS: u32 = 24_000;
const DAYS: i32 = 14;
const MEMBERS: u32 = 10_000;
const READS: u32 = 100;
const SENDING: Duration = Duration::from_secs(8);

pub async fn report() {
    println!("### Daily rounds\n");
    println!(
        "| Database | A day's table | A week's table | The list of groups | Rounds verified and stored | With a reward in coins |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let today = Date::from_number(Clock::system().now().day() as u32).unwrap();
    // Two whole weeks, well before any date that is open.
    let first = today.monday().plus(-DAYS - 7);
    for (name, store) in
        [("SQLite", Store::sqlite().await), ("PostgreSQL", Store::postgres().await)]
    {
        drop(Process::serve(&store));
        fill(&store, first).await;
        let server = Process::serve(&store);
        let table = |period| format!("/games/groups/1/tables/trail/{period}/{first}");
        let mut cells = Vec::new();
        for path in [table("day"), table("week"), "/games/groups".into()] {
            cells.push(read_times(&server, &path).await);
        }
        cells.push(rounds_per_second(&server, today).await);
        let settings = store.folder.path().join("config.json");
        let reward = serde_json::json!({"coins": 5});
        let rewards = serde_json::json!({"daily": {"coin_shooter": reward, "trail": reward, "renewals": reward}});
        std::fs::write(&settings, rewards.to_string()).unwrap();
        let mut serve = crate::support::command();
        let server = Process::start(
            serve.args(["serve", "--database", &store.url, "--config"]).arg(settings),
        );
        cells.push(rounds_per_second(&server, today.plus(1)).await);
        println!("| {name} | {} |", cells.join(" | "));
    }
    println!();
}

/// The group's members are spread among the other players.
async fn fill(store: &Store, first: Date) {
    let (first, last) = (first.number(), first.plus(DAYS - 1).number());
    let sql = format!(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {PLAYERS})
         INSERT INTO accounts (id, player) SELECT i, 'player-' || i FROM n;

         WITH RECURSIVE d (day) AS (SELECT {first} UNION ALL SELECT day + 1 FROM d WHERE day < {last}),
             g (game, k) AS (VALUES ('coin-shooter', 1), ('trail', 2), ('renewals', 3))
         INSERT INTO daily_rounds (account_id, game, day, number, at_ms, score, coins, diamonds, coins_owed, moves)
         SELECT id, game, d.day, (d.day - {first}) * 3 + k, 0, (id * 7919 + d.day * 31) % 4001, 0, 0, 0, '{moves}'
         FROM d, g, accounts;

         INSERT INTO daily_scores SELECT game, 1, day, account_id, score, id FROM daily_rounds;
         INSERT INTO daily_scores SELECT game, 7, day - (day + 3) % 7, account_id, SUM(score), MAX(id)
         FROM daily_rounds GROUP BY game, day - (day + 3) % 7, account_id;

         INSERT INTO player_groups (name, invitation, salt) VALUES ('Everyone', 'code', 'salt');
         INSERT INTO group_members (group_id, account_id, generated_name, joined_at_ms, collected_before)
         SELECT 1, id, 'Vega', 0, 0 FROM accounts WHERE id % 2 = 0 ORDER BY id * 7919 % {PLAYERS} LIMIT {MEMBERS}",
        moves = "x".repeat(100),
    );
    store.execute(&sql).await.unwrap();
    if !store.is_sqlite() {
        // As autovacuum would have, over two weeks.
        store.execute("VACUUM ANALYZE").await.unwrap();
    }
    assert!(store.count("daily_rounds").await >= 1_000_000);
}

/// The median and the slowest, over HTTP, each for another member.
async fn read_times(server: &Process, path: &str) -> String {
    let mut connection = Connection::open(server.address).await.unwrap();
    let mut times = Vec::new();
    for player in (1..=PLAYERS / 2).map(|half| token(&format!("player-{}", 2 * half))) {
        let started = Instant::now();
        let (status, body) = connection.get(path, &player).await.unwrap();
        if status == 200 && body.contains(&format!(":{MEMBERS},")) {
            times.push(started.elapsed().as_secs_f64() * 1000.0);
        }
        if times.len() == READS as usize {
            break;
        }
    }
    assert_eq!(times.len(), READS as usize, "{path}");
    times.sort_by(f64::total_cmp);
    format!("{:.0} ms ({:.0} ms)", times[times.len() / 2], times[times.len() - 1])
}

/// The three games in turn, each a first round that is stored. The client shares the server's cores.
async fn rounds_per_second(server: &Process, date: Date) -> String {
    let rounds = GAMES.map(|game| played_daily(game, date, 1).0.to_string());
    let (sent, mut sample) = (Cell::new(0), Sample::default());
    let send = async |connection: &mut Connection| {
        let number = sent.replace(sent.get() + 1);
        assert!(number < 3 * PLAYERS, "a round would be sent twice");
        let player = token(&format!("player-{}", number % PLAYERS + 1));
        let round = &rounds[((number + number / PLAYERS) % 3) as usize];
        connection.post("/games/daily/rounds", &player, "", round).await
    };
    sample.extend(server.address, SENDING, send).await;
    format!("{:.0}/s", sample.per_second())
}
