//! Real databases, real server processes and a plain HTTP client, for the tests and the benchmark.

mod daily;
mod postgres;
mod process;
mod solutions;
mod store;
mod wire;

pub use daily::{daily_request, daily_round, played_daily};
pub use postgres::Cluster;
pub use process::{Process, command};
pub use solutions::solutions;
pub use store::Store;
pub use wire::Connection;

use arcade_server::token::{Bearer, Secret, Tokens};
use arcade_server::{Clock, Timestamp};

pub const SECRET: &str = "a secret for tests, long enough to be accepted";
pub const CONSOLE_SECRET: &str = "another secret, which only the console has";
pub const COLLECT: &str = "/games/coin-shooter/collect";
pub const STATS: &str = "/games/coin-shooter/stats";

pub fn tokens() -> Tokens {
    Tokens::new(&Secret::new(SECRET), None).unwrap()
}

pub fn token_at(player: &str, now: Timestamp) -> String {
    tokens().sign(&Bearer::Player(player.parse().unwrap()), now, 3600)
}

pub fn token(player: &str) -> String {
    token_at(player, Clock::system().now())
}
