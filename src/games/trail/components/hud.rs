use super::pieces::{self, coordinates, share};
use crate::components::{Figure, Hud, Icon};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::pause::PauseChange;
use crate::shell::state::GameState;
use arcade_rules::Points;
use yew::prelude::*;

const EXIT: Icon = Icon("M13 4h7v16h-7M14 12H3M7 8l-4 4 4 4");

#[derive(PartialEq, Properties)]
pub struct RoundHudProps {
    pub score: Points,
    /// How much of the goal is still to go, and the key of its caption.
    pub left: u32,
    pub left_caption: &'static str,
    /// What a win with this score would earn.
    pub stars: u8,
    pub star_scores: [Points; 2],
    /// A picture of the goal.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RoundHud<G: GameState>(props: &RoundHudProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<G>());
    let (Points(score), [Points(two), Points(three)]) = (props.score, props.star_scores);
    // Any win earns the first star, so it lights with the first points.
    let stars = if score == 0 { 0 } else { props.stars };
    // The stars stand evenly along the meter, at 10, 55 and 100, whatever scores they take.
    let filled = i32::from(stars > 0) * 10
        + share(score, two, 45)
        + share(score.saturating_sub(two), three - two, 45);
    html! {
        <Hud pause_label="trail.exit" pause_icon={EXIT} on_pause={dispatch.on_pause(PauseChange::Choose)}>
            <div class="plate standing">
                <Figure class="score" caption={text.get("result.score")} test_id="points">{text.number(score)}</Figure>
                <span class="meter" style={coordinates(filled, 0)}>{pieces::stars(&text, stars, "stars")}</span>
            </div>
            <Figure class="figure plate remaining" caption={text.get(props.left_caption)} test_id="left">
                {props.children.clone()}{text.number(props.left)}
            </Figure>
        </Hud>
    }
}
