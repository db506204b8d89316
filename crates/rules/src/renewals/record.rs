use super::{
    Action, Command, Event, FIRMS, GAME_DAYS, Labels, Mode, Outcome, Profile, Refusal, Round,
    Settings,
};
use crate::{History, Rules, Summary};
use serde::{Deserialize, Serialize};
use std::iter::{RepeatN, repeat_n};
use std::sync::Arc;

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
    /// The opening customers themselves, since a later release may deal others from the same seed.
    pub portfolio: Vec<Vec<u32>>,
    /// The player's commands, each in decimal digits: the day, two for the verb, two for the
    /// customer. Ticks are implied by the days.
    pub commands: Vec<u32>,
    /// Ticks so far.
    pub day: u32,
}

/// A [`Record`], with the names and money of a player's own accounts if it has them. It is a type
/// of its own because `Record` is released, and a new field would break its literals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LabelledRecord {
    rules: u32,
    mode: Mode,
    settings: Settings,
    seed: u32,
    portfolio: Vec<Vec<u32>>,
    commands: Vec<u32>,
    day: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    labels: Option<Labels>,
}

impl LabelledRecord {
    fn new(record: Record, labels: Option<Labels>) -> Self {
        let Record { rules, mode, settings, seed, portfolio, commands, day } = record;
        Self { rules, mode, settings, seed, portfolio, commands, day, labels }
    }
}

impl Round {
    pub fn record(&self) -> Record {
        Record {
            rules: self.version,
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
        Self::from_record(LabelledRecord::new(record, None))
    }
}

/// All that decides a round before its first command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) mode: Mode,
    pub(super) settings: Settings,
    pub(super) seed: u32,
    pub(super) portfolio: Vec<Profile>,
    pub(super) labels: Option<Arc<Labels>>,
}

impl Rules for Round {
    const VERSION: u32 = RULES_VERSION;
    const UNKNOWN_VERSION: Refusal = Refusal::UnknownRulesVersion;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Record = LabelledRecord;

    fn start(setup: Setup, version: u32) -> Self {
        let mut round = Self::open(setup.mode, setup.settings, setup.seed, setup.portfolio);
        round.version = version;
        round.with_labels(setup.labels)
    }

    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.apply(command)
    }

    fn summary(&self) -> Summary {
        let outcome = self.outcome().map(|outcome| match outcome {
            Outcome::Survived => crate::Outcome::Survived,
            Outcome::AllGone => crate::Outcome::AllGone,
        });
        Summary { score: self.score(), outcome, level: None }
    }

    fn to_record(&self) -> LabelledRecord {
        LabelledRecord::new(self.record(), self.labels().cloned())
    }

    fn read_record(record: LabelledRecord) -> Result<History<Self>, Refusal> {
        let LabelledRecord { rules: version, mode, settings, seed, labels, .. } = record;
        let portfolio = record.portfolio.iter().map(|row| Profile::from_row(row));
        let portfolio = portfolio
            .collect::<Option<Vec<_>>>()
            .filter(|portfolio| (1..=FIRMS as usize).contains(&portfolio.len()))
            .filter(|portfolio| labels.as_ref().is_none_or(|labels| labels.fit(portfolio)))
            .ok_or(Refusal::DamagedRecord)?;
        let (mut commands, mut today) = (Vec::new(), 0);
        for &entry in &record.commands {
            commands.extend(ticks(&mut today, entry / DAY_PLACE)?);
            commands.push(decode(entry).ok_or(Refusal::DamagedRecord)?);
        }
        commands.extend(ticks(&mut today, record.day)?);
        let setup = Setup { mode, settings, seed, portfolio, labels: labels.map(Arc::new) };
        Ok(History { version, setup, commands })
    }
}

/// The ticks that bring `today` on to `day`.
pub(super) fn ticks(today: &mut u32, day: u32) -> Result<RepeatN<Command>, Refusal> {
    if day > GAME_DAYS {
        return Err(Refusal::RoundOver);
    }
    let days = day.checked_sub(std::mem::replace(today, day)).ok_or(Refusal::DamagedRecord)?;
    Ok(repeat_n(Command::Tick, days as usize))
}

pub(super) fn encode(day: u32, command: Command) -> Option<u32> {
    let (verb, customer) = to_verb(command)?;
    Some(day * DAY_PLACE + verb * VERB_PLACE + customer as u32)
}

fn decode(entry: u32) -> Option<Command> {
    from_verb(entry % DAY_PLACE / VERB_PLACE, (entry % VERB_PLACE) as usize)
}

/// A command's verb and customer. A tick has neither.
pub(super) fn to_verb(command: Command) -> Option<(u32, usize)> {
    Some(match command {
        Command::Tick => return None,
        Command::Contact(customer) => (0, customer),
        Command::Boost(customer) => (1, customer),
        Command::LetGo(customer) => (2, customer),
        Command::Act(customer, action) => (FIRST_ACTION_VERB + action as u32, customer),
    })
}

pub(super) fn from_verb(verb: u32, customer: usize) -> Option<Command> {
    Some(match verb {
        0 => Command::Contact(customer),
        1 => Command::Boost(customer),
        2 => Command::LetGo(customer),
        verb => Command::Act(customer, *Action::ALL.get((verb - FIRST_ACTION_VERB) as usize)?),
    })
}
