//! The reducer: the save, and what is on the screen.

mod learning;
mod take_over;
#[cfg(test)]
mod tests;

use super::attention::{DANGER_DAYS, deepest, opens_actions};
use super::guide::Lesson;
use super::narration::Remark;
use super::news::Headline;
use super::save::Profile;
use super::scene::{Output, sounds};
use crate::shell::effect::{Effect, round_over};
use crate::shell::outbox::NoOutbox;
use crate::shell::pause::{PauseChange, PauseState};
use crate::shell::save::{Save, SavedGame};
use crate::shell::state::{GameState, Shell};
use crate::shell::sync::Synced;
use arcade_rules::renewals::{Command, Mode, Outcome, Round, Settings};
use arcade_rules::{Dice, Rules};
use std::rc::Rc;

const COUNT_IN: u32 = 3;
/// How long a hand shows a new player the first tap, if it does not come.
const COACHING_BEATS: u32 = 10;
/// Seeds are below this, so that one is short enough to tell a colleague.
const SEEDS: u32 = 100_000;
/// With no news, the list of customers is this many days old at most.
const ROSTER_DAYS: u32 = 6;

/// What stays the same while the game is open.
pub struct Setup {
    pub settings: Settings,
    pub fixed_seed: Option<u32>,
    /// Random; each round's seed is made from it.
    pub base_seed: u32,
}

#[derive(Clone)]
pub struct Model {
    pub(super) shell: Shell<Self>,
    pub(super) setup: Rc<Setup>,
    pub(super) dialog: Option<Dialog>,
    /// The round as the list of customers shows it, which is too slow to render for every day.
    pub(super) roster_round: Option<Rc<Round>>,
    /// Beats until the clock starts.
    pub(super) count_in: u32,
    /// Beats for which a mode's first round still waits for its first tap, before the count-in.
    pub(super) coaching: u32,
    /// The customer that the keys act on.
    pub(super) chosen: Option<usize>,
    /// The next tap is a boost.
    pub(super) is_armed: bool,
    pub(super) headline: Headline,
    /// What the guide has still to teach.
    lessons: Vec<Lesson>,
    /// The round that waits for the end of the practice.
    after_practice: Option<Rc<Round>>,
    pub(super) remark: Option<Remark>,
    pub(super) remark_count: usize,
    /// The round has just set a new best, in this tab.
    pub(super) is_best: bool,
    /// The round is over, and the canvas is still showing how.
    pub(super) is_closing: bool,
    rounds_dealt: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Tutorial(Mode),
    Actions(usize),
    LetGo(usize),
    NewsLog,
    OwnPortfolio,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// With a seed, the same portfolio again.
    Start {
        mode: Mode,
        seed: Option<u32>,
        is_slow: bool,
    },
    /// A round that has been dealt from the player's own accounts.
    Begin {
        round: Rc<Round>,
        is_slow: bool,
    },
    Practise {
        is_slow: bool,
    },
    /// Ends the guide, or the practice.
    SkipLessons,
    Beat,
    Play(Command),
    /// Whatever a tap on this customer means now.
    Tap(usize),
    /// A tap that asks for a boost, and is an ordinary one if there is none to give.
    AlternateTap(usize),
    Choose(usize),
    ToggleArmed,
    Open(Dialog),
    CloseDialog,
    ShowResult,
    Exit,
}

impl From<Output> for Action {
    fn from(output: Output) -> Self {
        match output {
            Output::Command(command) => Self::Play(command),
            Output::Tap(customer) => Self::Tap(customer),
            Output::Choose(customer) => Self::Choose(customer),
            Output::OpenActions(customer) => Self::Open(Dialog::Actions(customer)),
            Output::Beat => Self::Beat,
            Output::Closed => Self::ShowResult,
        }
    }
}

impl SavedGame for Model {
    const NAME: &str = "renewals";

    type Rules = Round;
    type Profile = Profile;
    type Outbox = NoOutbox;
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
            Action::Start { mode, seed, is_slow } => self.start(mode, seed, is_slow),
            Action::Begin { round, is_slow } => self.begin(Rc::unwrap_or_clone(round), is_slow),
            Action::Practise { is_slow } => self.practise(is_slow),
            Action::SkipLessons => self.skip_lessons(),
            Action::Beat if self.coaching > 0 => self.coaching -= 1,
            Action::Beat => self.count_in = self.count_in.saturating_sub(1),
            Action::Play(Command::Tick) if !self.is_running() || self.count_in > 0 => {}
            Action::Play(command) => self.play(command),
            Action::Tap(customer) => self.tap(customer, self.is_armed),
            Action::AlternateTap(customer) => self.tap(customer, true),
            Action::Choose(index) => self.choose(index),
            Action::ToggleArmed => self.is_armed ^= true,
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.close_dialog(),
            Action::ShowResult => self.is_closing = false,
            Action::Exit => {
                if self.can_pause() && !self.is_practising() {
                    self.finish();
                }
                self.shell.set_round(None);
                self.reset_view();
            }
        }
    }

    /// The playground runs in its place behind the tutorial that opens a mode's first round.
    fn round(&self) -> Option<&Rc<Round>> {
        let is_taught = matches!(self.dialog, Some(Dialog::Tutorial(_)));
        self.saved_round()
            .filter(|round| !is_taught || self.profile().has_seen_tutorial(round.mode()))
    }

    fn can_pause(&self) -> bool {
        self.saved_round().is_some_and(|round| round.outcome().is_none())
    }

    /// Days pass once the player is counted in.
    fn is_running(&self) -> bool {
        self.can_pause() && !self.shell.is_paused() && self.dialog.is_none()
    }

    fn on_open(&mut self) {
        let seed = self.saved_round().map(|round| round.seed());
        if seed.is_some() && self.setup.fixed_seed.is_some() && seed != self.setup.fixed_seed {
            self.shell.perform(Effect::Notice("notice.seed_waits"));
        }
    }

    fn on_reload(&mut self, previous: &Save<Self>) {
        if self.shell.save.round != previous.round {
            self.resume();
        }
    }

    fn on_pause(&mut self) {
        self.count_in = COUNT_IN;
        self.roster_round = self.saved_round().cloned();
    }
}

impl Synced for Model {}

impl Model {
    pub(super) fn new(mut shell: Shell<Self>, setup: Setup) -> Self {
        // A link's portfolio waits for a round in play, but not for another's closing screen.
        shell.save.round.take_if(|round| {
            round.outcome().is_some() && setup.fixed_seed.is_some_and(|seed| seed != round.seed())
        });
        let mut model = Self::initial(shell, Rc::new(setup), 0);
        model.resume();
        model
    }

    fn initial(shell: Shell<Self>, setup: Rc<Setup>, rounds_dealt: u32) -> Self {
        Self {
            roster_round: shell.save.round.clone(),
            shell,
            setup,
            dialog: None,
            count_in: COUNT_IN,
            coaching: 0,
            chosen: None,
            is_armed: false,
            headline: Headline::default(),
            lessons: Vec::new(),
            after_practice: None,
            remark: None,
            remark_count: 0,
            is_best: false,
            is_closing: false,
            rounds_dealt,
        }
    }

    fn reset_view(&mut self) {
        *self = Self::initial(self.shell.clone(), self.setup.clone(), self.rounds_dealt);
        if self.is_practising() {
            self.lessons = Lesson::PRACTICE.into();
        }
    }

    /// A round that was left in play waits for the player.
    fn resume(&mut self) {
        self.reset_view();
        self.shell.pause = if self.can_pause() { PauseState::Chosen } else { PauseState::Running };
    }

    pub(super) fn profile(&self) -> &Profile {
        &self.shell.save.profile
    }

    /// In play, or at its result. The playground is no player's round.
    pub(super) fn saved_round(&self) -> Option<&Rc<Round>> {
        self.shell.save.round.as_ref().filter(|round| round.mode() != Mode::Playground)
    }

    pub(super) fn days_per_second(&self) -> f64 {
        let Some(round) = self.saved_round() else { return 0.0 };
        let speed = f64::from(round.settings().ticks_per_second(round.mode()));
        if self.profile().slow_clock { speed / 2.0 } else { speed }
    }

    fn start(&mut self, mode: Mode, seed: Option<u32>, is_slow: bool) {
        self.rounds_dealt += 1;
        let Setup { settings, fixed_seed, base_seed } = *self.setup;
        let seed =
            seed.or(fixed_seed).unwrap_or(Dice::new(base_seed, self.rounds_dealt).below(SEEDS));
        self.begin(Round::deal(mode, settings, seed), is_slow);
    }

    fn begin(&mut self, round: Round, is_slow: bool) {
        let mode = round.mode();
        self.shell.save.profile_mut().slow_clock = is_slow;
        self.shell.set_round(Some(round));
        self.reset_view();
        self.dialog = (!self.profile().has_seen_tutorial(mode)).then_some(Dialog::Tutorial(mode));
    }

    fn close_dialog(&mut self) {
        if matches!(self.dialog, Some(Dialog::Tutorial(_) | Dialog::NewsLog)) {
            self.count_in = COUNT_IN;
        }
        if let Some(Dialog::Tutorial(mode)) = self.dialog.take() {
            if !self.profile().has_seen_tutorial(mode) && self.can_pause() {
                self.coaching = COACHING_BEATS;
                self.lessons =
                    if mode == Mode::Advanced { Lesson::ADVANCED.into() } else { Vec::new() };
            }
            self.shell.save.profile_mut().see_tutorial(mode);
        }
        // Whoever closed it is here, whatever the focus events said.
        self.shell.pause = self.shell.pause.after(PauseChange::Return);
    }

    fn choose(&mut self, index: usize) {
        let customer = self.saved_round().and_then(|round| round.customers().get(index));
        let Some(customer) = customer else { return };
        self.say(Remark::Chosen(Rc::new(customer.clone())));
        self.chosen = Some(index);
    }

    fn say(&mut self, remark: Remark) {
        self.remark = Some(remark);
        self.remark_count += 1;
    }

    fn tap(&mut self, index: usize, wants_boost: bool) {
        let Some(round) = self.saved_round().filter(|_| self.is_running()) else { return };
        let opens = opens_actions(round, index);
        let boosts = wants_boost && round.check(Command::Boost(index)).is_ok();
        self.play(if boosts { Command::Boost(index) } else { Command::Contact(index) });
        if opens {
            self.dialog = Some(Dialog::Actions(index));
        }
    }

    fn play(&mut self, command: Command) {
        let Some((events, round)) = self.shell.play(command).zip(self.saved_round().cloned())
        else {
            return;
        };
        let sinking = deepest(&round).filter(|(_, one)| one.days_since_contact == DANGER_DAYS);
        match (command, sinking) {
            (Command::Tick, Some((index, _))) => {
                self.say(Remark::Sinking(index));
                self.shell.perform(Effect::Sound(sounds::SINKING));
            }
            (Command::Contact(index), _) => self.say(Remark::CheckedIn(index)),
            (Command::Boost(_), _) => self.is_armed = false,
            (Command::Act(..) | Command::LetGo(_), _) => self.close_dialog(),
            _ => {}
        }
        self.coaching = 0;
        match command {
            Command::Tick => self.headline.pass_day(1.0 / self.days_per_second(), &events),
            _ => self.headline.answer(&events),
        }
        if self.is_practising()
            && (round.active().count() < round.customers().len() || round.outcome().is_some())
        {
            return self.practise(self.profile().slow_clock);
        }
        self.learn(command, &round);
        if round.outcome().is_some() {
            self.finish();
            self.is_closing = true;
        }
        if !events.is_empty() || round.day() % ROSTER_DAYS == 0 {
            self.roster_round = Some(round);
        }
    }

    fn finish(&mut self) {
        let Some(round) = self.saved_round().cloned() else { return };
        let (mode, is_slow) = (round.mode(), self.profile().slow_clock);
        // Losing everyone is nothing to cheer, unless it beats an earlier score.
        let is_worth_cheering =
            round.outcome() == Some(Outcome::Survived) || self.profile().best_of(mode, is_slow) > 0;
        // A player's own accounts may be fewer or kinder than those that are dealt.
        self.is_best = round.outcome().is_some()
            && round.labels().is_none()
            && self.shell.save.profile_mut().enter_score(mode, round.score().0)
            && is_worth_cheering;
        let event = round_over(round.summary())
            .text("mode", if mode == Mode::Advanced { "advanced" } else { "classic" })
            .number("seed", round.seed())
            .flag("slowClock", is_slow);
        self.shell.perform(Effect::Tell(event));
    }
}
