use super::Problem;
use crate::app::Shared;
use arcade_protocol::json;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use std::time::Duration;

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// A JSON object. axum's own extractor answers 400 to a body that broke off,
/// which the browser would take as final.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Shared> for JsonBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, services: &Shared) -> Result<Self, Problem> {
        let bytes =
            read_body(request.into_body(), services.settings.config().max_body_bytes).await?;
        parse_body(&bytes).map(Self)
    }
}

pub fn parse_body<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    let text =
        str::from_utf8(bytes).map_err(|_| Problem::invalid_body("The body is not UTF-8."))?;
    if !text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
        return Err(Problem::invalid_body("The body must be a JSON object."));
    }
    json::parse(text).map_err(Problem::invalid_body)
}

/// Reads a whole body, within limits of size and time.
pub async fn read_body(body: Body, max_bytes: u32) -> Result<Bytes, Problem> {
    let too_large = || {
        let detail = format!("The body may be at most {max_bytes} bytes.");
        Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "body_too_large", detail)
    };
    if body.size_hint().lower() > max_bytes.into() {
        return Err(too_large());
    }
    match tokio::time::timeout(BODY_TIMEOUT, Limited::new(body, max_bytes as usize).collect()).await
    {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) | Err(_) => {
            let detail = "The body did not arrive whole. Send the same request again.";
            Err(Problem::new(StatusCode::REQUEST_TIMEOUT, "body_incomplete", detail))
        }
    }
}
