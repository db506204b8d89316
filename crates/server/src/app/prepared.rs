use crate::demo;
use crate::settings::Settings;
use crate::shop::{self, Offered};
use crate::site::Site;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// All that a server reads from files. Whatever can be wrong with them is found here.
pub(crate) struct Prepared {
    pub settings: Settings,
    pub events: Vec<Offered>,
    pub site: Option<Arc<Site>>,
    pub site_folder: Option<PathBuf>,
    pub demo: bool,
}

impl Prepared {
    pub fn new(
        mut settings: Settings,
        site_folder: Option<PathBuf>,
        demo: bool,
    ) -> anyhow::Result<Self> {
        if demo {
            settings = settings.with_defaults(&demo::settings(settings.config()))?;
        }
        settings.brand().faults.iter().for_each(|fault| tracing::warn!("{fault}"));
        let root = site_folder.as_deref().or(settings.folder()).unwrap_or(Path::new(""));
        let events = shop::read_events(&settings.trail().events, root)?;
        let site = site_folder.as_ref().map(|folder| Site::open(folder, &settings)).transpose()?;
        Ok(Self { settings, events, site: site.map(Arc::new), site_folder, demo })
    }
}
