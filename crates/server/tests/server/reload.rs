//! Checking the settings, and changing them under a running server.

use crate::support::{Connection, Process, Store, command, token};
use std::fs;
use std::time::Duration;

async fn until(mut holds: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.expect("it never came to pass");
}

#[tokio::test]
async fn settings_change_without_a_restart_and_a_bad_file_leaves_the_old_ones() {
    let store = Store::sqlite().await;
    let file = store.folder.path().join("config.json");
    fs::write(&file, "{}").unwrap();
    let server =
        Process::start(command().args(["serve", "--database", &store.url, "--config"]).arg(&file));
    let mut connection = Connection::open(server.address).await.unwrap();
    assert_eq!(connection.collect(&token("p"), "a").await.unwrap().0, 200);

    let lower = r#"{"coin_shooter": {"max_coins_per_collect": 10}}"#;
    fs::write(&file, lower).unwrap();
    until(async || connection.get("/config.json", "").await.unwrap().1 == lower).await;
    fs::write(&file, r#"{"coin_shooter": {"max_coins_per_colect": 99}}"#).unwrap();
    until(async || server.log().contains("max_coins_per_colect")).await;
    let (status, body) = connection.collect(&token("p"), "b").await.unwrap();
    assert!(status == 422 && body.contains("collect_too_large"), "{body}");
}

#[test]
fn config_check_succeeds_only_if_a_server_would_start() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("config.json");
    for (text, fault) in [
        ("\u{feff}{\r\n\"play_records\": true}", ""),
        (r#"{"play_records": "yes"}"#, "play_records"),
        (r#"{"api_url": "https://a@b.example/"}"#, "api_url"),
        (r#"{"trail": {"events": [{"id": "a", "file": "lost.txt", "title": "A"}]}}"#, "lost.txt"),
    ] {
        fs::write(&file, text).unwrap();
        let output = command().args(["config", "check"]).arg(&file).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.success() == fault.is_empty() && said.contains(fault),
            "{text}: {said}"
        );
    }
}
