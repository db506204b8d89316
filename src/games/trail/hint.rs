//! Where the hand points in a lesson's level, so that nobody has to read.

use super::state::Model;
use crate::shell::state::GameState;
use arcade_rules::hex::Point;
use arcade_rules::trail::{Board, Bubble, Lesson, Missile, PowerUp, Round, land};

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
    let is_teaching = match (lesson, elements(&level.board)) {
        (Lesson::Match, _) => true,
        // Until something pops.
        (_, 0) | (Lesson::Scroll | Lesson::RainbowPowerUp, _) => round.score().0 == 0,
        // Until one of the new element has been dealt with.
        (_, at_first) => elements(round.board()) == at_first,
    };
    let power_up = match lesson {
        Lesson::BombPowerUp => Some(PowerUp::Bomb),
        Lesson::RainbowPowerUp => Some(PowerUp::Rainbow),
        _ => None,
    };
    let is_wanted =
        |&one: &PowerUp| model.armed.is_none() && round.used(one) == 0 && model.stock(one) > 0;
    if !is_teaching {
        return None;
    }
    if let Some(power_up) = power_up.filter(is_wanted) {
        return Some(Hint::Arm(power_up));
    }
    let (worth, at) = best_throw(round, model.missile(round));
    let is_swap_better =
        model.armed.is_none() && best_throw(round, Missile::Colour(round.hand().next)).0 > worth;
    Some(if is_swap_better { Hint::Swap } else { Hint::Tap(at) })
}

/// How many bubbles are not plain.
fn elements(board: &Board) -> usize {
    board.pieces().filter(|(_, bubble)| !matches!(bubble, Bubble::Plain(_))).count()
}

/// Where to throw, and its worth: 2 if it deals with an element, 1 if it pops anything.
fn best_throw(round: &Round, missile: Missile) -> (u32, Point) {
    let (before, mut most, mut best) = (round.board(), 0, (0, Point::default()));
    for target in round.targets().all() {
        let mut board = before.clone();
        land(&mut board, missile, target.cell);
        let gone = before.bubbles_left() + 1 - board.bubbles_left();
        let worth = if elements(&board) < elements(before) { 2 } else { u32::from(gone > 0) };
        // Of equally good throws, the direct and low one is the easiest to understand.
        let merit = ((worth * 1024 + gone) * 2 + u32::from(!target.bounces)) * 256
            + u32::from(target.cell.row());
        if merit >= most {
            most = merit;
            best = (worth, target.cell.centre() - Point::new(0.0, round.window().top_y()));
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::trail::scene::Shown;
    use crate::games::trail::state::Action;
    use crate::games::trail::state::tests::open;
    use arcade_rules::trail::{Command, Level, LevelId, pack_file, read_pack};
    use std::rc::Rc;

    fn shipped(id: u32) -> Level {
        let path = format!(
            "{}/assets/trail/levels/{}",
            env!("CARGO_MANIFEST_DIR"),
            pack_file(LevelId(id))
        );
        let pack = read_pack(&std::fs::read_to_string(path).unwrap()).unwrap();
        pack.into_iter().find(|level| level.id.0 == id).unwrap()
    }

    /// The round after doing all that the hand says.
    fn obey(id: u32, power_ups: u32) -> Rc<Round> {
        let win = r#"{"revision":1,"stars":1,"score":1,"commands":"","paid":true}"#;
        let wins = vec![win; id as usize - 1].join(",");
        let mut model = open(
            &format!(
                r#"{{"version":1,"progress":{{"version":1,"diamonds":0,"power_ups":[{power_ups},{power_ups},0],"wins":[{wins}],"tally":[0,0,0,0,0,0],"missions_paid":0,"days":[]}}}}"#
            ),
            None,
        );
        model.shell.set_round(Some(Round::new(shipped(id))));
        for _ in 0..20 {
            let round = model.round().unwrap().clone();
            let action = match hint(&model) {
                None => return round,
                Some(Hint::Swap) => Action::Play(Command::Swap),
                Some(Hint::Arm(power_up)) => Action::Arm(power_up),
                Some(Hint::Tap(at)) => {
                    let at = at + Point::new(0.0, round.window().top_y());
                    let angle = round.targets().snap(round.board(), at).unwrap().angle;
                    Action::Play(match model.missile(&round) {
                        Missile::Colour(_) => Command::Throw(angle),
                        Missile::Bomb => Command::Bomb(angle),
                        Missile::Rainbow => Command::Rainbow(angle),
                    })
                }
            };
            model.update(action);
            model.update(Action::Shown(Shown::default()));
        }
        panic!("the hand never lets go of level {id}");
    }

    #[test]
    fn the_hand_wins_the_first_level() {
        assert_eq!(obey(1, 2).board().bubbles_left(), 0);
    }

    #[test]
    fn the_hand_uses_each_new_element_within_five_throws() {
        for id in [9, 14, 18, 41, 71] {
            let round = obey(id, 2);
            assert!(elements(round.board()) < elements(&round.level().board), "level {id}");
            assert!(round.level().throws - round.throws_left() <= 5, "level {id}");
        }
    }

    #[test]
    fn a_power_up_lesson_uses_one_or_else_leads_to_a_match() {
        for (id, power_up) in [(7, PowerUp::Bomb), (12, PowerUp::Rainbow)] {
            assert_eq!(obey(id, 2).used(power_up), 1);
            assert!(obey(id, 0).score().0 > 0, "level {id}");
        }
    }
}
