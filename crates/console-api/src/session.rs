use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SignIn {
    /// Who the log will say did things.
    pub name: String,
    pub secret: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub token: String,
}

/// What every page needs to know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub staff: String,
    /// The database holds figures that bots made.
    pub has_samples: bool,
    pub is_recording: bool,
    /// Why the settings file, as it now stands, is not in force.
    pub settings_fault: Option<String>,
}
