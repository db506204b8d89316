//! What a server does between requests.

use super::App;
use crate::settings::Settings;
use crate::{records, report};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tokio::time::sleep;

const WATCH_PAUSE: Duration = Duration::from_secs(1);
/// Longer than any transaction lasts, as summing the ledger needs.
const MAINTENANCE_PAUSE: Duration = Duration::from_secs(15);

impl App {
    /// It never ends. `settings_file` need not exist yet.
    pub(crate) async fn run_in_background(&self, settings_file: Option<PathBuf>) {
        let watching = async {
            if let Some(file) = &settings_file {
                self.watch_settings(file).await;
            }
        };
        tokio::join!(watching, self.watch_console(), self.run_maintenance());
    }

    async fn watch_settings(&self, file: &Path) {
        let stamp = || file.metadata().ok().map(|facts| (facts.modified().ok(), facts.len()));
        let (mut tried, mut seen) = (stamp(), stamp());
        loop {
            sleep(WATCH_PAUSE).await;
            // A file that is still being written may be empty, and that would mean the defaults.
            if std::mem::replace(&mut seen, stamp()) != seen || seen == tried {
                continue;
            }
            let outcome = async { self.reload(Settings::load(file)?).await }.await;
            if !outcome.as_ref().is_err_and(|error| error.is::<sqlx::Error>()) {
                tried = seen;
            }
            let fault = outcome.err().map(|error| format!("{error:#}"));
            match &fault {
                Some(fault) => tracing::error!(fault, "the old settings stay in force"),
                None => tracing::info!("the settings have been read again"),
            }
            self.current().settings_fault = fault;
        }
    }

    async fn watch_console(&self) {
        loop {
            sleep(WATCH_PAUSE).await;
            if let Err(error) = self.refresh().await {
                tracing::debug!("{error:#}");
            }
        }
    }

    async fn run_maintenance(&self) {
        loop {
            let last_id = report::last_ledger_id(self.database()).await;
            sleep(MAINTENANCE_PAUSE).await;
            if let Err(error) = self.maintain(last_id.unwrap_or(0)).await {
                tracing::warn!(%error, "the sums and the play records could not be kept up");
            }
        }
    }

    /// Deletes old play records, and sums the ledger up to `last_ledger_id`, which must be older than
    /// any open transaction.
    pub async fn maintain(&self, last_ledger_id: i64) -> sqlx::Result<()> {
        let services = self.services();
        let kept_days = i64::from(services.settings.records().play_records_days);
        records::delete_old(self.database(), services.clock.now().day() - kept_days).await?;
        report::sum_ledger(self.database(), last_ledger_id).await
    }
}
