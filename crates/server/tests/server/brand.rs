//! `games`, `name`, `logo` and `theme`, as far as the server carries them out.

use crate::harness::{Server, collect_of};
use crate::site::build_site;
use crate::support::{Store, command};
use axum::http::Request;
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

const PAGE: &str = r#"<html data-page="arcade" data-name="" data-assets="static/a/"><title>Bubble Arcade</title><meta property="og:image" content="previews/arcade.jpg" data-site=""><style id="brand"></style><h1>Bubble Arcade</h1>"#;

pub fn site_with_a_logo(parent: &Path) -> PathBuf {
    let site = build_site(parent);
    fs::create_dir_all(site.join("static/a/text")).unwrap();
    for (path, text) in [
        ("index.html", PAGE),
        ("manifest.json", r#"{"name": "Bubble Arcade", "start_url": "."}"#),
        ("static/a/text/en.json", r#"{"arcade.name": "Bubble Arcade"}"#),
        ("our logo.png", "picture"),
    ] {
        fs::write(site.join(path), text).unwrap();
    }
    site
}

/// Runs `brand` with these settings, and gives all that it printed.
fn brand(site: &Path, settings: &Value) -> String {
    fs::write(site.join("config.json"), settings.to_string()).unwrap();
    let output = command().arg("brand").arg(site).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[tokio::test]
async fn a_game_that_is_left_out_has_no_pages_and_no_routes() {
    let store = Store::sqlite().await;
    let site = build_site(store.folder.path());
    let settings = json!({"games": ["trail"]});
    let server = Server::with(&store, settings, |options| options.site = Some(site)).await;
    for path in ["/coin-shooter/", "/embed/coin-shooter/", "/games/coin-shooter/causes"] {
        assert_eq!(server.get(path).await.status, 404, "{path}");
    }
    assert!(matches!(server.collect("p", "k", collect_of(1)).await.status, 404 | 405));
    assert!(!server.get("/openapi.json").await.text.contains("/games/coin-shooter/"));
    server.get_as("p", "/games/trail/stats").await.ok();
}

#[tokio::test]
async fn the_server_sends_pages_with_the_name_as_text() {
    let store = Store::sqlite().await;
    let site = site_with_a_logo(store.folder.path());
    let settings = json!({"name": "Tea & <Cake>", "logo": "our logo.png"});
    let server = Server::with(&store, settings, |options| options.site = Some(site)).await;
    let page = server.get("/").await;
    for part in ["<title>Tea &amp; &lt;Cake&gt;</title>", r#"content="our%20logo.png""#] {
        assert!(page.text.contains(part), "{}", page.text);
    }
    assert!(!page.text.contains("Bubble Arcade"));
    let again = Request::get("/").header("if-none-match", page.header("etag"));
    assert_eq!(server.send(again, "").await.status, 304);
    let manifest = server.get("/manifest.json").await.ok();
    assert_eq!([&manifest["name"], &manifest["start_url"]], ["Tea & <Cake>", "."]);
}

#[test]
fn the_command_can_be_run_again_and_undone() {
    let folder = tempfile::tempdir().unwrap();
    let site = site_with_a_logo(folder.path());
    let page = || fs::read_to_string(site.join("index.html")).unwrap();
    brand(&site, &json!({"name": "First", "logo": "our logo.png", "theme": "plain"}));
    assert!(page().contains("<h1>First</h1>") && site.join("index.html.br").exists());

    let said =
        brand(&site, &json!({"name": "Second", "logo": "lost.png", "theme": {"button": "red"}}));
    assert!(
        said.contains("logo: there is no lost.png") && said.contains("button: must be #rgb"),
        "{said}"
    );
    assert!(page().contains("<h1>Second</h1>") && !page().contains("logo"), "{}", page());

    brand(&site, &json!({}));
    assert_eq!(page(), PAGE);
}
