//! Measures the release server, and prints Markdown.
//!
//! `cargo bench -p arcade-server --bench server [-- throughput | simulation | shop | history | import | daily | console]`

mod console;
mod daily;
mod history;
mod import;
mod load;
mod shop;
#[path = "../../tests/simulation/mod.rs"]
mod simulation;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/support/mod.rs"]
mod support;
mod throughput;

use simulation::Counts;
use std::time::Instant;
use std::{env, thread};

const SCHEDULES: u32 = 10_000;

fn main() {
    let parts: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    if is_wanted("throughput") {
        block_on(throughput::report());
    }
    if is_wanted("simulation") {
        report_simulation();
    }
    if is_wanted("shop") {
        block_on(shop::report());
    }
    if is_wanted("history") {
        block_on(history::report());
    }
    if is_wanted("daily") {
        block_on(daily::report());
    }
    if is_wanted("console") {
        block_on(console::report());
    }
    if is_wanted("import") {
        block_on(import::report());
    }
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

fn report_simulation() {
    let (started, workers) =
        (Instant::now(), thread::available_parallelism().map_or(2, usize::from));
    let share = |worker| {
        // No schedule cuts the power, so there is no need to wait for a disk.
        let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        let url = format!("sqlite://{}/arcade.sqlite", folder.path().display());
        block_on(simulation::run(&url, (worker as u32..SCHEDULES).step_by(workers)))
    };
    let mut total = Counts::new();
    thread::scope(|scope| {
        let threads: Vec<_> =
            (0..workers).map(|worker| scope.spawn(move || share(worker))).collect();
        for (what, count) in threads.into_iter().flat_map(|thread| thread.join().unwrap()) {
            *total.entry(what).or_default() += count;
        }
    });
    println!("### Simulation\n");
    println!("Every schedule passed its audit, in {} s.\n", started.elapsed().as_secs());
    println!("| Event | Count |\n|---|--:|");
    for (what, count) in total {
        println!("| {what} | {count} |");
    }
}
