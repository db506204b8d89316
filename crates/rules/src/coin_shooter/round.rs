use super::cannon::Cannon;
use super::shuffle::Shuffle;
use super::{
    Ball, Board, CANNON, Cause, Command, Event, LevelSettings, Outcome, RULES_VERSION, Record,
    Refusal, knock_down,
};
use crate::hex::{Angle, Trajectory};
use crate::{Dice, History, Points, Rules, Summary};

/// Boards are dealt from the stream of their level's number, which starts at 1.
const PLAY_STREAM: u32 = 0;

/// A round as its commands have left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    record: Record,
    dice: Dice,
    board: Board,
    cannon: Cannon,
    shots_left: u32,
    shots_fired: u32,
    /// Shots that knocked something down.
    hits: u32,
    streak: u32,
    score: Points,
    purse: Points,
    /// Numbers the keys. It wraps, since stopping at the limit would give two collects one key.
    collects: u32,
    outcome: Option<Outcome>,
}

impl Round {
    /// Plays a record's commands from its opening board.
    pub fn replay(record: Record) -> Result<Self, Refusal> {
        Self::from_record(record)
    }

    /// A new round; see [`Record::deal`].
    pub fn deal(id: String, level: u32, settings: LevelSettings, seed: u32) -> Self {
        Self::open(Record::deal(id, level, settings, seed))
    }

    /// This new round, with the purse of the one before it and that purse's keys.
    pub fn with_purse_of(mut self, earlier: &Self) -> Self {
        if earlier.purse > Points(0) {
            self.record.id.clone_from(&earlier.record.id);
            (self.record.earlier_collects, self.collects) = (earlier.collects, earlier.collects);
            self.apply(Command::Deposit(earlier.purse)).ok();
        }
        self
    }

    fn open(record: Record) -> Self {
        let mut dice = Dice::new(record.seed, PLAY_STREAM);
        Self {
            cannon: Cannon::new(&record.board, &mut dice),
            dice,
            board: record.board.clone(),
            shots_left: record.settings.shots,
            shots_fired: 0,
            hits: 0,
            streak: 0,
            score: Points(0),
            purse: Points(0),
            collects: record.earlier_collects,
            outcome: None,
            record,
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        match command {
            Command::Collect(points) if points == Points(0) || points > self.purse => {
                return Err(Refusal::PointsNotInPurse);
            }
            Command::Collect(points) => {
                self.purse = self.purse - points;
                self.collects = self.collects.wrapping_add(1);
            }
            Command::Deposit(points) => self.purse += points,
            _ if self.outcome.is_some() => return Err(Refusal::RoundOver),
            Command::Shoot(angle) => self.shoot(angle, &mut events),
            Command::Shuffle => self.shuffle(&mut events)?,
            Command::Quit => self.end(Outcome::Quit, &mut events),
        }
        self.record.commands.push(command);
        Ok(events)
    }

    fn shoot(&mut self, angle: Angle, events: &mut Vec<Event>) {
        let (settings, ball) = (self.record.settings, self.cannon.loaded);
        let trajectory = Trajectory::trace(&self.board, CANNON, angle);
        let links = knock_down(&mut self.board, ball, &trajectory, &settings);
        self.shots_left -= 1;
        self.shots_fired += 1;
        events.push(Event::Fired { ball, angle, trajectory });

        let hit = links.iter().any(|link| !link.bags.is_empty());
        self.hits += u32::from(hit);
        self.streak = if hit { self.streak + 1 } else { 0 };
        for link in links {
            let earns_shots = link.cause == Cause::Match
                && link.bags.len() as u32 >= settings.bonus_shot_threshold
                && settings.bonus_shots > 0;
            self.earn(link.points);
            events.push(Event::KnockedDown(link));
            if earns_shots {
                self.shots_left += settings.bonus_shots;
                events.push(Event::BonusShots(settings.bonus_shots));
            }
        }
        if self.streak >= settings.accuracy_streak && settings.accuracy_bonus > 0 {
            let points = Points(settings.accuracy_bonus);
            self.earn(points);
            events.push(Event::AccuracyBonus { streak: self.streak, points });
        }

        if self.board.is_empty() {
            self.end(Outcome::Cleared, events);
        } else if self.board.crosses_line() {
            self.end(Outcome::ReachedLine, events);
        } else if self.shots_left == 0 {
            self.end(Outcome::OutOfShots, events);
        } else {
            self.cannon.reload(&self.board, self.score, &settings, &mut self.dice, events);
        }
    }

    fn plan_shuffle(&self) -> Result<Shuffle, Refusal> {
        if self.shots_left <= self.record.settings.shuffle_cost {
            return Err(Refusal::TooFewShots);
        }
        Shuffle::plan(&self.board, self.cannon.loaded).ok_or(Refusal::ShuffleNotOffered)
    }

    fn shuffle(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let LevelSettings { clump_size_tenths, shuffle_cost: cost, .. } = self.record.settings;
        self.board = self.plan_shuffle()?.apply(&self.board, clump_size_tenths, &mut self.dice);
        self.shots_left -= cost;
        events.push(Event::Shuffled { board: self.board.clone(), cost });
        Ok(())
    }

    fn earn(&mut self, points: Points) {
        self.score += points;
        self.purse += points;
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.outcome = Some(outcome);
        events.push(Event::Ended(outcome));
    }

    /// Whether [`Command::Shuffle`] would be accepted. It may trace every angle.
    pub fn offers_shuffle(&self) -> bool {
        self.outcome.is_none() && self.plan_shuffle().is_ok()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn settings(&self) -> &LevelSettings {
        &self.record.settings
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn loaded_ball(&self) -> Ball {
        self.cannon.loaded
    }

    pub fn next_ball(&self) -> Ball {
        self.cannon.next
    }

    pub fn shots_left(&self) -> u32 {
        self.shots_left
    }

    pub fn shots_fired(&self) -> u32 {
        self.shots_fired
    }

    /// The share of shots that knocked something down.
    pub fn accuracy_percent(&self) -> u32 {
        (self.hits * 100).checked_div(self.shots_fired).unwrap_or(0)
    }

    /// Points scored in this round. Collecting does not lower it.
    pub fn score(&self) -> Points {
        self.score
    }

    /// Points not yet collected, deposits included.
    pub fn purse(&self) -> Points {
        self.purse
    }

    /// The idempotency key of the next collect. Two tabs that resumed this
    /// round make the same key, so only one of them is paid.
    pub fn next_collect_key(&self) -> String {
        format!("{}-{}", self.record.id, self.collects.wrapping_add(1))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

impl Rules for Round {
    const VERSION: u32 = RULES_VERSION;
    const UNKNOWN_VERSION: Refusal = Refusal::UnknownRulesVersion;

    /// Its version and commands are not used.
    type Setup = Record;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Record = Record;

    fn start(setup: Record, version: u32) -> Self {
        Self::open(Record { rules: version, commands: Vec::new(), ..setup })
    }

    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.apply(command)
    }

    fn summary(&self) -> Summary {
        let outcome = self.outcome.map(|outcome| match outcome {
            Outcome::Cleared => crate::Outcome::Cleared,
            Outcome::OutOfShots => crate::Outcome::OutOfShots,
            Outcome::ReachedLine => crate::Outcome::ReachedLine,
            Outcome::Quit => crate::Outcome::Quit,
        });
        Summary { score: self.score, outcome, level: Some(self.record.level) }
    }

    fn to_record(&self) -> Record {
        self.record.clone()
    }

    fn read_record(mut record: Record) -> Result<History<Self>, Refusal> {
        let commands = std::mem::take(&mut record.commands);
        Ok(History { version: record.rules, setup: record, commands })
    }
}

/// A round is stored as its record.
impl serde::Serialize for Round {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record.serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Round {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::replay(Record::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
