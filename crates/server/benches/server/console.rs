//! The console's pages on a busy year, and what play records cost the collects.

use crate::load::Sample;
use crate::support::{CONSOLE_SECRET, Connection, Process, Store, command, token};
use crate::throughput::{PLAYERS, history, numbers};
use arcade_rules::daily::Date;
use arcade_server::Clock;
use arcade_server::database::Database;
use futures_util::future::join_all;
use serde_json::json;
use std::cell::Cell;
use std::time::{Duration, Instant};

/// Each has two visits and eight rounds.
const VISITORS: u32 = 1_000_000;
const TURNS: u32 = 6;
const TURN: Duration = Duration::from_secs(2);
const REPORTERS: u32 = 50;

pub async fn report() {
    println!("### The console\n");
    println!(
        "SQL fills the database with {VISITORS} visitors' records of ten million visits and rounds, a year's sums in which every \
         level is played every day, and a million collects. A page's figure is the slowest of ten, in ms.\n"
    );
    println!(
        "| Database | Overview | For a year | Experiments | Shop | A player | Unusual accounts | Log | Collects/s | Beside records and a report | Reports stored/s |"
    );
    println!("|---|{}", "--:|".repeat(10));
    measure("SQLite", Store::sqlite().await).await;
    measure("PostgreSQL", Store::postgres().await).await;
    println!();
}

async fn measure(name: &str, store: Store) {
    let today = Clock::system().now().day();
    Database::open_or_create(&store.url.parse().unwrap()).await.unwrap().close().await;
    store.execute(&busy_year(today)).await.unwrap();
    store.execute(&history(1_000_000, store.is_sqlite())).await.unwrap();
    // A server sums the ledger in its first half minute.
    store.execute("UPDATE summed_ledger SET last_id = (SELECT MAX(id) FROM ledger)").await.unwrap();
    let file = store.folder.path().join("config.json");
    let offers = json!([{"id": "ten-off", "kind": "discount", "title": "10% off", "price": 5}]);
    std::fs::write(&file, json!({"play_records": true, "trail": {"offers": offers}}).to_string())
        .unwrap();
    let with_secret = || {
        let mut command = command();
        command.env("ARCADE_CONSOLE_SECRET", CONSOLE_SECRET);
        command
    };
    let server = Process::start(
        with_secret().args(["serve", "--database", &store.url, "--config"]).arg(&file),
    );
    let staff = String::from_utf8(
        with_secret().args(["token", "--staff", "bench"]).output().unwrap().stdout,
    )
    .unwrap();

    let year = format!("overview?from={}", Date::from_number(today as u32 - 365).unwrap());
    let mut row = format!("| {name} |");
    for page in ["overview", &year, "experiment", "shop", "player?id=player-7", "unusual", "log"] {
        let mut slowest = Duration::ZERO;
        for _ in 0..10 {
            slowest = slowest.max(read(&server, page, staff.trim()).await);
        }
        row += &format!(" {} |", slowest.as_millis());
    }
    let ([alone, beside], reports) = collects(&server, staff.trim()).await;
    let (share, reports) = (
        100.0 * beside.per_second() / alone.per_second(),
        f64::from(reports) / (TURN * TURNS).as_secs_f64(),
    );
    println!("{row} {:.0} | {share:.0}% | {reports:.0} |", alone.per_second());
}

async fn read(server: &Process, page: &str, staff: &str) -> Duration {
    let (started, mut connection) =
        (Instant::now(), Connection::open(server.address).await.unwrap());
    let (status, body) = connection.get(&format!("/admin/api/{page}"), staff).await.unwrap();
    assert_eq!(status, 200, "{body}");
    started.elapsed()
}

/// By turns alone, and beside reports and an overview in each turn. It also counts the reports that were stored.
async fn collects(server: &Process, staff: &str) -> ([Sample; 2], u32) {
    let tokens: Vec<_> = (0..PLAYERS).map(|number| token(&format!("player-{number}"))).collect();
    let (sent, stored, mut samples) = (Cell::new(0_u32), Cell::new(0), <[Sample; 2]>::default());
    let collect = async |connection: &mut Connection| {
        let number = sent.replace(sent.get() + 1);
        connection.collect(&tokens[(number % PLAYERS) as usize], &format!("k{number}")).await
    };
    let reporter = async |_| {
        let (started, mut connection) =
            (Instant::now(), Connection::open(server.address).await.unwrap());
        while started.elapsed() < TURN {
            let number = sent.replace(sent.get() + 1);
            let rounds: Vec<_> =
                (1..=4).map(|level| json!({"level": number % 200 + level, "end": "won"})).collect();
            let report = json!({"minute": 0, "visits": [{"id": number.to_string(), "game": "trail", "rounds": rounds}]});
            let (status, _) = connection
                .post(
                    "/games/records",
                    &tokens[(number % PLAYERS) as usize],
                    "k",
                    &report.to_string(),
                )
                .await
                .unwrap();
            stored.set(stored.get() + u32::from(status == 200));
            // Together they stay within the route's limit.
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    };
    Sample::default().extend(server.address, TURN, &collect).await;
    for _ in 0..TURNS {
        samples[0].extend(server.address, TURN, &collect).await;
        let reports = join_all((0..REPORTERS).map(&reporter));
        tokio::join!(
            samples[1].extend(server.address, TURN, &collect),
            reports,
            read(server, "overview", staff)
        );
    }
    (samples, stored.get())
}

fn busy_year(today: i64) -> String {
    let (visitors, days, levels, codes) = (
        numbers("visitors", VISITORS),
        numbers("days", 366),
        numbers("levels", 1000),
        numbers("codes", 100_000),
    );
    let visit = format!(r#"{{"day":{today},"variant":null,"rounds":4,"coins":0}}"#);
    let record = format!(
        r#"{{"version":1,"first_day":{today},"visits":{{"a":{visit},"b":{visit}}},"shown":{{}},"trail":null}}"#
    );
    let each = |metrics: &str, labels: &[&str]| {
        let pairs = metrics.split(' ').flat_map(|metric| {
            labels
                .iter()
                .map(move |label| format!("SELECT '{metric}' AS metric, '{label}' AS label"))
        });
        pairs.collect::<Vec<_>>().join(" UNION ALL ")
    };
    let plain = [
        each(
            "players weekly_players new_players back_on_day_1 back_on_day_7 visits rounds_finished rounds_abandoned coins_collected",
            &[""],
        ),
        each("step coins_given", &["0", "1", "2", "3", "4"]),
        each(
            "shown shown_back shown_rounds shown_rounds_squared shown_coins shown_coins_squared",
            &["a", "b", "c"],
        ),
    ];
    format!(
        "WITH RECURSIVE {visitors} INSERT INTO play_records SELECT 'guest:' || (1000000 + n), {today} - n % 60, '{record}' FROM visitors;
         WITH RECURSIVE {days} INSERT INTO day_sums SELECT metric, label, {today} - n, 2700 FROM days CROSS JOIN ({}) AS named;
         WITH RECURSIVE {days}, {levels}
         INSERT INTO day_sums SELECT metric, CAST(levels.n + 1 AS TEXT), {today} - days.n, 1 + (levels.n + days.n) % 20
         FROM days CROSS JOIN levels CROSS JOIN ({}) AS named;
         WITH RECURSIVE {codes} INSERT INTO vouchers (offer, code) SELECT 'ten-off', 'CODE-' || n FROM codes;",
        plain.join(" UNION ALL "),
        each("level_rounds level_wins level_stops", &[""]),
    )
}
