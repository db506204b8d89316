use crate::api::{self, RateLimiter};
use crate::daily::Rounds;
use crate::database::{Address, Database};
use crate::settings::Settings;
use crate::shop::{self, Levels};
use crate::site::{self, Site};
use crate::token::Tokens;
use crate::{Clock, demo, ledger, logging};
use anyhow::Context;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::{Router, middleware};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Everything that a server is started with.
pub struct Options {
    pub database: Address,
    pub settings: Settings,
    pub tokens: Tokens,
    pub clock: Clock,
    /// The built site's folder. Without one, only the API is served.
    pub site: Option<PathBuf>,
    pub demo: bool,
}

/// What every request's handler shares.
pub(crate) struct Services {
    pub database: Database,
    pub settings: Settings,
    pub tokens: Tokens,
    pub clock: Clock,
    pub limiter: RateLimiter,
    pub levels: Levels,
    pub daily_rounds: Rounds,
    pub site: Option<Site>,
}

pub(crate) type Shared = Arc<Services>;

/// A whole server, short of its socket.
pub struct App {
    router: Router,
    services: Shared,
}

impl App {
    pub async fn start(options: Options) -> anyhow::Result<Self> {
        let Options { database, mut settings, tokens, clock, site, demo } = options;
        if demo {
            settings = settings.with_defaults(&demo::settings(settings.config()))?;
        }
        let config = settings.config();
        settings.brand().faults.iter().for_each(|fault| tracing::warn!("{fault}"));
        let root = site.as_deref().or(settings.folder()).unwrap_or(Path::new(""));
        let events = shop::read_events(&settings.trail().events, root)?;
        let site = site.map(|folder| Site::open(&folder, &settings)).transpose()?;
        let database = Database::open_or_create(&database).await?;
        ledger::offer_rate(&database, config.coin_shooter.rate)
            .await
            .context("cannot record the rate on offer")?;
        shop::note_offers(&database, settings.trail()).await.context("cannot record the offers")?;
        ledger::note_causes(&database, &settings).await.context("cannot record the causes")?;

        let mut router = api::router(&settings);
        if demo {
            demo::prepare(&database, settings.trail()).await?;
            router = router.merge(demo::router());
        }
        let limiter = RateLimiter::new(config.requests_per_minute);
        let events = shop::note_events(&database, &events, clock.now()).await;
        let levels = Levels::built_in()?.with(events.context("cannot record the events")?);
        let daily_rounds = Rounds::built_in()?;
        let services = Arc::new(Services {
            database,
            settings,
            tokens,
            clock,
            limiter,
            levels,
            daily_rounds,
            site,
        });
        let router = router
            .fallback(site::serve)
            .method_not_allowed_fallback(api::method_not_allowed)
            .layer(middleware::map_response(add_common_headers))
            .layer(middleware::from_fn(logging::log_request))
            .with_state(services.clone());
        Ok(Self { router, services })
    }

    pub fn router(&self) -> Router {
        self.router.clone()
    }

    pub fn database(&self) -> &Database {
        &self.services.database
    }

    /// Waits for the write under way, and closes the database.
    pub async fn stop(&self) {
        self.services.database.close().await;
    }
}

async fn add_common_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Nothing is cached unless its handler says so.
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
