//! A game in which each shot scores, and Collect sends the points. Its rules and its save are
//! each at their second version.

use crate::shell::claim::{Earnings, Handover, TakeOver};
use crate::shell::effect::Effect;
use crate::shell::outbox::{Outbox, Request};
use crate::shell::save::{Save, SavedGame};
use crate::shell::slot::Saved;
use crate::shell::state::{GameState, Shell};
use crate::shell::sync::Synced;
use arcade_protocol::outbox::Verdict;
use arcade_rules::{History, Points, Rules, Summary};
use serde::{Deserialize, Serialize};
use std::fmt::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Shoot,
    Earn(u32),
    /// Has no event.
    Wait,
    Collect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    version: u32,
    commands: Vec<Command>,
    pub score: u32,
    pub purse: u32,
    collects: u32,
}

impl Rules for Round {
    const VERSION: u32 = 2;
    const UNKNOWN_VERSION: Error = Error;

    type Setup = ();
    type Command = Command;
    type Event = u32;
    type Refusal = Error;
    type Record = (u32, Vec<Command>);

    fn start((): (), version: u32) -> Self {
        Self { version, ..Self::default() }
    }

    fn apply(&mut self, command: Command) -> Result<Vec<u32>, Error> {
        let points = if self.version == 1 { 1 } else { 10 };
        match command {
            Command::Shoot => (self.score, self.purse) = (self.score + points, self.purse + points),
            Command::Earn(points) => {
                (self.score, self.purse) = (self.score + points, self.purse + points);
            }
            Command::Wait => {}
            Command::Collect if self.purse == 0 => return Err(Error),
            Command::Collect => (self.purse, self.collects) = (0, self.collects + 1),
        }
        self.commands.push(command);
        Ok(Vec::from_iter(matches!(command, Command::Shoot | Command::Earn(_)).then_some(points)))
    }

    fn summary(&self) -> Summary {
        Summary { score: Points(self.score), outcome: None, level: None }
    }

    fn to_record(&self) -> Self::Record {
        (self.version, self.commands.clone())
    }

    fn read_record((version, commands): Self::Record) -> Result<History<Self>, Error> {
        Ok(History { version, setup: (), commands })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
}

impl Saved for Profile {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Result<String, String> {
        (version == 1).then(|| json.replace("\"nickname\"", "\"name\"")).ok_or("too old".into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pending {
    /// Each collect's key and points.
    pub outbox: Vec<(String, u32)>,
}

impl Outbox for Pending {
    type Receipt = u32;

    fn len(&self) -> usize {
        self.outbox.len()
    }

    fn oldest(&self) -> Option<Request> {
        let (key, points) = self.outbox.first()?;
        Some(Request { idempotency_key: Some(key.clone()), ..Request::post("collect", points) })
    }

    fn forget_oldest(&mut self, count: usize) {
        self.outbox.drain(..count.min(self.outbox.len()));
    }
}

#[derive(Clone)]
pub struct Model {
    pub shell: Shell<Self>,
    pub shows_receipt: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    Start,
    Shoot,
    Earn(u32),
    Wait,
    Collect,
    Rename(String),
}

impl SavedGame for Model {
    const NAME: &str = "counter";

    type Rules = Round;
    type Profile = Profile;
    type Outbox = Pending;
}

impl GameState for Model {
    type Action = Action;

    fn shell(&self) -> &Shell<Self> {
        &self.shell
    }

    fn shell_mut(&mut self) -> &mut Shell<Self> {
        &mut self.shell
    }

    fn update(&mut self, action: Action) {
        match action {
            Action::Start => self.shell.set_round(Some(Round::start((), Round::VERSION))),
            Action::Shoot => drop(self.shell.play(Command::Shoot)),
            Action::Earn(points) => {
                self.shell
                    .save
                    .round
                    .get_or_insert_with(|| Round::start((), Round::VERSION).into());
                self.shell.play(Command::Earn(points));
            }
            Action::Wait => drop(self.shell.play(Command::Wait)),
            Action::Rename(name) => self.shell.save.profile_mut().name = name,
            Action::Collect => {
                let Some(before) = self.round().cloned() else { return };
                if self.shell.play(Command::Collect).is_some() {
                    let collect = (before.collects.to_string(), before.purse);
                    self.shell.save.outbox_mut().outbox.push(collect);
                    self.shell.perform(Effect::Notice("collected"));
                    self.shows_receipt = true;
                }
            }
        }
    }

    fn is_running(&self) -> bool {
        self.can_pause() && !self.shell.is_paused()
    }
}

impl Synced for Model {
    fn on_settled(&mut self, key: &str, _: &Verdict<u32>) {
        self.shell.save.outbox_mut().outbox.retain(|(own, _)| own != key);
    }
}

impl TakeOver for Model {
    type Fetched = ();

    fn take_over(&mut self, Earnings { before, after }: &Earnings<Self>, (): &()) -> Handover {
        let score = |save: &Save<Self>| save.round.as_ref().map_or(0, |round| round.score);
        let points = score(after) - score(before);
        self.update(Action::Earn(points));
        Handover::new(&[("points", points)], &[])
    }
}
