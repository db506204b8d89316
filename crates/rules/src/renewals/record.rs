use super::{Action, Command, FIRMS, Mode, Profile, Refusal, Round, Settings};
use serde::{Deserialize, Serialize};

/// Raise this when the same commands would give another round, and keep the
/// old rules for the records that name them.
pub const RULES_VERSION: u32 = 1;

const DAY_PLACE: u32 = 10_000;
const VERB_PLACE: u32 = 100;
const FIRST_ACTION_VERB: u32 = 3;

/// Everything that decides a round: the mid-round save, and a test's fixture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub rules: u32,
    pub mode: Mode,
    pub settings: Settings,
    pub seed: u32,
    /// The opening customers themselves, since a seed dies with the dealer that read it.
    pub portfolio: Vec<Vec<u32>>,
    /// The player's commands, each in decimal digits: the day, two for the verb, two for the
    /// customer. Ticks are implied by the days.
    pub commands: Vec<u32>,
    /// Ticks so far.
    pub day: u32,
}

impl Round {
    pub fn record(&self) -> Record {
        Record {
            rules: RULES_VERSION,
            mode: self.mode,
            settings: self.settings,
            seed: self.seed,
            portfolio: self.opening.iter().map(|profile| profile.to_row()).collect(),
            commands: self.commands.clone(),
            day: self.day,
        }
    }

    /// Plays a record's commands from its opening portfolio.
    pub fn replay(record: Record) -> Result<Self, Refusal> {
        if record.rules != RULES_VERSION {
            return Err(Refusal::UnknownRulesVersion);
        }
        if !(1..=FIRMS as usize).contains(&record.portfolio.len()) {
            return Err(Refusal::DamagedRecord);
        }
        let mut opening = Vec::new();
        for row in &record.portfolio {
            opening.push(Profile::from_row(row).ok_or(Refusal::DamagedRecord)?);
        }
        let mut round = Self::open(record.mode, record.settings, record.seed, opening);
        for &entry in &record.commands {
            round.run_to(entry / DAY_PLACE)?;
            round.apply(decode(entry).ok_or(Refusal::DamagedRecord)?)?;
        }
        round.run_to(record.day)?;
        Ok(round)
    }

    fn run_to(&mut self, day: u32) -> Result<(), Refusal> {
        while self.day < day {
            self.apply(Command::Tick)?;
        }
        if self.day == day { Ok(()) } else { Err(Refusal::DamagedRecord) }
    }
}

pub(super) fn encode(day: u32, command: Command) -> Option<u32> {
    let (verb, customer) = match command {
        Command::Tick => return None,
        Command::Contact(customer) => (0, customer),
        Command::Boost(customer) => (1, customer),
        Command::LetGo(customer) => (2, customer),
        Command::Act(customer, action) => (FIRST_ACTION_VERB + action as u32, customer),
    };
    Some(day * DAY_PLACE + verb * VERB_PLACE + customer as u32)
}

fn decode(entry: u32) -> Option<Command> {
    let customer = (entry % VERB_PLACE) as usize;
    Some(match entry % DAY_PLACE / VERB_PLACE {
        0 => Command::Contact(customer),
        1 => Command::Boost(customer),
        2 => Command::LetGo(customer),
        verb => Command::Act(customer, *Action::ALL.get((verb - FIRST_ACTION_VERB) as usize)?),
    })
}
