//! The reducer of one round of a quest.

use crate::games::trail::save::Profile;
use crate::games::trail::scene::{self, Output, Shown};
use crate::games::trail::state::{Announcement, usable};
use crate::shell::outbox::NoOutbox;
use crate::shell::save::{Save, SavedGame};
use crate::shell::state::{GameState, Shell};
use arcade_rules::share::Shared;
use arcade_rules::trail::quest::QuestRound;
use arcade_rules::trail::{Command, Diamonds, Missile, PowerUp};
use std::rc::Rc;

/// What the player had as the round began, and has bought since.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Supplies {
    /// In the order of [`PowerUp::ALL`].
    pub power_ups: [u32; 3],
    /// `None` where nothing can be bought.
    pub diamonds: Option<Diamonds>,
}

#[derive(Clone)]
pub struct Model {
    pub(super) shell: Shell<Self>,
    pub(super) supplies: Supplies,
    pub(super) shown: Shown,
    pub(super) armed: Option<PowerUp>,
    pub(super) dialog: Option<Dialog>,
    pub(super) announcement: Announcement,
    /// The round has ended in this tab, so this tab settles it.
    pub(super) has_ended_here: bool,
    /// The player has left for the map, and has given the round up.
    pub(super) has_quit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Goal,
    ExtraThrows,
    Buy(PowerUp),
}

#[derive(Clone)]
pub enum Action {
    Play(Command),
    Arm(PowerUp),
    Supplied(Supplies),
    Shown(Shown),
    Announce(Announcement),
    Show(Option<Dialog>),
    Quit,
}

impl From<Output> for Action {
    fn from(output: Output) -> Self {
        match output {
            Output::Command(command) => Self::Play(command),
            Output::Arm(power_up) => Self::Arm(power_up),
            Output::Aimed(target) => Self::Announce(Announcement::Aim(target)),
            Output::Shown(shown) => Self::Shown(shown),
        }
    }
}

impl SavedGame for Model {
    const NAME: &str = "trail";

    type Rules = QuestRound;
    type Profile = Profile;
    type Outbox = NoOutbox;
}

impl GameState for Model {
    const PAUSES_WHEN_AWAY: bool = false;

    type Action = Action;

    fn shell(&self) -> &Shell<Self> {
        &self.shell
    }

    fn shell_mut(&mut self) -> &mut Shell<Self> {
        &mut self.shell
    }

    fn update(&mut self, action: Action) {
        match action {
            Action::Play(command) => _ = self.play(command),
            Action::Arm(power_up) if self.is_running() => self.arm(power_up),
            Action::Arm(_) => {}
            Action::Supplied(supplies) => self.resupply(supplies),
            Action::Shown(shown) => self.shown = shown,
            Action::Announce(announcement) => self.announcement = announcement,
            Action::Show(dialog) => self.dialog = dialog,
            Action::Quit => {
                self.play(Command::GiveUp);
                (self.has_quit, self.shown.is_busy) = (true, false);
            }
        }
    }

    fn can_pause(&self) -> bool {
        self.open_round().is_some_and(|round| round.plain().throws_left() > 0)
    }

    fn is_running(&self) -> bool {
        self.can_pause() && self.dialog.is_none() && !self.shell.is_paused()
    }

    fn on_reload(&mut self, previous: &Save<Self>) {
        if self.shell.save.round != previous.round {
            *self = Self::new(self.shell.clone(), self.supplies, false);
        }
    }
}

impl Model {
    /// With `shows_goal`, a round that has not begun opens on its goal.
    pub fn new(shell: Shell<Self>, supplies: Supplies, shows_goal: bool) -> Self {
        let round = shell.save.round.as_deref();
        let is_new = round.is_some_and(|round| round.turn() == 0);
        Self {
            shown: round.map(shown_of).unwrap_or_default(),
            dialog: (shows_goal && is_new).then_some(Dialog::Goal),
            shell,
            supplies,
            armed: None,
            announcement: Announcement::Turn,
            has_ended_here: false,
            has_quit: false,
        }
    }

    pub(super) fn open_round(&self) -> Option<&Rc<QuestRound>> {
        self.round().filter(|round| round.plain().outcome().is_none())
    }

    /// The round, once the player has seen it end.
    pub fn seen_ending(&self) -> Option<Rc<QuestRound>> {
        self.round().filter(|_| self.open_round().is_none() && !self.shown.is_busy).cloned()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// How many of `power_up` are left to use.
    pub(super) fn stock(&self, power_up: PowerUp) -> u32 {
        let used = self.round().map_or(0, |round| round.plain().used(power_up));
        self.supplies.power_ups[power_up as usize].saturating_sub(used)
    }

    pub(super) fn missile(&self, round: &QuestRound) -> Missile {
        scene::missile(self.armed, round.plain())
    }

    fn arm(&mut self, power_up: PowerUp) {
        match (self.stock(power_up), power_up) {
            (0, _) => self.dialog = self.supplies.diamonds.map(|_| Dialog::Buy(power_up)),
            (_, PowerUp::ExtraThrows) => self.dialog = Some(Dialog::ExtraThrows),
            _ => {
                (self.armed, self.announcement) =
                    ((self.armed != Some(power_up)).then_some(power_up), Announcement::Hand);
            }
        }
    }

    /// A purchase ends its question, and throws that were bought at the last chance are used at once.
    fn resupply(&mut self, supplies: Supplies) {
        let is_out = self.open_round().is_some_and(|round| round.plain().offers_extra_throws());
        let was_stuck = is_out && self.stock(PowerUp::ExtraThrows) == 0;
        // Once the round is settled, what it used has been taken from the player.
        if self.open_round().is_some() {
            self.supplies = supplies;
        }
        if matches!(self.dialog, Some(Dialog::Buy(power_up)) if self.stock(power_up) > 0) {
            self.dialog = None;
        }
        if was_stuck {
            self.play(Command::ExtraThrows);
        }
    }

    fn play(&mut self, command: Command) -> Option<()> {
        let mut round = QuestRound::clone(self.open_round()?);
        let (owned, diamonds) =
            (self.supplies.power_ups, self.supplies.diamonds.unwrap_or_default());
        let usable = |power_up| usable(power_up, owned[power_up as usize], diamonds, command);
        self.shell.log.commands.push(round.apply_owning(command, usable).ok()?);
        self.has_ended_here = round.plain().outcome().is_some();
        self.shell.save.round = Some(Rc::new(round));
        (self.shown.is_busy, self.armed, self.dialog, self.announcement) =
            (true, None, None, Announcement::Turn);
        Some(())
    }
}

pub fn shown_of(round: &QuestRound) -> Shown {
    Shown { bubbles: round.remaining(), ..Shown::of(round.plain()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::tests::{load, store};
    use arcade_rules::hex::Angle;
    use arcade_rules::trail::Outcome;

    const MISS: Action = Action::Play(Command::Throw(Angle::UP));

    fn with_one_throw(diamonds: Option<u32>) -> Model {
        let quest = "throws 1\nrun RB\ngoal rescue\nR R B\n @".parse().unwrap();
        let mut shell = Shell::new(None, Save::default());
        shell.set_round(Some(QuestRound::new(quest)));
        Model::new(shell, Supplies { power_ups: [0; 3], diamonds: diamonds.map(Diamonds) }, false)
    }

    #[test]
    fn a_save_of_version_1_opens_whole() {
        let json = include_str!("../../../../tests/fixtures/quest-v1.json");
        let (save, notice) = load::<Model>(json);
        let stored: serde_json::Value = serde_json::from_str(json).unwrap();
        assert_eq!((&store(&save)["round"], notice), (&stored["round"], None));
    }

    #[test]
    fn a_last_throw_loses_unless_more_can_be_bought() {
        let price = PowerUp::ExtraThrows.price().0;
        let outcomes = [None, Some(price - 1), Some(price)].map(|diamonds| {
            let mut model = with_one_throw(diamonds);
            model.update(MISS);
            model.update(Action::Play(Command::ExtraThrows));
            (model.round().unwrap().plain().outcome(), model.can_pause(), model.has_ended_here)
        });
        let lost = (Some(Outcome::Lost), false, true);
        assert_eq!(outcomes, [lost, lost, (None, false, false)]);
    }

    #[test]
    fn throws_that_are_bought_at_the_last_chance_are_used_once() {
        let mut model = with_one_throw(Some(500));
        model.update(MISS);
        for diamonds in [400, 401] {
            model.update(Action::Supplied(Supplies {
                power_ups: [0, 0, 1],
                diamonds: Some(Diamonds(diamonds)),
            }));
        }
        assert_eq!(model.round().unwrap().plain().throws_left(), 5);
    }

    #[test]
    fn a_round_that_ended_in_another_tab_is_not_settled_here() {
        let (mut there, mut here) = (with_one_throw(None), with_one_throw(None));
        there.update(MISS);
        let previous = std::mem::replace(&mut here.shell.save, there.shell.save.clone());
        here.on_reload(&previous);
        assert_eq!((there.has_ended_here, here.has_ended_here), (true, false));
    }
}
