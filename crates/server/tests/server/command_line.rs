use crate::site::build_site;
use crate::support::{Connection, Process, SECRET, STATS, Store, command, token};
use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::Command;

fn serve_in(folder: &Path) -> Command {
    let mut serve = command();
    serve.current_dir(folder).arg("serve");
    serve
}

#[track_caller]
fn assert_fails(command: &mut Command, cause: &str) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{errors}");
    assert!(errors.contains(cause) && !errors.contains("panicked"), "{cause}: {errors}");
    errors
}

async fn get(server: &Process, path: &str, token: &str) -> (u16, String) {
    Connection::open(server.address).await.unwrap().get(path, token).await.unwrap()
}

#[test]
fn outside_the_demo_the_secret_must_be_strong() {
    let folder = tempfile::tempdir().unwrap();
    let serve = || serve_in(folder.path());
    assert_fails(serve().env_clear(), "ARCADE_TOKEN_SECRET is not set");
    for weak in [&SECRET[..31], &"ab".repeat(32)] {
        assert_fails(serve().env("ARCADE_TOKEN_SECRET", weak), "ARCADE_TOKEN_SECRET is too weak");
        assert_fails(serve().env("ARCADE_TOKEN_SECRET_PREVIOUS", weak), "PREVIOUS is too weak");
    }
    Process::start(serve().env_clear().arg("--demo"));
}

#[test]
fn a_mistake_at_start_up_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let serve = |arguments: &[&str]| {
        let mut serve = serve_in(folder.path());
        serve.args(["--listen", "127.0.0.1:0"]).args(arguments);
        serve
    };
    let site = build_site(folder.path());
    let settings: [(&[u8], &str); 4] = [
        (br#"{"coin_shooter": {"tuning": {"shots": 0}}}"#, "`shots` must be from 1 to 200"),
        (br#"{"alowed_origins": []}"#, "unknown field `alowed_origins`"),
        (br#"{"api_url": "https://a.example;img-src"}"#, "api_url: "),
        (b"\xff\xfe{\0}\0", "config.json: the file must be saved as UTF-8"),
    ];
    for (text, cause) in settings {
        fs::write(site.join("config.json"), text).unwrap();
        assert_fails(&mut serve(&["--site", "site"]), cause);
    }
    fs::remove_file(site.join("config.json")).unwrap();
    assert_fails(&mut serve(&["--config", "absent.json"]), "absent.json");
    assert_fails(&mut serve(&["--site", "absent"]), "cannot read the site in absent");
    assert_fails(&mut serve(&["--site", "site/static"]), "it has no index.html");
    assert_fails(
        &mut serve(&["--site", "site", "--database", "sqlite://site/new/a.db"]),
        "anyone could download",
    );
    assert_fails(
        serve_in(folder.path()).args(["--listen", "nonsense"]),
        "cannot listen on nonsense",
    );

    let absent =
        format!("postgres://arcade:hunter2@localhost/arcade?host={}", folder.path().display());
    for (url, cause) in [
        ("mysql://arcade:hunter2@localhost/arcade", "must be sqlite://FILE"),
        (&absent, "cannot open"),
    ] {
        assert!(!assert_fails(&mut serve(&["--database", url]), cause).contains("hunter2"));
    }
    let mut export = command();
    assert_fails(export.current_dir(&folder).args(["ledger", "export"]), "there is no database");
}

#[tokio::test]
async fn with_no_options_it_serves_the_api_from_a_new_sqlite_file() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(&mut serve_in(folder.path()));
    assert_eq!(get(&server, "/config.json", "").await, (200, "{}".into()));
    assert!(folder.path().join("arcade.sqlite").exists());
    assert!(server.log().contains("serving the API alone"));
}

#[tokio::test]
async fn a_packaged_server_finds_its_site_and_settings() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (site, program) = (build_site(folder.path()), folder.path().join("arcade-server"));
    fs::hard_link(command().get_program(), &program).unwrap();
    fs::write(site.join("config.json"), "\u{feff}{\r\n\"font\": \"serif\"}\r\n").unwrap();
    fs::write(folder.path().join("other.json"), r#"{"font": "cursive"}"#).unwrap();
    let start = |options: &[&str]| {
        let mut serve = Command::new(&program);
        serve.env_clear().env("ARCADE_TOKEN_SECRET", SECRET).current_dir(&folder);
        Process::start(
            serve.args(["serve", "--database", "sqlite://new folder/100% #1.db"]).args(options),
        )
    };
    let server = start(&[]);
    fs::write(site.join("config.json"), "changed after the start").unwrap();
    assert_eq!(get(&server, "/", "").await.0, 200);
    assert_eq!(get(&server, "/config.json", "").await.1, "{\r\n\"font\": \"serif\"}\r\n");
    assert!(
        get(&start(&["--config", "other.json"]), "/config.json", "").await.1.contains("cursive")
    );
    assert!(folder.path().join("new folder/100% #1.db").exists());
}

#[tokio::test]
async fn printed_tokens_work_through_a_change_of_secret() {
    let folder = tempfile::tempdir().unwrap();
    let secrets = [
        ("ARCADE_TOKEN_SECRET", "the new secret, which is just as long"),
        ("ARCADE_TOKEN_SECRET_PREVIOUS", SECRET),
    ];
    let server = Process::start(serve_in(folder.path()).envs(secrets));
    for (arguments, path, status) in [
        (&["--player", "p"][..], STATS, 200),
        (&["--player", "p", "--lifetime", "0"], STATS, 401),
        (&["--service"], "/players/p/balance", 200),
    ] {
        let printed =
            String::from_utf8(command().arg("token").args(arguments).output().unwrap().stdout);
        assert_eq!(get(&server, path, printed.unwrap().trim()).await.0, status, "{arguments:?}");
    }
    assert_fails(command().arg("token"), "--player");
    assert_fails(
        command().env_clear().args(["token", "--service"]),
        "ARCADE_TOKEN_SECRET is not set",
    );
}

#[tokio::test]
async fn the_log_is_json_and_names_no_token_or_player() {
    let store = Store::sqlite().await;
    let (server, token) = (Process::serve(&store), token("private-name"));
    for path in [
        format!("{STATS}?token={token}"),
        format!("/{token}"),
        "/players/private-name/balance".into(),
    ] {
        get(&server, &path, &token).await;
    }
    let log = server.log();
    assert!(
        !log.contains(&token) && !log.contains("private-name") && !log.contains(SECRET),
        "{log}"
    );
    let last: Value = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect::<Vec<_>>()
        .pop()
        .unwrap();
    assert_eq!(last["route"], "/players/{player}/balance");
    assert_eq!((last["status"].as_u64(), last["code"].as_str()), (Some(403), Some("wrong_scope")));
}
