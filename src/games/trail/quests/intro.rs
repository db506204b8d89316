//! A quest's goal, shown before its first throw and as its Help.

use super::narration::{goal_kind, goal_name, trick};
use super::pictures::picture;
use crate::components::{Tip, Tutorial};
use crate::games::trail::components::dialogs::{Legend, tips_for};
use crate::games::trail::components::tutorial::diagram;
use crate::games::trail::scene::quest::sheet;
use crate::shell::context::use_text;
use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::quest::{Item, Objective, Quest, QuestRound, Tile};
use arcade_rules::trail::{Board, Bubble};
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

const RED: Tile = Tile::Bubble(Bubble::Plain(Colour::Red));

#[derive(PartialEq, Properties)]
pub struct IntroProps {
    pub round: Rc<QuestRound>,
    pub on_dismiss: Callback<()>,
}

#[component]
pub fn Intro(IntroProps { round, on_dismiss }: &IntroProps) -> Html {
    let (text, objective) = (use_text(), round.quest().objective);
    let explanation = html! {
        <>
            <p>{text.get(&format!("trail.quest.{}.text", goal_kind(objective)))}</p>
            if let Some(boss) = objective.boss() {
                <p class="warning">{trick(&text, boss)}</p>
            }
            <Legend tips={Rc::new(tips(round.quest()))} />
        </>
    };
    html! {
        <Tutorial title={goal_name(&text, objective)} {explanation} {on_dismiss}>
            <div class={classes!(style())} data-goal={goal_kind(objective)} onclick={on_dismiss.reform(drop)}>{demonstration(objective)}</div>
        </Tutorial>
    }
}

fn tips(quest: &Quest) -> Vec<Tip> {
    let frog = Tip { picture: html! { <i class="frog" /> }, caption: "trail.quest.frog.text" };
    let items = [
        (Item::ColourBomb, "trail.quest.colour_bomb.text"),
        (Item::Clover, "trail.quest.clover.text"),
    ]
    .into_iter()
    .filter(|&(item, _)| !quest.cells_of(Tile::Item(item)).is_empty())
    .map(|(item, caption)| Tip { picture: picture(sheet::of_item(item)), caption });
    let mut bubbles = Board::default();
    for (cell, tile) in quest.tiles.pieces() {
        if let Tile::Bubble(bubble) = tile {
            bubbles.put(cell, bubble);
        }
    }
    quest
        .objective
        .boss()
        .map(|_| frog)
        .into_iter()
        .chain(items)
        .chain(tips_for(&bubbles, None))
        .collect()
}

/// On a board of seven columns, a red bubble is thrown and the other red ones pop.
fn demonstration(objective: Objective) -> Option<Html> {
    let (rows, row, column) = match objective {
        Objective::Clear => ("..RRR", 1, 3),
        Objective::Rescue => ("BBGGYYB\nBG@GYB\n.GRR.Y", 2, 4),
        Objective::Ceiling => ("BBGRYYB\nBGRRYB\nBG..GYB", 2, 3),
        Objective::Lift => ("BBGRYYB\nBGRRYB\nBG^.GYB", 2, 3),
        Objective::Boss(_) => ("BB...GG\nBY..YG\nGYY.BBG", 2, 3),
    };
    let (target, mut pieces) = (Cell::new(row, column)?, Vec::new());
    if let Some(boss) = objective.boss() {
        pieces.push(("boss", Cell::new(0, 3)?, sheet::of_boss(boss)));
    }
    for (row, symbols) in (0..).zip(rows.lines()) {
        for (column, symbol) in (0..).zip(symbols.chars()) {
            let (cell, Some(tile)) = (Cell::new(row, column)?, Tile::from_symbol(symbol)) else {
                continue;
            };
            let class = match tile {
                RED | Tile::Item(_) => "pops",
                Tile::Firefly => "rises",
                Tile::Bubble(_) => "stays",
            };
            pieces.push((class, cell, sheet::of_tile(tile)));
            pieces.extend(matches!(tile, Tile::Item(_)).then_some(("escapes", cell, sheet::FREED)));
        }
    }
    pieces.push(("flies", target, sheet::of_tile(RED)));
    Some(diagram(pieces, picture, target))
}

fn style() -> StyleSource {
    css!(
        r#"
        & > .lesson.lesson {
          font-size: min(2.1 * var(--u), max(1.3 * var(--u), (var(--vh) - 25 * var(--u)) / 6));
        }

        &[data-goal="ceiling"] > .lesson,
        &[data-goal="lift"] > .lesson {
          box-shadow: inset 0 1em var(--gold), 0 0 0 0.08em var(--ink);
        }

        &[data-goal="ceiling"] > .lesson::after,
        &[data-goal="lift"] > .lesson::after {
          content: "";
          position: absolute;
          top: 0;
          left: 0;
          width: 100%;
          height: 1em;
          border: solid var(--gold);
          border-width: 0.1em 0;
        }

        .lesson > .boss > .piece {
          margin: -0.42em -1.333em;
        }

        .lesson > span.boss {
          animation-name: trail-flinch;
        }

        .lesson > span.rises {
          animation-name: trail-rise;
        }

        .lesson > span.escapes {
          opacity: 0;
          animation-name: trail-escape;
        }

        @keyframes trail-flinch {
          54%,
          68% {
            transform: none;
          }

          58% {
            transform: rotate(12deg);
          }

          63% {
            transform: rotate(-10deg);
          }
        }

        @keyframes trail-rise {
          62% {
            transform: none;
          }

          85%,
          100% {
            transform: translate(1em, -1.73em);
          }
        }

        @keyframes trail-escape {
          56% {
            opacity: 0;
          }

          60%,
          70% {
            opacity: 1;
            transform: scale(1.3);
          }

          100% {
            opacity: 1;
            transform: translate(-3.5em, -1em) scale(1.6);
          }
        }
        "#
    )
}
