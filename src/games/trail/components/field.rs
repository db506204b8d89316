use super::pieces::{on_field, piece};
use crate::components::{Figure, Icon, hand};
use crate::games::trail::hint::Hint;
use crate::games::trail::scene::{Output, sheet};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::state::GameState;
use arcade_rules::trail::{Command, LevelId, Missile};
use yew::prelude::*;

const SWAP: Icon = Icon("M3 8a10 10 0 0 1 17-2M21 2v5h-5M21 16a10 10 0 0 1-17 2M3 22v-5h5");

#[derive(PartialEq, Properties)]
pub struct OverFieldProps {
    pub level: LevelId,
    pub throws: u32,
    pub is_low: bool,
    pub rows_above: u8,
    /// A lesson's hint, and what the next throw sends.
    pub hint: Option<(Hint, Missile)>,
}

/// What lies over the canvas: the level, the throws, Swap, and a lesson's hand.
#[component]
pub fn OverField<G: GameState<Action: From<Output>>>(props: &OverFieldProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<G>());
    let class = if props.is_low { "figure plate throws few" } else { "figure plate throws" };
    let onclick = move |_| dispatch.action(Output::Command(Command::Swap).into());
    html! {
        <>
            if props.level.exists() {
                <span class="figure plate tag" data-testid="level">
                    <small>{text.get("trail.level_caption") + " "}</small>
                    <b>{text.number(props.level.0)}</b>
                </span>
                if props.level.is_hard() {
                    <b class="hard-tag">{text.get("trail.hard")}</b>
                }
            }
            if props.rows_above > 0 {
                <div class="above">{Icon::UP.view()}{text.count("trail.rows_above", u32::from(props.rows_above))}</div>
            }
            <Figure {class} caption={text.get("trail.throws_caption")} test_id="shots">
                {text.number(props.throws)}
            </Figure>
            <button class="swap" aria-label={text.get("trail.swap")} data-testid="swap" {onclick}>
                {SWAP.view()}
                if let Some((Hint::Swap, _)) = props.hint {
                    {hand()}
                }
            </button>
            if let Some((Hint::Tap(at), missile)) = props.hint {
                <span class="pointer" style={on_field(at)}>{piece(sheet::of_missile(missile))}{hand()}</span>
            }
        </>
    }
}
