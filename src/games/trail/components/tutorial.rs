//! Each lesson is a tiny board and one throw, played out by the real rules.

use super::pieces::{on_field, piece};
use crate::components::{Tutorial, hand};
use crate::games::trail::scene::sheet;
use crate::games::trail::state::{Action, Model};
use crate::render::Sprite;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::{Board, Bubble, Event, Lesson, Missile, land};
use yew::prelude::*;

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

#[derive(PartialEq, Properties)]
pub struct HowToPlayProps {
    pub lesson: Lesson,
    /// More to read, under the lesson's words.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn HowToPlay(&HowToPlayProps { lesson, ref children }: &HowToPlayProps) -> Html {
    let (text, on_dismiss) = (use_text(), use_dispatch::<Model>().on(Action::Close));
    let line = |name| text.get(&format!("trail.lesson.{}.{name}", lesson.name()));
    let explanation = html! {
        <>
            <p>{line("text")}</p>
            if lesson == Lesson::Match {
                <small class="keys">{text.get("trail.keys")}</small>
            }
            {children.clone()}
        </>
    };
    html! {
        <Tutorial title={line("title")} {explanation} on_dismiss={&on_dismiss}>
            // A player who copies the hand taps the picture, and must not be left waiting.
            <div onclick={on_dismiss.reform(drop)}>{demonstration(lesson)}</div>
        </Tutorial>
    }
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
    // Each piece's class says what becomes of it.
    let mut pieces = Vec::new();
    for (cell, bubble) in before.pieces() {
        pieces.extend(after.get(cell).map(|left| ("stays", cell, sheet::of_bubble(left))));
        if after.get(cell) != Some(bubble) {
            pieces.push((
                if fell(cell) { "drops" } else { "pops" },
                cell,
                sheet::of_bubble(bubble),
            ));
        }
        if matches!(bubble, Bubble::Changer(_)) {
            pieces.push(("turns", cell, sheet::of_bubble(Bubble::Changer(Colour::Blue))));
        }
    }
    if lesson == Lesson::Swap {
        pieces.push(("spare", cell, sheet::of_bubble(Bubble::Plain(Colour::Green))));
    }
    pieces.push(("flies", cell, sheet::of_missile(missile)));
    Some(diagram(lesson.name(), pieces, piece, cell))
}

/// Each piece has the class of its animation, and the hand taps `target`.
pub fn diagram(
    name: &'static str,
    pieces: Vec<(&'static str, Cell, Sprite)>,
    draw: fn(Sprite) -> Html,
    target: Cell,
) -> Html {
    html! {
        <span class="lesson" data-lesson={name}>
            <i class="launcher" />
            for (key, (class, cell, sprite)) in pieces.into_iter().enumerate() {
                <span {key} {class} style={on_field(cell.centre())}>{draw(sprite)}</span>
            }
            <span class="taps" style={on_field(target.centre())}>{hand()}</span>
        </span>
    }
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
