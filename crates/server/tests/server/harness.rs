//! The whole server inside the test's process, on a clock that the test moves.

use crate::support::{COLLECT, CONSOLE_SECRET, STATS, Store, token_at, tokens};
use arcade_server::settings::Settings;
use arcade_server::token::{Bearer, Secret};
use arcade_server::{App, Clock, Options, Timestamp};
use axum::body::{Body, to_bytes};
use axum::http::request::Builder;
use axum::http::{HeaderMap, Request};
use jsonwebtoken::{EncodingKey, Header};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use tower::ServiceExt;

/// 2027-01-15, at 08:00 UTC.
pub const START: Timestamp = Timestamp(1_800_000_000_000);

pub const DAY_SECONDS: i64 = 86_400;

pub struct Server {
    pub app: App,
    now_ms: Arc<AtomicI64>,
    openapi: Value,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

/// A collect at the default rate.
pub fn collect_of(coins: u64) -> Value {
    json!({"points": coins * 10, "rate": {"points": 100, "coins": 10}, "coins": coins})
}

/// `object`, with each key of `changes` set in it.
pub fn with_changes(mut object: Value, changes: &Value) -> Value {
    object.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    object
}

/// A token, as a site would sign it.
pub fn signed(claims: &Value, secret: &str) -> String {
    let key = EncodingKey::from_secret(secret.as_bytes()).unwrap();
    jsonwebtoken::encode(&Header::default(), claims, &key).unwrap()
}

impl Server {
    pub async fn start(store: &Store) -> Self {
        Self::with_settings(store, json!({})).await
    }

    pub async fn with_settings(store: &Store, settings: Value) -> Self {
        Self::with(store, settings, |_| {}).await
    }

    pub async fn with(store: &Store, settings: Value, adjust: impl FnOnce(&mut Options)) -> Self {
        let now_ms = Arc::new(AtomicI64::new(START.0));
        let reading = now_ms.clone();
        let mut options = Options {
            database: store.url.parse().unwrap(),
            settings: Settings::parse(&settings.to_string()).unwrap(),
            tokens: tokens(),
            clock: Clock::new(move || Timestamp(reading.load(Ordering::Relaxed))),
            site: None,
            demo: false,
        };
        adjust(&mut options);
        let mut server = Self {
            app: App::start_with_console(options, Some(&Secret::new(CONSOLE_SECRET)))
                .await
                .unwrap(),
            now_ms,
            openapi: Value::Null,
        };
        server.openapi = server.get("/openapi.json").await.json();
        server
    }

    pub fn pass_seconds(&self, seconds: i64) {
        self.now_ms.fetch_add(seconds * 1000, Ordering::Relaxed);
    }

    pub fn token(&self, player: &str) -> String {
        token_at(player, self.now())
    }

    pub fn now(&self) -> Timestamp {
        Timestamp(self.now_ms.load(Ordering::Relaxed))
    }

    pub fn as_player(&self, player: &str, request: Builder) -> Builder {
        request.header("authorization", format!("Bearer {}", self.token(player)))
    }

    pub fn as_service(&self, request: Builder) -> Builder {
        request.header(
            "authorization",
            format!("Bearer {}", tokens().sign(&Bearer::Service, START, 60)),
        )
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send(Request::get(path), "").await
    }

    pub async fn post_as(&self, player: &str, path: &str, body: &Value) -> Answer {
        self.send(self.as_player(player, Request::post(path)), body.to_string()).await
    }

    pub async fn get_as(&self, player: &str, path: &str) -> Answer {
        self.send(self.as_player(player, Request::get(path)), "").await
    }

    pub async fn collect(&self, player: &str, key: &str, body: Value) -> Answer {
        let request = self.as_player(player, Request::post(COLLECT)).header("idempotency-key", key);
        self.send(request, body.to_string()).await
    }

    pub async fn stats(&self, player: &str) -> Answer {
        self.get_as(player, STATS).await
    }

    pub async fn balance(&self, player: &str) -> u64 {
        self.stats(player).await.ok()["balance"].as_u64().unwrap()
    }

    pub async fn level_up(&self, player: &str, level: i64) -> Answer {
        self.post_as(player, "/games/coin-shooter/level-up", &json!({"level": level})).await
    }

    pub async fn spend(&self, player: &str, key: &str, body: Value) -> Answer {
        let path = format!("/players/{}/spend", utf8_percent_encode(player, NON_ALPHANUMERIC));
        self.send(
            self.as_service(Request::post(path)).header("idempotency-key", key),
            body.to_string(),
        )
        .await
    }

    pub async fn send(&self, request: Builder, body: impl Into<Body>) -> Answer {
        let request = request.body(body.into()).unwrap();
        let (method, path) =
            (request.method().as_str().to_lowercase(), request.uri().path().to_owned());
        let Ok(response) = self.app.router().oneshot(request).await;
        let (head, body) = response.into_parts();
        let text = String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap();
        let answer = Answer { status: head.status.as_u16(), headers: head.headers, text };
        self.check_against_openapi(&method, &path, &answer);
        answer
    }

    /// Every answer that any test gets from the API must be one that the OpenAPI document describes.
    fn check_against_openapi(&self, method: &str, path: &str, answer: &Answer) {
        let fits = |route: &&String| {
            let (ours, theirs) = (route.split('/'), path.split('/'));
            ours.clone().count() == theirs.clone().count()
                && ours.zip(theirs).all(|(ours, theirs)| ours == theirs || ours.starts_with('{'))
        };
        let routes = self.openapi["paths"].as_object().into_iter().flat_map(|paths| paths.keys());
        let Some(route) = routes.into_iter().find(fits) else { return };
        let Some(operation) = self.openapi["paths"][route].get(method) else { return };
        let content = &operation["responses"][answer.status.to_string()]["content"];
        let mut schema = content[answer.header("content-type")]["schema"].clone();
        assert!(schema.is_object(), "{method} {route} does not document {answer:?}");
        schema["components"] = self.openapi["components"].clone();
        Schema::compile(schema).check(&answer.json()).unwrap();
    }
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// A missing header is empty.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json()
    }

    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        let problem = self.json();
        assert_eq!((self.status, problem["code"].as_str()), (status, Some(code)), "{problem}");
        assert_eq!(problem["status"], status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        problem
    }
}

/// A JSON Schema, as an independent validator reads it.
pub struct Schema(boon::Schemas, boon::SchemaIndex);

impl Schema {
    pub fn compile(schema: Value) -> Self {
        let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
        compiler.add_resource("file:///schema.json", schema).unwrap();
        let index = compiler.compile("file:///schema.json", &mut schemas).unwrap();
        Self(schemas, index)
    }

    pub fn check(&self, value: &Value) -> Result<(), String> {
        self.0.validate(value, self.1).map_err(|error| format!("{value}: {error:#}"))
    }
}
