//! Reads the `Idempotency-Key` header.

use super::Problem;
use crate::app::Shared;
use crate::ledger::IdempotencyKey;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderName, StatusCode};

pub const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");

impl FromRequestParts<Shared> for IdempotencyKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Self, Problem> {
        let invalid = |detail| Problem::new(StatusCode::BAD_REQUEST, "invalid_key", detail);
        let mut values = parts.headers.get_all(IDEMPOTENCY_KEY).iter();
        match (values.next(), values.next()) {
            (Some(value), None) => {
                String::from_utf8_lossy(value.as_bytes()).parse().map_err(invalid)
            }
            _ => Err(invalid("The request needs one Idempotency-Key header.")),
        }
    }
}
