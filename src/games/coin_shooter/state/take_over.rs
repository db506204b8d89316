//! Points, levels and best scores that were earned in another save.

use super::Model;
use crate::games::coin_shooter::save::Place;
use crate::shell::claim::{Earnings, Handover, TakeOver};
use crate::shell::effect::Effect;
use crate::shell::save::Save;
use crate::shell::state::GameState;
use arcade_rules::Points;
use arcade_rules::coin_shooter::{Command, Round};
use std::rc::Rc;

impl TakeOver for Model {
    type Fetched = ();

    fn take_over(&mut self, Earnings { before, after }: &Earnings<Self>, (): &()) -> Handover {
        let queued = after
            .outbox
            .collects
            .pending()
            .iter()
            .filter(|one| !before.outbox.collects.pending().contains(one));
        let points = queued.fold(after.purse(), |sum, collect| sum + collect.request.points)
            - before.purse();
        self.take_points(
            points,
            Some(after).filter(|_| before.round.is_none() && *after.outbox == *before.outbox),
        );

        let level = if after.profile.unlocked > before.profile.unlocked {
            after.profile.unlocked
        } else {
            0
        };
        let bests = after.profile.best.iter().filter(|best| !before.profile.best.contains(best));
        let profile = self.profile_mut();
        bests.clone().for_each(|&(level, score)| profile.enter_score(level, score));
        profile.unlocked = profile.unlocked.max(level);
        profile.tutorial_seen |= after.profile.tutorial_seen;
        if profile.place == Place::Start {
            profile.choose_level(level);
        }
        self.show_afresh();
        // Their answer has the server told of the level.
        self.shell.perform(Effect::FetchStats);
        let lines = [
            ("coin-shooter.points", points.0),
            ("coin-shooter.level", level),
            ("claim.best_scores", bests.count() as u32),
        ];
        Handover::new(&lines, &[])
    }
}

impl Model {
    /// If `whole` holds just these points, its round comes too, unless one is in play here.
    fn take_points(&mut self, mut points: Points, whole: Option<&Save<Self>>) {
        let is_in_play = self.round().is_some_and(|round| round.outcome().is_none());
        if let Some(other) = whole.filter(|other| other.round.is_some() && !is_in_play) {
            points = self.shell.save.purse();
            self.shell.set_round(other.round.as_deref().cloned());
            let profile = self.profile_mut();
            (profile.place, profile.level, profile.clears) =
                (other.profile.place, other.profile.level, other.profile.clears);
        }
        if points > Points(0) {
            self.round_for_purse().apply(Command::Deposit(points)).ok();
        }
    }

    /// Points need a round to be in, even if the saved one was damaged or did not fit.
    pub(super) fn round_for_purse(&mut self) -> &mut Round {
        let round = self.shell.save.round.take().unwrap_or_else(|| {
            self.profile_mut().place = Place::Start;
            Rc::new(self.deal())
        });
        Rc::make_mut(self.shell.save.round.insert(round))
    }
}
