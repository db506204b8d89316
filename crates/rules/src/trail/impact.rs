//! What a missile does to the board.

use super::{Board, Bubble, Cause, Event, Hit, Missile};
use crate::Points;
use crate::hex::{COLUMNS, Cell, Colour};

/// The fewest bubbles of a colour that pop, the thrown one included.
pub const MATCH_SIZE: usize = 3;
/// How many steps a bomb's blast reaches.
pub const BLAST_RADIUS: u32 = 2;
pub const POP_POINTS: u32 = 10;
pub const FALL_POINTS: u32 = 20;

/// Lands `missile` in the empty `cell`: the match, then blasts, then falls, then thaws.
pub fn land(board: &mut Board, missile: Missile, cell: Cell) -> Vec<Event> {
    Impact::of(board, missile, cell).settle()
}

/// Gives each changer the next colour that a bubble of a fixed colour has, if there is one.
pub(super) fn change_colours(board: &mut Board) -> Option<Event> {
    let mut fixed = [false; Colour::ALL.len()];
    let mut changers = Vec::new();
    for (cell, bubble) in board.pieces() {
        match bubble {
            Bubble::Plain(colour) | Bubble::Ice(colour) => fixed[colour as usize] = true,
            Bubble::Changer(colour) => changers.push((cell, colour as usize)),
            _ => {}
        }
    }
    let mut changed = Vec::new();
    for (cell, old) in changers {
        let mut later = (1..fixed.len()).map(|step| (old + step) % fixed.len());
        if let Some(new) = later.find(|&index| fixed[index]) {
            let bubble = Bubble::Changer(Colour::ALL[new]);
            board.put(cell, bubble);
            changed.push((cell, bubble));
        }
    }
    (!changed.is_empty()).then_some(Event::Changed(changed))
}

/// The groups of one colour that touch `cell`, nearest bubbles first.
fn groups_beside(board: &Board, cell: Cell) -> Vec<Cell> {
    let beside: Vec<Cell> = cell.neighbours().collect();
    let mut groups = Board::default();
    for colour in Colour::ALL {
        for member in board.cluster(&beside, &|bubble| bubble.matches(colour)) {
            groups.put(member, Bubble::Plain(colour));
        }
    }
    groups.cluster(&beside, &|_| true)
}

/// A throw whose pops have begun. Nothing falls or thaws until it is settled.
pub(super) struct Impact<'a> {
    pub board: &'a mut Board,
    pub events: Vec<Event>,
    /// Ice beside something that popped.
    ice: Vec<Cell>,
    /// Every explosive that was set off, in order.
    blasts: Vec<(Cell, Bubble)>,
}

impl<'a> Impact<'a> {
    /// The match, and then the blasts.
    pub fn of(board: &'a mut Board, missile: Missile, cell: Cell) -> Self {
        let mut impact = Self { board, events: Vec::new(), ice: Vec::new(), blasts: Vec::new() };
        match missile {
            Missile::Colour(colour) => {
                impact.board.put(cell, Bubble::Plain(colour));
                let group = impact.board.cluster(&[cell], &|bubble| bubble.matches(colour));
                if group.len() >= MATCH_SIZE {
                    impact.pop(Cause::Match, cell, &group);
                }
            }
            Missile::Rainbow => {
                let groups = groups_beside(impact.board, cell);
                impact.pop(Cause::Rainbow, cell, &groups);
            }
            Missile::Bomb => impact.blasts.push((cell, Bubble::Bomb)),
        }
        cell.neighbours().for_each(|neighbour| impact.trigger(neighbour));
        impact.explode();
        impact
    }

    fn trigger(&mut self, cell: Cell) {
        if let Some(bubble) = self.board.get(cell).filter(|bubble| bubble.is_explosive())
            && !self.blasts.contains(&(cell, bubble))
        {
            self.blasts.push((cell, bubble));
        }
    }

    fn explode(&mut self) {
        let mut next = 0;
        while let Some(&(origin, explosive)) = self.blasts.get(next) {
            let is_bomb = explosive == Bubble::Bomb;
            let mut cells = Vec::new();
            for steps in 0..=if is_bomb { BLAST_RADIUS } else { COLUMNS.into() } {
                cells.extend(self.board.cells_where(&|cell| {
                    (is_bomb || cell.row() == origin.row()) && cell.steps_to(origin) == steps
                }));
            }
            self.pop(if is_bomb { Cause::Bomb } else { Cause::Lightning }, origin, &cells);
            next += 1;
        }
    }

    /// Removes `cells`, which are given nearest first.
    pub fn pop(&mut self, cause: Cause, origin: Cell, cells: &[Cell]) {
        let mut hits: Vec<Hit> = Vec::new();
        for &cell in cells {
            self.trigger(cell);
            let Some(bubble) = self.board.take(cell) else { continue };
            // A blast crosses gaps, but a match travels from bubble to bubble.
            let mut wave = cell.steps_to(origin);
            if wave > 1 && matches!(cause, Cause::Match | Cause::Rainbow) {
                let source = hits.iter().find(|hit| hit.cell.steps_to(cell) == 1);
                wave = source.map_or(wave, |hit| hit.wave + 1);
            }
            hits.push(Hit { cell, bubble, wave });
            let is_ice = |&cell: &Cell| matches!(self.board.get(cell), Some(Bubble::Ice(_)));
            self.ice.extend(cell.neighbours().filter(is_ice));
        }
        let points = Points(hits.len() as u32 * POP_POINTS);
        self.events.push(Event::Popped { cause, origin, hits, points });
    }

    pub fn settle(mut self) -> Vec<Event> {
        if self.events.is_empty() {
            return self.events;
        }
        let loose = self.board.cut_off().into_iter();
        let bubbles: Vec<_> =
            loose.filter_map(|cell| Some((cell, self.board.take(cell)?))).collect();
        if !bubbles.is_empty() {
            let points = Points(bubbles.len() as u32 * FALL_POINTS);
            self.events.push(Event::Fell { bubbles, points });
        }
        let mut thawed = Vec::new();
        for cell in self.ice {
            if let Some(Bubble::Ice(colour)) = self.board.get(cell) {
                self.board.put(cell, Bubble::Plain(colour));
                thawed.push((cell, Bubble::Plain(colour)));
            }
        }
        if !thawed.is_empty() {
            self.events.push(Event::Thawed(thawed));
        }
        self.events
    }
}
