//! Each lesson is a tiny board and one throw, played out by the real rules.

use super::{Action, pieces};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::icon::Icon;
use crate::components::markup::{div, on_click, ornament, tag_with, words};
use crate::components::modal::modal;
use crate::components::tutorial::hand;
use crate::games::trail::scene::sheet;
use crate::platform::text::text;
use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::{Board, Bubble, Event, Lesson, Missile, land};
use yew::Html;

/// A board of seven columns, and the row and column that the hand taps.
fn example(lesson: Lesson) -> (&'static str, i32, i32) {
    match lesson {
        Lesson::Match | Lesson::Swap => ("BBGGYYB\nBGRRYB", 2, 3),
        Lesson::Drop => ("BB.RRBB\nB.Y..B\n..GY", 1, 3),
        Lesson::Bounce => ("BBGGYRR\n.BGYY\n..GYBB", 1, 5),
        Lesson::Scroll => ("BBGGYYB\nGYYBBG\n.RRRRR", 3, 3),
        Lesson::BombPowerUp => ("BGYBGYB\nYBGYBG\n.YB.GY", 2, 3),
        Lesson::RainbowPowerUp => ("PBBPYYP\nPBBYYP", 2, 3),
        Lesson::Stone => ("BB.RRBB\nB.#..B\n..##", 1, 3),
        Lesson::Ice => ("BbbgyyB\n.bRRy", 2, 3),
        Lesson::Bomb => ("BGYBGYB\nY#GY#G\n..#*#", 3, 3),
        Lesson::Changer => ("BBGGYYB\nBG11YB", 2, 3),
        Lesson::Lightning => ("BBGGYYB\nGY#=BG", 2, 3),
    }
}

pub fn dialog(lesson: Lesson, shell: &Shell<Action>) -> Html {
    let line = |part| text(&["trail.lesson.", lesson.name(), part].concat());
    let dismiss = Button::new(Look::Main, "tutorial.dismiss", shell.on(Action::Close));
    let explanation = vec![
        words("p", "", line(".text")),
        words(
            "small",
            "keys",
            if lesson == Lesson::Match { text("trail.keys") } else { "".into() },
        ),
        dismiss.icon(Icon::CHECK).test_id("dismiss").view(),
    ];
    // A player who copies the hand taps the picture, and must not be left waiting.
    let picture = tag_with("div", "", vec![demonstration(lesson).unwrap_or_default()]);
    let halves = vec![on_click(picture, shell.on(Action::Close)), div("stack", explanation)];
    modal("tutorial", line(".title"), Some(shell.on(Action::Close)), vec![div("halves", halves)])
}

fn demonstration(lesson: Lesson) -> Option<Html> {
    let (rows, row, column) = example(lesson);
    let (before, cell) = (Board::from_text(rows).ok()?, Cell::new(row, column)?);
    let missile = match lesson {
        Lesson::BombPowerUp => Missile::Bomb,
        Lesson::RainbowPowerUp => Missile::Rainbow,
        _ => Missile::Colour(Colour::Red),
    };
    let mut after = before.clone();
    let events = land(&mut after, missile, cell);
    let fell = |cell| {
        events.iter().any(|event| {
            matches!(event, Event::Fell { bubbles, .. } if bubbles.iter().any(|fallen| fallen.0 == cell))
        })
    };
    let piece = |class, cell: Cell, sprite| {
        pieces::on_field(class, cell.centre(), vec![pieces::picture(sprite)])
    };
    let mut parts = vec![ornament("launcher")];
    for (cell, bubble) in before.pieces() {
        parts.extend(after.get(cell).map(|left| piece("stays", cell, sheet::of_bubble(left))));
        if after.get(cell) != Some(bubble) {
            parts.push(piece(
                if fell(cell) { "drops" } else { "pops" },
                cell,
                sheet::of_bubble(bubble),
            ));
        }
        if matches!(bubble, Bubble::Changer(_)) {
            parts.push(piece("turns", cell, sheet::of_bubble(Bubble::Changer(Colour::Blue))));
        }
    }
    if lesson == Lesson::Swap {
        parts.push(piece("spare", cell, sheet::of_bubble(Bubble::Plain(Colour::Green))));
    }
    parts.push(piece("flies", cell, sheet::of_missile(missile)));
    parts.push(pieces::on_field("taps", cell.centre(), vec![hand()]));
    Some(pieces::span("lesson", "data-lesson", lesson.name().into(), parts))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_a_board_with_room_for_its_throw() {
        let names = "match drop swap bounce scroll bomb-power-up rainbow-power-up stone ice bomb \
                     changer lightning";
        for name in names.split_whitespace() {
            let (rows, row, column) = example(Lesson::from_name(name).unwrap());
            let (mut board, cell) =
                (Board::from_text(rows).unwrap(), Cell::new(row, column).unwrap());
            assert_eq!(board.get(cell), None, "{name}");
            let missile = if name.ends_with("power-up") {
                Missile::Bomb
            } else {
                Missile::Colour(Colour::Red)
            };
            assert!(!land(&mut board, missile, cell).is_empty(), "{name}");
        }
    }
}
