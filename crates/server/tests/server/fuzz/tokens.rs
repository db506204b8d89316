use super::Fuzzer;
use crate::harness::START;
use crate::support::{SECRET, token_at, tokens};
use arcade_server::token::Bearer;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use ring::hmac;
use serde_json::{Value, json};

#[test]
fn a_changed_token_is_never_accepted() {
    let (tokens, token) = (tokens(), token_at("p", START));
    Fuzzer::new(&[&token], 2000)
        .run_on_text(|text, _| tokens.verify(text, START).ok().map(|_| assert_eq!(text, token)));
}

#[test]
fn a_well_signed_token_is_held_to_its_claims() {
    let now = START.seconds();
    let samples = [json!("player"), json!("service")].map(|scope| {
        let claims = json!({"sub": "p", "aud": ["bubble-arcade"], "exp": now + 9, "nbf": now, "scope": scope});
        json!([{"alg": "HS256", "typ": "JWT"}, claims]).to_string()
    });
    let (tokens, key) = (tokens(), hmac::Key::new(hmac::HMAC_SHA256, SECRET.as_bytes()));
    Fuzzer::new(&samples, 2000).run(|bytes, _| {
        let [header, claims]: [Value; 2] = serde_json::from_slice(bytes).ok()?;
        let parts = [&header, &claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string()));
        let tag = BASE64_URL_SAFE_NO_PAD.encode(hmac::sign(&key, parts.join(".").as_bytes()));
        let bearer = tokens.verify(&format!("{}.{tag}", parts.join(".")), START).ok()?;
        assert!(claims["exp"].as_f64().unwrap() > now as f64);
        assert!(claims["aud"].to_string().contains("\"bubble-arcade\""));
        match bearer {
            Bearer::Player(player) => match &claims["sub"] {
                Value::Number(number) => assert_eq!(number.as_f64(), player.as_str().parse().ok()),
                text => assert_eq!(text, player.as_str()),
            },
            Bearer::Service => assert_eq!(claims["scope"], "service"),
        }
        Some(())
    });
}
