//! Prometheus metrics. They have an address of their own, so that no proxy's rule can make them public.

use crate::App;
use crate::vouchers::count_unissued;
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus::{
    Gauge, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, TEXT_FORMAT, TextEncoder,
};
use prometheus::{
    register_gauge, register_histogram_vec, register_int_counter, register_int_counter_vec,
    register_int_gauge, register_int_gauge_vec,
};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

const SECONDS: [f64; 9] = [0.001, 0.005, 0.02, 0.05, 0.1, 0.3, 1.0, 3.0, 10.0];

struct Metrics {
    requests: IntCounterVec,
    latency: HistogramVec,
    collects: IntCounter,
    refusals: IntCounterVec,
    stock: IntGaugeVec,
    database_up: IntGauge,
    database_seconds: Gauge,
    settings_in_force: IntGauge,
}

static METRICS: LazyLock<Metrics> =
    LazyLock::new(|| register().expect("each name is valid, and registered once"));

fn register() -> prometheus::Result<Metrics> {
    Ok(Metrics {
        requests: register_int_counter_vec!(
            "arcade_requests_total",
            "Requests answered.",
            &["route", "status"]
        )?,
        latency: register_histogram_vec!(
            "arcade_request_duration_seconds",
            "The time to answer a request.",
            &["route"],
            SECONDS.into()
        )?,
        collects: register_int_counter!(
            "arcade_collects_total",
            "Collects confirmed, with any repeats."
        )?,
        refusals: register_int_counter_vec!(
            "arcade_refusals_total",
            "Requests answered with an error's code.",
            &["code"]
        )?,
        stock: register_int_gauge_vec!(
            "arcade_stock_codes",
            "Unsold codes of each offer.",
            &["offer"]
        )?,
        database_up: register_int_gauge!(
            "arcade_database_up",
            "1 if the database passes the health check."
        )?,
        database_seconds: register_gauge!(
            "arcade_database_check_duration_seconds",
            "The time that the health check took."
        )?,
        settings_in_force: register_int_gauge!(
            "arcade_settings_in_force",
            "0 if the settings file has a fault, and older settings hold."
        )?,
    })
}

/// `route` must be a pattern, and never a path that a client chose.
pub fn count_request(route: &str, status: StatusCode, code: Option<&str>, time: Duration) {
    METRICS.requests.with_label_values(&[route, status.as_str()]).inc();
    METRICS.latency.with_label_values(&[route]).observe(time.as_secs_f64());
    code.inspect(|code| METRICS.refusals.with_label_values(&[code]).inc());
}

pub fn count_collect() {
    METRICS.collects.inc();
}

pub fn router(app: App) -> Router {
    Router::new().route("/metrics", get(scrape)).with_state(app)
}

async fn scrape(State(app): State<App>) -> impl IntoResponse {
    let (services, started) = (app.services(), Instant::now());
    let is_up = services.database.check_health().await.is_ok();
    METRICS.database_up.set(is_up.into());
    METRICS.database_seconds.set(started.elapsed().as_secs_f64());
    METRICS.settings_in_force.set(app.settings_fault().is_none().into());
    METRICS.stock.reset();
    for offer in services.settings.trail().offers.iter().filter(|_| is_up) {
        if let Ok(codes) = services.database.read(|pool| count_unissued(pool, &offer.id)).await {
            METRICS.stock.with_label_values(&[&offer.id]).set(codes);
        }
    }
    (
        [(header::CONTENT_TYPE, TEXT_FORMAT)],
        TextEncoder::new().encode_to_string(&prometheus::gather()).unwrap_or_default(),
    )
}
