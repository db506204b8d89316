//! Quests, and the operator's events.

use super::{DAY_SECONDS, TODAY};
use crate::harness::{START, Server, with_changes};
use crate::support::{Store, tokens};
use arcade_protocol::config::EventConfig;
use arcade_server::settings::Settings;
use arcade_server::{App, Clock, Options};
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

on_both_databases!(
    a_quest_opens_with_the_trail_and_pays_once,
    an_event_pays_once_and_its_old_revision_counts_for_30_days,
    an_event_keeps_to_its_dates_and_to_the_ceiling,
    a_database_of_version_5_opens_whole,
);

/// Won by one throw straight up, whose command this is.
const WIN: &str = "1:gd";

fn level(throws: u32) -> String {
    format!("bubble-trail levels 2\n\nthrows {throws}\nrun R\n. . . . R R R\nsolution {WIN}\n")
}

fn settings(changes: Value) -> Value {
    let event = json!({"id": "spring", "file": "spring.txt", "title": "Spring sale"});

    json!({"trail": {"max_diamonds_per_day": 100, "events": [with_changes(event, &changes)]}})
}

/// The settings, read from a folder that has the event's file beside them.
fn installed(settings: &Value, file: &[u8]) -> (TempDir, Settings) {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("events")).unwrap();
    fs::write(folder.path().join("events/spring.txt"), file).unwrap();
    fs::write(folder.path().join("config.json"), settings.to_string()).unwrap();
    let settings = Settings::load(&folder.path().join("config.json")).unwrap();
    (folder, settings)
}

async fn serve(store: &Store, changes: Value, file: &str) -> Server {
    let (_folder, installed) = installed(&settings(changes), file.as_bytes());
    Server::with(store, json!({}), |options| options.settings = installed).await
}

/// The deed of a browser that has fetched `file`.
fn won(file: &str) -> Value {
    let quest = EventConfig::parse_part(&settings(json!({})).to_string()).unwrap()[0]
        .read_level(file)
        .unwrap();
    json!({"round": {"level": quest.id, "revision": quest.revision, "commands": WIN}})
}

async fn a_quest_opens_with_the_trail_and_pays_once(store: Store) {
    let line = include_str!("../../../../lab/quest-solutions.txt").lines().nth(1).unwrap();
    let commands = line.rsplit(' ').next().unwrap();
    let deed = |commands: String| json!({"round": {"level": 200_001, "revision": 1, "commands": commands}});
    let server = Server::start(&store).await;
    server.win_up_to("p", 13).await;
    server.deed("p", deed(commands.into())).await.problem(422, "level_locked");
    server.deed("p", super::win(14)).await.ok();
    assert_eq!(server.deed("p", deed(commands.into())).await.ok()["earned"], 8);
    assert_eq!(server.deed("p", deed(commands.replace(':', ":X"))).await.ok()["earned"], 0);
    let stats = server.trail_stats("p").await;
    assert_eq!(
        (&stats["progress"]["quests"], &stats["level"]),
        (&json!([[200_001, 3, 1]]), &json!(15))
    );
}

async fn an_event_pays_once_and_its_old_revision_counts_for_30_days(store: Store) {
    let (old, new) = (level(3), level(4));
    let first = serve(&store, json!({}), &old).await;
    assert_eq!(first.deed("early", won(&old)).await.ok()["earned"], 20);
    first.app.stop().await;

    let server = serve(&store, json!({}), &format!("\u{feff}{}", new.replace('\n', "\r\n"))).await;
    assert_eq!(server.deed("early", won(&new)).await.ok()["earned"], 0);
    server.pass_seconds(30 * DAY_SECONDS);
    assert_eq!(server.deed("offline", won(&old)).await.ok()["earned"], 20);
    server.pass_seconds(1);
    server.deed("late", won(&old)).await.problem(422, "unknown_level");
    assert_eq!(server.deed("late", won(&new)).await.ok()["earned"], 20);
}

async fn an_event_keeps_to_its_dates_and_to_the_ceiling(store: Store) {
    let changes = json!({"starts": "2027-01-16", "ends": "2027-01-16", "diamonds": 130});
    let (server, deed) = (serve(&store, changes, &level(3)).await, won(&level(3)));
    server.deed_on(TODAY + 1, "early", deed.clone()).await.problem(422, "event_closed");
    server.pass_seconds(3 * DAY_SECONDS);
    server.deed("late", deed.clone()).await.problem(422, "event_closed");
    server.deed_on(TODAY + 1, "offline", deed.clone()).await.ok();
    let stats = server.trail_stats("offline").await;
    assert_eq!([&stats["diamonds"], &stats["diamonds_waiting"]], [100, 30]);

    server.pass_seconds(28 * DAY_SECONDS);
    server.deed_on(TODAY + 1, "in time", deed.clone()).await.ok();
    server.pass_seconds(DAY_SECONDS);
    server.deed_on(TODAY + 1, "too late", deed).await.problem(422, "event_closed");
}

async fn a_database_of_version_5_opens_whole(store: Store) {
    store.fill_as_of(5).await;
    let deed = json!({"round": {"level": 4_000_000_000_u32, "revision": 7, "commands": WIN}});
    assert_eq!(Server::start(&store).await.deed("p", deed).await.ok()["earned"], 12);
}

#[tokio::test]
async fn a_bad_event_file_stops_the_start_and_is_named() {
    let store = Store::sqlite().await;
    for (changes, file, cause) in [
        (json!({"file": "autumn.txt"}), level(3).into_bytes(), "autumn.txt"),
        (json!({}), level(3).replace(WIN, "1:Q").into_bytes(), "no solution that wins it"),
        (
            json!({}),
            level(3).replace("R R R", "R ? R").into_bytes(),
            "line 5: the row has an unknown symbol",
        ),
        (json!({}), b"\xff\xfeb\0".to_vec(), "UTF-8"),
    ] {
        let (_folder, settings) = installed(&settings(changes), &file);
        let (database, clock) = (store.url.parse().unwrap(), Clock::new(|| START));
        let options =
            Options { database, settings, tokens: tokens(), clock, site: None, demo: false };
        let error = format!("{:#}", App::start(options).await.err().unwrap());
        assert!(error.contains(cause) && error.contains(".txt for the event `spring`"), "{error}");
    }
    for (changes, cause) in [
        (json!({"file": "../config.txt"}), "in `spring`, file:"),
        (json!({"starts": "2027-02-02", "ends": "2027-02-01"}), "in `spring`, ends:"),
        (json!({"title": ""}), "in `spring`, title:"),
    ] {
        let error = Settings::parse(&settings(changes).to_string()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
