//! What each element on a board does.

use crate::components::Tip;
use crate::games::trail::components::pieces::piece;
use crate::games::trail::scene::sheet;
use crate::shell::context::use_text;
use arcade_rules::trail::{Board, Bubble, Lesson};
use std::rc::Rc;
use stylist::css;
use yew::prelude::*;

/// One for each kind of element on `board`, but for the one that `lesson` has explained.
pub fn tips_for(board: &Board, lesson: Option<Lesson>) -> Vec<Tip> {
    let mut tips: Vec<Tip> = Vec::new();
    for (_, bubble) in board.pieces() {
        let (taught_by, caption) = match bubble {
            Bubble::Plain(_) => continue,
            Bubble::Ice(_) => (Lesson::Ice, "trail.lesson.ice.text"),
            Bubble::Changer(_) => (Lesson::Changer, "trail.lesson.changer.text"),
            Bubble::Stone => (Lesson::Stone, "trail.lesson.stone.text"),
            Bubble::Bomb => (Lesson::Bomb, "trail.lesson.bomb.text"),
            Bubble::Lightning => (Lesson::Lightning, "trail.lesson.lightning.text"),
        };
        if lesson != Some(taught_by) && tips.iter().all(|tip| tip.caption != caption) {
            tips.push(Tip { picture: piece(sheet::of_bubble(bubble)), caption });
        }
    }
    tips
}

#[derive(PartialEq, Properties)]
pub struct LegendProps {
    pub tips: Rc<Vec<Tip>>,
}

#[component]
pub fn Legend(props: &LegendProps) -> Html {
    let text = use_text();
    let style = css!(
        r#"
        &.tips {
          padding: calc(0.3 * var(--u));
          border-radius: var(--radius);
          background: var(--paper-shade);
          font-size: 0.85rem;
        }

        li > :first-child {
          margin-right: calc(0.3 * var(--u));
          font-size: calc(2.2 * var(--u));
        }
        "#
    );
    html! {
        if !props.tips.is_empty() {
            <ul class={classes!("tips", style)} data-testid="legend">
                for tip in props.tips.iter() {
                    <li key={tip.caption}>{tip.picture.clone()}<span>{text.get(tip.caption)}</span></li>
                }
            </ul>
        }
    }
}
