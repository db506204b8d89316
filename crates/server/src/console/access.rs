//! Who may use the console.

use super::refused;
use crate::api::{JsonBody, Problem, RateLimiter, token_in};
use crate::app::Shared;
use crate::token::{Secret, StaffTokens};
use crate::{App, PlayerId, demo};
use arcade_console_api::{Session, SignIn, Status};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use axum::{Extension, Json};

pub const SECRET_VARIABLE: &str = "ARCADE_CONSOLE_SECRET";
const SESSION_SECONDS: u32 = 8 * 60 * 60;
/// For everyone together, since the server knows nobody's address.
const ATTEMPTS_PER_MINUTE: u32 = 10;

pub enum Access {
    NoSecret,
    /// A demo is running on a database that it did not make.
    NotTheDemos,
    Open {
        tokens: Box<StaffTokens>,
        attempts: RateLimiter<()>,
        /// A demo with no secret lets anyone in.
        asks_for_secret: bool,
    },
}

/// The name of whoever is signed in.
#[derive(Clone)]
pub struct Staff(pub PlayerId);

impl Access {
    pub fn new(secret: Option<&Secret>) -> anyhow::Result<Self> {
        secret.map_or(Ok(Self::NoSecret), |secret| Self::open(secret, true))
    }

    pub fn for_demo(owns_database: bool, secret: Option<&Secret>) -> anyhow::Result<Self> {
        match secret {
            _ if !owns_database => Ok(Self::NotTheDemos),
            Some(secret) => Self::open(secret, true),
            None => Self::open(&Secret::new(crate::random::hex()), false),
        }
    }

    fn open(secret: &Secret, asks_for_secret: bool) -> anyhow::Result<Self> {
        let (tokens, attempts) =
            (StaffTokens::new(secret)?.into(), RateLimiter::new(ATTEMPTS_PER_MINUTE));
        Ok(Self::Open { tokens, attempts, asks_for_secret })
    }
}

fn closed() -> Problem {
    Problem::new(
        StatusCode::FORBIDDEN,
        "console_closed",
        "The console is closed. Its page says why.",
    )
}

pub async fn sign_in(
    State(services): State<Shared>,
    JsonBody(SignIn { name, secret }): JsonBody<SignIn>,
) -> Result<Json<Session>, Problem> {
    let Access::Open { tokens, attempts, asks_for_secret } = &*services.console else {
        return Err(closed());
    };
    let now = services.clock.now();
    attempts.admit(&(), now).map_err(|seconds| {
        let detail = format!("There have been too many attempts. Try again in {seconds} seconds.");
        Problem::rate_limited(detail, seconds)
    })?;
    if *asks_for_secret && !tokens.has_secret(secret.trim()) {
        return Err(Problem::new(
            StatusCode::UNAUTHORIZED,
            "wrong_secret",
            "That is not the console's secret.",
        ));
    }
    let name = name.trim().parse().map_err(|_| refused("Give your name, for the log."))?;
    Ok(Json(Session { token: tokens.sign(&name, now, SESSION_SECONDS) }))
}

/// The middleware of every route but the sign-in.
pub async fn require_staff(
    State(services): State<Shared>,
    mut request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let Access::Open { tokens, .. } = &*services.console else { return Err(closed()) };
    let name = tokens.verify(token_in(request.headers())?, services.clock.now());
    let name =
        name.map_err(|detail| Problem::new(StatusCode::UNAUTHORIZED, "invalid_token", detail))?;
    request.extensions_mut().insert(Staff(name));
    Ok(next.run(request).await)
}

pub async fn status(
    State(services): State<Shared>,
    Extension(app): Extension<App>,
    Extension(Staff(name)): Extension<Staff>,
) -> Result<Json<Status>, Problem> {
    Ok(Json(Status {
        staff: name.as_str().into(),
        has_samples: services.database.read(demo::has_samples).await?,
        is_recording: services.settings.records().play_records,
        settings_fault: app.settings_fault(),
    }))
}
