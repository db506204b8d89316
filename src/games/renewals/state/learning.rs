//! The guide and the practice.

use super::{COACHING_BEATS, Model};
use crate::games::renewals::guide::{LAST_DAY, Lesson};
use crate::games::renewals::practice;
use crate::shell::state::GameState;
use arcade_rules::renewals::{Command, Mode, Round};
use std::rc::Rc;

impl Model {
    pub(in super::super) fn is_practising(&self) -> bool {
        !self.shell.is_side_round
            && self.saved_round().is_some_and(|round| practice::is_practice(round))
    }

    /// The first lesson that can be tried now, and on whom.
    pub(in super::super) fn lesson(&self) -> Option<(Lesson, usize)> {
        let round = self.saved_round().filter(|_| self.can_pause())?;
        self.lessons.iter().find_map(|&lesson| Some((lesson, lesson.customer(round)?)))
    }

    /// Begins the practice, or begins it again after a loss, which stays in the news.
    pub(super) fn practise(&mut self, is_slow: bool) {
        let (waiting, headline) = match self.is_practising() {
            true => (self.after_practice.take(), std::mem::take(&mut self.headline)),
            false => (
                self.saved_round().map(|round| Rc::new(round.with_seed(round.seed()))),
                Default::default(),
            ),
        };
        self.shell.save.profile_mut().see_tutorial(Mode::Classic);
        self.begin(practice::round(self.setup.settings), is_slow);
        (self.after_practice, self.headline, self.coaching) = (waiting, headline, COACHING_BEATS);
    }

    pub(super) fn skip_lessons(&mut self) {
        let is_slow = self.profile().slow_clock;
        match self.after_practice.take() {
            Some(round) => self.begin(Rc::unwrap_or_clone(round), is_slow),
            None if self.is_practising() => self.start(Mode::Classic, None, is_slow),
            None => (self.lessons, self.coaching) = (Vec::new(), 0),
        }
    }

    pub(super) fn learn(&mut self, command: Command, round: &Round) {
        if round.day() > LAST_DAY && !self.is_practising() {
            self.lessons.clear();
        }
        let Some(place) =
            self.lessons.iter().position(|lesson| lesson.is_learnt_by(command, round))
        else {
            return;
        };
        self.lessons.remove(place);
        self.chosen = None;
        // Advanced's clock waits for the next lesson as it did for the first.
        if round.mode() == Mode::Advanced && self.count_in > 0 && self.lesson().is_some() {
            self.coaching = COACHING_BEATS;
        }
    }
}
