use super::Prepared;
use crate::api::{self, RateLimiter, RecordLimits};
use crate::console::{self, Access, Catalogue};
use crate::daily::Rounds;
use crate::database::Database;
use crate::records::Recorder;
use crate::settings::Settings;
use crate::shop::{self, Levels, Offered};
use crate::site::{self, Site};
use crate::token::Tokens;
use crate::{Clock, PlayerId, Timestamp, demo, ledger, logging};
use anyhow::Context;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::{Router, middleware};
use std::sync::Arc;

/// What every request's handler shares.
#[derive(Clone)]
pub(crate) struct Services {
    pub database: Arc<Database>,
    /// The file's, with the console's offers and events.
    pub settings: Settings,
    pub file_settings: Settings,
    pub catalogue: Arc<Catalogue>,
    pub tokens: Arc<Tokens>,
    pub clock: Clock,
    pub limiter: Arc<RateLimiter<PlayerId>>,
    pub levels: Levels,
    pub daily_rounds: Arc<Rounds>,
    pub site: Option<Arc<Site>>,
    pub recorder: Arc<Recorder>,
    pub record_limits: Arc<RecordLimits>,
    pub console: Arc<Access>,
}

pub(crate) type Shared = Arc<Services>;

impl Services {
    pub(super) async fn start(
        prepared: &Prepared,
        database: Arc<Database>,
        tokens: Tokens,
        clock: Clock,
        console: Access,
    ) -> anyhow::Result<Shared> {
        let (settings, catalogue, events) = put_in_force(&database, prepared, clock.now()).await?;
        Ok(Arc::new(Self {
            recorder: Recorder::start(database.clone()).into(),
            database,
            limiter: RateLimiter::new(settings.config().requests_per_minute).into(),
            settings,
            file_settings: prepared.settings.clone(),
            catalogue: catalogue.into(),
            tokens: tokens.into(),
            clock,
            levels: Levels::built_in()?.with(events),
            daily_rounds: Rounds::built_in()?.into(),
            site: prepared.site.clone(),
            record_limits: Arc::default(),
            console: console.into(),
        }))
    }

    /// These, with the settings in `prepared` and the console's catalogue as it now stands.
    pub(super) async fn renewed(&self, prepared: &Prepared) -> anyhow::Result<Shared> {
        let (settings, catalogue, events) =
            put_in_force(&self.database, prepared, self.clock.now()).await?;
        let limiter = match settings.config().requests_per_minute {
            same if same == self.settings.config().requests_per_minute => self.limiter.clone(),
            other => RateLimiter::new(other).into(),
        };
        Ok(Arc::new(Self {
            settings,
            file_settings: prepared.settings.clone(),
            catalogue: catalogue.into(),
            limiter,
            levels: self.levels.clone().with(events),
            site: prepared.site.clone(),
            ..self.clone()
        }))
    }

    pub(super) fn router(self: &Shared, demo: bool) -> Router {
        let demo = if demo { demo::router() } else { Router::new() };
        api::router(&self.settings)
            .merge(demo)
            .merge(console::router(self))
            .fallback(site::serve)
            .method_not_allowed_fallback(api::method_not_allowed)
            .layer(middleware::map_response(add_common_headers))
            .layer(middleware::from_fn(logging::log_request))
            .with_state(self.clone())
    }
}

/// Adds the console's catalogue to the file's settings, and records what they offer in the database.
/// Gives the joined settings, the catalogue, and each event's level that is still honoured.
async fn put_in_force(
    database: &Database,
    prepared: &Prepared,
    now: Timestamp,
) -> anyhow::Result<(Settings, Catalogue, Vec<Offered>)> {
    let file = &prepared.settings;
    let catalogue = Catalogue::load(&mut *database.pool().acquire().await?, file.trail())
        .await
        .context("cannot read the console's offers")?;
    let settings = catalogue.added_to(file).context("cannot add the console's offers")?;
    ledger::offer_rate(database, settings.config().coin_shooter.rate)
        .await
        .context("cannot record the rate on offer")?;
    shop::note_offers(database, settings.trail()).await.context("cannot record the offers")?;
    ledger::note_causes(database, &settings).await.context("cannot record the causes")?;
    let events = [prepared.events.clone(), catalogue.levels()].concat();
    let events =
        shop::note_events(database, &events, now).await.context("cannot record the events")?;
    Ok((settings, catalogue, events))
}

async fn add_common_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Nothing is cached unless its handler says so.
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
