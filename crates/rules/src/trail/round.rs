use super::hand::RunPosition;
use super::impact::change_colours;
use super::record::{read_history, write_versioned};
use super::ruleset::{Plain, Ruleset};
use super::targets::angle_index;
use super::{
    Board, Command, EXTRA_THROWS, Event, Goal, Hand, Level, MAX_EXTRA_THROWS_USES, Missile,
    Outcome, PowerUp, RULES_VERSION, Record, Refusal, Tally, Target, Targets, Window,
};
use crate::hex::{Angle, Trajectory};
use crate::{History, Points, Rules, Summary};

/// What each throw left after a win is worth. No small match is worth as much,
/// so drawing a round out does not pay.
pub const SPARE_THROW_POINTS: u32 = 100;

/// One attempt at a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The version of the rules that it began with.
    version: u32,
    level: Level,
    commands: Vec<Command>,
    board: Board,
    hand: Hand,
    run: RunPosition,
    throws_left: u32,
    score: Points,
    tally: Tally,
    outcome: Option<Outcome>,
}

impl Round {
    pub fn new(level: Level) -> Self {
        let mut run = RunPosition::default();
        let [current, next] = [(); 2].map(|()| run.draw(&level.run, &level.board));
        Self {
            version: RULES_VERSION,
            commands: Vec::new(),
            board: level.board.clone(),
            hand: Hand { current, next },
            run,
            throws_left: level.throws,
            score: Points(0),
            tally: Tally::default(),
            outcome: None,
            level,
        }
    }

    /// Plays the text of [`Self::commands_text`] on `level`. It traces one path a throw.
    pub fn replay(level: Level, commands: &str) -> Result<Self, Refusal> {
        read_history(level, commands)?.replay_to(usize::MAX)
    }

    pub fn resume(record: &Record) -> Result<Self, Refusal> {
        Self::from_record(record.clone())
    }

    pub fn record(&self) -> Record {
        Record { level: self.level.to_string(), commands: self.commands_text() }
    }

    pub fn commands_text(&self) -> String {
        write_versioned(self.version, &self.commands)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn window(&self) -> Window {
        Window::of(&self.board)
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn throws_left(&self) -> u32 {
        self.throws_left
    }

    pub fn score(&self) -> Points {
        self.score
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the round waits for [`Command::ExtraThrows`] or [`Command::GiveUp`].
    pub fn offers_extra_throws(&self) -> bool {
        self.outcome.is_none() && self.throws_left == 0
    }

    /// [`Round::apply`], held to what the player `owned` as the round began. Running out of throws
    /// with no extra throws to offer loses at once.
    pub fn apply_owning(
        &mut self,
        command: Command,
        owned: impl Fn(PowerUp) -> u32,
    ) -> Result<Vec<Event>, Refusal> {
        self.apply_owning_under(&mut Plain, command, &owned)
    }

    pub(super) fn apply_owning_under(
        &mut self,
        ruleset: &mut dyn Ruleset,
        command: Command,
        owned: &dyn Fn(PowerUp) -> u32,
    ) -> Result<Vec<Event>, Refusal> {
        if command.power_up().is_some_and(|power_up| owned(power_up) <= self.used(power_up)) {
            return Err(Refusal::PowerUpNotOwned);
        }
        let mut events = self.apply_under(ruleset, command)?;
        let extra = PowerUp::ExtraThrows;
        if self.offers_extra_throws() && owned(extra) <= self.used(extra) {
            // The last event is the offer.
            events.pop();
            events.append(&mut self.apply(Command::GiveUp)?);
        }
        Ok(events)
    }

    /// How many of `power_up` this round has used.
    pub fn used(&self, power_up: PowerUp) -> u32 {
        self.commands.iter().filter(|command| command.power_up() == Some(power_up)).count() as u32
    }

    pub fn targets(&self) -> Targets {
        Targets::find(&self.board)
    }

    /// The path of a throw at `angle`, for the preview and for the throw itself.
    pub fn path(&self, angle: Angle) -> Trajectory {
        Trajectory::trace(&self.board, self.window().launcher(), angle)
    }

    /// A round does not know what its player owns: [`super::Progress::play`] checks that first.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.apply_under(&mut Plain, command)
    }

    pub(super) fn apply_under(
        &mut self,
        ruleset: &mut dyn Ruleset,
        command: Command,
    ) -> Result<Vec<Event>, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::RoundOver);
        }
        let events = match command {
            Command::Throw(angle) => {
                self.throw(ruleset, Missile::Colour(self.hand.current), angle)?
            }
            Command::Bomb(angle) => self.throw(ruleset, Missile::Bomb, angle)?,
            Command::Rainbow(angle) => self.throw(ruleset, Missile::Rainbow, angle)?,
            Command::Swap if self.throws_left == 0 => return Err(Refusal::NoThrowsLeft),
            Command::Swap => {
                self.hand = Hand { current: self.hand.next, next: self.hand.current };
                vec![Event::Swapped(self.hand)]
            }
            Command::ExtraThrows if !self.can_extend() => return Err(Refusal::TooManyExtraThrows),
            Command::ExtraThrows => {
                self.throws_left += EXTRA_THROWS;
                vec![Event::ThrowsAdded(EXTRA_THROWS)]
            }
            Command::GiveUp => vec![self.end(Outcome::Lost)],
        };
        // Two swaps undo each other, so no amount of fidgeting makes the record too long.
        if command == Command::Swap && self.commands.last() == Some(&command) {
            self.commands.pop();
        } else {
            self.commands.push(command);
        }
        Ok(events)
    }

    fn can_extend(&self) -> bool {
        self.used(PowerUp::ExtraThrows) < MAX_EXTRA_THROWS_USES
    }

    fn throw(
        &mut self,
        ruleset: &mut dyn Ruleset,
        missile: Missile,
        angle: Angle,
    ) -> Result<Vec<Event>, Refusal> {
        if self.throws_left == 0 {
            return Err(Refusal::NoThrowsLeft);
        }
        angle_index(angle).ok_or(Refusal::UnknownAngle)?;
        let (window, trajectory) = (self.window(), self.path(angle));
        let target = Target::of(&trajectory, angle, window).ok_or(Refusal::OutOfReach)?;

        self.throws_left -= 1;
        let mut events = ruleset.land(&mut self.board, missile, target.cell);
        self.count(&events, target);
        events.insert(0, Event::Thrown { missile, trajectory });
        if ruleset.is_won(&self.board) {
            self.win(&mut events);
            return Ok(events);
        }
        events.extend(change_colours(&mut self.board));
        events.append(&mut ruleset.after_throw(&mut self.board));
        if self.window() != window {
            events.push(Event::Scrolled(self.window()));
        }
        events.extend(self.reload(missile));
        if self.throws_left == 0 {
            let can_extend = self.can_extend();
            events.push(if can_extend {
                Event::ExtraThrowsOffered
            } else {
                self.end(Outcome::Lost)
            });
        }
        Ok(events)
    }

    fn count(&mut self, impact: &[Event], target: Target) {
        let pops_before = self.tally.of(Goal::Pops);
        for event in impact {
            let (goal, count, points) = match event {
                Event::Popped { hits, points, .. } => (Goal::Pops, hits.len(), points),
                Event::Fell { bubbles, points } => (Goal::Falls, bubbles.len(), points),
                Event::ThrowsAdded(throws) => {
                    self.throws_left += throws;
                    continue;
                }
                _ => continue,
            };
            self.tally.add(goal, count as u32);
            self.score += *points;
        }
        let popped = self.tally.of(Goal::Pops) > pops_before;
        self.tally.add(Goal::BankShots, (popped && target.bounces).into());
    }

    fn reload(&mut self, thrown: Missile) -> Option<Event> {
        let before = self.hand;
        let moves_on = matches!(thrown, Missile::Colour(_));
        let kept = if moves_on {
            [Some(before.next), None]
        } else {
            [Some(before.current), Some(before.next)]
        };
        let [current, next] = kept.map(|colour| match colour {
            Some(colour) if self.board.has_colour(colour) => colour,
            _ => self.run.draw(&self.level.run, &self.board),
        });
        self.hand = Hand { current, next };
        (moves_on || self.hand != before).then_some(Event::Loaded(self.hand))
    }

    fn win(&mut self, events: &mut Vec<Event>) {
        // Only the level's own throws are spare: stars cannot be bought with extra ones.
        let bought = self.used(PowerUp::ExtraThrows) * EXTRA_THROWS;
        let throws = self.throws_left.saturating_sub(bought);
        if throws > 0 {
            let points = Points(throws * SPARE_THROW_POINTS);
            self.score += points;
            events.push(Event::SpareThrows { throws, points });
        }
        let stars = self.level.stars_for(self.score);
        self.tally.add(Goal::Wins, 1);
        self.tally.add(Goal::Stars, stars.into());
        self.tally.add(Goal::SpareThrows, throws);
        events.push(self.end(Outcome::Won { stars }));
    }

    fn end(&mut self, outcome: Outcome) -> Event {
        self.outcome = Some(outcome);
        Event::Ended(outcome)
    }
}

impl Rules for Round {
    const VERSION: u32 = RULES_VERSION;
    const UNKNOWN_VERSION: Refusal = Refusal::UnknownRulesVersion;

    type Setup = Level;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Record = Record;

    fn start(level: Level, version: u32) -> Self {
        Self { version, ..Self::new(level) }
    }

    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.apply(command)
    }

    fn summary(&self) -> Summary {
        let outcome = self.outcome.map(|outcome| match outcome {
            Outcome::Won { .. } => crate::Outcome::Cleared,
            Outcome::Lost if self.throws_left > 0 => crate::Outcome::Quit,
            Outcome::Lost => crate::Outcome::OutOfShots,
        });
        Summary { score: self.score, outcome, level: Some(self.level.id.0) }
    }

    fn to_record(&self) -> Record {
        self.record()
    }

    fn read_record(record: Record) -> Result<History<Self>, Refusal> {
        let setup = record.level.parse().map_err(|_| Refusal::UnreadableLevel)?;
        read_history(setup, &record.commands)
    }
}
