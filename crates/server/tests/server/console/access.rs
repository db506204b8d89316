use crate::harness::{START, Server, signed};
use crate::support::{CONSOLE_SECRET, Connection, Process, SECRET, STATS, Store, command, tokens};
use arcade_server::token::Bearer;
use axum::http::Request;
use serde_json::json;

on_both_databases!(a_demo_opens_the_console_only_on_a_database_that_it_made);

/// Read from the router's source, so that none can be left out.
fn routes() -> Vec<(&'static str, String)> {
    let source = include_str!("../../../src/console/mod.rs");
    let routes = source.split(".route(\"").skip(1).filter_map(|rest| rest.split_once("\", "));
    let guarded = routes.filter(|(path, _)| !path.starts_with("/admin"));
    guarded
        .map(|(path, handler)| {
            (if handler.starts_with("post") { "POST" } else { "GET" }, format!("/admin/api{path}"))
        })
        .collect()
}

async fn sign_in(server: &Server, secret: &str) -> crate::harness::Answer {
    server
        .send(
            Request::post("/admin/api/sign-in"),
            json!({"name": "A. N.", "secret": secret}).to_string(),
        )
        .await
}

#[tokio::test]
async fn no_route_opens_to_anything_but_a_current_token_of_the_consoles() {
    let store = Store::sqlite().await;
    let server = Server::with_settings(&store, json!({"allowed_origins": ["*"]})).await;
    let claims =
        |aud, seconds: i64| json!({"sub": "a", "aud": aud, "exp": START.seconds() + seconds});
    let ours = signed(&claims("bubble-arcade-console", 60), CONSOLE_SECRET);
    let others = [
        server.token("player"),
        tokens().sign(&Bearer::Service, START, 60),
        signed(&claims("bubble-arcade-console", 60), SECRET),
        signed(&claims("bubble-arcade", 60), CONSOLE_SECRET),
        signed(&claims("bubble-arcade-console", 0), CONSOLE_SECRET),
        signed(&claims("bubble-arcade-console", 13 * 3600), CONSOLE_SECRET),
    ];
    assert_eq!(routes().len(), 13);
    for (method, path) in routes() {
        let request =
            || Request::builder().method(method).uri(&path).header("origin", "https://a.example");
        let with =
            |token| server.send(request().header("authorization", format!("Bearer {token}")), "");
        server.send(request(), "").await.problem(401, "missing_token");
        for token in &others {
            with(token).await.problem(401, "invalid_token");
        }
        let answer = with(&ours).await;
        assert!(matches!(answer.status, 200 | 400), "{path}: {answer:?}");
        let preflight = server
            .send(request().method("OPTIONS").header("access-control-request-method", method), "")
            .await;
        assert_eq!(
            [&answer, &preflight].map(|one| one.header("access-control-allow-origin")),
            ["", ""]
        );
    }
    let as_player = Request::get(STATS).header("authorization", format!("Bearer {ours}"));
    server.send(as_player, "").await.problem(401, "invalid_token");
    assert!(
        server
            .get("/admin/")
            .await
            .header("content-security-policy")
            .contains("frame-ancestors 'none'")
    );
}

#[tokio::test]
async fn attempts_are_limited_and_a_sign_in_expires() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    for _ in 0..10 {
        sign_in(&server, SECRET).await.problem(401, "wrong_secret");
    }
    sign_in(&server, CONSOLE_SECRET).await.problem(429, "rate_limited");
    server.pass_seconds(6);
    let bearer = format!(
        "Bearer {}",
        sign_in(&server, CONSOLE_SECRET).await.ok()["token"].as_str().unwrap()
    );
    let status =
        || server.send(Request::get("/admin/api/status").header("authorization", &bearer), "");
    assert_eq!(status().await.ok()["staff"], "A. N.");
    server.pass_seconds(8 * 3600);
    status().await.problem(401, "invalid_token");
}

#[tokio::test]
async fn with_no_secret_of_its_own_it_stays_closed() {
    let store = Store::sqlite().await;
    let server = Process::serve(&store);
    let mut connection = Connection::open(server.address).await.unwrap();
    let (_, page) = connection.get("/admin/", "").await.unwrap();
    assert!(page.contains("ARCADE_CONSOLE_SECRET") && !page.contains("<script"), "{page}");
    assert_eq!(connection.get("/admin/api/log", "a").await.unwrap().0, 403);

    for (secret, fault) in [(SECRET, "must not be the same"), ("short", "too weak")] {
        let output = command()
            .env("ARCADE_CONSOLE_SECRET", secret)
            .args(["serve", "--database", &store.url])
            .output()
            .unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains(fault));
    }
}

async fn a_demo_opens_the_console_only_on_a_database_that_it_made(store: Store) {
    let demo = async |store| Server::with(store, json!({}), |options| options.demo = true).await;
    for _ in 0..2 {
        demo(&store).await.admin("log").await.ok();
    }
    let real = if store.is_sqlite() { Store::sqlite().await } else { Store::postgres().await };
    Server::start(&real).await;
    let server = demo(&real).await;
    server.admin("log").await.problem(403, "console_closed");
    sign_in(&server, CONSOLE_SECRET).await.problem(403, "console_closed");
    assert!(server.get("/admin/").await.text.contains("did not make"));
}
