//! The route of play records. It shares no limit and no queue with a collect.

use super::auth::{token_in, wrong_scope};
use super::body::parse_body;
use super::{Problem, RateLimiter, read_body};
use crate::Timestamp;
use crate::app::Shared;
use crate::records::{Arrival, Visitor};
use crate::token::{Bearer, TokenError};
use arcade_protocol::config::is_name;
use arcade_protocol::records::{MAX_ROUNDS, MAX_VISITS, ROUTE, Report};
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

const MAX_BODY_BYTES: u32 = 48 * 1024;
/// A page that is closing cannot fetch a new token, so one that has only just expired will do.
const GRACE_MS: i64 = 2 * 60 * 60 * 1000;

pub struct RecordLimits {
    each: RateLimiter<String>,
    all: RateLimiter<()>,
}

impl Default for RecordLimits {
    fn default() -> Self {
        Self { each: RateLimiter::new(30), all: RateLimiter::new(12_000) }
    }
}

pub fn router() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(report))
}

#[derive(Serialize, ToSchema)]
struct Recorded {
    /// How many of the visits were taken. None should be sent again.
    visits: usize,
}

/// Report visits, each of which is counted once. A guest sends no token.
#[utoipa::path(
    post,
    path = format!("/{ROUTE}"),
    security((), ("player" = [])),
    request_body = Report,
    responses(
        (status = 200, description = "Done.", body = Recorded),
        (status = 429, description = "`rate_limited`. Send it again after Retry-After."),
        (status = 503, description = "`records_busy`. Send it again later."),
    ),
)]
async fn report(
    State(services): State<Shared>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Recorded>, Problem> {
    let now = services.clock.now();
    let report: Report = parse_body(&read_body(body, MAX_BODY_BYTES).await?)?;
    if report.visits.len() > MAX_VISITS
        || report.visits.iter().any(|visit| visit.rounds.len() > MAX_ROUNDS)
    {
        return Err(Problem::invalid_body(format!(
            "visits: there may be {MAX_VISITS}, each with {MAX_ROUNDS} rounds"
        )));
    }
    let visitor = visitor(&services, &headers, report.guest.as_deref(), now)?;
    let RecordLimits { each, all } = &*services.record_limits;
    each.admit(&visitor.name(), now)
        .and_then(|()| all.admit(&(), now))
        .map_err(|seconds| Problem::rate_limited("There are too many reports.", seconds))?;
    let arrival = Arrival::new(visitor, report, &services.settings, now);
    let has = |name, value: &str| headers.get(name).is_some_and(|given| given == value);
    let visits =
        if has("sec-gpc", "1") || has("save-data", "on") { 0 } else { arrival.visits.len() };
    if visits > 0 && !services.recorder.record(arrival).await {
        let detail = "The report was not stored. Send it again later.";
        return Err(
            Problem::new(StatusCode::SERVICE_UNAVAILABLE, "records_busy", detail).retry_after(60)
        );
    }
    Ok(Json(Recorded { visits }))
}

fn visitor(
    services: &Shared,
    headers: &HeaderMap,
    guest: Option<&str>,
    now: Timestamp,
) -> Result<Visitor, Problem> {
    if guest.is_some_and(|id| !is_name(id)) {
        return Err(Problem::invalid_name("guest"));
    }
    if let Some(id) = guest.filter(|_| !headers.contains_key(header::AUTHORIZATION)) {
        return Ok(Visitor::Guest(id.into()));
    }
    let token = token_in(headers)?;
    let bearer = services.tokens.verify(token, now).or_else(|error| match error {
        TokenError::Expired => services.tokens.verify(token, Timestamp(now.0 - GRACE_MS)),
        other => Err(other),
    });
    match bearer? {
        Bearer::Player(player) => Ok(Visitor::Player(player)),
        Bearer::Service => Err(wrong_scope("This route needs a player's token, or none.")),
    }
}
