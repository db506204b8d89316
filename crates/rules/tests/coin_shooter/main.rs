mod chains;
mod dealing;
mod properties;
mod rounds;

use arcade_rules::coin_shooter::{Ball, Board, CANNON, LevelSettings, Record, Round, Settings};
use arcade_rules::hex::{Angle, Cell, Colour, Trajectory};

fn cell(row: i32, column: i32) -> Cell {
    Cell::new(row, column).unwrap()
}

fn level_one() -> LevelSettings {
    let mut settings = Settings::default().level(1);
    settings.area_ball_percent = 0;
    settings
}

/// A round on the board that `text` draws, with a red ball in the cannon.
fn scene(text: &str, settings: LevelSettings) -> Round {
    scene_where(text, settings, |_| true)
}

fn scene_where(text: &str, settings: LevelSettings, suits: impl Fn(&Round) -> bool) -> Round {
    let board: Board = text.parse().unwrap();
    let round = |seed| {
        Round::replay(Record {
            board: board.clone(),
            ..Record::deal("r".into(), 1, settings, seed)
        })
        .unwrap()
    };
    (0..1000)
        .map(round)
        .find(|round| round.loaded_ball() == Ball::Plain(Colour::Red) && suits(round))
        .unwrap()
}

/// The middle one of the direct shots that land in `target`.
fn aim(board: &Board, target: Cell) -> Angle {
    let lands = |angle: &Angle| {
        let trajectory = Trajectory::trace(board, CANNON, *angle);
        trajectory.landing() == target && trajectory.bounces().is_empty()
    };
    let angles: Vec<Angle> = Angle::all().filter(lands).collect();
    angles[angles.len() / 2]
}
