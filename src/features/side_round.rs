//! A daily round or a challenge. It has a save of its own, beside the player's own round.

use arcade_rules::daily::Date;
use arcade_rules::share::Shared;
use std::rc::Rc;

#[derive(PartialEq)]
pub struct SideRound<R> {
    /// Before its first command.
    pub opening: Rc<R>,
    /// If it is that date's daily round.
    pub date: Option<Date>,
    pub rival: Option<Rc<R>>,
}

impl<R: Shared> SideRound<R> {
    pub fn is_played_by(&self, round: &R) -> bool {
        round.opening_text() == self.opening.opening_text()
    }
}
