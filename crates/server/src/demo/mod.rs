//! `/demo/`: an invented charity's site, which does all that a real one would.
//! It keeps a session, signs tokens for it, and embeds the game.

mod causes;
mod fields;
mod marks;
mod markup;
mod page;
mod samples;
mod session;
mod store;

pub use marks::{has_samples, owns};
pub use samples::add_samples;
pub use store::prepare;

use crate::PlayerId;
use crate::api::Problem;
use crate::app::Shared;
use crate::ledger;
use crate::token::Bearer;
use arcade_protocol::config::Config;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use fields::Fields;
use page::Wallet;
use serde_json::{Value, json};
use session::Session;

/// What `--demo` adds to the settings, where they are unset.
pub fn settings(config: &Config) -> Value {
    // Causes would take the place of an operator's own page.
    let causes = if config.allocate_url.is_none() { causes::samples() } else { json!([]) };
    json!({
        "sign_in_url": "/demo/sign-in?return={return}",
        "token_url": "/demo/token",
        "play_records": true,
        "coin_shooter": {"causes": causes},
        "trail": {"offers": store::offers()},
    })
}

const HOME: &str = "/demo/";
const TOKEN_LIFETIME_SECONDS: u32 = 900;
const FILES: [(&str, &str, &str); 4] = [
    ("/demo/demo.css", "text/css", include_str!("../../demo/demo.css")),
    ("/demo/demo.js", "text/javascript", include_str!("../../demo/demo.js")),
    ("/demo/logo.svg", "image/svg+xml", include_str!("../../demo/logo.svg")),
    ("/demo/valley.svg", "image/svg+xml", include_str!("../../demo/valley.svg")),
];

pub fn router() -> Router<Shared> {
    let pages = Router::new()
        .route("/demo", get(async || Redirect::temporary(HOME)))
        .route(HOME, get(home))
        .route("/demo/sign-in", get(sign_in_page).post(sign_in))
        .route("/demo/sign-out", post(sign_out))
        .route("/demo/token", get(token))
        .route(store::PATH, get(store::front).post(store::check_out));
    FILES.into_iter().fold(pages, |router, (path, media_type, text)| {
        router.route(path, get(async move || ([(header::CONTENT_TYPE, media_type)], text)))
    })
}

async fn home(
    State(services): State<Shared>,
    Session(player): Session,
) -> Result<Response, Problem> {
    let causes = ledger::list_causes(
        &services.database,
        &services.settings,
        player.as_ref(),
        services.clock.now(),
    )
    .await?;
    let Some(player) = player else { return Ok(page::home(None, &causes)) };
    let balance = ledger::balance_of(&services.database, &player).await?;
    Ok(page::home(Some(Wallet { player, balance }), &causes))
}

async fn sign_in_page(headers: HeaderMap, uri: Uri) -> Response {
    let destination = session::own_path(Fields::of_query(&uri).get("return"), &headers);
    page::sign_in(destination.as_deref().unwrap_or(HOME), "")
}

async fn sign_in(headers: HeaderMap, uri: Uri, form: Fields) -> Response {
    let destination = session::own_path(form.get("return"), &headers)
        .or_else(|| session::own_path(Fields::of_query(&uri).get("return"), &headers));
    let destination = destination.as_deref().unwrap_or(HOME);
    match form.get("name").trim().parse::<PlayerId>() {
        Ok(player) => (session::start(&player), Redirect::to(destination)).into_response(),
        Err(_) => {
            let page = page::sign_in(destination, "Please type a name, of up to 60 letters.");
            (StatusCode::BAD_REQUEST, page).into_response()
        }
    }
}

async fn sign_out(_: Fields) -> Response {
    (session::end(), Redirect::to(HOME)).into_response()
}

async fn token(State(services): State<Shared>, Session(player): Session) -> Json<Value> {
    let sign = |player| {
        services.tokens.sign(&Bearer::Player(player), services.clock.now(), TOKEN_LIFETIME_SECONDS)
    };
    Json(json!({"token": player.map(sign)}))
}
