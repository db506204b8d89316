use super::state::float_up;
use super::{Boss, Fault, Item, Objective, Tile};
use crate::hex::{Cell, Colour, Grid};
use crate::trail::{Board, Level, LevelId, MAX_THROWS};
use crate::{Points, fnv};

/// More would let a round outgrow [`MAX_COMMANDS`](crate::trail::MAX_COMMANDS).
const MAX_CLOVERS: usize = 5;
/// The most colours in a run.
pub const MAX_RUN: usize = 99;

/// All that a round of a quest starts from. `parse` and `to_string` read and write its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quest {
    pub id: LevelId,
    pub revision: u32,
    pub throws: u32,
    pub star_scores: [Points; 2],
    pub run: Vec<Colour>,
    pub objective: Objective,
    pub tiles: Grid<Tile>,
}

impl Default for Quest {
    /// With an empty board. Its id is no level's.
    fn default() -> Self {
        Self {
            id: LevelId::DRAFT,
            revision: 1,
            throws: 20,
            star_scores: [Points(1000), Points(1500)],
            run: Vec::new(),
            objective: Objective::Clear,
            tiles: Grid::default(),
        }
    }
}

impl From<Level> for Quest {
    fn from(Level { id, revision, throws, star_scores, run, board, .. }: Level) -> Self {
        let tiles = board.pieces().map(|(cell, bubble)| (cell, Tile::Bubble(bubble))).collect();
        Self { id, revision, throws, star_scores, run, objective: Objective::Clear, tiles }
    }
}

impl Quest {
    /// As the trail's own rules see it, without any boss.
    pub fn board(&self) -> Board {
        self.tiles.pieces().filter_map(|(cell, tile)| Some((cell, tile.bubble()?))).collect()
    }

    pub(super) fn level(&self) -> Level {
        let Self { id, revision, throws, star_scores, .. } = *self;
        let (run, board) = (self.run.clone(), self.board());
        Level { id, revision, throws, star_scores, run, lesson: None, board }
    }

    /// This as the level of an operator's event. Its revision follows from its content, so an
    /// operator cannot forget to raise it.
    pub fn for_event(mut self, event: &str) -> Self {
        (self.id, self.revision) = (LevelId::of_event(event), 1);
        self.revision = fnv(self.to_string().bytes()).max(1);
        self
    }

    pub fn cells_of(&self, tile: Tile) -> Vec<Cell> {
        self.tiles.cells_where(&|cell| self.tiles.get(cell) == Some(tile))
    }

    /// Adds to the run each colour of the board that it lacks.
    pub fn complete_run(&mut self) {
        let board = self.board();
        for colour in Colour::ALL {
            if board.has_colour(colour) && !self.run.contains(&colour) {
                self.run.push(colour);
            }
        }
    }

    /// The first reason why it cannot be played, with the cells at fault.
    pub fn check(&self) -> Result<(), (Fault, Vec<Cell>)> {
        let board = self.board();
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err((fault, Vec::new())) };
        let is_colourless = |cell: Cell| board.get(cell).is_some_and(|one| one.colour().is_none());
        let is_thrown = |colour| self.run.contains(&colour) || !board.has_colour(colour);
        require(!board.is_empty(), Fault::Empty)?;
        self.check_objective(&board)?;
        forbid(board.cut_off(), Fault::Loose)?;
        forbid(Cell::in_row(0).filter(|&cell| is_colourless(cell)), Fault::TopRow)?;
        let clovers = self.cells_of(Tile::Item(Item::Clover));
        forbid(clovers.into_iter().skip(MAX_CLOVERS), Fault::TooManyClovers)?;
        require((1..=MAX_THROWS).contains(&self.throws), Fault::Throws)?;
        require(self.star_scores[0] < self.star_scores[1], Fault::Stars)?;
        require(Colour::ALL.into_iter().all(is_thrown) && self.run.len() <= MAX_RUN, Fault::Run)
    }

    fn check_objective(&self, board: &Board) -> Result<(), (Fault, Vec<Cell>)> {
        let creatures = self.cells_of(Tile::Item(Item::Creature));
        if creatures.is_empty() == (self.objective == Objective::Rescue) {
            return Err((Fault::Creatures, creatures));
        }
        let fireflies = self.cells_of(Tile::Firefly);
        let is_free = fireflies.iter().any(|&cell| float_up(board, cell).row() == 0);
        if is_free || fireflies.len() != usize::from(self.objective == Objective::Lift) {
            return Err((Fault::Firefly, fireflies));
        }
        let is_empty = |cell: &Cell| board.get(*cell).is_none();
        match self.objective {
            Objective::Ceiling => forbid(Cell::in_row(0).filter(is_empty), Fault::OpenCeiling),
            Objective::Boss(_) => forbid(
                Boss::body().into_iter().filter(|cell| !is_empty(cell)),
                Fault::NoRoomForBoss,
            ),
            _ => Ok(()),
        }
    }
}

fn forbid(cells: impl IntoIterator<Item = Cell>, fault: Fault) -> Result<(), (Fault, Vec<Cell>)> {
    let cells: Vec<Cell> = cells.into_iter().collect();
    if cells.is_empty() { Ok(()) } else { Err((fault, cells)) }
}
