//! `/admin/`: the operator's console. Its routes are outside the players' API, so `allowed_origins` never applies to them.

mod access;
mod catalogue;
mod change_player;
mod change_shop;
mod changes;
mod codes;
mod figures;
mod log;
mod page;
mod players;
mod shop;
mod unusual;

pub(crate) use access::{Access, SECRET_VARIABLE};
pub(crate) use catalogue::{Catalogue, CatalogueRows};

use crate::api::Problem;
use crate::app::Shared;
use axum::http::{HeaderValue, header};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;

pub(crate) fn router(services: &Shared) -> Router<Shared> {
    let for_staff = Router::new()
        .route("/status", get(access::status))
        .route("/overview", get(figures::overview))
        .route("/overview.csv", get(figures::overview_csv))
        .route("/experiment", get(figures::experiment))
        .route("/shop", get(shop::page))
        .route("/codes/preview", post(codes::preview))
        .route("/codes/import", post(codes::import))
        .route("/codes/void", post(codes::void))
        .route("/player", get(players::page))
        .route("/player/export", get(players::export))
        .route("/unusual", get(unusual::list))
        .route("/changes", post(changes::make))
        .route("/log", get(log::page))
        .route_layer(middleware::from_fn_with_state(services.clone(), access::require_staff));
    Router::new()
        .route("/admin", get(async || Redirect::permanent("./admin/")))
        .route("/admin/", get(page::show))
        .route("/admin/api/sign-in", post(access::sign_in))
        .nest("/admin/api", for_staff)
        .layer(middleware::map_response(forbid_framing))
        .layer(CompressionLayer::new())
        .merge(services.catalogue.level_files())
}

async fn forbid_framing(mut response: Response) -> Response {
    let policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; \
                  connect-src 'self'; img-src data:; form-action 'none'; base-uri 'none'; frame-ancestors 'none'";
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy));
    headers.insert(header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY"));
    response
}

/// Something that the operator can mend, in words for them.
fn refused(detail: impl Into<String>) -> Problem {
    Problem::refused("refused", detail)
}
