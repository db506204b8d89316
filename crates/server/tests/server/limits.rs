//! Real processes, which run out of disk or of open files, or are sent too much.

use crate::support::{Connection, Process, SECRET, Store, token};
use std::process::Command;

/// A server that starts after these commands of the shell.
fn serve_after(commands: &str, store: &Store) -> Process {
    let script = format!(r#"{commands}; exec "$@""#);
    let server = [env!("CARGO_BIN_EXE_arcade-server"), "serve", "--database", &store.url];
    let mut shell = Command::new("sh");
    Process::start(
        shell.args(["-c", &script, "sh"]).args(server).env("ARCADE_TOKEN_SECRET", SECRET),
    )
}

#[tokio::test]
async fn the_health_check_fails_while_the_disk_is_full_and_recovers_with_no_players_write() {
    let store = Store::sqlite().await;
    // No file can grow past this, and trying is an error and not a signal.
    let server = serve_after("trap '' XFSZ; ulimit -S -f 1000", &store);
    let (mut client, token) = (Connection::open(server.address).await.unwrap(), token("p"));
    let mut keys = (0..500).map(|key| key.to_string());
    while client.collect(&token, &keys.next().expect("the disk fills")).await.unwrap().0 == 200 {}
    for _ in 0..3 {
        assert_eq!(client.get("/healthz", "").await.unwrap().0, 503);
    }
    let room = ["--fsize=unlimited", "--pid", &server.id().to_string()];
    assert!(Command::new("prlimit").args(room).status().unwrap().success());
    assert_eq!(client.get("/healthz", "").await.unwrap().0, 200);
    assert_eq!(client.collect(&token, "after").await.unwrap().0, 200);
    store.audit().await;
}

#[tokio::test]
async fn idle_connections_make_way_for_a_player_and_the_log_says_so() {
    let store = Store::sqlite().await;
    let server = serve_after("ulimit -n 80", &store);
    let (mut player, token) = (Connection::open(server.address).await.unwrap(), token("p"));
    let mut idle = Vec::new();
    for key in 0..100 {
        let mut connection = Connection::open(server.address).await.unwrap();
        assert_eq!(connection.get("/healthz", "").await.unwrap().0, 200);
        idle.push(connection);
        assert_eq!(player.collect(&token, &key.to_string()).await.unwrap().0, 200);
    }
    idle[0].reply().await.expect_err("the quietest was closed");
    assert!(server.log().contains("closing the quietest connections"));
}

#[tokio::test]
async fn headers_past_64_kib_get_431() {
    let store = Store::sqlite().await;
    let server = Process::serve(&store);
    for (bytes, status) in [(60_000, 200), (66_000, 431), (100_000, 431)] {
        let mut client = Connection::open(server.address).await.unwrap();
        assert_eq!(client.get("/healthz", &"x".repeat(bytes)).await.unwrap().0, status, "{bytes}");
    }
}
