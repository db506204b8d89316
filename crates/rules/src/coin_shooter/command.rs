use crate::Points;
use crate::hex::Angle;
use serde::{Deserialize, Serialize};

/// Something that a player does to a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Shoot(Angle),
    Shuffle,
    /// Ends the round early. The points stay.
    Quit,
    /// Takes points from the purse, to be sent as coins. Allowed after the end too.
    Collect(Points),
    /// Puts points in the purse that were not scored here, such as a refused collect's.
    Deposit(Points),
}

/// Why a command, or a whole record, was not accepted. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    RoundOver,
    /// A match can be reached as it is, or no shuffle would make one.
    ShuffleNotOffered,
    /// A shuffle must leave a shot to use it with.
    TooFewShots,
    /// A collect of no points, or of more than the purse holds.
    PointsNotInPurse,
    UnknownRulesVersion,
}

impl Refusal {
    /// The reason, for a log.
    pub fn reason(self) -> &'static str {
        match self {
            Self::RoundOver => "the round is over",
            Self::ShuffleNotOffered => "no shuffle is on offer",
            Self::TooFewShots => "too few shots are left to shuffle",
            Self::PointsNotInPurse => "those points are not in the purse",
            Self::UnknownRulesVersion => "the round is from another version of the rules",
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.reason())
    }
}

impl std::error::Error for Refusal {}
