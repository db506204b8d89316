//! How fast rounds are verified.

use crate::support::{Connection, Process, Store, solutions, token};
use arcade_rules::trail::{Day, LEVEL_COUNT, Progress};
use arcade_server::shop::Levels;
use futures_util::future::join_all;
use serde_json::json;
use std::time::Instant;

const PASSES: u32 = 10;
const PLAYERS: u32 = 32;
/// Within what one player may send in a minute.
const LEVELS_EACH: u32 = 300;

pub async fn report() {
    println!("### Shop\n");
    println!("| Work | Result |\n|---|--:|");
    println!("| Rounds replayed and settled, on one core | {:.0}/s |", rounds_per_second());
    for (name, store) in
        [("SQLite", Store::sqlite().await), ("PostgreSQL", Store::postgres().await)]
    {
        let rate = paid_rounds_per_second(&store).await;
        println!("| Rounds verified and durably paid over HTTP, {name} | {rate:.0}/s |");
    }
    println!();
}

/// Over every level's recorded solution.
fn rounds_per_second() -> f64 {
    let (levels, rounds) = (Levels::built_in().unwrap(), solutions().collect::<Vec<_>>());
    let started = Instant::now();
    for _ in 0..PASSES {
        let mut progress = Progress::default();
        for played in &rounds {
            progress.settle(&levels.replay(played).unwrap(), Day(0)).unwrap();
        }
        assert_eq!(progress.total_stars(), 3 * LEVEL_COUNT);
    }
    f64::from(PASSES * LEVEL_COUNT) / started.elapsed().as_secs_f64()
}

/// Players walk the trail side by side. The client and the database share the server's cores.
async fn paid_rounds_per_second(store: &Store) -> f64 {
    let server = Process::serve(store);
    let walk = async |player: u32| {
        let token = token(&format!("player-{player}"));
        let mut connection = Connection::open(server.address).await.unwrap();
        for played in solutions().take(LEVELS_EACH as usize) {
            let key = played.level.0.to_string();
            let deed = json!({"deed": {"round": played}});
            assert_eq!(connection.deed(&token, &key, &deed).await.unwrap().0, 200);
        }
    };
    let started = Instant::now();
    join_all((0..PLAYERS).map(walk)).await;
    f64::from(PLAYERS * LEVELS_EACH) / started.elapsed().as_secs_f64()
}
