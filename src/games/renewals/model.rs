//! The reducer: the save, and what is on the screen. It calls nothing in the browser.

use super::attention::{DANGER_DAYS, deepest, opens_actions, weight};
use super::save::{Kept, Save};
use crate::components::pause::{Pause, PauseChange};
use crate::platform::slot::Slot;
use arcade_rules::Dice;
use arcade_rules::renewals::{Command, Customer, Event, Mode, Outcome, Round, Settings};
use std::rc::Rc;
use yew::Reducible;

const COUNT_IN: u32 = 3;
/// How long a hand shows a new player the first tap, if it does not come.
const COACHING_BEATS: u32 = 10;
/// Short enough to tell a colleague.
const SEEDS: u32 = 100_000;
/// Without a command, the save and the list of customers are this many days old at most.
const REVISION_DAYS: u32 = 6;
/// More than can happen between two renders.
const RECENT_EVENTS: usize = 48;

/// What stays the same while the page is open.
pub struct Setup {
    pub settings: Settings,
    pub slot: Slot,
    pub fixed_seed: Option<u32>,
    /// Random; each round's seed is made from it.
    pub luck: u32,
}

#[derive(Clone)]
pub struct Model {
    pub setup: Rc<Setup>,
    pub save: Save,
    /// Changes when the save is worth writing.
    pub revision: u32,
    /// How many of the revisions were check-ins, which change only one customer.
    pub check_ins: u32,
    /// Changes when the canvas must start afresh from the round.
    pub staging: u32,
    /// The device's setting, if it has one. A round keeps the clock that it began on.
    pub chosen_clock: Option<bool>,
    pub pause: Pause,
    pub dialog: Option<Dialog>,
    /// Beats until the clock starts.
    pub count_in: u32,
    /// Beats for which a mode's first round still waits for its first tap, before the count-in.
    pub coaching: u32,
    /// The customer that the keys act on.
    pub chosen: Option<usize>,
    /// The next tap is a boost.
    pub is_armed: bool,
    /// The last of the `event_count` events so far, for the canvas to play.
    pub recent: Vec<Event>,
    pub event_count: usize,
    /// The latest event that is worth a line of text.
    pub headline: Option<Event>,
    pub remark: Option<Remark>,
    pub remark_count: u32,
    /// Set when a round ends in this tab.
    pub ending: Option<Ending>,
    /// The round is over, and the canvas is still showing how.
    pub is_closing: bool,
    /// Whether the browser copied the round's link, once it has been asked to.
    pub is_link_copied: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Tutorial(Mode),
    Actions(usize),
    LetGo(usize),
}

/// What only a screen reader is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// As it was when it was chosen, so that it is read out once.
    Chosen(Rc<Customer>),
    CheckedIn(usize),
    Sinking(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` if the player quit.
    pub outcome: Option<Outcome>,
    pub mode: Mode,
    pub seed: u32,
    pub score: u32,
    pub is_best: bool,
    /// The round's own clock. By the time that a quit is reported, the save has the next round's.
    pub is_slow: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// With a seed, the same portfolio again.
    Start(Mode, Option<u32>),
    /// Whether rounds from now on are on the slower clock.
    ChooseClock(bool),
    Beat,
    Play(Command),
    /// Whatever a tap on this customer means now.
    Tap(usize),
    Choose(usize),
    ToggleArmed,
    Pause(PauseChange),
    Open(Dialog),
    CloseDialog,
    ShowResult,
    LinkCopied(bool),
    Exit,
    /// Another tab has saved.
    Adopt(Rc<Save>),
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
    pub fn new(setup: Setup, mut save: Save) -> Self {
        // A link's portfolio waits for a round in play, but not for another's closing screen.
        let is_linked = |round: &Round| setup.fixed_seed.is_none_or(|seed| seed == round.seed());
        save.round = save.round.filter(|Kept(round)| round.outcome().is_none() || is_linked(round));
        Self::staged(Rc::new(setup), save, 0, 1)
    }

    /// A round that was left in play waits for the player.
    fn staged(setup: Rc<Setup>, save: Save, revision: u32, staging: u32) -> Self {
        let is_open = save.round.as_ref().is_some_and(|kept| kept.0.outcome().is_none());
        Self {
            setup,
            save,
            revision,
            check_ins: 0,
            staging,
            chosen_clock: None,
            pause: if is_open { Pause::Chosen } else { Pause::Running },
            dialog: None,
            count_in: COUNT_IN,
            coaching: 0,
            chosen: None,
            is_armed: false,
            recent: Vec::new(),
            event_count: 0,
            headline: None,
            remark: None,
            remark_count: 0,
            ending: None,
            is_closing: false,
            is_link_copied: None,
        }
    }

    pub fn round(&self) -> Option<&Round> {
        self.save.round.as_ref().map(|kept| &kept.0)
    }

    pub fn mode(&self) -> Mode {
        self.round().map_or(Mode::Classic, Round::mode)
    }

    pub fn can_pause(&self) -> bool {
        self.round().is_some_and(|round| round.outcome().is_none())
    }

    /// Whether the chart takes input. Days pass once the player is counted in.
    pub fn is_running(&self) -> bool {
        self.can_pause() && self.pause == Pause::Running && self.dialog.is_none()
    }

    /// The playground runs behind the start screen, and the tutorial that opens a round.
    pub fn shows_playground(&self) -> bool {
        let is_taught = matches!(self.dialog, Some(Dialog::Tutorial(_)));
        self.round().is_none_or(|round| is_taught && !self.save.has_seen_tutorial(round.mode()))
    }

    pub fn days_per_second(&self) -> f64 {
        let settings = self.round().map_or(&self.setup.settings, Round::settings);
        f64::from(settings.ticks_per_second(self.mode()))
            * if self.save.slow_clock { 0.5 } else { 1.0 }
    }

    fn apply(&mut self, action: Action) {
        use Action::*;
        self.revision += u32::from(matches!(action, Start(..) | Open(_) | CloseDialog | Exit));
        match action {
            Start(mode, seed) => self.start(mode, seed),
            ChooseClock(is_slow) => self.chosen_clock = Some(is_slow),
            Beat if self.coaching > 0 => self.coaching -= 1,
            Beat => self.count_in = self.count_in.saturating_sub(1),
            Play(Command::Tick) if !self.is_running() || self.count_in > 0 => {}
            Play(command) => self.play(command),
            Tap(customer) => self.tap(customer),
            Choose(index) => self.choose(index),
            ToggleArmed => self.is_armed ^= true,
            Pause(change) => self.change_pause(change),
            Open(dialog) => self.dialog = Some(dialog),
            CloseDialog => self.close_dialog(),
            ShowResult => self.is_closing = false,
            LinkCopied(is_copied) => self.is_link_copied = Some(is_copied),
            Exit => self.exit(),
            Adopt(save) => self.restage(Rc::unwrap_or_clone(save)),
        }
        if self.save.round.is_none() {
            self.take_chosen_clock();
        }
    }

    fn take_chosen_clock(&mut self) {
        self.save.slow_clock = self.chosen_clock.unwrap_or(self.save.slow_clock);
    }

    fn restage(&mut self, save: Save) {
        let staged = Self::staged(self.setup.clone(), save, self.revision, self.staging + 1);
        *self = Self { chosen_clock: self.chosen_clock, ..staged };
    }

    fn start(&mut self, mode: Mode, seed: Option<u32>) {
        let Setup { settings, fixed_seed, luck, .. } = *self.setup;
        let seed = seed.or(fixed_seed).unwrap_or(Dice::new(luck, self.staging).below(SEEDS));
        let round = Some(Kept(Round::deal(mode, settings, seed)));
        self.take_chosen_clock();
        self.restage(Save { round, ..self.save });
        self.pause = Pause::Running;
        self.dialog = (!self.save.has_seen_tutorial(mode)).then_some(Dialog::Tutorial(mode));
    }

    fn exit(&mut self) {
        if self.can_pause() {
            self.finish();
        }
        let ending = self.ending;
        self.restage(Save { round: None, ..self.save });
        self.ending = ending;
    }

    fn change_pause(&mut self, change: PauseChange) {
        if !self.can_pause() {
            return;
        }
        let was_running = self.is_running();
        self.pause = self.pause.after(change);
        if self.pause != Pause::Running {
            self.count_in = COUNT_IN;
            // A tab that was standing still has nothing to add to what another may be playing.
            self.revision += u32::from(was_running);
        }
    }

    fn close_dialog(&mut self) {
        if let Some(Dialog::Tutorial(mode)) = self.dialog.take() {
            if !self.save.has_seen_tutorial(mode) && self.can_pause() {
                self.coaching = COACHING_BEATS;
            }
            self.save.see_tutorial(mode);
            self.count_in = COUNT_IN;
        }
        // Whoever closed it is here, whatever the focus events said.
        self.pause = self.pause.after(PauseChange::Return);
    }

    fn choose(&mut self, index: usize) {
        let customer = self.round().and_then(|round| round.customers().get(index));
        let Some(customer) = customer else { return };
        self.say(Remark::Chosen(Rc::new(customer.clone())));
        self.chosen = Some(index);
    }

    fn say(&mut self, remark: Remark) {
        self.remark = Some(remark);
        self.remark_count += 1;
    }

    fn tap(&mut self, index: usize) {
        let Some(round) = self.round().filter(|_| self.is_running()) else { return };
        let opens = opens_actions(round, index);
        let boosts = self.is_armed && round.boost_wait_days() == 0;
        self.play(if boosts { Command::Boost(index) } else { Command::Contact(index) });
        if opens {
            self.dialog = Some(Dialog::Actions(index));
        }
    }

    fn play(&mut self, command: Command) {
        let Some(Kept(round)) = &mut self.save.round else { return };
        let Ok(events) = round.apply(command) else { return };
        let is_due = command != Command::Tick || round.day() % REVISION_DAYS == 0;
        let sinking = deepest(round).filter(|(_, one)| one.days_since_contact == DANGER_DAYS);
        match (command, sinking) {
            (Command::Tick, Some((index, _))) => self.say(Remark::Sinking(index)),
            (Command::Contact(index), _) => {
                self.check_ins += 1;
                self.say(Remark::CheckedIn(index));
            }
            (Command::Boost(_), _) => self.is_armed = false,
            (Command::Act(..) | Command::LetGo(_), _) => self.close_dialog(),
            _ => {}
        }
        self.coaching = 0;
        self.revision += u32::from(is_due || !events.is_empty());
        // Of one day's news, the weightiest.
        let news =
            events.iter().filter(|event| weight(event) > 0).max_by_key(|event| weight(event));
        self.headline = news.copied().or(self.headline);
        self.event_count += events.len();
        self.recent.extend(events);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_EVENTS));
        if !self.can_pause() {
            self.finish();
            self.is_closing = true;
        }
    }

    fn finish(&mut self) {
        let Some(round) = self.round() else { return };
        let (outcome, mode, seed, score) =
            (round.outcome(), round.mode(), round.seed(), round.score().0);
        // Losing everyone is nothing to cheer, unless it beats an earlier score.
        let is_feat = outcome == Some(Outcome::Survived) || self.save.best_of(mode) > 0;
        let is_best = outcome.is_some() && self.save.enter_score(mode, score) && is_feat;
        let is_slow = self.save.slow_clock;
        self.ending = Some(Ending { outcome, mode, seed, score, is_best, is_slow });
    }
}

#[cfg(test)]
#[path = "model_tests.rs"]
mod tests;
