use crate::support::Connection;
use futures_util::future::join_all;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

pub const CONNECTIONS: usize = 64;

/// How long each request took, and the time that they were sent in.
#[derive(Default)]
pub struct Sample {
    latencies: Vec<Duration>,
    elapsed: Duration,
}

impl Sample {
    /// Keeps every connection busy for `duration`. Anything but a 200 ends the benchmark.
    pub async fn extend(
        &mut self,
        address: SocketAddr,
        duration: Duration,
        request: impl AsyncFn(&mut Connection) -> std::io::Result<(u16, String)>,
    ) {
        let connections = join_all((0..CONNECTIONS).map(|_| Connection::open(address))).await;
        let started = Instant::now();
        let senders = connections.into_iter().map(async |connection| {
            let (mut connection, mut latencies) = (connection.unwrap(), Vec::new());
            while started.elapsed() < duration {
                let sent = Instant::now();
                let (status, body) = request(&mut connection).await.unwrap();
                assert_eq!(status, 200, "{body}");
                latencies.push(sent.elapsed());
            }
            latencies
        });
        self.latencies.extend(join_all(senders).await.concat());
        self.elapsed += started.elapsed();
        self.latencies.sort();
    }

    pub fn per_second(&self) -> f64 {
        self.latencies.len() as f64 / self.elapsed.as_secs_f64()
    }

    pub fn percentile_ms(&self, percent: usize) -> f64 {
        self.latencies[(self.latencies.len() - 1) * percent / 100].as_secs_f64() * 1000.0
    }
}

/// The figure on a line of one of a process's files in `/proc`.
pub fn process_figure(process: u32, file: &str, name: &str) -> Option<u64> {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).ok()?;
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

pub fn peak_megabytes(process: u32) -> Option<u64> {
    Some(process_figure(process, "status", "VmHWM:")? * 1024 / 1_000_000)
}
