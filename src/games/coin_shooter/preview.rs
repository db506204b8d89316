//! What a shot would meet, for the screen reader's words and the hand that shows a first shot.

use arcade_rules::coin_shooter::{Ball, CANNON, MATCH_SIZE, Round};
use arcade_rules::hex::{Angle, Trajectory};

/// The hand keeps to shots that are steep enough to need no wall.
const HINT_DEGREES: i32 = 45;

pub struct Preview {
    pub trajectory: Trajectory,
    /// How many bags of the ball's colour it would join.
    pub joins: u32,
}

impl Preview {
    pub fn of(round: &Round, angle: Angle) -> Self {
        let trajectory = Trajectory::trace(round.board(), CANNON, angle);
        let beside: Vec<_> = trajectory.landing().neighbours().collect();
        let ball = round.loaded_ball();
        let group = round.board().cluster(&beside, &|bag| Ball::Plain(bag.colour) == ball);
        Self { trajectory, joins: group.len() as u32 }
    }

    /// The straight match that forgives the most error, or else the shot straight up.
    pub fn easiest(round: &Round) -> Self {
        let (mut run, mut widest, mut middle) = (0, 0, 0.0);
        for degrees in -HINT_DEGREES..=HINT_DEGREES {
            let shot = Self::of(round, Angle::from_degrees(degrees.into()));
            run = if shot.is_match() && shot.trajectory.bounces().is_empty() { run + 1 } else { 0 };
            if run > widest {
                (widest, middle) = (run, f64::from(degrees - run / 2));
            }
        }
        Self::of(round, Angle::from_degrees(middle))
    }

    pub fn is_match(&self) -> bool {
        self.joins as usize + 1 >= MATCH_SIZE
    }
}
