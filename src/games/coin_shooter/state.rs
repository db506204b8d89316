//! The reducer: the save, and what is on the screen.

mod collect;
mod give;
mod sync;
mod take_over;
#[cfg(test)]
mod tests;

use super::gift::Gift;
use super::save::{Pending, Place, Profile};
use super::scene::{Output, Shown};
use crate::platform::host::HostEvent;
use crate::shell::effect::{Effect, round_over};
use crate::shell::log::EventLog;
use crate::shell::pause::PauseChange;
use crate::shell::save::{Save, SavedGame};
use crate::shell::state::{GameState, Shell};
use arcade_rules::coin_shooter::{Command, Outcome, Round, Settings};
use arcade_rules::hex::Angle;
use arcade_rules::{Coins, Dice, Points, Rate, Rules};
use std::rc::Rc;

/// What stays the same while the game is open.
pub struct Setup {
    pub settings: Settings,
    pub variant: Option<String>,
    pub max_coins: Coins,
    pub asked_level: Option<u32>,
    pub fixed_seed: Option<u32>,
    /// Random; each round's seed and id are made from these two.
    pub base_seed: u32,
    pub id_prefix: String,
}

#[derive(Clone)]
pub struct Model {
    pub(super) shell: Shell<Self>,
    pub(super) setup: Rc<Setup>,
    pub(super) dialog: Option<Dialog>,
    /// What the canvas has shown so far. The HUD follows this, not the round.
    pub(super) shown: Shown,
    pub(super) offers_shuffle: bool,
    /// The place in the event log from which a screen reader is told.
    pub(super) narrated_from: usize,
    /// Where keys or a tap have left the cannon since the last shot.
    pub(super) aimed: Option<Angle>,
    /// Counts presses of Fire. The canvas, which knows the angle, shoots once for each.
    pub(super) fire_presses: u32,
    /// A hand shows how to shoot.
    pub(super) shows_hint: bool,
    /// Counts the taps that asked for the hand, each of which starts it again.
    pub(super) hints: u32,
    /// Flips each time the shown score rises, to start the HUD's animations again.
    pub(super) score_flip: bool,
    rate: Rate,
    /// The collects that the open dialog is about.
    receipt: Vec<ReceiptLine>,
    /// The keys of collects made on this page. Any other may have been sent before.
    new_keys: Vec<String>,
    /// The host's events for confirmed collects and gifts. They wait until the balance is known.
    unreported: Vec<HostEvent>,
    /// The latest that was made on this page.
    pub(super) gift: Option<Gift>,
    max_coins: Coins,
    rounds_dealt: u32,
    /// Counts settled collects and gifts, so that stats from before one are known to be stale.
    confirmations: u32,
}

#[derive(Clone)]
struct ReceiptLine {
    key: String,
    points: Points,
    /// Those asked for, and then those that the server has paid.
    coins: Coins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Tutorial,
    Collect,
    Causes,
    /// For the latest gift.
    Thanks,
    /// Asks before Play Again gives up the purse.
    Forfeit,
}

#[derive(Clone, Debug)]
pub enum Action {
    ChooseLevel(u32),
    Start,
    Play(Command),
    Shown(Shown),
    Aimed(Angle),
    Fire,
    /// A finger tapped where it should have dragged.
    Hint,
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
}

impl From<Output> for Action {
    fn from(output: Output) -> Self {
        match output {
            Output::Shot(angle) => Self::Play(Command::Shoot(angle)),
            Output::Aimed(angle) => Self::Aimed(angle),
            Output::Tapped => Self::Hint,
            Output::Shown(shown) => Self::Shown(shown),
        }
    }
}

impl SavedGame for Model {
    const NAME: &str = "coin-shooter";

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
            Action::ChooseLevel(level) => self.profile_mut().choose_level(level),
            Action::Play(command) => self.play(command),
            Action::Shown(shown) => self.show(shown),
            Action::Aimed(angle) => {
                self.aimed = Some(angle);
                if !self.shown.is_busy {
                    self.narrated_from = self.shell.log.commands.end();
                }
            }
            Action::Fire => self.fire_presses += 1,
            Action::Hint => (self.shows_hint, self.hints) = (true, self.hints + 1),
            Action::Open(Dialog::Collect) => self.open_receipt(),
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.close_dialog(),
            Action::Continue => match self.round() {
                Some(round) if self.profile().clears < round.settings().clears_before_prompt => {
                    self.start();
                }
                _ => self.profile_mut().place = Place::LevelPrompt,
            },
            Action::LevelUp => {
                let next = self.profile().level.saturating_add(1);
                self.profile_mut().choose_level(next);
                self.start();
            }
            Action::PlayAgain if self.rate.coins_for(self.shell.save.purse()) > Coins(0) => {
                self.dialog = Some(Dialog::Forfeit);
            }
            // Less than a coin could not have been collected, so it is carried on.
            Action::Start | Action::PlayAgain => self.start(),
            Action::Forfeit => {
                self.shell.set_round(None);
                self.start();
            }
            Action::Exit => self.profile_mut().place = Place::Start,
            Action::Collect => self.collect(),
            Action::CollectAndExit => {
                self.collect();
                self.profile_mut().place = Place::Start;
            }
        }
    }

    /// In play or at its end.
    fn round(&self) -> Option<&Rc<Round>> {
        self.shell.save.round.as_ref().filter(|_| self.profile().place != Place::Start)
    }

    fn can_pause(&self) -> bool {
        self.round().is_some() && self.shown_outcome().is_none()
    }

    fn is_running(&self) -> bool {
        self.can_pause()
            && !self.shell.is_paused()
            && self.dialog.is_none()
            && self.profile().refusal.is_none()
    }

    fn variant(&self) -> Option<&str> {
        self.setup.variant.as_deref()
    }

    fn on_open(&mut self) {
        match self.setup.asked_level {
            Some(level) if !(1..=self.profile().unlocked).contains(&level) => {
                self.shell.perform(Effect::Notice("notice.bad_level"));
            }
            Some(level) if self.round().is_none() => self.profile_mut().choose_level(level),
            _ => {}
        }
    }

    fn on_reload(&mut self, previous: &Save<Self>) {
        let save = &self.shell.save;
        let has_moved_on =
            save.round != previous.round || save.profile.place != previous.profile.place;
        let was_read_elsewhere = save.profile.tutorial_seen && !previous.profile.tutorial_seen;
        if was_read_elsewhere || (has_moved_on && self.dialog == Some(Dialog::Forfeit)) {
            self.dialog = None;
        }
        if has_moved_on {
            self.reset_view();
        }
    }
}

impl Model {
    pub(super) fn new(shell: Shell<Self>, setup: Setup) -> Self {
        let mut model = Self {
            shell,
            rate: setup.settings.rate,
            max_coins: setup.max_coins,
            setup: Rc::new(setup),
            dialog: None,
            shown: Shown::default(),
            offers_shuffle: false,
            narrated_from: 0,
            aimed: None,
            fire_presses: 0,
            shows_hint: false,
            hints: 0,
            score_flip: false,
            receipt: Vec::new(),
            new_keys: Vec::new(),
            unreported: Vec::new(),
            gift: None,
            rounds_dealt: 0,
            confirmations: 0,
        };
        model.reset_view();
        model
    }

    pub(super) fn profile(&self) -> &Profile {
        &self.shell.save.profile
    }

    fn profile_mut(&mut self) -> &mut Profile {
        self.shell.save.profile_mut()
    }

    /// How the round ended, once the canvas has shown it.
    pub(super) fn shown_outcome(&self) -> Option<Outcome> {
        self.round()?.outcome().filter(|_| !self.shown.is_busy)
    }

    /// The purse without the points of bags that have yet to be seen falling.
    pub(super) fn shown_purse(&self) -> Points {
        let unseen = self.round().map_or(Points(0), |round| round.score() - self.shown.score);
        self.shell.save.purse() - unseen
    }

    fn deal(&mut self) -> Round {
        self.rounds_dealt += 1;
        let Setup { settings, fixed_seed, base_seed, id_prefix, .. } = &*self.setup;
        let seed =
            fixed_seed.unwrap_or_else(|| Dice::new(*base_seed, self.rounds_dealt).below(u32::MAX));
        let level = self.profile().level.max(1);
        Round::deal(format!("{id_prefix}{}", self.rounds_dealt), level, settings.level(level), seed)
    }

    /// Puts a new round in play, and moves the purse into it.
    fn start(&mut self) {
        let round = self.deal();
        self.shell.set_round(Some(match &self.shell.save.round {
            Some(earlier) => round.with_purse_of(earlier),
            None => round,
        }));
        (self.profile_mut().place, self.dialog) = (Place::Round, None);
        self.reset_view();
    }

    fn reset_view(&mut self) {
        self.shell.log = EventLog::default();
        self.show(self.round().map(|round| Shown::of(round)).unwrap_or_default());
        (self.narrated_from, self.aimed) = (0, None);
        if self.can_pause() && !self.profile().tutorial_seen {
            self.dialog = Some(Dialog::Tutorial);
        }
    }

    fn show(&mut self, shown: Shown) {
        if shown.is_busy && !self.shown.is_busy {
            self.narrated_from = self.shell.log.commands.end();
        }
        self.score_flip ^= shown.score > self.shown.score;
        self.shows_hint = shown.score == Points(0) && self.profile().best.is_empty();
        self.shown = shown;
        self.offers_shuffle =
            !shown.is_busy && self.round().is_some_and(|round| round.offers_shuffle());
    }

    fn play(&mut self, command: Command) {
        // The canvas plays one command at a time, and queues shots itself.
        if self.shown.is_busy && command == Command::Shuffle {
            return;
        }
        let place = self.shell.log.commands.end();
        if self.shell.play(command).is_none() {
            // The round may have ended while its last shot is still being shown.
            if command == Command::Quit {
                self.profile_mut().place = Place::Start;
            }
            return;
        }
        if !self.shown.is_busy {
            self.show(Shown { is_busy: true, ..self.shown });
            self.narrated_from = place;
        }
        self.aimed = None;
        if let Some(round) = self.round().filter(|round| round.outcome().is_some()).cloned() {
            self.finish(&round);
        }
    }

    fn finish(&mut self, round: &Round) {
        let unlocked = self.profile().unlocked;
        self.profile_mut().finish(round);
        self.shell.perform(Effect::Tell(round_over(round.summary())));
        let level = self.profile().unlocked;
        if level > unlocked {
            self.shell.perform(Effect::Tell(HostEvent::new("level-up").number("level", level)));
            self.shell.perform(Effect::FetchStats);
        }
    }

    fn close_dialog(&mut self) {
        if self.profile().refusal.is_some() {
            self.profile_mut().refusal = None;
            self.dialog = self.dialog.filter(|&dialog| dialog != Dialog::Collect);
        } else if self.dialog.take() == Some(Dialog::Tutorial) {
            self.profile_mut().tutorial_seen = true;
        }
        // Whoever closed it is here, whatever the focus events said.
        self.shell.pause = self.shell.pause.after(PauseChange::Return);
    }
}
