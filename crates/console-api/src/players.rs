use crate::Sale;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerPage {
    pub player: String,
    pub coins: i64,
    pub diamonds: u32,
    pub diamonds_waiting: u32,
    pub levels_won: u32,
    pub is_on_hold: bool,
    /// The latest first.
    pub history: Vec<HistoryLine>,
    pub sales: Vec<Sale>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HistoryLine {
    pub time: String,
    pub what: String,
    pub coins: i64,
    pub diamonds: i64,
}

/// An account that earns unlike a person, or that is on hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unusual {
    pub player: String,
    pub reason: String,
    pub is_on_hold: bool,
}
