//! `/demo/`: an invented charity's site, which does all that a real one would.
//! It keeps a session, signs tokens for it, embeds the game and spends coins.

mod causes;
mod fields;
mod markup;
mod page;
mod session;
mod store;

pub use store::restock;

use crate::PlayerId;
use crate::api::Problem;
use crate::app::Shared;
use crate::ledger::{self, Declined, Spend};
use crate::token::Bearer;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use causes::Cause;
use fields::Fields;
use page::{Notice, Wallet};
use serde_json::{Value, json};
use session::Session;

/// What `--demo` adds to the settings, where they are unset.
pub fn settings() -> Value {
    json!({
        "sign_in_url": "/demo/sign-in?return={return}",
        "token_url": "/demo/token",
        "allocate_url": "/demo/#causes",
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
        .route(store::PATH, get(store::front).post(store::check_out))
        .route("/demo/give", post(give));
    FILES.into_iter().fold(pages, |router, (path, media_type, text)| {
        router.route(path, get(async move || ([(header::CONTENT_TYPE, media_type)], text)))
    })
}

async fn home(
    State(services): State<Shared>,
    Session(player): Session,
    uri: Uri,
) -> Result<Response, Problem> {
    let Some(player) = player else { return Ok(page::home(None)) };
    let balance = ledger::balance_of(&services.database, &player).await?;
    let given = ledger::spent_by_purpose(&services.database, &player).await?;
    let notice = Notice::named(Fields::of_query(&uri).get("notice"));
    Ok(page::home(Some(Wallet { player, balance, given, notice })))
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

/// The form carries a key made when the page was drawn, so a double click gives once.
async fn give(
    State(services): State<Shared>,
    Session(player): Session,
    form: Fields,
) -> Result<Redirect, Problem> {
    let Some(player) = player else { return Ok(Redirect::to("/demo/sign-in")) };
    let notice =
        match (Cause::named(form.get("cause")), form.get("coins").parse(), form.get("key").parse())
        {
            (Some(cause), Ok(coins), Ok(key)) => {
                let (purpose, at) = (Some(cause.id.into()), services.clock.now());
                match services.database.write(Spend { player, key, coins, purpose, at }).await? {
                    Ok(_) => Notice::Thanks,
                    Err(Declined::KeyReused { .. }) => Notice::OldForm,
                    Err(_) => Notice::TooFewCoins,
                }
            }
            _ => Notice::Incomplete,
        };
    Ok(Redirect::to(&format!("{HOME}?notice={}#causes", notice.name())))
}
