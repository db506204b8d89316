use arcade_rules::renewals::Settings;
use arcade_rules::tuning::Overrides;
use serde::Deserialize;

/// The `renewals` part of the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RenewalsConfig {
    pub tuning: Overrides,
}

impl RenewalsConfig {
    pub fn settings(&self) -> Settings {
        // Only a value that did not come through `Config::parse` can fail.
        Settings::tuned(&self.tuning).unwrap_or_default()
    }

    pub(super) fn check(&self) -> Result<(), String> {
        Settings::tuned(&self.tuning).map(drop).map_err(|fault| format!("tuning: {fault}"))
    }
}
