//! What has happened lately, for readers that each keep their own place.
//!
//! Yew may render once for several actions, so a state must hold more than its latest event.

use arcade_rules::Rules;
use std::rc::Rc;

/// More than can come between two renders, or during one write.
const KEPT: usize = 128;

/// The latest entries of a sequence. It is cheap to clone.
pub struct Log<T> {
    latest: Rc<Vec<Rc<T>>>,
    end: usize,
}

impl<T> Log<T> {
    pub fn push(&mut self, entry: T) {
        let latest = Rc::make_mut(&mut self.latest);
        if latest.len() == KEPT {
            latest.remove(0);
        }
        latest.push(Rc::new(entry));
        self.end += 1;
    }

    /// How many entries there have ever been: the place of a reader who has seen them all.
    pub fn end(&self) -> usize {
        self.end
    }

    /// The entries from `place` on, as far as they are kept.
    pub fn since(&self, place: usize) -> &[Rc<T>] {
        &self.latest[self.latest.len().saturating_sub(self.end.saturating_sub(place))..]
    }

    /// Whether a reader at `place` can catch up without missing anything.
    pub fn reaches(&self, place: usize) -> bool {
        place + self.since(place).len() == self.end
    }

    pub fn last(&self) -> Option<&T> {
        self.latest.last().map(Rc::as_ref)
    }
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { latest: Rc::default(), end: 0 }
    }
}

impl<T> Clone for Log<T> {
    fn clone(&self) -> Self {
        Self { latest: self.latest.clone(), end: self.end }
    }
}

/// The events of each command since a round was put on the screen.
#[derive(Clone)]
pub struct EventLog<R: Rules> {
    pub commands: Log<Vec<R::Event>>,
    /// Tells this log from that of another round, or of the same round loaded again.
    identity: Rc<()>,
}

/// A reader's place in an [`EventLog`].
#[derive(Clone, Default)]
pub struct Cursor {
    identity: Rc<()>,
    place: usize,
}

impl PartialEq for Cursor {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.identity, &other.identity) && self.place == other.place
    }
}

impl<R: Rules> Default for EventLog<R> {
    fn default() -> Self {
        Self { commands: Log::default(), identity: Rc::default() }
    }
}

impl<R: Rules> EventLog<R> {
    pub fn end(&self) -> Cursor {
        Cursor { identity: self.identity.clone(), place: self.commands.end() }
    }

    /// Each command's events from `cursor` on. `None` if the reader must start afresh from the round.
    pub fn since(&self, cursor: &Cursor) -> Option<&[Rc<Vec<R::Event>>]> {
        let follows =
            Rc::ptr_eq(&self.identity, &cursor.identity) && self.commands.reaches(cursor.place);
        follows.then(|| self.commands.since(cursor.place))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::tests::counter::Round;

    #[test]
    fn a_reader_gets_each_command_once_however_many_came_together() {
        let mut log = EventLog::<Round>::default();
        let start = log.end();
        [vec![1], vec![2, 3]].into_iter().for_each(|events| log.commands.push(events));
        assert_eq!(log.since(&start), Some(&[Rc::new(vec![1]), Rc::new(vec![2, 3])][..]));
        assert_eq!(log.since(&log.end()), Some(&[][..]));
    }

    #[test]
    fn a_reader_starts_afresh_in_a_new_round_after_a_rollback_and_when_left_behind() {
        let mut log = EventLog::<Round>::default();
        let (start, earlier) = (log.end(), log.clone());
        assert_eq!(EventLog::<Round>::default().since(&start), None);
        (0..KEPT).for_each(|_| log.commands.push(Vec::new()));
        assert_eq!(log.since(&start).map(<[_]>::len), Some(KEPT));
        assert_eq!(earlier.since(&log.end()), None);
        log.commands.push(Vec::new());
        assert_eq!(log.since(&start), None);
    }
}
