use arcade_rules::renewals::Settings;
use arcade_rules::tuning::Overrides;
use serde::Deserialize;

/// The `renewals` part of the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct RenewalsConfig {
    /// Each is one number: the game has no levels.
    #[cfg_attr(feature = "schema", schemars(schema_with = "super::schema::renewals_tuning"))]
    pub tuning: Overrides,
}

impl RenewalsConfig {
    /// Reads and checks this part alone of a whole settings file.
    pub fn parse_part(text: &str) -> Result<Self, String> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct File {
            renewals: RenewalsConfig,
        }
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
