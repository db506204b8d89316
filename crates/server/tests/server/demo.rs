use crate::harness::{Answer, Server, collect_of};
use crate::support::{STATS, Store};
use axum::http::Request;
use serde_json::{Value, json};

on_both_databases!(a_visitor_signs_in_collects_gives_and_signs_out);

async fn start(store: &Store, settings: Value) -> Server {
    Server::with(store, settings, |options| options.demo = true).await
}

async fn post(server: &Server, path: &str, cookie: &str, fields: &[(&str, &str)]) -> Answer {
    let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    server
        .send(Request::post(path).header("host", "arcade.example").header("cookie", cookie), form)
        .await
}

async fn get(server: &Server, path: &str, cookie: &str) -> Answer {
    server.send(Request::get(path).header("cookie", format!("other=1; {cookie}")), "").await
}

fn cookie_of(answer: &Answer) -> String {
    answer.header("set-cookie").split(';').next().unwrap().into()
}

async fn a_visitor_signs_in_collects_gives_and_signs_out(store: Store) {
    let server = start(&store, json!({})).await;
    assert_eq!(server.get("/demo/token").await.ok(), json!({"token": null}));
    let cookie =
        cookie_of(&post(&server, "/demo/sign-in", "", &[("name", " a visitor; 水 ")]).await);
    let token = get(&server, "/demo/token", &cookie).await;
    assert_eq!(token.header("cache-control"), "no-store");
    let bearer = format!("Bearer {}", token.ok()["token"].as_str().unwrap());
    let stats = server.send(Request::get(STATS).header("authorization", bearer), "").await;
    assert_eq!(stats.ok()["player"], "a visitor; 水");

    server.collect("a visitor; 水", "k", collect_of(45)).await.ok();
    let gift = server.as_player("a visitor; 水", Request::post("/games/coin-shooter/give"));
    let body = json!({"cause": "fruit-trees", "coins": 40}).to_string();
    server.send(gift.header("idempotency-key", "k"), body).await.ok();
    let page = get(&server, "/demo/", &cookie).await.text;
    for text in [r#"data-testid="demo-balance">5<"#, r#"data-testid="demo-given">40<"#] {
        assert!(page.contains(text), "{text}: {page}");
    }
    let cookie = cookie_of(&post(&server, "/demo/sign-out", &cookie, &[]).await);
    assert_eq!(get(&server, "/demo/token", &cookie).await.ok(), json!({"token": null}));
}

#[tokio::test]
async fn sign_in_returns_only_to_this_site() {
    let store = Store::sqlite().await;
    let server = start(&store, json!({})).await;
    for (asked, allowed) in [
        ("/coin-shooter/?seed=1#top", "/coin-shooter/?seed=1#top"),
        ("https://arcade.example/trail/", "/trail/"),
        ("/\t/other.example/\r\n水", "/%09/other.example/%0D%0A%E6%B0%B4"),
        ("https://other.example/", "/demo/"),
        ("https://arcade.example.net/", "/demo/"),
        ("https://arcade.example//other.example", "/demo/"),
        ("//other.example", "/demo/"),
        ("/\\other.example", "/demo/"),
        ("javascript:void(0)", "/demo/"),
    ] {
        let answer = post(&server, "/demo/sign-in", "", &[("name", "p"), ("return", asked)]).await;
        assert_eq!((answer.status, answer.header("location")), (303, allowed), "{asked}");
    }
}

#[tokio::test]
async fn what_a_visitor_types_stays_text() {
    let store = Store::sqlite().await;
    let server = start(&store, json!({})).await;
    let cookie =
        cookie_of(&post(&server, "/demo/sign-in", "", &[("name", "<i>{{balance}}&")]).await);
    assert!(get(&server, "/demo/", &cookie).await.text.contains("&lt;i&gt;{{balance}}&amp;"));
    assert!(
        server.get("/demo/sign-in?return=/%22%3E").await.text.contains(r#"value="/&quot;&gt;""#)
    );

    let nameless = post(&server, "/demo/sign-in", "", &[("name", "  ")]).await;
    assert_eq!((nameless.status, nameless.header("set-cookie")), (400, ""));
    let from_elsewhere = Request::post("/demo/sign-in").header("sec-fetch-site", "cross-site");
    server.send(from_elsewhere, "name=p").await.problem(403, "cross_site_form");
}

#[tokio::test]
async fn the_demo_fills_only_the_settings_that_are_unset() {
    let store = Store::sqlite().await;
    let server = start(&store, json!({"allocate_url": "/give", "token_url": null})).await;
    let mut settings = server.get("/config.json").await.ok();
    assert_eq!(settings["trail"].take()["offers"][0]["id"], "sample-delivery");
    assert_eq!(
        settings,
        json!({"trail": null, "coin_shooter": {"causes": []}, "allocate_url": "/give", "play_records": true, "token_url": "/demo/token", "sign_in_url": "/demo/sign-in?return={return}"})
    );
}
