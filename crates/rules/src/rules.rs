//! What every game's rules have in common, so that saves, replays and hosts need know no game.

use crate::Points;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A round of some game, as its commands have left it.
///
/// ```
/// use arcade_rules::renewals::{Command, Mode, Round, Settings};
/// use arcade_rules::Rules;
///
/// fn survives_saving<R: Rules>(round: &R) -> bool {
///     R::from_record(round.to_record()).is_ok_and(|replayed| replayed == *round)
/// }
///
/// let mut round = Round::deal(Mode::Classic, Settings::default(), 7);
/// round.apply(Command::Tick)?;
/// assert!(survives_saving(&round));
/// # Ok::<(), arcade_rules::renewals::Refusal>(())
/// ```
pub trait Rules: Clone + Eq + 'static {
    /// The version that new rounds begin with. Raise it when the same commands would give another
    /// round, and keep the old behaviour for rounds that began with an earlier one.
    const VERSION: u32;
    /// The refusal of a version that is not from 1 to [`Self::VERSION`].
    const UNKNOWN_VERSION: Self::Refusal;

    /// All that decides a round before its first command.
    type Setup: Clone;
    type Command: Copy;
    type Event: Clone;
    type Refusal: std::error::Error;
    /// A [`History`] in the form in which it is stored.
    type Record: Serialize + DeserializeOwned;

    /// A round that is played, and recorded, under that version of the rules to its end.
    fn start(setup: Self::Setup, version: u32) -> Self;

    /// A refusal changes nothing.
    fn apply(&mut self, command: Self::Command) -> Result<Vec<Self::Event>, Self::Refusal>;

    fn summary(&self) -> Summary;

    fn to_record(&self) -> Self::Record;

    fn read_record(record: Self::Record) -> Result<History<Self>, Self::Refusal>;

    fn from_record(record: Self::Record) -> Result<Self, Self::Refusal> {
        Self::read_record(record)?.replay_to(usize::MAX)
    }
}

/// How a round began, and all that was done to it.
pub struct History<R: Rules> {
    pub version: u32,
    pub setup: R::Setup,
    pub commands: Vec<R::Command>,
}

impl<R: Rules> History<R> {
    /// The round after its first `count` commands, or after all of them if there are fewer.
    pub fn replay_to(&self, count: usize) -> Result<R, R::Refusal> {
        if !(1..=R::VERSION).contains(&self.version) {
            return Err(R::UNKNOWN_VERSION);
        }
        let mut round = R::start(self.setup.clone(), self.version);
        for &command in self.commands.iter().take(count) {
            round.apply(command)?;
        }
        Ok(round)
    }
}

/// How a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub score: Points,
    /// `None` while it is in play.
    pub outcome: Option<Outcome>,
    /// In a game that has levels.
    pub level: Option<u32>,
}

/// How a round of any game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Cleared,
    OutOfShots,
    ReachedLine,
    Survived,
    AllGone,
    Quit,
}

impl Outcome {
    /// As a host page is told it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cleared => "cleared",
            Self::OutOfShots => "out-of-shots",
            Self::ReachedLine => "reached-line",
            Self::Survived => "survived",
            Self::AllGone => "all-gone",
            Self::Quit => "quit",
        }
    }
}
