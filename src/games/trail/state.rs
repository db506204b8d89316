//! The reducer: the save, and what is on the screen.

mod levels;
mod packs;
mod power_ups;
mod round;
mod sync;
mod take_over;
#[cfg(test)]
pub mod tests;
mod transact;
mod transaction;

pub use packs::pack_path;
pub use power_ups::usable;
pub use transaction::{Settled, Transaction};

use super::save::{Pending, Profile};
use super::scene::{Output, Shown};
use crate::shell::effect::Effect;
use crate::shell::save::{Save, SavedGame};
use crate::shell::state::{GameState, Shell, Update};
use arcade_protocol::shop::{Account, LocalAccount, Offer};
use arcade_rules::trail::{
    Command, Day, Lesson, Level, LevelId, Missile, PowerUp, Progress, Reward, Round, Target,
};
use packs::Packs;
use std::rc::Rc;

const MINUTES_A_DAY: u32 = 1440;

/// What stays the same while the game is open.
pub struct Setup {
    /// `None` unless the server keeps this player's progress.
    pub account: Option<Account>,
    /// Whether a guest's deeds are listed, for an account to take over.
    pub notes_deeds: bool,
    /// Whether the settings list any. Most sites have none, and their guests ask the server nothing.
    pub has_offers: bool,
    pub asked_level: Option<LevelId>,
    /// Minutes since 1970 began, in the calendar that days are counted by.
    pub clock: fn(&LocalAccount) -> u32,
}

#[derive(Clone)]
pub struct Model {
    pub(super) shell: Shell<Self>,
    pub(super) setup: Rc<Setup>,
    /// The time that the screen was drawn for.
    pub(super) minute: u32,
    pub(super) shown: Shown,
    /// The power-up that the next throw uses.
    pub(super) armed: Option<PowerUp>,
    /// The power-ups of a side round, in the order of [`PowerUp::ALL`].
    pub(super) lent: [u32; 3],
    /// The round that has ended, while it is on the screen.
    pub(super) finished: Option<Finished>,
    pub(super) dialog: Option<Dialog>,
    /// The level that starts as soon as its pack is here.
    pub(super) wanted: Option<LevelId>,
    pub(super) awaits_first_pack: bool,
    /// What the live region should tell.
    pub(super) announcement: Announcement,
    /// The saved round has been left for the map, and waits there.
    is_round_left: bool,
    /// The level that the address asked for, until one is played.
    chosen: Option<LevelId>,
    packs: Packs,
    has_stats: bool,
    /// How many levels the server had when the wins that it lacked were sent again. They are sent
    /// only once for that number, so a refused one cannot loop.
    resent_wins_at: Option<u32>,
}

#[derive(Clone, PartialEq)]
pub struct Finished {
    pub round: Rc<Round>,
    pub settled: Settled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Announcement {
    /// What the latest command did, or else which level has begun.
    Turn,
    /// What is now in hand.
    Hand,
    /// The cell that the keys have chosen.
    Aim(Target),
    /// What a claim or a purchase has just brought.
    Gain(Reward),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Lesson(Lesson),
    Help,
    ExtraThrows,
    PackFailed(LevelId),
    Missions,
    Rewards,
    Buy(PowerUp),
    Offers,
    /// Asks before an offer is bought. A new list does not change its price under a finger.
    Order(Rc<Offer>),
    Wallet,
    Ending,
}

#[derive(Clone)]
pub enum Action {
    Start(LevelId),
    /// The levels in the pack with this index, unless it could not be fetched.
    Pack(u32, Option<Rc<[Level]>>),
    Retry,
    Play(Command),
    /// Takes a power-up in hand, or puts it back.
    Arm(PowerUp),
    Shown(Shown),
    Aimed(Target),
    Quit,
    /// A round in play is kept.
    ToMap,
    /// From [`Action::transact`]. It brings its own code, which a first throw does not need.
    Transact(Update<Model>),
    /// The clock has moved on.
    Tick,
    Open(Dialog),
    Close,
}

impl From<Output> for Action {
    fn from(output: Output) -> Self {
        match output {
            Output::Command(command) => Self::Play(command),
            Output::Arm(power_up) => Self::Arm(power_up),
            Output::Aimed(target) => Self::Aimed(target),
            Output::Shown(shown) => Self::Shown(shown),
        }
    }
}

impl SavedGame for Model {
    const NAME: &str = "trail";

    type Rules = Round;
    type Profile = Profile;
    type Outbox = Pending;
}

impl GameState for Model {
    /// Nothing is timed.
    const PAUSES_WHEN_AWAY: bool = false;

    type Action = Action;

    fn shell(&self) -> &Shell<Self> {
        &self.shell
    }

    fn shell_mut(&mut self) -> &mut Shell<Self> {
        &mut self.shell
    }

    fn update(&mut self, action: Action) {
        // A claim is for the day that it was shown on, even if that day has just ended.
        if !matches!(action, Action::Transact(_)) {
            self.read_clock();
        }
        self.act(action);
        self.read_clock();
        self.fetch_near_packs(false);
    }

    /// In play or at its result. With none, the map is shown.
    fn round(&self) -> Option<&Rc<Round>> {
        match &self.finished {
            Some(finished) => self.open_round().or(Some(&finished.round)),
            None if self.shell.is_side_round && !self.is_round_left => {
                self.shell.save.round.as_ref()
            }
            None => self.open_round(),
        }
    }

    fn can_pause(&self) -> bool {
        self.open_round().is_some_and(|round| round.throws_left() > 0)
    }

    fn is_running(&self) -> bool {
        self.can_pause() && self.dialog.is_none() && !self.shell.is_paused()
    }

    fn on_open(&mut self) {
        if self.chosen != self.setup.asked_level {
            self.shell.perform(Effect::Notice("notice.bad_level"));
        }
        self.show_refusals();
        self.fetch_near_packs(false);
    }

    fn on_reload(&mut self, previous: &Save<Self>) {
        if self.shell.save.round != previous.round {
            self.reset_view();
        }
    }

    fn on_retry(&mut self) {
        self.fetch_near_packs(true);
    }
}

impl Model {
    pub(super) fn new(shell: Shell<Self>, setup: Setup) -> Self {
        let progress = &shell.save.profile.progress;
        let mut model = Self {
            minute: (setup.clock)(&shell.save.outbox.account),
            chosen: setup.asked_level.filter(|&level| progress.is_unlocked(level)),
            shell,
            setup: Rc::new(setup),
            shown: Shown::default(),
            armed: None,
            lent: [0; 3],
            finished: None,
            dialog: None,
            wanted: None,
            awaits_first_pack: false,
            announcement: Announcement::Turn,
            is_round_left: false,
            has_stats: false,
            packs: Packs::default(),
            resent_wins_at: None,
        };
        model.awaits_first_pack = model.open_round().is_none();
        model.reset_view();
        model
    }

    pub(super) fn progress(&self) -> &Progress {
        &self.shell.save.profile.progress
    }

    pub(super) fn account(&self) -> &LocalAccount {
        &self.shell.save.outbox.account
    }

    /// Where the map opens, and what its Play button starts.
    pub(super) fn place(&self) -> LevelId {
        self.chosen
            .or(self.shell.save.outbox.replay_from)
            .unwrap_or(self.progress().current_level())
    }

    pub(super) fn today(&self) -> Day {
        Day(self.minute / MINUTES_A_DAY)
    }

    pub(super) fn minutes_left_today(&self) -> u32 {
        MINUTES_A_DAY - self.minute % MINUTES_A_DAY
    }

    /// How many deeds wait for the server.
    pub(super) fn unsent(&self) -> usize {
        self.setup.account.as_ref().map_or(0, |_| self.account().pending().len())
    }

    /// The round that is being played.
    pub(super) fn open_round(&self) -> Option<&Rc<Round>> {
        self.unfinished_round().filter(|_| !self.is_round_left)
    }

    /// The saved round, if it can be played on.
    fn unfinished_round(&self) -> Option<&Rc<Round>> {
        let round = self.shell.save.round.as_ref()?;
        let is_open = self.shell.is_side_round || self.progress().is_unlocked(round.level().id);
        (round.outcome().is_none() && is_open).then_some(round)
    }

    /// How many of `power_up` are left to use.
    pub(super) fn stock(&self, power_up: PowerUp) -> u32 {
        let used = self.unfinished_round().map_or(0, |round| round.used(power_up));
        self.owned(power_up).saturating_sub(used)
    }

    fn owned(&self, power_up: PowerUp) -> u32 {
        match self.shell.is_side_round {
            true => self.lent[power_up as usize],
            false => self.progress().owned(power_up),
        }
    }

    pub(super) fn missile(&self, round: &Round) -> Missile {
        super::scene::missile(self.armed, round)
    }

    fn read_clock(&mut self) {
        self.minute = (self.setup.clock)(self.account());
    }

    fn open_dialog(&mut self, dialog: Option<Dialog>) {
        if self.dialog == Some(Dialog::Wallet) {
            self.shell.save.outbox_mut().refused_orders.clear();
        }
        if matches!(self.announcement, Announcement::Gain(_)) {
            self.announcement = Announcement::Hand;
        }
        (self.dialog, self.wanted) = (dialog, None);
    }

    fn close_dialog(&mut self) {
        self.open_dialog(match self.dialog {
            _ if self.round().is_some() => None,
            Some(Dialog::Buy(_) | Dialog::Offers | Dialog::Wallet) => Some(Dialog::Rewards),
            Some(Dialog::Order(_)) => Some(Dialog::Offers),
            _ => None,
        });
    }

    /// `None` if the action does not apply to this state.
    fn act(&mut self, action: Action) -> Option<()> {
        match action {
            Action::Start(id) if self.open_round().is_none() && self.progress().is_unlocked(id) => {
                self.start(id);
            }
            Action::Pack(index, levels) => self.take_pack(index, levels),
            Action::Retry => self.begin(self.finished.as_ref()?.round.level().clone()),
            Action::Play(command) => self.play(command)?,
            Action::Arm(power_up) if self.is_running() => match (self.stock(power_up), power_up) {
                (0, _) if self.shell.is_side_round => {}
                (0, _) => self.dialog = Some(Dialog::Buy(power_up)),
                (_, PowerUp::ExtraThrows) => self.dialog = Some(Dialog::ExtraThrows),
                _ => {
                    self.armed = (self.armed != Some(power_up)).then_some(power_up);
                    self.announcement = Announcement::Hand;
                }
            },
            Action::Shown(shown) => self.shown = shown,
            Action::Aimed(target) => self.announcement = Announcement::Aim(target),
            Action::Quit => {
                self.play(Command::GiveUp);
                self.go_to_map();
            }
            Action::ToMap => self.go_to_map(),
            Action::Transact(carry_out) => carry_out(self),
            Action::Open(dialog) => {
                if matches!(dialog, Dialog::Offers | Dialog::Wallet) {
                    self.shell.perform(Effect::Retry);
                }
                self.open_dialog(Some(dialog));
            }
            Action::Close => self.close_dialog(),
            Action::Start(_) | Action::Arm(_) | Action::Tick => return None,
        }
        Some(())
    }
}
