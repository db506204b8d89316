//! Where the hand points at the start of a lesson's level, so that nobody has to read.

use super::Model;
use arcade_rules::hex::Point;
use arcade_rules::trail::{Lesson, PowerUp, land};

#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    /// Measured from the window's top.
    Tap(Point),
    Swap,
    Arm(PowerUp),
}

pub fn hint(model: &Model) -> Option<Hint> {
    let round = model.open_round().filter(|_| model.is_running() && !model.shown.is_busy)?;
    let level = round.level();
    let lesson = level.lesson.filter(|_| model.progress().stars(level.id) == 0)?;
    // The very first level is guided to its end, and the others for one throw.
    if lesson != Lesson::Match && round.board() != &level.board {
        return None;
    }
    let power_up = match lesson {
        Lesson::BombPowerUp => Some(PowerUp::Bomb),
        Lesson::RainbowPowerUp => Some(PowerUp::Rainbow),
        _ => None,
    };
    if let Some(power_up) = power_up.filter(|&one| model.armed.is_none() && model.stock(one) > 0) {
        return Some(Hint::Arm(power_up));
    }
    // Of equally good throws, the direct and low one is the easiest to understand.
    let (mut best, mut least) = (Hint::Swap, (round.board().bubbles_left(), false, 0));
    for target in round.targets().all() {
        let mut board = round.board().clone();
        land(&mut board, model.missile(round), target.cell);
        let cost = (board.bubbles_left(), target.bounces, u8::MAX - target.cell.row());
        if cost < least {
            let at = target.cell.centre() - Point::new(0.0, round.window().top_y());
            (best, least) = (Hint::Tap(at), cost);
        }
    }
    let has_swapped = round.commands_text().ends_with('S');
    (best != Hint::Swap || !has_swapped).then_some(best)
}
