//! One way for a round to go on from some moment.

use super::customer_of;
use crate::renewals::Bot;
use arcade_rules::Dice;
use arcade_rules::renewals::{CONTRACT_DAYS, Command, GAME_DAYS, MONTH_DAYS, Round, SILENCE_DAYS};

/// The bot thinks once in so many days, which plays nearly as well in a third of the time.
const THINKING_DAYS: u32 = 3;

/// What the bot may not do, until a day. Otherwise it would at once make up for the player.
#[derive(Clone, Copy)]
pub enum Ban {
    Nothing,
    Command(Command, u32),
    Customer(usize, u32),
}

impl Ban {
    fn allows(self, day: u32, command: Command) -> bool {
        match self {
            Self::Nothing => true,
            Self::Command(banned, until) => day >= until || command != banned,
            Self::Customer(index, until) => day >= until || customer_of(command) != Some(index),
        }
    }
}

pub struct Branch {
    pub first: Option<Command>,
    pub ban: Ban,
}

impl Branch {
    pub const FREE: Self = Self { first: None, ban: Ban::Nothing };

    pub fn after(first: Option<Command>) -> Self {
        Self { first, ..Self::FREE }
    }

    pub fn under(ban: Ban) -> Self {
        Self { ban, ..Self::FREE }
    }

    /// The round at its end. The bot misses no check-in, so that only choices are compared.
    pub fn play(&self, from: &Round) -> Round {
        let mut round = from.clone();
        if let Some(command) = self.first {
            round.apply(command).ok();
        }
        while round.outcome().is_none() {
            while let Some(index) = about_to_sink(&round) {
                round.apply(Command::Contact(index)).expect("a check-in is always allowed");
            }
            round.apply(Command::Tick).expect("the round is not over");
            if round.day().is_multiple_of(THINKING_DAYS)
                && let Some(command) = bots_choice(&round, self.ban)
            {
                round.apply(command).ok();
            }
        }
        round
    }
}

pub fn bots_choice(round: &Round, ban: Ban) -> Option<Command> {
    let allows = |command| ban.allows(round.day(), command);
    Bot::prioritising(round.mode()).choose(round, &mut Dice::new(0, 0), &allows)
}

fn about_to_sink(round: &Round) -> Option<usize> {
    round
        .active()
        .find(|(_, one)| one.days_since_contact + 1 >= SILENCE_DAYS)
        .map(|(index, _)| index)
}

/// All that a player's own accounts paid in a finished round, in hundredths. A dealt round has only points.
pub fn revenue_earned(round: &Round) -> u64 {
    let Some(labels) = round.labels() else { return 0 };
    let period = if labels.unit.is_monthly { MONTH_DAYS } else { CONTRACT_DAYS };
    let steps = round.revenue_steps();
    let ends = steps.iter().skip(1).map(|&(day, _)| day).chain([GAME_DAYS]);
    steps
        .iter()
        .zip(ends)
        .map(|(&(day, revenue), end)| revenue * u64::from(end - day) / u64::from(period))
        .sum()
}
