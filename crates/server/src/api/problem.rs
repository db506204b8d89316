use crate::database::Unavailable;
use crate::ledger::{Declined, Refusal};
use arcade_protocol::api::codes;
use arcade_rules::Points;
use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use std::borrow::Cow;
use utoipa::ToSchema;

pub const CONTENT_TYPE: &str = "application/problem+json";
const OUTAGE_RETRY_SECONDS: u64 = 5;

/// Why a request failed.
///
/// The browser takes a 400 or a 422 as final and gives the points back, so
/// neither may answer anything that a retry could cure.
#[derive(Debug)]
pub struct Problem {
    status: StatusCode,
    code: Cow<'static, str>,
    detail: String,
    retry_after_seconds: Option<u64>,
    paid_points: Option<Points>,
}

/// An error as RFC 9457 writes it.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemBody<'a> {
    r#type: &'a str,
    title: &'a str,
    #[schema(minimum = 400, maximum = 599)]
    status: u16,
    /// For people to read.
    detail: &'a str,
    code: &'a str,
    /// With `key_reused`: the points that the key has already been paid for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    paid_points: Option<Points>,
}

/// Left on a response, for the log.
#[derive(Clone)]
pub struct ProblemCode(pub Cow<'static, str>);

impl Problem {
    pub fn new(
        status: StatusCode,
        code: impl Into<Cow<'static, str>>,
        detail: impl Into<String>,
    ) -> Self {
        let (code, detail) = (code.into(), detail.into());
        Self { status, code, detail, retry_after_seconds: None, paid_points: None }
    }

    pub fn invalid_body(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "invalid_body", detail)
    }

    /// For a value that fails `is_name`.
    pub fn invalid_name(key: &str) -> Self {
        Self::invalid_body(format!("{key}: must be 1 to 64 letters, digits, `-`, `_` or `.`"))
    }

    /// A well-formed request that will never be done.
    pub fn refused(code: impl Into<Cow<'static, str>>, detail: impl Into<String>) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, detail)
    }

    pub fn rate_limited(detail: impl Into<String>, wait_seconds: u64) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", detail).retry_after(wait_seconds)
    }

    pub fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", "There is nothing at this address.")
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after_seconds: Some(seconds), ..self }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let body = ProblemBody {
            r#type: "about:blank",
            title: self.status.canonical_reason().unwrap_or_default(),
            status: self.status.as_u16(),
            detail: &self.detail,
            code: &self.code,
            paid_points: self.paid_points,
        };
        let content_type = [(header::CONTENT_TYPE, CONTENT_TYPE)];
        let mut response = (self.status, content_type, Json(body)).into_response();
        if let Some(seconds) = self.retry_after_seconds {
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response.extensions_mut().insert(ProblemCode(self.code));
        response
    }
}

impl From<Unavailable> for Problem {
    /// The cause goes to the log, since it may describe the operator's network.
    fn from(error: Unavailable) -> Self {
        tracing::error!(%error);
        let detail = "The database is not answering. Send the same request again later.";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "database_unavailable", detail)
            .retry_after(OUTAGE_RETRY_SECONDS)
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        Unavailable::from(error).into()
    }
}

impl From<Declined> for Problem {
    fn from(declined: Declined) -> Self {
        match declined {
            Declined::Refused(Refusal { code, detail }) => Self::refused(code, detail),
            Declined::KeyReused { paid_points } => {
                let detail = "This Idempotency-Key was first sent with another request.";
                Self { paid_points: Some(paid_points), ..Self::refused(codes::KEY_REUSED, detail) }
            }
            Declined::DailyCeiling { retry_after_seconds } => {
                let detail = "That is past the player's daily limit of coins, or of refused requests. It can be sent tomorrow.";
                Self::new(StatusCode::TOO_MANY_REQUESTS, codes::DAILY_CEILING, detail)
                    .retry_after(retry_after_seconds)
            }
        }
    }
}
