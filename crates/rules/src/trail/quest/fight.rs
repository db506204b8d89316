use super::{Boss, QuestEvent};
use crate::Points;
use crate::hex::{Cell, Colour};
use crate::trail::{Board, Bubble, Cause, Event};

/// The hits that beat a boss.
pub const HEARTS: u32 = 4;
/// After so many pops in a row, the frog hits the boss with its tongue.
pub const FROG_STREAK: u32 = 5;
const HIT_POINTS: u32 = 100;

/// How a round against a boss stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub boss: Boss,
    pub hearts: u32,
    /// From 1.
    pub throws_to_trick: u32,
    /// The throws in a row that have popped something. A hit does not break it.
    pub streak: u32,
    is_hit_since_trick: bool,
    needs_wall: bool,
    /// The level's run. What the boss makes takes its colours from the front, which then go to the back.
    colours: Vec<Colour>,
}

impl Fight {
    pub(super) fn new(boss: Boss, run: &[Colour]) -> Self {
        Self {
            boss,
            hearts: HEARTS,
            throws_to_trick: boss.period(),
            streak: 0,
            is_hit_since_trick: false,
            needs_wall: false,
            colours: run.to_vec(),
        }
    }

    /// The cells that its trick would take on this board.
    pub fn threatened(&self, board: &Board) -> Vec<Cell> {
        self.boss.trick(board, &self.colours).into_iter().map(|(cell, _)| cell).collect()
    }

    /// Counts a throw, and gives the points for any hits.
    pub(super) fn count_throw(
        &mut self,
        is_hit: bool,
        has_popped: bool,
        quest_events: &mut Vec<QuestEvent>,
    ) -> Vec<Event> {
        self.streak = if has_popped || is_hit { self.streak + u32::from(has_popped) } else { 0 };
        let frog_hits = self.streak == FROG_STREAK;
        self.streak %= FROG_STREAK;
        let mut events = Vec::new();
        for (happens, by_frog) in [(is_hit, false), (frog_hits, true)] {
            if happens && self.hearts > 0 {
                self.hearts -= 1;
                (self.is_hit_since_trick, self.needs_wall) = (true, true);
                quest_events.push(QuestEvent::Hit { by_frog });
                let (origin, points) = (Boss::body()[0], Points(HIT_POINTS));
                events.push(Event::Popped { cause: Cause::Bomb, origin, hits: Vec::new(), points });
            }
        }
        events
    }

    /// After a hit it mends its wall, and when its time has come it plays its trick.
    pub(super) fn after_throw(
        &mut self,
        board: &mut Board,
        quest_events: &mut Vec<QuestEvent>,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        if std::mem::take(&mut self.needs_wall) {
            // In pairs, so that one throw can open it.
            let pairs = self.colours.iter().cycle().flat_map(|&colour| [Bubble::Plain(colour); 2]);
            let gaps =
                Boss::wall().into_iter().zip(pairs).filter(|&(cell, _)| board.get(cell).is_none());
            let wall = gaps.collect();
            events.extend(self.put(board, wall));
        }
        self.throws_to_trick -= 1;
        if self.throws_to_trick == 0 {
            self.throws_to_trick = self.boss.period();
            let heals = self.boss == Boss::Bear && !self.is_hit_since_trick && self.hearts < HEARTS;
            self.hearts += u32::from(heals);
            self.is_hit_since_trick = false;
            let trick = self.boss.trick(board, &self.colours);
            quest_events.extend((heals || !trick.is_empty()).then_some(QuestEvent::Trick));
            events.extend(self.put(board, trick));
        }
        events
    }

    fn put(&mut self, board: &mut Board, bubbles: Vec<(Cell, Bubble)>) -> Option<Event> {
        bubbles.iter().for_each(|&(cell, bubble)| board.put(cell, bubble));
        self.colours.rotate_left(1);
        (!bubbles.is_empty()).then_some(Event::Changed(bubbles))
    }
}
