use crate::shell::save::owned_name;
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
    /// Today's round, one from the archive and a challenge each have a save, so none replaces another.
    pub fn save_name(&self, player: Option<&str>, today: Date) -> String {
        let kind = match self.date {
            Some(date) if date == today => "daily",
            Some(_) => "archive",
            None => "challenge",
        };
        owned_name(&format!("{kind}-{}", R::NAME), player)
    }

    pub fn is_played_by(&self, round: &R) -> bool {
        round.opening_text() == self.opening.opening_text()
    }
}
