//! The operator's console.

mod access;
mod figures;
mod players;
mod shop;

use crate::harness::{Answer, Server, signed};
use crate::shop::new_key;
use crate::support::CONSOLE_SECRET;
use axum::http::Request;
use axum::http::request::Builder;
use serde_json::{Value, json};

impl Server {
    pub fn as_staff(&self, request: Builder) -> Builder {
        let claims = json!({"sub": "<staff>", "aud": "bubble-arcade-console", "exp": self.now().seconds() + 60});
        request.header("authorization", format!("Bearer {}", signed(&claims, CONSOLE_SECRET)))
    }

    pub async fn admin(&self, path: &str) -> Answer {
        self.send(self.as_staff(Request::get(format!("/admin/api/{path}"))), "").await
    }

    pub async fn admin_post(
        &self,
        path: &str,
        key: &str,
        body: impl Into<axum::body::Body>,
    ) -> Answer {
        self.send(
            self.as_staff(Request::post(format!("/admin/api/{path}")))
                .header("idempotency-key", key),
            body,
        )
        .await
    }

    /// It is sent twice, which must make no difference.
    pub async fn change(&self, change: Value) -> Answer {
        let key = new_key();
        let first = self.admin_post("changes", &key, change.to_string()).await;
        assert_eq!(self.admin_post("changes", &key, change.to_string()).await.text, first.text);
        first
    }

    /// The oldest first.
    async fn logged(&self) -> Vec<String> {
        let lines = self.admin("log").await.ok();
        lines
            .as_array()
            .unwrap()
            .iter()
            .rev()
            .map(|line| line["summary"].as_str().unwrap().into())
            .collect()
    }
}
