/// Why a player's progress was not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    LevelLocked,
    RoundUnfinished,
    AlreadyPaid,
    UnknownMission,
    MissionUnfinished,
    TooFewDiamonds,
}

impl Denial {
    /// The reason, for a log.
    pub fn reason(self) -> &'static str {
        match self {
            Self::LevelLocked => "the level is locked",
            Self::RoundUnfinished => "the round has not ended",
            Self::AlreadyPaid => "that reward has been paid",
            Self::UnknownMission => "there is no such mission",
            Self::MissionUnfinished => "the mission is not finished",
            Self::TooFewDiamonds => "the player has too few diamonds",
        }
    }
}

impl std::fmt::Display for Denial {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.reason())
    }
}

impl std::error::Error for Denial {}
