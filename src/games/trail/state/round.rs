//! Starting, playing and leaving a round.

use super::power_ups::usable;
use super::{Announcement, Dialog, Finished, Model};
use crate::games::trail::scene::Shown;
use crate::shell::effect::{Effect, round_over};
use crate::shell::state::GameState;
use arcade_rules::Rules;
use arcade_rules::trail::{Command, Level, LevelId, Round};
use std::rc::Rc;

impl Model {
    pub(super) fn set_round(&mut self, round: Option<Round>) {
        self.shell.set_round(round);
        self.reset_view();
    }

    pub(super) fn reset_view(&mut self) {
        self.is_round_left = false;
        self.shown = self.open_round().map(|round| Shown::of(round)).unwrap_or_default();
        (self.finished, self.armed, self.dialog, self.wanted) = (None, None, None, None);
        self.announcement = Announcement::Turn;
    }

    /// A round that waits on the map is given up for it.
    pub(super) fn begin(&mut self, level: Level) {
        (self.chosen, self.is_round_left) = (None, false);
        self.play(Command::GiveUp);
        self.set_round(Some(Round::new(level)));
    }

    pub(super) fn start(&mut self, id: LevelId) {
        if self.unfinished_round().is_some_and(|round| round.level().id == id) {
            self.chosen = None;
            self.set_round(self.shell.save.round.as_deref().cloned());
        } else {
            self.start_when_fetched(id);
        }
    }

    pub(super) fn go_to_map(&mut self) {
        match self.open_round().map(|round| round.level().id) {
            Some(id) => {
                self.reset_view();
                (self.chosen, self.is_round_left) = (Some(id), true);
            }
            None if self.is_round_left => self.dialog = None,
            None => self.set_round(None),
        }
        self.show_refusals();
    }

    pub(super) fn show_refusals(&mut self) {
        if self.round().is_none() && !self.shell.save.outbox.refused_orders.is_empty() {
            self.dialog = Some(Dialog::Wallet);
        }
    }

    pub(super) fn play(&mut self, command: Command) -> Option<()> {
        let mut round = Round::clone(self.open_round()?);
        let diamonds = self.progress().diamonds();
        let usable = |power_up| usable(power_up, self.owned(power_up), diamonds, command);
        let events = round.apply_owning(command, usable).ok()?;
        let is_side_round = self.shell.is_side_round;
        self.shell.log.commands.push(events);
        self.shown.is_busy = true;
        (self.armed, self.dialog, self.announcement) = (None, None, Announcement::Turn);
        let round = Rc::new(round);
        let is_settled = round.outcome().is_some() && !is_side_round;
        self.shell.save.round = (!is_settled).then(|| round.clone());
        if is_settled {
            let settled = self.settle_round(&round)?;
            self.shell.perform(Effect::Tell(round_over(round.summary())));
            self.finished = Some(Finished { round, settled });
        }
        Some(())
    }
}
