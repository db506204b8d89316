//! A whole server. When its settings change, it makes its routes anew and swaps them in, so that
//! each request sees one set of settings from start to end.

mod background;
mod prepared;
mod services;

pub(crate) use prepared::Prepared;
pub(crate) use services::Shared;

use crate::console::{Access, CatalogueRows};
use crate::database::{Address, Database};
use crate::settings::Settings;
use crate::token::{Secret, Tokens};
use crate::{Clock, demo};
use axum::Router;
use axum::extract::{Request, State};
use axum::response::Response;
use services::Services;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tower::ServiceExt;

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

/// A whole server, short of its socket. A clone is the same server.
#[derive(Clone)]
pub struct App(Arc<Inner>);

struct Inner {
    database: Arc<Database>,
    current: Mutex<Current>,
    /// Held while the routes are made anew.
    prepared: tokio::sync::Mutex<Prepared>,
}

struct Current {
    services: Shared,
    router: Router,
    settings_fault: Option<String>,
}

impl App {
    pub async fn start(options: Options) -> anyhow::Result<Self> {
        Self::start_with_console(options, None).await
    }

    /// The console is closed unless it has a secret.
    pub async fn start_with_console(
        options: Options,
        secret: Option<&Secret>,
    ) -> anyhow::Result<Self> {
        let Options { database, settings, tokens, clock, site, demo } = options;
        let prepared = Prepared::new(settings, site, demo)?;
        let database = Arc::new(Database::open_or_create(&database).await?);
        let access = match demo {
            true => Access::for_demo(demo::owns(&database).await?, secret)?,
            false => Access::new(secret)?,
        };
        if demo {
            demo::prepare(&database, prepared.settings.trail()).await?;
        }
        let services = Services::start(&prepared, database.clone(), tokens, clock, access).await?;
        let current =
            Current { router: services.router(demo), services, settings_fault: None }.into();
        Ok(Self(Arc::new(Inner { database, current, prepared: prepared.into() })))
    }

    pub fn router(&self) -> Router {
        Router::new().fallback(answer).with_state(self.clone())
    }

    pub fn database(&self) -> &Database {
        &self.0.database
    }

    /// Waits for the write under way, and closes the database.
    pub async fn stop(&self) {
        self.0.database.close().await;
    }

    /// Takes up the offers and events that a console has changed, on any server.
    pub async fn refresh(&self) -> anyhow::Result<()> {
        let prepared = self.0.prepared.lock().await;
        let read = self
            .database()
            .read(|pool| async move { CatalogueRows::read(&mut *pool.acquire().await?).await });
        if read.await? != self.services().catalogue.rows {
            self.swap(&prepared).await?;
        }
        Ok(())
    }

    /// After an error the old settings hold.
    async fn reload(&self, settings: Settings) -> anyhow::Result<()> {
        let mut prepared = self.0.prepared.lock().await;
        let (site, demo) = (prepared.site_folder.clone(), prepared.demo);
        let new =
            tokio::task::spawn_blocking(move || Prepared::new(settings, site, demo)).await??;
        self.swap(&new).await?;
        *prepared = new;
        Ok(())
    }

    async fn swap(&self, prepared: &Prepared) -> anyhow::Result<()> {
        let services = self.services().renewed(prepared).await?;
        let router = services.router(prepared.demo);
        let mut current = self.current();
        (current.services, current.router) = (services, router);
        Ok(())
    }

    pub(crate) fn services(&self) -> Shared {
        self.current().services.clone()
    }

    /// Why the settings file, as it now stands, is not in force.
    pub(crate) fn settings_fault(&self) -> Option<String> {
        self.current().settings_fault.clone()
    }

    fn current(&self) -> MutexGuard<'_, Current> {
        self.0.current.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn answer(State(app): State<App>, mut request: Request) -> Response {
    let router = app.current().router.clone();
    request.extensions_mut().insert(app);
    let Ok(response) = router.oneshot(request).await;
    response
}
