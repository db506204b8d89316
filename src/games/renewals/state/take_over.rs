//! Best scores, and a round in play, from another save.

use super::Model;
use crate::shell::claim::{Earnings, Handover, TakeOver};
use crate::shell::state::GameState;
use arcade_rules::renewals::{Mode, Round};

impl TakeOver for Model {
    type Fetched = ();

    fn take_over(&mut self, Earnings { before, after }: &Earnings<Self>, (): &()) -> Handover {
        let (profile, mut bests) = (self.shell.save.profile_mut(), 0);
        for (own, (&old, &new)) in
            profile.best.iter_mut().zip(before.profile.best.iter().zip(&after.profile.best))
        {
            if new > old {
                (*own, bests) = (new.max(*own), bests + 1);
            }
        }
        for mode in [Mode::Classic, Mode::Advanced] {
            if after.profile.has_seen_tutorial(mode) {
                profile.see_tutorial(mode);
            }
        }

        // One that the other player began is theirs.
        let is_new =
            |round: &Round| before.round.as_ref().is_none_or(|earlier| !same_game(earlier, round));
        let round =
            after.round.as_deref().filter(|round| round.outcome().is_none() && is_new(round));
        let has_room = !self.can_pause();
        if let Some(round) = round.filter(|_| has_room) {
            self.shell.save.profile_mut().slow_clock = after.profile.slow_clock;
            self.shell.set_round(Some(round.clone()));
            self.resume();
        }
        let round_if = |is_so: bool| ("claim.round", u32::from(round.is_some() && is_so));
        Handover::new(&[("claim.best_scores", bests), round_if(has_room)], &[round_if(!has_room)])
    }
}

fn same_game(one: &Round, other: &Round) -> bool {
    (one.mode(), one.seed()) == (other.mode(), other.seed())
}
