use crate::json::fields::read_over_default;
use arcade_rules::renewals::Settings;
use arcade_rules::tuning::Overrides;

/// The `renewals` part of the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RenewalsConfig {
    pub tuning: Overrides,
}

read_over_default!(RenewalsConfig, Refuse: tuning);

impl RenewalsConfig {
    /// Reads and checks this part alone of a whole settings file.
    pub fn parse_part(text: &str) -> Result<Self, String> {
        #[derive(Default)]
        struct File {
            renewals: RenewalsConfig,
        }
        read_over_default!(File, Ignore: renewals);
        let File { renewals } = super::read(text)?;
        renewals.check().map(|()| renewals)
    }

    pub fn settings(&self) -> Settings {
        // Only a value that did not come through `Config::parse` can fail.
        Settings::tuned(&self.tuning).unwrap_or_default()
    }

    pub(super) fn check(&self) -> Result<(), String> {
        Settings::tuned(&self.tuning).map(drop).map_err(|fault| format!("renewals.tuning: {fault}"))
    }
}
