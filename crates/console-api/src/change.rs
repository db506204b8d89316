use crate::{Event, Offer};
use serde::{Deserialize, Serialize};

/// It is made once for each `Idempotency-Key`, and kept in the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    CreateOffer(Offer),
    EditOffer(Offer),
    PauseOffer {
        id: String,
        is_paused: bool,
    },
    /// All of its unsold codes.
    VoidCodes {
        offer: String,
    },
    Refund {
        sale: i64,
    },
    /// `level` is the text that the editor saved. It replaces an uploaded event with the same id.
    SaveEvent {
        event: Event,
        level: String,
    },
    RemoveEvent {
        id: String,
    },
    Credit {
        player: String,
        currency: Currency,
        amount: u32,
        reason: String,
    },
    Hold {
        player: String,
        is_on_hold: bool,
    },
    Anonymise {
        player: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Currency {
    Coins,
    Diamonds,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Done {
    /// As the log has it.
    pub summary: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LogLine {
    pub id: i64,
    pub time: String,
    pub staff: String,
    pub summary: String,
    pub player: Option<String>,
}
