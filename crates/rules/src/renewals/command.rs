use super::Action;

/// Something that happens to a round. A customer is its place in [`Round::customers`](super::Round::customers).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A day passes.
    Tick,
    /// A check-in: free, and the customer floats to the top.
    Contact(usize),
    /// Not in Advanced.
    Boost(usize),
    /// Advanced only.
    Act(usize, Action),
    /// Advanced only.
    LetGo(usize),
}

/// Why a command, or a whole record, was not accepted. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    RoundOver,
    NoSuchCustomer,
    NotInThisMode,
    BoostNotReady,
    /// The customer has work under way already, or its bug or feature has.
    UnderWay,
    NoOpenTicket,
    /// The customer is not known to be waiting for a bug fix, or for a feature.
    NotAskedFor,
    TooFewHours,
    TooLittleEngineering,
    UnknownRulesVersion,
    DamagedRecord,
}

impl Refusal {
    /// The reason, for a log.
    pub fn reason(self) -> &'static str {
        match self {
            Self::RoundOver => "the round is over",
            Self::NoSuchCustomer => "that customer is not on the chart",
            Self::NotInThisMode => "this mode has no such command",
            Self::BoostNotReady => "the boost is not ready",
            Self::UnderWay => "work is under way already",
            Self::NoOpenTicket => "no ticket is open",
            Self::NotAskedFor => "the customer has not asked for that",
            Self::TooFewHours => "too few hours are left",
            Self::TooLittleEngineering => "too little engineering is left",
            Self::UnknownRulesVersion => "the round is from another version of the rules",
            Self::DamagedRecord => "the record is damaged",
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.reason())
    }
}

impl std::error::Error for Refusal {}
