//! The lessons of Classic's practice and of Advanced's first round. Each is learnt by doing it.

use super::attention::deepest;
use arcade_rules::renewals::{Command, Customer, Mind, Resource, Round};

/// Whoever has ignored the guide for so long does not want it.
pub const LAST_DAY: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    CheckIn,
    Boost,
    /// The practice is done.
    Ready,
    Hours,
    HiddenNeed,
    Engineering,
}

impl Lesson {
    pub const PRACTICE: [Self; 5] =
        [Self::CheckIn, Self::CheckIn, Self::CheckIn, Self::Boost, Self::Ready];
    pub const ADVANCED: [Self; 3] = [Self::Hours, Self::HiddenNeed, Self::Engineering];

    /// The customer to try it on, if there is one today.
    pub fn customer(self, round: &Round) -> Option<usize> {
        let can_use = |resource, index, one: &Customer| {
            let Mind::Known(need) = one.mind() else { return false };
            let remedy = need.remedy();
            remedy.resource() == resource && round.check(Command::Act(index, remedy)).is_ok()
        };
        let suits = |&(index, one): &(usize, &Customer)| match self {
            Self::Hours => can_use(Resource::Hours, index, one),
            Self::Engineering => can_use(Resource::Engineering, index, one),
            _ => {
                one.mind() == Mind::Hidden && one.work.is_none() && round.stock(Resource::Hours) > 0
            }
        };
        let found = match self {
            Self::CheckIn | Self::Ready => deepest(round),
            Self::Boost => round.active().min_by_key(|(_, one)| one.health),
            _ => round.active().filter(suits).max_by_key(|(_, one)| one.margin()),
        };
        found.map(|(index, _)| index)
    }

    /// `round` is as `command` has left it.
    pub fn is_learnt_by(self, command: Command, round: &Round) -> bool {
        let Command::Act(index, action) = command else {
            return matches!(
                (self, command),
                (Self::CheckIn, Command::Contact(_)) | (Self::Boost, Command::Boost(_))
            );
        };
        self == match action.resource() {
            Resource::Engineering => Self::Engineering,
            Resource::Hours if round.customers()[index].mind() == Mind::Hidden => Self::HiddenNeed,
            Resource::Hours => Self::Hours,
        }
    }
}
