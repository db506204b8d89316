use crate::harness::{Answer, Server};
use crate::support::Store;
use axum::http::Request;
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

/// From `openssl dgst -sha256 -binary | base64`, of `start();` and of `one();\ntwo();`.
const START_HASH: &str = "'sha256-E6jQvrT2ZivWG9GJ4AAEZf4MhI7l3QkLroW4hgvUT4c='";
const TWO_LINES_HASH: &str = "'sha256-7CDB+2v1waloJ/wCG5+ZyHN2RhiqGEmQUOljJG2k2x0='";

pub fn build_site(parent: &Path) -> PathBuf {
    let site = parent.join("site");
    for (path, text) in [
        ("index.html", r#"<script type="application/json">{}</script><script>start();</script>"#),
        ("coin-shooter/index.html", "<h1>Game</h1>"),
        (
            "embed/coin-shooter/index.html",
            "<script src=a.js></script><script>one();\r\ntwo();</script>",
        ),
        ("404.html", "<h1>Lost</h1><script>start();</script>"),
        ("embed.js", "loader"),
        ("static/app-1a2b.wasm", "plain"),
        ("static/app-1a2b.wasm.br", "brotli"),
        ("static/app-1a2b.wasm.gz", "gzip"),
        (".env", "private"),
        ("../outside.txt", "private"),
    ] {
        fs::create_dir_all(site.join(path).parent().unwrap()).unwrap();
        fs::write(site.join(path), text).unwrap();
    }
    site
}

async fn start(settings: Value) -> (Store, Server) {
    let store = Store::sqlite().await;
    let site = build_site(store.folder.path());
    let server = Server::with(&store, settings, |options| options.site = Some(site)).await;
    (store, server)
}

fn directive<'a>(answer: &'a Answer, name: &str) -> &'a str {
    let mut directives = answer.header("content-security-policy").split("; ");
    directives.find_map(|directive| directive.strip_prefix(name)).unwrap().trim()
}

#[tokio::test]
async fn files_come_precompressed_and_only_hashed_ones_are_immutable() {
    let (_store, server) = start(json!({})).await;
    for (accepted, encoding, body) in
        [("gzip, br", "br", "brotli"), ("gzip", "gzip", "gzip"), ("identity", "", "plain")]
    {
        let file = server
            .send(Request::get("/static/app-1a2b.wasm").header("accept-encoding", accepted), "")
            .await;
        assert_eq!((file.header("content-encoding"), file.text.as_str()), (encoding, body));
        assert_eq!(file.header("content-type"), "application/wasm");
        assert_eq!(file.header("vary"), "accept-encoding");
        assert_eq!(file.header("cache-control"), "public, max-age=31536000, immutable");
        assert_eq!(file.header("x-content-type-options"), "nosniff");
        assert_eq!(file.header("content-security-policy"), "script-src 'none'");
    }
    for path in ["/", "/coin-shooter/", "/embed.js", "/config.json"] {
        let first = server.get(path).await;
        assert_eq!((first.status, first.header("cache-control")), (200, "no-cache"), "{path}");
        let again =
            server.send(Request::get(path).header("if-none-match", first.header("etag")), "").await;
        assert_eq!((again.status, again.text.as_str()), (304, ""), "{path}");
    }
}

#[tokio::test]
async fn a_page_without_its_slash_redirects_with_its_query() {
    let (_store, server) = start(json!({})).await;
    let answer = server.get("/embed/coin-shooter?seed=7&lang=sw").await;
    assert_eq!((answer.status, answer.header("location")), (308, "./coin-shooter/?seed=7&lang=sw"));
}

#[tokio::test]
async fn anything_else_gets_the_404_page() {
    let (_store, server) = start(json!({})).await;
    let too_long = format!("/{}", "x".repeat(300));
    for path in [
        "/nowhere/",
        "/static",
        "/static/",
        "/static/old.wasm",
        "/embed.js/x",
        "/.env",
        "/../outside.txt",
        "/%2e%2e/outside.txt",
        "//coin-shooter",
        "/%00",
        "/%ff",
        &too_long,
    ] {
        let answer = server.get(path).await;
        assert_eq!((answer.status, answer.header("cache-control")), (404, "no-store"), "{path}");
        assert!(
            answer.text.contains("Lost") && directive(&answer, "script-src").contains(START_HASH)
        );
    }
    server.get("/games/chess/stats").await.problem(404, "not_found");
    server.send(Request::post("/"), "").await.problem(405, "method_not_allowed");
}

#[tokio::test]
async fn each_page_may_run_only_its_own_scripts_and_only_embeds_may_be_framed() {
    let (_store, server) = start(json!({
        "allowed_origins": ["https://charity.example"],
        "api_url": "https://API.example:8443/v1/",
        "token_url": "/token?next=https://elsewhere.example",
    }))
    .await;
    let (menu, embed) = (server.get("/").await, server.get("/embed/coin-shooter/").await);
    let scripts = "'self' 'unsafe-eval' 'wasm-unsafe-eval'";
    assert_eq!(directive(&menu, "script-src"), format!("{scripts} {START_HASH}"));
    assert_eq!(directive(&embed, "script-src"), format!("{scripts} {TWO_LINES_HASH}"));
    assert_eq!(directive(&menu, "connect-src"), "'self' https://api.example:8443");
    assert_eq!(directive(&menu, "frame-ancestors"), "'self'");
    assert_eq!(directive(&embed, "frame-ancestors"), "'self' https://charity.example");
    assert_eq!(
        directive(&server.get("/embed.js").await, "connect-src"),
        directive(&menu, "connect-src")
    );
}

#[tokio::test]
async fn a_language_with_no_phrases_of_the_operators_costs_no_404_page() {
    let (_store, server) = start(json!({})).await;
    let answer = server.get("/text/fr.json").await;
    assert_eq!((answer.status, answer.header("cache-control")), (204, "no-cache"));
    assert_eq!(server.get("/text/not%20a%20language.json").await.status, 404);
}
