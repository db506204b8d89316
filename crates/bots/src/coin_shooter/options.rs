//! The shots that a player can see on a board.

use arcade_rules::coin_shooter::{Ball, CANNON, ROWS_ABOVE_LINE, Round, knock_down};
use arcade_rules::hex::{Angle, Cell, Trajectory};

/// Players do not tell apart angles that are nearer than half a degree.
const TENTHS_BETWEEN_LOOKS: usize = 5;

/// A run of neighbouring angles that all do the same.
pub struct Shot {
    /// The middle of the run.
    pub angle: Angle,
    pub width: usize,
    pub bags_down: usize,
    /// Whether the ball comes to rest beside a bag of its own colour.
    pub makes_pair: bool,
    pub landing: Cell,
}

impl Shot {
    /// Orders shots: most bags down; then, for a miss, one that is safe, sets up
    /// a match and lies high; then the easiest to hit.
    pub fn merit(&self) -> impl Ord + use<> {
        let miss = (self.bags_down == 0).then(|| {
            let row = self.landing.row();
            (row < ROWS_ABOVE_LINE, self.makes_pair, std::cmp::Reverse(row))
        });
        (self.bags_down, miss, self.width)
    }
}

/// The distinct shots with the loaded ball: the direct ones, and those with one bounce if asked.
pub fn shots(round: &Round, with_bounces: bool) -> Vec<Shot> {
    let (board, ball) = (round.board(), round.loaded_ball());
    let mut trajectory = Trajectory::default();
    let looks: Vec<_> = Angle::all()
        .step_by(TENTHS_BETWEEN_LOOKS)
        .map(|angle| {
            trajectory.retrace(board, CANNON, angle);
            let specials =
                trajectory.touched(board).filter(|(_, bag)| bag.special.is_some()).count();
            (angle, (trajectory.landing(), trajectory.bounces().len(), specials))
        })
        .filter(|&(_, (_, bounces, _))| bounces <= usize::from(with_bounces))
        .collect();

    let runs = looks.chunk_by(|a, b| a.1 == b.1);
    runs.map(|run| {
        let (angle, (landing, ..)) = run[run.len() / 2];
        trajectory.retrace(board, CANNON, angle);
        let links = knock_down(&mut board.clone(), ball, &trajectory, round.settings());
        let mut beside = landing.neighbours().filter_map(|cell| board.get(cell));
        Shot {
            angle,
            width: run.len(),
            bags_down: links.iter().map(|link| link.bags.len()).sum(),
            makes_pair: beside.any(|bag| ball == Ball::Plain(bag.colour)),
            landing,
        }
    })
    .collect()
}
