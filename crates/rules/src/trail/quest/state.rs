//! All that a quest has beside the trail's own board, and what a throw does to it.

use super::{Boss, Fight, Item, Objective, Quest, QuestEvent, Tile};
use crate::hex::{Cell, Grid};
use crate::trail::impact::Impact;
use crate::trail::ruleset::Ruleset;
use crate::trail::{Board, Bubble, Cause, Event, Missile};

/// What a clover gives.
const CLOVER_THROWS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct QuestState {
    objective: Objective,
    pub items: Grid<Item>,
    pub firefly: Option<Cell>,
    pub fight: Option<Fight>,
}

/// The state during one command, and the quest's own events so far.
pub(super) struct Turn<'a> {
    pub state: &'a mut QuestState,
    pub quest_events: Vec<QuestEvent>,
}

impl QuestState {
    pub fn new(quest: &Quest) -> Self {
        let (mut items, mut firefly) = (Grid::default(), None);
        for (cell, tile) in quest.tiles.pieces() {
            match tile {
                Tile::Item(item) => items.put(cell, item),
                Tile::Firefly => firefly = Some(float_up(&quest.board(), cell)),
                Tile::Bubble(_) => {}
            }
        }
        let fight = quest.objective.boss().map(|boss| Fight::new(boss, &quest.run));
        Self { objective: quest.objective, items, firefly, fight }
    }

    /// How many bubbles, creatures, rows or hearts are still to go. At 0 the quest is won.
    pub fn remaining(&self, board: &Board) -> u32 {
        match self.objective {
            Objective::Clear => board.bubbles_left(),
            Objective::Rescue => {
                self.items.pieces().filter(|&(_, item)| item == Item::Creature).count() as u32
            }
            Objective::Ceiling if Cell::in_row(0).any(|cell| board.get(cell).is_none()) => 0,
            Objective::Ceiling => highest_open_row(board).into(),
            Objective::Lift => self.firefly.map_or(0, |cell| cell.row().into()),
            Objective::Boss(_) => self.fight.as_ref().map_or(0, |fight| fight.hearts),
        }
    }
}

impl Turn<'_> {
    /// Sets off the items beside the landing, and then frees the creatures beside any pop.
    fn set_off_items(&self, impact: &mut Impact, missile: Missile, landing: Cell) {
        for cell in landing.neighbours() {
            match (impact.board.get(cell).and(self.state.items.get(cell)), missile) {
                (Some(Item::ColourBomb), Missile::Colour(colour)) => {
                    let board = &*impact.board;
                    let mut cells = board.cells_where(&|one| {
                        one == cell || board.get(one).is_some_and(|bubble| bubble.matches(colour))
                    });
                    cells.sort_by_key(|one| one.steps_to(cell));
                    impact.pop(Cause::Rainbow, cell, &cells);
                }
                (Some(Item::Clover), _) => {
                    impact.pop(Cause::Match, cell, &[cell]);
                    impact.events.push(Event::ThrowsAdded(CLOVER_THROWS));
                }
                _ => {}
            }
        }
        let popped = popped_cells(&impact.events);
        for (cell, item) in self.state.items.pieces() {
            let is_beside_pop = || cell.neighbours().any(|beside| popped.contains(&beside));
            if item == Item::Creature && impact.board.get(cell).is_some() && is_beside_pop() {
                impact.pop(Cause::Match, cell, &[cell]);
            }
        }
    }

    /// Drops the items that have left the board, and lets the firefly rise.
    fn follow_board(&mut self, board: &Board, events: &[Event]) {
        let state = &mut *self.state;
        for cell in state.items.cells_where(&|cell| board.get(cell).is_none()) {
            let is_popped = popped_cells(events).contains(&cell);
            let event = if is_popped { QuestEvent::Popped } else { QuestEvent::Fell };
            self.quest_events.extend(state.items.take(cell).map(|item| event(cell, item)));
        }
        let risen = state.firefly.map(|cell| float_up(board, cell));
        if std::mem::replace(&mut state.firefly, risen) != risen {
            self.quest_events.extend(risen.map(QuestEvent::Rose));
        }
    }
}

impl Ruleset for Turn<'_> {
    fn land(&mut self, board: &mut Board, missile: Missile, cell: Cell) -> Vec<Event> {
        // The boss is off the board meanwhile, so that it holds nothing up and no blast takes it.
        let body = self.state.fight.as_ref().map(|_| Boss::body());
        body.iter().flatten().for_each(|&part| _ = board.take(part));
        let mut impact = Impact::of(board, missile, cell);
        self.set_off_items(&mut impact, missile, cell);
        let has_popped = !popped_cells(&impact.events).is_empty();
        if let Some(fight) = &mut self.state.fight {
            let is_hit = Boss::wall().contains(&cell);
            if is_hit && impact.board.get(cell).is_some() {
                impact.pop(Cause::Match, cell, &[cell]);
            }
            impact.events.append(&mut fight.count_throw(
                is_hit,
                has_popped,
                &mut self.quest_events,
            ));
        }
        let events = impact.settle();
        body.iter().flatten().for_each(|&part| board.put(part, Bubble::Stone));
        self.follow_board(board, &events);
        events
    }

    fn is_won(&self, board: &Board) -> bool {
        self.state.remaining(board) == 0
    }

    fn after_throw(&mut self, board: &mut Board) -> Vec<Event> {
        let fight = self.state.fight.as_mut();
        fight.map_or(Vec::new(), |fight| fight.after_throw(board, &mut self.quest_events))
    }
}

fn popped_cells(events: &[Event]) -> Vec<Cell> {
    let hits = events.iter().flat_map(|event| match event {
        Event::Popped { hits, .. } => hits.as_slice(),
        _ => &[],
    });
    hits.map(|hit| hit.cell).collect()
}

/// The highest cell that can be reached by rising through empty cells. Of several, the nearest.
pub(super) fn float_up(board: &Board, from: Cell) -> Cell {
    let mut reached = vec![from];
    for row in (0..from.row()).rev() {
        let is_open = |&cell: &Cell| {
            board.get(cell).is_none() && cell.neighbours().any(|below| reached.contains(&below))
        };
        let above: Vec<Cell> = Cell::in_row(row).filter(is_open).collect();
        if above.is_empty() {
            break;
        }
        reached = above;
    }
    let sideways = |cell: &Cell| ((cell.centre().x - from.centre().x).abs() * 2.0) as u32;
    reached.into_iter().min_by_key(sideways).unwrap_or(from)
}

/// How high the open air below the board reaches.
fn highest_open_row(board: &Board) -> u8 {
    let below = board.lowest_row().map_or(0, |row| row.saturating_add(1));
    let empty = (0..=below).flat_map(Cell::in_row).filter(|&cell| board.get(cell).is_none());
    let air: Grid<()> = empty.map(|cell| (cell, ())).collect();
    let open = air.cluster(&Cell::in_row(below).collect::<Vec<_>>(), &|()| true);
    open.into_iter().map(Cell::row).min().unwrap_or(below)
}
