//! Points that have not been collected. They are the round's.

use super::Model;
use crate::games::coin_shooter::save::Profile;
use crate::shell::save::Save;
use arcade_rules::Points;
use arcade_rules::coin_shooter::{Command, Round};

impl Save<Model> {
    pub fn purse(&self) -> Points {
        self.round.as_deref().map_or(Points(0), Round::purse)
    }

    fn deposit(&mut self, points: Points) {
        if let Some(round) = self.round_mut().filter(|_| points > Points(0)) {
            round.apply(Command::Deposit(points)).ok();
        }
    }

    /// Moves a guest's points here, once. Their round comes too, unless one is in play here.
    pub fn take_over(&mut self, guest: &Self) {
        let Some(round) = &guest.round else { return };
        let (profile, mark) = (self.profile_mut(), round.next_collect_key());
        if profile.taken_over.replace(mark.clone()) == Some(mark) {
            return;
        }
        profile.unlocked = profile.unlocked.max(guest.profile.unlocked);
        profile.tutorial_seen |= guest.profile.tutorial_seen;
        if self.round.as_ref().is_some_and(|own| own.outcome().is_none()) {
            return self.deposit(round.purse());
        }
        let purse = self.purse();
        self.round = Some(round.clone());
        self.deposit(purse);
        let (profile, Profile { place, level, clears, .. }) = (self.profile_mut(), &*guest.profile);
        (profile.place, profile.level, profile.clears) = (*place, *level, *clears);
    }
}
