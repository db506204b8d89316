//! What one shot knocks down, link by link, and what each link scores.

use super::{Bag, Ball, Board, LevelSettings, Special};
use crate::Points;
use crate::hex::{Cell, Trajectory};

/// Bags of one colour that make a match, the ball included.
pub const MATCH_SIZE: usize = 3;

/// Why a link's bags fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Match,
    AreaBall(Cell),
    Special(Special, Cell),
    /// Nothing holds them to the top any more.
    CutOff,
}

/// One step of a chain reaction. A bag is in one link at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub cause: Cause,
    pub bags: Vec<(Cell, Bag)>,
    /// 100 for an ordinary match; more for a combo and for each later link.
    pub multiplier_percent: u32,
    /// The bags' worth, multiplied, and the bonus for a special bag.
    pub points: Points,
}

/// Lands `ball` at the end of `trajectory`, and takes from `board` all that falls.
pub fn knock_down(
    board: &mut Board,
    ball: Ball,
    trajectory: &Trajectory,
    settings: &LevelSettings,
) -> Vec<Link> {
    let landing = trajectory.landing();
    let mut triggered = Vec::new();
    trajectory.touched(board).for_each(|(cell, bag)| trigger(&mut triggered, cell, bag));
    let mut chain = Chain { board, settings, triggered, links: Vec::new() };

    match ball {
        Ball::Plain(colour) => {
            chain.board.put(landing, Bag::plain(colour));
            let group = chain.board.cluster(&[landing], &|bag| bag.colour == colour);
            if group.len() >= MATCH_SIZE {
                chain.add(Cause::Match, &group);
            }
        }
        Ball::Area => {
            let near = |cell| landing.steps_to(cell) <= settings.area_ball_radius;
            chain.add(Cause::AreaBall(landing), &chain.board.cells_where(&near));
        }
    }

    let mut next = 0;
    while let Some(&(special, at)) = chain.triggered.get(next) {
        let caught = chain.board.cells_where(&|cell| match special {
            Special::Bomb => at.steps_to(cell) <= settings.bomb_radius,
            Special::Row => at.row() == cell.row(),
        });
        chain.add(Cause::Special(special, at), &caught);
        next += 1;
    }

    if !chain.links.is_empty() {
        let loose = chain.board.cut_off();
        if !loose.is_empty() {
            chain.add(Cause::CutOff, &loose);
        }
    }
    chain.links
}

struct Chain<'a> {
    board: &'a mut Board,
    settings: &'a LevelSettings,
    /// Special bags that have been set off, in the order in which they go.
    triggered: Vec<(Special, Cell)>,
    links: Vec<Link>,
}

impl Chain<'_> {
    fn add(&mut self, cause: Cause, cells: &[Cell]) {
        let mut bags = Vec::new();
        for &cell in cells {
            if let Some(bag) = self.board.take(cell) {
                bags.push((cell, bag));
                trigger(&mut self.triggered, cell, bag);
            }
        }
        let (settings, count) = (self.settings, bags.len() as u32);
        let multiplier_percent = match self.links.last() {
            Some(link) => link.multiplier_percent + settings.chain_bonus_percent,
            None if cause == Cause::Match => {
                100 + (count / settings.combo_size).min(2) * settings.combo_bonus_percent
            }
            None => 100,
        };
        let worth = (count * settings.points_per_bag).saturating_mul(multiplier_percent) / 100;
        let bonus =
            if matches!(cause, Cause::Special(..)) { settings.special_bag_bonus } else { 0 };
        self.links.push(Link { cause, bags, multiplier_percent, points: Points(worth + bonus) });
    }
}

fn trigger(triggered: &mut Vec<(Special, Cell)>, cell: Cell, bag: Bag) {
    if let Some(special) = bag.special
        && !triggered.contains(&(special, cell))
    {
        triggered.push((special, cell));
    }
}
