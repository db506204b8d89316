use crate::ledger::Refusal;
use arcade_protocol::shop::{Offer, Voucher};
use arcade_rules::Points;
use arcade_rules::trail::{Denial, Diamonds};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What a deed came to. Browsers read it as an [`arcade_protocol::shop::Receipt`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DeedAnswer, description = "What a deed came to.")]
pub struct Answer {
    /// Includes any that must wait for a later day.
    pub earned: Diamonds,
    pub spent: Diamonds,
    pub diamonds: Diamonds,
    pub diamonds_waiting: Diamonds,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub score: Option<Points>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, maximum = 3)]
    pub stars: Option<u8>,
    /// Why a round earned no diamonds.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub unpaid: Option<Unpaid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Offer>)]
    pub voucher: Option<Voucher>,
    /// The key had been used, so this is its first answer and nothing more was done.
    pub repeated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Unpaid {
    Lost,
    AlreadyPaid,
    LackedPowerUp,
}

pub(super) fn refusal(code: &str, detail: impl Into<String>) -> Refusal {
    Refusal { code: code.into(), detail: detail.into() }
}

impl From<Denial> for Refusal {
    fn from(denial: Denial) -> Self {
        let (code, detail) = match denial {
            Denial::LevelLocked => ("level_locked", "The level before that one has not been won."),
            Denial::RoundUnfinished => ("round_unfinished", "The commands do not end the round."),
            Denial::AlreadyPaid => ("already_paid", "That reward has already been paid."),
            Denial::UnknownMission => ("unknown_mission", "There is no such mission."),
            Denial::MissionUnfinished => ("mission_unfinished", "That mission is not finished."),
            Denial::TooFewDiamonds => ("too_few_diamonds", "The player has too few diamonds."),
        };
        refusal(code, detail)
    }
}
