//! Any lesson, with its demonstration played out by the real rules.

use crate::games::trail::components::pieces::piece;
use crate::games::trail::components::tutorial::{FIRST_BOARD, HowToPlay, diagram};
use crate::games::trail::scene::sheet;
use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::{Board, Bubble, Event, Lesson, Missile, land};
use stylist::{StyleSource, css};
use yew::prelude::*;

/// A board of seven columns, and the row and column that the hand taps.
fn example(lesson: Lesson) -> (&'static str, i32, i32) {
    match lesson {
        Lesson::Match | Lesson::Swap => (FIRST_BOARD, 2, 3),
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
pub struct LessonDialogProps {
    pub lesson: Lesson,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn LessonDialog(&LessonDialogProps { lesson, ref children }: &LessonDialogProps) -> Html {
    html! { <HowToPlay {lesson} demonstration={demonstration(lesson)}>{children.clone()}</HowToPlay> }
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
    Some(
        html! { <div class={classes!(style())} data-lesson={lesson.name()}>{diagram(pieces, piece, cell)}</div> },
    )
}

fn style() -> StyleSource {
    css!(
        r#"
        & > .lesson > span.drops {
          animation-name: trail-drop;
        }

        & > .lesson > span.turns {
          opacity: 0;
          animation-name: trail-turn;
        }

        & > .lesson > span.spare {
          transform: var(--waiting);
          animation-name: trail-spare;
        }

        &[data-lesson="swap"] > .lesson > * {
          --waiting: var(--launcher) translateX(1.5em) scale(0.75);
          --start: var(--waiting);
          --reach: var(--launcher) translateX(1.5em);
        }

        &[data-lesson="bounce"] > .lesson > .flies {
          animation-name: trail-bounce;
        }

        &[data-lesson="scroll"] > .lesson > .stays {
          animation-name: trail-lower;
        }

        @keyframes trail-bounce {
          0%,
          34% {
            transform: var(--launcher);
            animation-timing-function: linear;
          }
          45% {
            transform: translate(0.6em, 0.7em);
          }
          50%,
          56% {
            opacity: 1;
            transform: none;
          }
          63%,
          100% {
            opacity: 0;
            transform: scale(1.5);
          }
        }

        @keyframes trail-spare {
          0%,
          12% {
            transform: var(--launcher);
          }
          22% {
            transform: var(--waiting);
          }
        }

        @keyframes trail-turn {
          0%,
          18% {
            opacity: 1;
          }
          24% {
            opacity: 0;
          }
        }

        @keyframes trail-drop {
          62% {
            transform: none;
            animation-timing-function: ease-in;
          }
          82%,
          100% {
            transform: translateY(6em);
          }
        }

        @keyframes trail-lower {
          0%,
          66% {
            transform: translateY(0);
          }
          82%,
          100% {
            transform: translateY(0.87em);
          }
        }
        "#
    )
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
