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
        let (points, forfeited) = points_earned(before, after);
        let is_whole = before.round.is_none() && after.outbox == before.outbox;
        let has_moved_round = self.take_points(points, Some(after).filter(|_| is_whole));
        let is_begun = |round: &Rc<Round>| round.outcome().is_none() && round.shots_fired() > 0;
        let has_round = is_whole && after.round.as_ref().is_some_and(is_begun);
        let round_if = |is_so: bool| ("claim.round", u32::from(has_round && is_so));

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
        self.reset_view();
        // Reading the stats reports a level that the server lacks.
        self.shell.perform(Effect::FetchStats);
        let lines = [
            ("coin-shooter.points", points.0),
            ("coin-shooter.level", level),
            ("claim.best_scores", bests.count() as u32),
            round_if(has_moved_round),
        ];
        Handover::new(
            &lines,
            &[round_if(!has_moved_round), ("coin-shooter.claim.forfeit", forfeited.0)],
        )
    }
}

/// Also returns the points of `before` that have been given up since.
fn points_earned(before: &Save<Model>, after: &Save<Model>) -> (Points, Points) {
    let earlier = before.outbox.collects.pending();
    let queued: Vec<_> =
        after.outbox.collects.pending().iter().filter(|one| !earlier.contains(one)).collect();
    let total = queued.iter().fold(after.purse(), |sum, collect| sum + collect.request.points);
    // A purse keeps its next key until it is collected under that, or given up.
    let key_of = |save: &Save<Model>| save.round.as_deref().map(Round::next_collect_key);
    let is_kept = key_of(after) == key_of(before)
        || queued.iter().any(|collect| Some(&collect.key) == key_of(before).as_ref());
    if is_kept { (total - before.purse(), Points(0)) } else { (total, before.purse()) }
}

impl Model {
    /// Adds `points` to the purse. `whole` is their save, if it holds no others: its round then moves
    /// here too, unless one is in play. Says whether the round has moved.
    fn take_points(&mut self, mut points: Points, whole: Option<&Save<Self>>) -> bool {
        let is_in_play = self.round().is_some_and(|round| round.outcome().is_none());
        let whole = whole.filter(|other| other.round.is_some() && !is_in_play);
        if let Some(other) = whole {
            points = self.shell.save.purse();
            self.shell.set_round(other.round.as_deref().cloned());
            let profile = self.profile_mut();
            (profile.place, profile.level, profile.clears) =
                (other.profile.place, other.profile.level, other.profile.clears);
        }
        if points > Points(0) {
            self.round_for_purse().apply(Command::Deposit(points)).ok();
        }
        whole.is_some()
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
