//! The quests that branch from one stretch of the map.

use super::narration::quest_name;
use super::pictures::badge;
use crate::games::trail::choice::Choice;
use crate::games::trail::components::LEVELS_PER_STRETCH;
use crate::games::trail::save::Profile;
use crate::shell::context::use_text;
use arcade_rules::trail::quest::QuestId;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

/// Where a side path's three quests are, as the trail's own stops are placed.
const PLACES: [&str; 3] = ["--x:10.5;--y:3.55", "--x:14;--y:4.55", "--x:8.5;--y:5.6"];
/// Through those, from the stop of level 14. It is in tenths of an em, from the stretch's top middle.
const SIDE_PATH: &str = "M10 325Q40 320 52 297T70 247 42 195";

#[derive(PartialEq, Properties)]
pub struct SidePathProps {
    pub stretch: u32,
    pub profile: Rc<Profile>,
    pub on_choose: Callback<Choice>,
}

#[component]
pub fn SidePath(props: &SidePathProps) -> Html {
    let (text, progress) = (use_text(), &props.profile.progress);
    let mut quests = QuestId::all()
        .filter(|id| id.opened_by().0 / LEVELS_PER_STRETCH == props.stretch)
        .peekable();
    if quests.peek().is_none() {
        return html! {};
    }
    let stop = |id: QuestId| {
        let (stars, is_open) = (progress.quest_stars(id.level()), progress.is_quest_open(id));
        let name = quest_name(&text, id);
        let state = match is_open {
            true => text.count("trail.stars", u32::from(stars)),
            false => text.count("trail.quest.opens_after", id.opened_by().0),
        };
        html! {
            <button
                key={id.number()}
                class={classes!("stop", id.objective().boss().map(|_| "boss"))}
                style={PLACES[id.place() as usize]}
                aria-label={text.fill("trail.stop", &[("level", &name), ("state", &state)])}
                data-testid="quest"
                data-stars={(stars > 0).then(|| stars.to_string())}
                disabled={!is_open}
                onclick={props.on_choose.reform(move |_| Choice::Quest(id))}
            >
                <span>{badge(id.objective())}</span>
            </button>
        }
    };
    html! {
        <div class={classes!(style())}>
            <svg viewBox="0 0 100 500" aria-hidden="true"><path d={SIDE_PATH} /><path d={SIDE_PATH} /></svg>
            <>{for quests.map(stop)}</>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & > svg {
          position: absolute;
          top: 0;
          left: 50%;
          width: 10em;
          height: 50em;
          fill: none;
          stroke: #c98a48;
          stroke-linecap: round;
          stroke-width: 15;
        }

        path + path {
          stroke: #fff2d2;
          stroke-width: 11;
        }

        & > button.stop.stop {
          border-radius: 0.9em;
          background: radial-gradient(#8f5fd0, #4a2a80);
        }

        & > button.stop.stop.boss {
          background: radial-gradient(#ff8a5c, #b3203c);
        }

        & > button.stop.stop.stop:disabled {
          background: #d5ccdc;
        }

        .stop > span {
          position: absolute;
          top: 50%;
          left: 50%;
          font-size: 2.9em;
          transform: translate(-50%, -50%);
        }

        .boss > span {
          font-size: 3.3em;
          transform: translate(-50%, -42%);
        }

        .stop:disabled > span {
          opacity: 0.6;
          filter: grayscale(1);
        }
        "#
    )
}
