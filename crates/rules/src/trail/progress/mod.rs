//! What a player keeps between rounds. The browser and the server both work it out here.

mod calendar;
mod denial;
mod mission;
mod quests;
mod reward;
mod wins;

pub use calendar::{Day, STREAK_REWARDS};
pub use denial::Denial;
pub use mission::{Mission, MissionId};
pub use reward::{Diamonds, Reward};
pub use wins::{BestWin, Settlement};

use super::{Command, Event, PowerUp, Refusal, Round, Tally};
use calendar::Calendar;
use quests::QuestWin;
use serde::{Deserialize, Serialize};

/// Enough to follow the lessons on power-ups, and to try each once more.
const STARTING_POWER_UPS: [u32; 3] = [2, 2, 1];

/// A player's stars, diamonds, power-ups, missions and streak.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: Version,
    diamonds: Diamonds,
    power_ups: [u32; 3],
    /// By level id, from 1. Levels unlock in order, so there are no gaps.
    wins: Vec<BestWin>,
    tally: Tally,
    /// A bit for each long-running mission that was paid.
    missions_paid: u32,
    days: Calendar,
    /// The quests and events that are won. They are apart from the trail's stars.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    quests: Vec<QuestWin>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Version,
            diamonds: Diamonds(0),
            power_ups: STARTING_POWER_UPS,
            wins: Vec::new(),
            tally: Tally::default(),
            missions_paid: 0,
            days: Calendar::default(),
            quests: Vec::new(),
        }
    }
}

impl Progress {
    pub fn diamonds(&self) -> Diamonds {
        self.diamonds
    }

    /// Of every round that has been settled.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Includes any that the round in play has used: they are taken when it is settled.
    pub fn owned(&self, power_up: PowerUp) -> u32 {
        self.power_ups[power_up as usize]
    }

    /// How many more of `power_up` the player can use in `round`, which is not yet settled.
    pub fn available(&self, power_up: PowerUp, round: &Round) -> u32 {
        self.owned(power_up).saturating_sub(round.used(power_up))
    }

    /// [`Round::apply_owning`] what the player does.
    pub fn play(&self, round: &mut Round, command: Command) -> Result<Vec<Event>, Refusal> {
        round.apply_owning(command, |power_up| self.owned(power_up))
    }

    pub fn buy(&mut self, power_up: PowerUp) -> Result<(), Denial> {
        self.spend(power_up.price())?;
        self.grant(Reward::new(0, Some(power_up)));
        Ok(())
    }

    pub fn spend(&mut self, price: Diamonds) -> Result<(), Denial> {
        self.diamonds.0 = self.diamonds.0.checked_sub(price.0).ok_or(Denial::TooFewDiamonds)?;
        Ok(())
    }

    /// Adds `reward`, and hands it back to be shown.
    pub fn grant(&mut self, reward: Reward) -> Reward {
        self.diamonds.0 = self.diamonds.0.saturating_add(reward.diamonds.0);
        if let Some(power_up) = reward.power_up {
            self.power_ups[power_up as usize] = self.owned(power_up).saturating_add(1);
        }
        reward
    }

    /// Which day in a row `today` is, from 1, whether or not it is claimed yet.
    pub fn streak(&self, today: Day) -> u32 {
        self.days.streak(today)
    }

    /// What [`Self::claim_daily`] would pay, unless `today` has paid.
    pub fn daily_reward(&self, today: Day) -> Option<Reward> {
        self.days.reward(today)
    }

    pub fn claim_daily(&mut self, today: Day) -> Result<Reward, Denial> {
        let reward = self.daily_reward(today).ok_or(Denial::AlreadyPaid)?;
        self.days.mark_paid(today);
        Ok(self.grant(reward))
    }

    /// Drops the record of old days, so that it does not grow for ever. The streak and the totals
    /// stay. Gives the latest that it dropped: those days now look unpaid, and must not be claimed.
    pub fn forget_days_before(&mut self, first: Day) -> Option<Day> {
        self.days.forget_before(first)
    }
}

/// The stored form's version. Another one is refused, rather than misread and overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u32> for Version {
    type Error = &'static str;
    fn try_from(number: u32) -> Result<Self, Self::Error> {
        (number == u32::from(Self)).then_some(Self).ok_or("the progress is of an unknown version")
    }
}
