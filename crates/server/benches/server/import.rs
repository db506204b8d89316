//! What importing codes costs the machine, and a player who collects meanwhile.

use crate::load::peak_megabytes;
use crate::support::{Connection, Process, Store, command, token};
use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// Each file's codes, their length, and its other columns. The last two are nearly 64 MiB.
const FILES: [(u64, usize, usize); 3] = [(100_000, 17, 1), (500_000, 17, 57), (500_000, 100, 15)];

pub async fn report() {
    println!("### Importing codes, beside a live server\n");
    println!("| Database | Codes | File | Seconds | Peak memory | Slowest collect |");
    println!("|---|--:|--:|--:|--:|--:|");
    for file in FILES {
        measure("SQLite", Store::sqlite().await, file).await;
        measure("PostgreSQL", Store::postgres().await, file).await;
    }
    println!();
}

async fn measure(name: &str, store: Store, (codes, length, columns): (u64, usize, usize)) {
    // In no order, as real ones are.
    let row = |number: u64| {
        format!(
            "{:X>length$X}{}\n",
            number.wrapping_mul(0x9e37_79b9_7f4a_7c15),
            ",1".repeat(columns)
        )
    };
    let text = format!("code{}\n{}", ",x".repeat(columns), (0..codes).map(row).collect::<String>());
    let file = store.folder.path().join("codes.csv");
    fs::write(&file, &text).unwrap();

    let (server, token) = (Process::serve(&store), token("p"));
    let mut player = Connection::open(server.address).await.unwrap();
    let mut import = command();
    import.args(["vouchers", "import", "--database", &store.url, "--offer", "ten-off"]).arg(file);
    let started = Instant::now();
    let mut import = import.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let (mut peak, mut slowest) = (0, Duration::ZERO);
    while import.try_wait().unwrap().is_none() {
        peak = peak_megabytes(import.id()).unwrap_or(peak);
        let sent = Instant::now();
        let key = started.elapsed().as_nanos().to_string();
        assert_eq!(player.collect(&token, &key).await.unwrap().0, 200);
        slowest = slowest.max(sent.elapsed());
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    let seconds = started.elapsed().as_secs_f64();
    assert_eq!(store.count("vouchers").await as u64, codes);
    println!(
        "| {name} | {codes} | {} MiB | {seconds:.1} | {peak} MB | {} ms |",
        text.len() >> 20,
        slowest.as_millis()
    );
}
