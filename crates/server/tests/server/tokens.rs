use crate::harness::{Answer, START, Server};
use crate::support::{SECRET, STATS, Store};
use arcade_server::Clock;
use arcade_server::token::{Secret, Tokens};
use axum::http::Request;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use ring::hmac;
use serde_json::{Value, json};
use std::process::Command;

/// Made here, and not by the code under test.
fn jwt(algorithm: &str, claims: &Value, secret: &str) -> String {
    let encode = |part: &Value| BASE64_URL_SAFE_NO_PAD.encode(part.to_string());
    let body = format!("{}.{}", encode(&json!({"alg": algorithm, "typ": "JWT"})), encode(claims));
    let hash = match algorithm {
        "HS384" => hmac::HMAC_SHA384,
        "HS512" => hmac::HMAC_SHA512,
        _ => hmac::HMAC_SHA256,
    };
    let tag = hmac::sign(&hmac::Key::new(hash, secret.as_bytes()), body.as_bytes());
    format!(
        "{body}.{}",
        BASE64_URL_SAFE_NO_PAD.encode(if algorithm == "none" { &[] } else { tag.as_ref() })
    )
}

/// Good claims, with one changed, or removed if `value` is null.
fn claims_with(name: &str, value: Value) -> Value {
    let mut claims = json!({"sub": "p", "aud": "bubble-arcade", "exp": START.seconds() + 60});
    claims[name] = value;
    claims.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    claims
}

async fn present(server: &Server, token: &str) -> Answer {
    server.send(Request::get(STATS).header("authorization", format!("bearer {token}")), "").await
}

#[tokio::test]
async fn a_bad_token_gets_401_and_its_reason() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    let good = claims_with("iss", "charity".into());
    let changed = |name, value| jwt("HS256", &claims_with(name, value), SECRET);
    for (token, reason) in [
        ("nonsense".into(), "not a JWT"),
        (jwt("none", &good, SECRET), "HS256"),
        (jwt("RS256", &good, SECRET), "HS256"),
        (jwt("HS512", &good, "another secret"), "secret"),
        (jwt("HS256", &good, "another secret"), "secret"),
        (changed("aud", "another-app".into()), "`aud`"),
        (changed("aud", Value::Null), "`aud`"),
        (changed("exp", Value::Null), "`exp`"),
        (changed("exp", "tomorrow".into()), "`exp`"),
        (changed("nbf", (START.seconds() + 600).into()), "`nbf`"),
        (changed("sub", Value::Null), "`sub`"),
        (changed("sub", 4.5.into()), "`sub`"),
        (changed("sub", 1e30.into()), "`sub`"),
        (changed("sub", true.into()), "`sub`"),
        (changed("sub", "".into()), "`sub`"),
        (changed("sub", "a\nb".into()), "`sub`"),
        (changed("sub", "x".repeat(256).into()), "`sub`"),
    ] {
        let problem = present(&server, &token).await.problem(401, "invalid_token");
        assert!(problem["detail"].as_str().unwrap().contains(reason), "{reason}: {problem}");
    }
    let missing = server.get(STATS).await;
    missing.problem(401, "missing_token");
    assert_eq!(missing.header("www-authenticate"), "Bearer");
}

#[tokio::test]
async fn a_good_token_works_until_it_expires() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    let tokens = [
        claims_with("aud", json!(["shop", "bubble-arcade"])),
        claims_with("exp", json!(START.seconds() as f64 + 59.5)),
        claims_with("scope", json!(["profile"])),
    ]
    .map(|claims| jwt("HS256", &claims, SECRET));
    server.pass_seconds(59);
    for token in &tokens {
        assert_eq!(present(&server, token).await.ok()["player"], "p");
    }
    server.pass_seconds(1);
    for token in &tokens {
        present(&server, token).await.problem(401, "expired_token");
    }
}

#[tokio::test]
async fn the_previous_secret_works_only_during_the_overlap() {
    let store = Store::sqlite().await;
    let signed_with = |secret| jwt("HS256", &claims_with("iss", Value::Null), secret);
    for (previous, status) in [(Some(Secret::new("old")), 200), (None, 401)] {
        let tokens = Tokens::new(&Secret::new("new"), previous.as_ref()).unwrap();
        let server = Server::with(&store, json!({}), |options| options.tokens = tokens).await;
        present(&server, &signed_with("new")).await.ok();
        assert_eq!(present(&server, &signed_with("old")).await.status, status);
    }
}

#[tokio::test]
async fn the_examples_in_php_python_and_node_sign_good_tokens() {
    const PLAYER: &str = "user/42 \"水\"";
    let store = Store::sqlite().await;
    let server = Server::with(&store, json!({}), |options| options.clock = Clock::system()).await;
    for (program, file) in
        [("php", "sign_token.php"), ("python3", "sign_token.py"), ("node", "sign_token.mjs")]
    {
        let output = Command::new(program)
            .arg(format!("{}/../../examples/tokens/{file}", env!("CARGO_MANIFEST_DIR")))
            .arg(PLAYER)
            .env("ARCADE_TOKEN_SECRET", SECRET)
            .output()
            .unwrap_or_else(|error| {
                panic!("cannot run {program}, which scripts/test installs: {error}")
            });
        assert!(output.status.success(), "{file}: {output:?}");
        let token = String::from_utf8(output.stdout).unwrap();
        assert_eq!(present(&server, token.trim()).await.ok()["player"], PLAYER, "{file}");
    }
}

#[tokio::test]
async fn any_hash_will_do_and_a_whole_number_is_the_player_with_those_digits() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    for (algorithm, subject, player) in [
        ("HS256", json!(42), "42"),
        ("HS384", json!(42.0), "42"),
        ("HS512", json!(9_007_199_254_740_993_u64), "9007199254740993"),
    ] {
        let token = jwt(algorithm, &claims_with("sub", subject), SECRET);
        assert_eq!(present(&server, &token).await.ok()["player"], player);
    }
}
