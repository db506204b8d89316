use super::PowerUp;
use crate::hex::Angle;

/// Something that a player does to a round. Angles come from [`super::Target`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Throws the current colour.
    Throw(Angle),
    /// Throws a bomb instead. It costs a throw, and the hand stays as it is.
    Bomb(Angle),
    /// Throws a rainbow instead, on the same terms.
    Rainbow(Angle),
    /// Exchanges the current colour and the next.
    Swap,
    /// Allowed at any time, and the answer to [`super::Event::ExtraThrowsOffered`].
    ExtraThrows,
    /// Loses the round: the offer is declined, or the player leaves.
    GiveUp,
}

impl Command {
    /// What it uses up.
    pub fn power_up(self) -> Option<PowerUp> {
        match self {
            Self::Bomb(_) => Some(PowerUp::Bomb),
            Self::Rainbow(_) => Some(PowerUp::Rainbow),
            Self::ExtraThrows => Some(PowerUp::ExtraThrows),
            Self::Throw(_) | Self::Swap | Self::GiveUp => None,
        }
    }
}

/// Why a command, or a whole record, was not accepted. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    RoundOver,
    NoThrowsLeft,
    UnknownAngle,
    /// The throw bounces twice, or lands above the window.
    OutOfReach,
    TooManyExtraThrows,
    PowerUpNotOwned,
    UnknownRulesVersion,
    UnknownCommand,
    TooManyCommands,
    UnreadableLevel,
}

impl Refusal {
    /// The reason, for a log.
    pub fn reason(self) -> &'static str {
        match self {
            Self::RoundOver => "the round is over",
            Self::NoThrowsLeft => "no throws are left",
            Self::UnknownAngle => "that angle cannot be thrown",
            Self::OutOfReach => "the throw bounces twice or lands above the window",
            Self::TooManyExtraThrows => "the round cannot be extended again",
            Self::PowerUpNotOwned => "the player does not own that power-up",
            Self::UnknownRulesVersion => "the commands do not name a known version of the rules",
            Self::UnknownCommand => "the commands hold an unknown letter",
            Self::TooManyCommands => "there are more commands than a round can hold",
            Self::UnreadableLevel => "the saved round's level cannot be read",
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.reason())
    }
}

impl std::error::Error for Refusal {}
