//! The demo's forms, and its cookie.

use super::Fuzzer;
use crate::harness::Server;
use crate::support::Store;
use axum::http::Request;
use serde_json::json;

on_both_databases!(no_form_fails_or_leads_off_the_site);

async fn no_form_fails_or_leads_off_the_site(store: Store) {
    let server = Server::with(&store, json!({}), |options| options.demo = true).await;
    let forms = [
        "name=a+visitor&return=%2Ftrail%2F%3Fseed%3D1",
        "return=https://arcade.example/trail/&name=p&code=SAMPLE-0F3A",
    ];
    let mut fuzzer = Fuzzer::new(&forms, 200);
    while let Some(form) = fuzzer.next_case() {
        let post = async |path: &str| {
            server.send(Request::post(path).header("host", "arcade.example"), form.clone()).await
        };
        let (checkout, sign_in) = (post("/demo/store").await, post("/demo/sign-in").await);
        assert!(checkout.status < 500 && sign_in.status < 500, "{checkout:?} {sign_in:?}");
        if sign_in.status == 303 {
            let rest = sign_in.header("location").strip_prefix('/');
            assert!(rest.is_some_and(|rest| !rest.starts_with(['/', '\\'])), "{sign_in:?}");
            let cookie = sign_in.header("set-cookie").split(';').next().unwrap();
            let token = server.send(Request::get("/demo/token").header("cookie", cookie), "").await;
            assert!(token.ok()["token"].is_string());
            fuzzer.accept();
        }
    }
}
