use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shop {
    pub offers: Vec<OfferLine>,
    pub events: Vec<Event>,
    /// The latest.
    pub sales: Vec<Sale>,
}

/// As `trail.offers` has it in the settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub id: String,
    pub kind: String,
    pub title: String,
    pub terms: String,
    pub price: u32,
    pub store_url: Option<String>,
    pub starts: Option<String>,
    pub ends: Option<String>,
    pub expires: Option<String>,
    pub shared_code: bool,
    pub max_per_player: Option<u32>,
    pub max_per_player_per_day: Option<u32>,
    pub max_per_day: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OfferLine {
    pub offer: Offer,
    /// It is in `config.json`.
    pub is_read_only: bool,
    pub is_paused: bool,
    /// Such as "On sale".
    pub state: String,
    pub codes_left: i64,
    pub sold: i64,
    /// At the pace of the last two weeks.
    pub days_left: Option<i64>,
    pub warning: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: String,
    pub title: String,
    pub starts: Option<String>,
    pub ends: Option<String>,
    pub diamonds: u32,
    #[serde(default)]
    pub is_read_only: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sale {
    pub id: i64,
    pub time: String,
    pub player: String,
    pub offer: String,
    pub code: String,
    pub price: i64,
    pub is_refunded: bool,
}

/// What would be taken from a file of codes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CodesPreview {
    /// Each as it can be asked for: by its header, or else by its number.
    pub columns: Vec<String>,
    pub column: Option<String>,
    pub count: usize,
    pub examples: Vec<String>,
    pub notes: Vec<String>,
    /// Why nothing would be.
    pub fault: Option<String>,
}
