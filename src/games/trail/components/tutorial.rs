//! A lesson is a tiny board and one throw, with a line of words.

use super::pieces::{on_field, piece};
use crate::components::{Tutorial, hand};
use crate::games::trail::scene::sheet;
use crate::games::trail::state::{Action, Model};
use crate::render::Sprite;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::{Board, Bubble, Lesson};
use yew::prelude::*;

/// Of seven columns, as all the lessons' boards are.
pub const FIRST_BOARD: &str = "BBGGYYB\nBGRRYB";

#[derive(PartialEq, Properties)]
pub struct HowToPlayProps {
    pub lesson: Lesson,
    pub demonstration: Option<Html>,
    /// More to read, under the lesson's words.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn HowToPlay(
    &HowToPlayProps { lesson, ref demonstration, ref children }: &HowToPlayProps,
) -> Html {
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
            <div onclick={on_dismiss.reform(drop)}>{demonstration.clone()}</div>
        </Tutorial>
    }
}

/// The lesson that a first throw needs. The others come later, with the dialogs.
pub fn first_demonstration() -> Option<Html> {
    let (red, target) = (Bubble::Plain(Colour::Red), Cell::new(2, 3)?);
    let mut pieces = Vec::new();
    for (cell, bubble) in Board::from_text(FIRST_BOARD).ok()?.pieces() {
        pieces.push((if bubble == red { "pops" } else { "stays" }, cell, sheet::of_bubble(bubble)));
    }
    pieces.push(("flies", target, sheet::of_bubble(red)));
    Some(diagram(pieces, piece, target))
}

/// Each piece has the class of its animation, and the hand taps `target`.
pub fn diagram(
    pieces: Vec<(&'static str, Cell, Sprite)>,
    draw: fn(Sprite) -> Html,
    target: Cell,
) -> Html {
    html! {
        <span class="lesson">
            <i class="launcher" />
            for (key, (class, cell, sprite)) in pieces.into_iter().enumerate() {
                <span {key} {class} style={on_field(cell.centre())}>{draw(sprite)}</span>
            }
            <span class="taps" style={on_field(target.centre())}>{hand()}</span>
        </span>
    }
}
