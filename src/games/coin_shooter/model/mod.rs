//! The reducer: the save, and what is on the screen. It calls nothing in the browser.

mod collecting;

use super::save::{Place, Save};
use super::scene::Tally;
use crate::components::pause::{Pause, PauseChange};
use crate::platform::slot::Slot;
use arcade_protocol::api::Stats;
use arcade_protocol::outbox::Verdict;
use arcade_rules::coin_shooter::{Command, Event, Outcome, Round, Settings};
use arcade_rules::hex::Angle;
use arcade_rules::{Coins, Dice, Points, Rate};
use std::rc::Rc;
use yew::Reducible;

/// What stays the same while the page is open.
pub struct Setup {
    pub settings: Settings,
    pub variant: Option<String>,
    pub player: Option<String>,
    pub slot: Slot,
    pub fixed_seed: Option<u32>,
    /// Random; each round's seed and id are made from these two.
    pub luck: u32,
    pub id_prefix: String,
}

#[derive(Clone)]
pub struct Model {
    pub setup: Rc<Setup>,
    pub save: Rc<Save>,
    /// The save as it was last read from storage, which need not be written back.
    pub loaded: Rc<Save>,
    pub pause: Pause,
    pub dialog: Option<Dialog>,
    /// What the canvas has shown so far. The HUD follows this, not the round.
    pub shown: Tally,
    pub offers_shuffle: bool,
    /// The events of the latest command, for the canvas to play.
    pub script: Rc<[Event]>,
    /// The events of each command since the canvas was last at rest, for a screen reader.
    pub untold: Vec<Rc<[Event]>>,
    /// Where keys or a tap have left the cannon since the last shot.
    pub aimed: Option<Angle>,
    /// Presses of Fire. The canvas knows the angle, and shoots once for each.
    pub fire_presses: u32,
    /// A hand shows how to shoot.
    pub shows_hint: bool,
    /// Counts the taps that asked for the hand, each of which starts it again.
    pub hints: u32,
    /// Flips each time the shown score rises, to start the HUD's animations again.
    pub beat: bool,
    /// Changes when the canvas must start afresh from the round.
    pub staging: u32,
    pub rate: Rate,
    max_coins: Coins,
    /// What the last press of Collect took and asked for.
    pub receipt: (Points, Coins),
    /// Why the oldest pending collect is still pending, once it has been tried.
    pub trouble: Option<Verdict>,
    pub is_sending: bool,
    /// The save could not be stored, so pending collects die with the page.
    pub is_in_memory: bool,
    pub sign_ins_wanted: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Tutorial,
    Collect,
    /// Asks before Play Again gives up the purse.
    Forfeit,
}

#[derive(Clone, Debug)]
pub enum Action {
    ChooseLevel(u32),
    Start,
    Play(Command),
    Shown(Tally),
    Aimed(Angle),
    Fire,
    /// A finger tapped where it should have dragged.
    Hint,
    Pause(PauseChange),
    Open(Dialog),
    CloseDialog,
    /// From a cleared board's result to the level prompt.
    Continue,
    LevelUp,
    PlayAgain,
    Forfeit,
    Exit,
    Collect,
    CollectAndExit,
    SignIn {
        minute: u32,
    },
    Sending,
    Answered {
        key: String,
        verdict: Verdict,
    },
    /// `stats.balance` is believed only if no collect was confirmed meanwhile.
    Standing {
        stats: Stats,
        is_balance_fresh: bool,
    },
    InMemory(bool),
    /// Another tab has saved. If it `overtook` a write of ours, what we just did has not happened.
    Adopt {
        save: Rc<Save>,
        overtook: bool,
    },
}

impl Reducible for Model {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut model = Rc::unwrap_or_clone(self);
        model.apply(action);
        Rc::new(model)
    }
}

impl Model {
    pub fn new(setup: Setup, save: Save, max_coins: Coins) -> Self {
        let save = Rc::new(save);
        let mut model = Self {
            rate: setup.settings.rate,
            setup: Rc::new(setup),
            loaded: save.clone(),
            save,
            pause: Pause::Running,
            dialog: None,
            shown: Tally::default(),
            offers_shuffle: false,
            script: Rc::default(),
            untold: Vec::new(),
            aimed: None,
            fire_presses: 0,
            shows_hint: false,
            hints: 0,
            beat: false,
            staging: 0,
            max_coins,
            receipt: Default::default(),
            trouble: None,
            is_sending: false,
            is_in_memory: false,
            sign_ins_wanted: 0,
        };
        model.restage();
        model
    }

    /// The round on the screen, in play or at its end.
    pub fn round(&self) -> Option<&Round> {
        self.save.round.as_ref().filter(|_| self.save.place != Place::Start)
    }

    /// How the round ended, once the canvas has shown it.
    pub fn shown_outcome(&self) -> Option<Outcome> {
        self.round()?.outcome().filter(|_| !self.shown.is_busy)
    }

    /// Whether there is a round that a pause would stop.
    pub fn can_pause(&self) -> bool {
        self.round().is_some() && self.shown_outcome().is_none()
    }

    /// Whether time passes on the canvas, and it takes input.
    pub fn is_running(&self) -> bool {
        self.can_pause()
            && self.pause == Pause::Running
            && self.dialog.is_none()
            && self.save.refusal.is_none()
    }

    /// The purse without the points of bags that have yet to be seen falling.
    pub fn shown_purse(&self) -> Points {
        self.save.purse() - self.round().map_or(Points(0), |round| round.score() - self.shown.score)
    }

    fn apply(&mut self, action: Action) {
        // A guest who plays on has given up signing in, and the next to sign in may be someone else.
        if self.save.signing_in_minute.is_some()
            && matches!(action, Action::Start | Action::LevelUp | Action::Play(_))
        {
            self.edit().signing_in_minute = None;
        }
        match action {
            Action::ChooseLevel(level) => self.edit().choose_level(level),
            Action::Play(command) => self.play(command),
            Action::Shown(tally) => self.show(tally),
            Action::Aimed(angle) => {
                self.aimed = Some(angle);
                if !self.shown.is_busy {
                    self.untold.clear();
                }
            }
            Action::Fire => self.fire_presses += 1,
            Action::Hint => (self.shows_hint, self.hints) = (true, self.hints + 1),
            Action::Pause(change) if self.can_pause() => self.pause = self.pause.after(change),
            Action::Pause(_) => self.pause = Pause::Running,
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.close_dialog(),
            Action::Continue => match self.round() {
                Some(round) if self.save.clears < round.settings().clears_before_prompt => {
                    self.start();
                }
                _ => self.edit().place = Place::LevelPrompt,
            },
            Action::LevelUp => {
                let next = self.save.level.saturating_add(1);
                self.edit().choose_level(next);
                self.start();
            }
            Action::PlayAgain if self.rate.coins_for(self.save.purse()) > Coins(0) => {
                self.dialog = Some(Dialog::Forfeit);
            }
            // Less than a coin could not have been collected, so it is carried on.
            Action::Start | Action::PlayAgain => self.start(),
            Action::Forfeit => {
                self.edit().round = None;
                self.start();
            }
            Action::Exit => self.edit().place = Place::Start,
            Action::Collect => self.collect(),
            Action::CollectAndExit => {
                self.collect();
                self.edit().place = Place::Start;
            }
            Action::SignIn { minute } => {
                self.edit().signing_in_minute = Some(minute);
                self.sign_ins_wanted += 1;
            }
            Action::Sending => self.is_sending = true,
            Action::Answered { key, verdict } => self.settle(&key, verdict),
            Action::Standing { stats, is_balance_fresh } => {
                self.take_standing(&stats, is_balance_fresh);
            }
            Action::InMemory(is_in_memory) => self.is_in_memory = is_in_memory,
            Action::Adopt { save, overtook } => self.adopt(save, overtook),
        }
    }

    fn edit(&mut self) -> &mut Save {
        Rc::make_mut(&mut self.save)
    }

    fn deal(&self) -> Round {
        let Setup { settings, fixed_seed, luck, id_prefix, .. } = &*self.setup;
        let seed = fixed_seed.unwrap_or_else(|| Dice::new(*luck, self.staging).below(u32::MAX));
        let level = self.save.level.max(1);
        Round::deal(format!("{id_prefix}{}", self.staging), level, settings.level(level), seed)
    }

    fn start(&mut self) {
        let round = self.deal();
        self.edit().begin(round);
        (self.pause, self.dialog) = (Pause::Running, None);
        self.restage();
    }

    fn restage(&mut self) {
        self.staging += 1;
        self.script = Rc::default();
        self.show(self.round().map(Tally::of).unwrap_or_default());
        self.untold.clear();
        self.aimed = None;
        if self.can_pause() && !self.save.tutorial_seen {
            self.dialog = Some(Dialog::Tutorial);
        }
    }

    fn show(&mut self, tally: Tally) {
        if tally.is_busy && !self.shown.is_busy {
            self.untold.clear();
        }
        self.beat ^= tally.score > self.shown.score;
        self.shows_hint = tally.score == Points(0) && self.save.best.is_empty();
        self.shown = tally;
        self.offers_shuffle = !tally.is_busy && self.round().is_some_and(Round::offers_shuffle);
    }

    fn play(&mut self, command: Command) {
        // The canvas plays one script at a time, and queues shots itself.
        if self.shown.is_busy && command == Command::Shuffle {
            return;
        }
        let save = self.edit();
        match save.round.as_mut().map(|round| round.apply(command)) {
            Some(Ok(events)) => {
                if let Some(&Event::Ended(outcome)) = events.last() {
                    save.finish(outcome);
                }
                self.script = events.into();
                self.show(Tally { is_busy: true, ..self.shown });
                self.untold.push(self.script.clone());
                self.aimed = None;
            }
            // The round may have ended while its last shot is still being shown.
            _ if command == Command::Quit => save.place = Place::Start,
            _ => {}
        }
    }

    fn close_dialog(&mut self) {
        if self.save.refusal.is_some() {
            self.edit().refusal = None;
            self.dialog = self.dialog.filter(|&dialog| dialog != Dialog::Collect);
        } else if self.dialog.take() == Some(Dialog::Tutorial) && !self.save.tutorial_seen {
            self.edit().tutorial_seen = true;
        }
        // Whoever closed it is here, whatever the focus events said.
        self.pause = self.pause.after(PauseChange::Return);
    }

    fn adopt(&mut self, save: Rc<Save>, overtook: bool) {
        let is_other_round = save.round != self.save.round || save.place != self.save.place;
        let was_read_elsewhere = save.tutorial_seen && !self.save.tutorial_seen;
        (self.loaded, self.save) = (save.clone(), save);
        if overtook
            || was_read_elsewhere
            || (is_other_round && self.dialog == Some(Dialog::Forfeit))
        {
            self.dialog = None;
        }
        if is_other_round {
            self.restage();
        }
    }
}

#[cfg(test)]
mod tests;
