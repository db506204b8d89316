//! The game's state and its reducer. It touches nothing in the browser.

use super::ledger::Deed;
use super::save::Save;
use super::scene::Shown;
use super::shop::{Shop, ShopAction};
use crate::components::pause::PauseChange;
use crate::platform::slot::Slot;
use arcade_protocol::shop::Purse;
use arcade_rules::trail::{
    Command, Day, Event, Lesson, Level, LevelId, Missile, Outcome, PowerUp, Progress, Reward,
    Round, Settlement,
};
use std::rc::Rc;
use yew::Reducible;

#[derive(Clone)]
pub struct Model {
    pub slot: Rc<Slot>,
    pub save: Rc<Save>,
    /// The save as it was last read, which needs no writing.
    pub loaded: Rc<Save>,
    clock: fn(&Purse) -> Day,
    pub today: Day,
    /// The round on the screen, in play or at its result. With none, the map is shown.
    pub round: Option<Rc<Round>>,
    /// Counts the rounds that were put on the screen, so that the scene knows to start afresh.
    pub staging: u32,
    /// What each command since then did. A slow device may play several before the scene looks.
    pub scripts: Vec<Rc<[Event]>>,
    pub shown: Shown,
    /// The power-up that the next throw uses.
    pub armed: Option<PowerUp>,
    pub finish: Option<Rc<Finish>>,
    pub dialog: Option<Dialog>,
    /// The level that the address asked for, until one is played.
    chosen: Option<LevelId>,
    /// The level that starts as soon as its pack is here.
    pub wanted: Option<LevelId>,
    /// What the latest claim or purchase brought, while its screen is open.
    pub gain: Option<Rc<Reward>>,
    /// The cell that the keys have chosen, in words.
    pub aim_in_words: Option<String>,
    pub shop: Shop,
    /// The first frame has been drawn, so a download no longer delays it.
    pub is_on_show: bool,
}

/// The latest round that ended.
pub struct Finish {
    pub round: Rc<Round>,
    pub settlement: Settlement,
    pub has_quit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Lesson(Lesson),
    Exit,
    ExtraThrows,
    Missions,
    Rewards,
    Buy(PowerUp),
    Offers,
    /// Asks before the picked offer is bought.
    Order,
    Wallet,
    /// Asks whether a guest's wins are this player's.
    Carry,
    PackFailed(LevelId),
    Ending,
}

#[derive(Clone)]
pub enum Action {
    Start(LevelId),
    /// The level that was wanted, unless its pack could not be fetched.
    Fetched(LevelId, Option<Level>),
    Retry,
    Play(Command),
    /// Takes a power-up in hand, or puts it back.
    Arm(PowerUp),
    Shown(Shown),
    OnShow,
    Aimed(String),
    Quit,
    /// Also takes a map that is open back to the player's place.
    ToMap,
    Book(Deed),
    Shop(ShopAction),
    Open(Dialog),
    Close,
    Pause(PauseChange),
    /// Another tab has saved.
    Adopt(Rc<Save>),
}

impl Model {
    pub fn new(slot: Slot, save: Save, chosen: Option<LevelId>, clock: fn(&Purse) -> Day) -> Self {
        let save = Rc::new(save);
        let mut model = Self {
            slot: Rc::new(slot),
            loaded: save.clone(),
            today: clock(&save.purse),
            save,
            clock,
            round: None,
            staging: 0,
            scripts: Vec::new(),
            shown: Shown::default(),
            armed: None,
            finish: None,
            dialog: None,
            chosen,
            wanted: None,
            gain: None,
            aim_in_words: None,
            shop: Shop::default(),
            is_on_show: false,
        };
        model.stage(model.save.resume());
        model
    }

    pub fn progress(&self) -> &Progress {
        &self.save.progress
    }

    /// Where the map opens, and what its Play button starts.
    pub fn place(&self) -> LevelId {
        self.chosen.unwrap_or(self.progress().current_level())
    }

    /// The round on the screen, unless it has ended.
    pub fn open_round(&self) -> Option<&Round> {
        self.round.as_deref().filter(|round| round.outcome().is_none())
    }

    /// Whether the round has ended, on the screen too.
    pub fn is_at_result(&self) -> bool {
        self.round.is_some() && self.open_round().is_none() && !self.shown.is_busy
    }

    /// Whether the player can throw.
    pub fn is_running(&self) -> bool {
        self.dialog.is_none() && self.open_round().is_some_and(|round| round.throws_left() > 0)
    }

    /// How many of `power_up` are left to use.
    pub fn stock(&self, power_up: PowerUp) -> u32 {
        let used = self.open_round().map_or(0, |round| round.used(power_up));
        self.progress().owned(power_up).saturating_sub(used)
    }

    /// What the next throw sends.
    pub fn missile(&self, round: &Round) -> Missile {
        match self.armed {
            Some(PowerUp::Bomb) => Missile::Bomb,
            Some(PowerUp::Rainbow) => Missile::Rainbow,
            _ => Missile::Colour(round.hand().current),
        }
    }

    fn stage(&mut self, round: Option<Round>) {
        self.shown = round.as_ref().map(Shown::of).unwrap_or_default();
        self.round = round.map(Rc::new);
        self.staging += 1;
        self.scripts.clear();
        (self.armed, self.dialog, self.wanted, self.aim_in_words) = (None, None, None, None);
        self.gain = None;
    }

    fn begin(&mut self, level: Level) {
        let round = Round::new(level);
        Rc::make_mut(&mut self.save).round = Some(round.record());
        self.chosen = None;
        self.stage(Some(round));
    }

    fn play(&mut self, command: Command, has_quit: bool) -> Option<()> {
        let mut round = self.open_round()?.clone();
        self.scripts.push(self.progress().play(&mut round, command).ok()?.into());
        self.shown.is_busy = true;
        (self.armed, self.dialog, self.aim_in_words, self.gain) = (None, None, None, None);
        let (round, save) = (Rc::new(round), Rc::make_mut(&mut self.save));
        self.round = Some(round.clone());
        if round.outcome().is_none() {
            save.round = Some(round.record());
        } else {
            let settlement =
                save.book(&Deed::Finish(round.clone()), self.today, self.shop.account.as_deref())?;
            self.finish = Some(Rc::new(Finish { round, settlement, has_quit }));
        }
        Some(())
    }

    fn close_dialog(&mut self) {
        if self.dialog == Some(Dialog::Wallet) {
            (self.shop.refusal, self.shop.copied) = (None, None);
        }
        self.gain = None;
        self.dialog = match self.dialog {
            _ if self.round.is_some() => None,
            Some(Dialog::Buy(_) | Dialog::Offers | Dialog::Wallet) => Some(Dialog::Rewards),
            Some(Dialog::Order) => Some(Dialog::Offers),
            _ => None,
        };
    }

    fn adopt(&mut self, save: Rc<Save>) {
        let has_moved_on = save.round != self.save.round;
        (self.loaded, self.save) = (save.clone(), save);
        if has_moved_on {
            self.stage(self.save.resume());
        }
    }

    /// `None` if the action does not apply to this state.
    fn act(&mut self, action: Action) -> Option<()> {
        match action {
            Action::Start(id) if self.open_round().is_none() && self.progress().is_unlocked(id) => {
                (self.wanted, self.dialog) = (Some(id), None);
            }
            Action::Fetched(id, level) if self.wanted == Some(id) => {
                (self.wanted, self.dialog) = (None, Some(Dialog::PackFailed(id)));
                let level = level?;
                let lesson = level.lesson.filter(|_| self.progress().stars(id) == 0);
                self.begin(level);
                self.dialog = lesson.map(Dialog::Lesson);
            }
            Action::Retry if self.open_round().is_none() => {
                self.begin(self.round.as_ref()?.level().clone());
            }
            Action::Play(command) => self.play(command, false)?,
            Action::Arm(power_up) if self.is_running() => match (self.stock(power_up), power_up) {
                (0, _) => self.dialog = Some(Dialog::Buy(power_up)),
                (_, PowerUp::ExtraThrows) => self.dialog = Some(Dialog::ExtraThrows),
                _ => {
                    self.armed = (self.armed != Some(power_up)).then_some(power_up);
                    (self.aim_in_words, self.gain) = (None, None);
                    // So that the live region reads the new hand, and not the last throw again.
                    self.scripts.push(Rc::default());
                }
            },
            Action::Shown(shown) => self.shown = shown,
            Action::OnShow => self.is_on_show = true,
            Action::Aimed(words) => self.aim_in_words = Some(words),
            Action::Quit => {
                self.play(Command::GiveUp, true);
                self.stage(None);
            }
            Action::ToMap if self.open_round().is_none() => self.stage(None),
            // A second press on one question must not buy a second code.
            Action::Book(Deed::Redeem(_)) if self.dialog != Some(Dialog::Order) => return None,
            Action::Book(deed) => {
                let account = self.shop.account.as_deref();
                let settlement = Rc::make_mut(&mut self.save).book(&deed, self.today, account)?;
                match deed {
                    Deed::Buy(_) => self.close_dialog(),
                    Deed::Redeem(_) => self.dialog = Some(Dialog::Wallet),
                    _ => {}
                }
                self.gain = settlement.reward.map(Rc::new);
            }
            Action::Shop(action) => self.act_in_shop(action)?,
            Action::Open(dialog) => {
                (self.dialog, self.gain, self.wanted) = (Some(dialog), None, None);
            }
            Action::Close => self.close_dialog(),
            // Nothing is timed, so merely looking away needs no pause.
            Action::Pause(PauseChange::Choose | PauseChange::HostPause) if self.is_running() => {
                self.dialog = Some(Dialog::Exit);
            }
            Action::Pause(PauseChange::Resume | PauseChange::HostResume)
                if self.dialog == Some(Dialog::Exit) =>
            {
                self.dialog = None;
            }
            Action::Adopt(save) => self.adopt(save),
            _ => return None,
        }
        Some(())
    }
}

impl Finish {
    /// 0 for a loss.
    pub fn stars(&self) -> u8 {
        if let Some(Outcome::Won { stars }) = self.round.outcome() { stars } else { 0 }
    }
}

impl Reducible for Model {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut model = Self::clone(&self);
        model.today = (model.clock)(&model.save.purse);
        model.act(action);
        // The server may just have told the time.
        model.today = (model.clock)(&model.save.purse);
        Rc::new(model)
    }
}
