//! How fast rounds are verified, and codes imported.

use crate::support::{Store, command, solutions};
use arcade_rules::trail::{Day, LEVEL_COUNT, Progress};
use arcade_server::shop::Levels;
use std::fs;
use std::time::Instant;

const PASSES: u32 = 10;
const CODES: u64 = 100_000;

pub async fn report() {
    println!("### Shop\n");
    println!("| Work | Result |\n|---|--:|");
    println!("| Rounds replayed and settled, on one core | {:.0}/s |", rounds_per_second());
    for (name, store) in
        [("SQLite", Store::sqlite().await), ("PostgreSQL", Store::postgres().await)]
    {
        println!(
            "| `vouchers import` of {CODES} codes, {name} | {:.2} s |",
            import_seconds(&store)
        );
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

/// The whole command, on codes in no order, as real ones are.
fn import_seconds(store: &Store) -> f64 {
    let file = store.folder.path().join("codes.csv");
    let row = |number: u64| format!("X{:016X},10\r\n", number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    fs::write(&file, format!("code,value\r\n{}", (0..CODES).map(row).collect::<String>())).unwrap();
    let mut import = command();
    import.args(["vouchers", "import", "--database", &store.url, "--offer", "ten-off"]).arg(file);
    let (started, output) = (Instant::now(), import.output().unwrap());
    assert_eq!(output.stdout, format!("{CODES} imported, 0 already known\n").as_bytes());
    started.elapsed().as_secs_f64()
}
